// Builds and walks whatever type a C++ solution declares for the nodes of the table.
#ifndef JUDGE_TABLE_H
#define JUDGE_TABLE_H

#include <array>
#include <iterator>

#include "judge_harness.h"

namespace judge_harness {

// The Want of the table's kind. `Fields::of(node)` ties a node's links, or the one list that holds them.
template <class Fields> struct Linked : Scalar<TableNode> {
    template <class T, class = void> struct IsNode : std::false_type {};
    template <class T> struct IsNode<T *, std::void_t<decltype(Fields::of(std::declval<T &>()))>> : std::true_type {};

    template <class Node> struct Access {
        using Links = decltype(Fields::of(std::declval<Node &>()));
        using Addresses = std::array<const void *, std::tuple_size_v<Links>>;
        static constexpr bool has_list = is_range<Plain<std::tuple_element_t<0, Links>>>;

        static Links links(const void *node) { return Fields::of(*static_cast<Node *>(const_cast<void *>(node))); }

        static void *set_links(void *node, void *const *targets, size_t count) {
            auto next = [&] { return static_cast<Node *>(*targets++); };
            if constexpr (has_list) while (count--) std::get<0>(links(node)).push_back(next());
            else std::apply([&](auto &...link) { ((link = next()), ...); }, links(node));
            return nullptr;
        }

        static size_t count(const void *node) {
            if constexpr (has_list) return std::get<0>(links(node)).size();
            else return std::tuple_size_v<Links>;
        }

        static const void *link(const void *node, size_t index) {
            if constexpr (has_list) return *std::next(std::get<0>(links(node)).begin(), index);
            else return std::apply([&](auto &...link) { return Addresses{link...}[index]; }, links(node));
        }

        static void *make() { return get_bare_node<Node>(true); }
        static long long value(const void *node) { return value_of(*static_cast<const Node *>(node)); }
        static void destroy(void *node) { delete static_cast<Node *>(node); }

        static constexpr judge_table table = {make, set_links, value, count, link, destroy};
    };

    // For a node, or an array of them.
    template <class T> static const judge_table *table() {
        if constexpr (IsNode<T>::value) return &Access<Plain<std::remove_pointer_t<T>>>::table;
        else if constexpr (std::is_pointer_v<T>) return table<Plain<std::remove_pointer_t<T>>>();
        else if constexpr (is_tuple<T>) return table<std::tuple_element_t<0, T>>();
        else if constexpr (is_range<T>) return table<typename T::value_type>();
        else return nullptr;  // The driver's own assertion says so in plain words.
    }
};

}  // namespace judge_harness

#endif
