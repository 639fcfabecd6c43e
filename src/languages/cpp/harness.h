// Converts between the wire and whatever types a C++ solution declares. A problem's type is spelled
// as a `Want`: a Scalar, or an Array of another Want.
#ifndef JUDGE_HARNESS_H
#define JUDGE_HARNESS_H

#include <cstring>
#include <limits>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "judge.h"

struct judge_driver;

namespace judge_harness {

enum Kind { Void, Int, Long, Double, Bool, Char, String, ListNode, TreeNode, TableNode, Sequence };

template <Kind K> struct Scalar {
    static constexpr Kind kind = K;
    using Item = Scalar<K == String ? Char : Void>;
};

template <class Want> struct Array {
    static constexpr Kind kind = Sequence;
    using Item = Want;
};

template <class T> using Plain = std::remove_cv_t<std::remove_reference_t<T>>;

#define JUDGE_TRAIT(name, ...)                                                                                   \
    template <class T, class = void> inline constexpr bool name = false;                                         \
    template <class T> inline constexpr bool name<T, std::void_t<decltype(__VA_ARGS__)>> = true;
#define JUDGE_ANY std::declval<T &>()
JUDGE_TRAIT(is_list, JUDGE_ANY->next)
JUDGE_TRAIT(is_tree, JUDGE_ANY->left, JUDGE_ANY->right)
JUDGE_TRAIT(has_val, JUDGE_ANY.val)
JUDGE_TRAIT(has_data, JUDGE_ANY.data)
JUDGE_TRAIT(has_value, JUDGE_ANY.value)
JUDGE_TRAIT(has_label, JUDGE_ANY.label)
JUDGE_TRAIT(is_range, JUDGE_ANY.begin(), JUDGE_ANY.end())
JUDGE_TRAIT(is_tuple, std::tuple_size<T>::value)
JUDGE_TRAIT(is_optional, JUDGE_ANY.has_value(), *JUDGE_ANY)
JUDGE_TRAIT(can_append, JUDGE_ANY.push_back(std::declval<typename T::value_type>()))
JUDGE_TRAIT(is_span, JUDGE_ANY.subspan(1))
#undef JUDGE_ANY
#undef JUDGE_TRAIT

template <class T> inline constexpr bool is_text = std::is_convertible_v<const T &, std::string_view>;
template <class T> inline constexpr bool is_whole = std::numeric_limits<T>::is_integer;

// Arguments live to the end of their case, since an object may keep a view of one.
struct Kept {
    Kept *earlier;
    Kept() : earlier(latest) { latest = this; }
    virtual ~Kept() = default;
    static inline Kept *latest;
    static void release() {
        while (latest) delete std::exchange(latest, latest->earlier);
    }
};

template <class T> T &keep() {
    struct Box : Kept {
        T value{};
    };
    return (new Box)->value;
}

template <class Node> auto &value_of(Node &node) {
    if constexpr (has_val<Node>) return node.val;
    else if constexpr (has_data<Node>) return node.data;
    else if constexpr (has_value<Node>) return node.value;
    else if constexpr (has_label<Node>) return node.label;
    else return node.key;
}

template <class T, class Want> constexpr bool takes();

template <class T, class Want, size_t... I> constexpr bool all_take(std::index_sequence<I...>) {
    return (takes<std::tuple_element_t<I, T>, Want>() && ...);
}

// Whether a parameter of type T can hold every value of the kind, range aside.
template <class T, class Want> constexpr bool takes() {
    constexpr Kind kind = Want::kind;
    if constexpr (kind == Int || kind == Long) return std::is_arithmetic_v<T>;
    else if constexpr (kind == Double) return std::is_floating_point_v<T>;
    else if constexpr (kind == Bool) return is_whole<T>;
    else if constexpr (kind == Char) return is_whole<T> || std::is_same_v<T, std::string>;
    else if constexpr (kind == ListNode) return is_list<T>;
    else if constexpr (kind == TreeNode) return is_tree<T>;
    else if constexpr (kind == TableNode) return Want::template IsNode<T>::value;
    else if constexpr (is_text<T>) return Want::Item::kind == Char;
    else if constexpr (std::is_pointer_v<T>) return takes<Plain<std::remove_pointer_t<T>>, typename Want::Item>();
    else if constexpr (can_append<T> || is_span<T>) return takes<typename T::value_type, typename Want::Item>();
    else if constexpr (is_tuple<T> && kind == Sequence)
        return all_take<T, typename Want::Item>(std::make_index_sequence<std::tuple_size_v<T>>());
    else return false;
}

template <class T> T get_number(bool packed) {
    using Limits = std::numeric_limits<T>;
    if constexpr (std::is_floating_point_v<T>) {
        return static_cast<T>(judge_get_real(packed, Limits::digits));
    } else {
        using Wide = std::conditional_t<(Limits::digits < 63), T, long long>;
        long long least = Limits::is_signed ? std::numeric_limits<Wide>::min() : 0;
        return static_cast<T>(judge_get_integer(packed, least, std::numeric_limits<Wide>::max()));
    }
}

// A node with the next value, whose links are yet to be set.
template <class Node> Node *get_bare_node(bool packed) {
    Node *node;
    if constexpr (std::is_default_constructible_v<Node>) node = new Node();
    else if constexpr (std::is_constructible_v<Node, int>) node = new Node{0};
    else if constexpr (std::is_constructible_v<Node, int, Node *>) node = new Node{0, nullptr};
    else if constexpr (std::is_constructible_v<Node, int, Node *, Node *, Node *>) node = new Node{0, {}, {}, {}};
    else if constexpr (std::is_constructible_v<Node, int, std::vector<Node *>>) node = new Node{0, {}};
    else if constexpr (is_tree<Node *> || std::is_constructible_v<Node, int, Node *, Node *>) node = new Node{0, {}, {}};
    else node = new Node{0};
    value_of(*node) = get_number<Plain<decltype(value_of(*node))>>(packed);
    return node;
}

template <class Link> void get_node(Link &link, bool packed) {
    auto node = get_bare_node<Plain<decltype(*link)>>(packed);
    if constexpr (is_tree<Link>) node->left = nullptr, node->right = nullptr;
    else node->next = nullptr;
    link = Link(node);
}

template <class Link> void get_list(Link &head) {
    Plain<decltype(head->next)> first{}, *end = &first;
    for (size_t left = judge_get_count(); left > 0; left--, end = &(*end)->next) get_node(*end, true);
    head = std::move(first);
}

template <class Link> void get_tree(Link &root) {
    Plain<decltype(root->left)> first{};
    size_t count = judge_get_count(), known = 1;
    auto places = new decltype(&first)[2 * count + 1];
    places[0] = &first;
    for (size_t index = 0; index < count; index++) {
        if (judge_peek() == 'N') {
            judge_get_bytes(1);
            continue;
        }
        auto &place = *places[index];
        get_node(place, false);
        places[known++] = &place->left;
        places[known++] = &place->right;
    }
    delete[] places;
    root = std::move(first);
}

inline void append_character(std::string &text) {
    size_t code = judge_get_count();
    int more = (code > 0x7F) + (code > 0x7FF) + (code > 0xFFFF);
    text += static_cast<char>(more ? 0xFF80 >> more | code >> 6 * more : code);
    while (more-- > 0) text += static_cast<char>(0x80 | (code >> 6 * more & 0x3F));
}

template <class Want, class T> size_t get_value(T &target, bool packed = false);

template <class Want, class T> void get_item(T &item) {
    constexpr Kind kind = Want::Item::kind;
    if constexpr (Want::kind == String) item = static_cast<T>(*judge_get_bytes(1));
    else get_value<typename Want::Item>(item, kind == Int || kind == Long);
}

template <class Want, class T> size_t get_sequence(T &target) {
    size_t count = judge_get_count();
    if constexpr (is_text<T>) {
        std::string *text;
        if constexpr (std::is_same_v<T, std::string>) text = &target;
        else text = &keep<std::string>();
        if constexpr (Want::kind == String) text->assign(judge_get_bytes(count), count);
        else for (size_t index = 0; index < count; index++) *text += judge_get_byte();
        if constexpr (std::is_pointer_v<T>) target = text->data();
        else if constexpr (!std::is_same_v<T, std::string>) target = *text;
    } else if constexpr (can_append<T>) {
        // No spare room, so that a sanitizer sees a read past the end.
        target = T(count);
        for (auto &&item : target) {
            typename T::value_type value{};
            get_item<Want>(value);
            item = std::move(value);
        }
    } else if constexpr (is_tuple<T>) {
        constexpr size_t room = std::tuple_size_v<T>;
        if (count != room)
            judge_fail("an array of %zu items does not fit in the declared type, which holds %zu", count, room);
        std::apply([](auto &...items) { (get_item<Want>(items), ...); }, target);
    } else {
        using Item = Plain<decltype(target[0])>;
        struct Items : Kept {
            Item *first;
            ~Items() override { delete[] first; }
        };
        Item *first = (new Items)->first = new Item[count]();
        for (size_t index = 0; index < count; index++) get_item<Want>(first[index]);
        if constexpr (is_span<T>) target = T(first, count);
        else target = first;
    }
    return count;
}

// Reads one value. It gives the number of items, which a pointer does not remember.
template <class Want, class T> size_t get_value(T &target, bool packed) {
    constexpr Kind kind = Want::kind;
    if constexpr (!takes<T, Want>()) return 0;  // The driver's own assertion says so in plain words.
    else if constexpr (kind == String || kind == Sequence) return get_sequence<Want>(target);
    else if constexpr (kind == ListNode) get_list(target);
    else if constexpr (kind == TreeNode) get_tree(target);
    else if constexpr (kind == TableNode) target = static_cast<T>(judge_get_node());
    else if constexpr (is_text<T>) append_character(target);
    else if constexpr (kind == Char && sizeof(T) == 1) target = static_cast<T>(judge_get_byte());
    else target = get_number<T>(packed);
    return 0;
}

template <class Want, class T> void put_value(const T &value);

template <class Want, class T> void put_items(const T *first, size_t count) {
    judge_put_head('L', count);
    for (size_t index = 0; index < count; index++) put_value<typename Want::Item>(first[index]);
}

template <class Want> void put_text(std::string_view text) {
    if constexpr (Want::Item::kind == Char && Want::kind == Sequence) put_items<Want>(text.data(), text.size());
    else judge_put_text('S', text.data(), text.size());
}

template <class Want, class T> void put_number(T number) {
    constexpr bool is_character = Want::kind == Char || (std::is_same_v<T, char> && Want::kind == String);
    if constexpr (std::is_same_v<T, bool>) judge_put_tag(number ? 'T' : 'F');
    else if constexpr (!is_whole<T>) judge_put_real(static_cast<double>(number));
    else if (is_character && number >= 0 && number <= 0x10FFFF) judge_put_head('C', static_cast<size_t>(number));
    else if constexpr (sizeof(T) <= 8 && std::is_unsigned_v<T>) judge_put_unsigned(number);
    else if (static_cast<long long>(number) == number) judge_put_integer(static_cast<long long>(number));
    else judge_put_other("an integer that does not fit in 64 bits");
}

template <class Link> void put_nodes(const Link &first) {
    using Node = Plain<decltype(*first)>;
    static constexpr auto address = [](const auto &link) -> const void * { return link ? &*link : nullptr; };
    static const judge_nodes nodes = {
        [](const void *node) -> long long { return value_of(*static_cast<const Node *>(node)); },
        [](const void *any, int side) -> const void * {
            const Node *node = static_cast<const Node *>(any);
            if constexpr (is_tree<Link>) return address(side ? node->right : node->left);
            else return address(node->next);
        },
    };
    (is_tree<Link> ? judge_put_tree : judge_put_list)(address(first), &nodes);
}

template <class Want, class T> void put_range(T &range) {
    size_t count = 0;
    for (auto at = range.begin(); at != range.end(); ++at) count++;
    if constexpr (Want::kind == String && std::is_same_v<Plain<decltype(*range.begin())>, char>) {
        judge_put_head('S', count);
        for (char byte : range) judge_put_tag(byte);
    } else {
        judge_put_head('L', count);
        for (const auto &item : range) put_value<typename Want::Item>(item);
    }
}

template <class Want, class T> constexpr bool is_table_node() {
    if constexpr (Want::kind == TableNode) return takes<T, Want>();
    else return false;
}

// Writes what the solution gave, as the wanted type only where that is the same value.
template <class Want, class T> void put_value(const T &value) {
    if constexpr (std::is_null_pointer_v<T>) {
        judge_put_tag('N');
    } else if constexpr (std::is_arithmetic_v<T>) {
        put_number<Want>(value);
    } else if constexpr (is_optional<T>) {
        value ? put_value<Want>(*value) : judge_put_tag('N');
    } else if constexpr (is_text<T>) {
        if constexpr (std::is_pointer_v<T>) {
            if (!value) return judge_put_tag('N');
        }
        put_text<Want>(value);
    } else if constexpr (is_table_node<Want, T>()) {
        judge_put_node(value, Want::template table<T>());
    } else if constexpr (is_list<T> || is_tree<T>) {
        put_nodes(value);
    } else if constexpr (is_range<T>) {
        put_range<Want>(const_cast<T &>(value));
    } else if constexpr (is_tuple<T>) {
        judge_put_head('L', std::tuple_size_v<T>);
        std::apply([](const auto &...items) { (put_value<typename Want::Item>(items), ...); }, value);
    } else if constexpr (std::is_pointer_v<T>) {
        judge_put_other("a pointer, which has no length: return a vector");
    } else if constexpr (std::is_convertible_v<T, long long> && Want::kind != Double) {
        // An enumerator, or a class for modular arithmetic.
        using Number = std::conditional_t<std::is_class_v<T> && Want::kind == Bool, bool, long long>;
        put_number<Want>(static_cast<Number>(const_cast<T &>(value)));
    } else {
        judge_put_other("a value of a type that no problem has");
    }
}

template <size_t I, class Shape> struct ParameterOf;
template <size_t I, class... Parameters> struct ParameterOf<I, void(Parameters...)> {
    using Type = std::tuple_element_t<I, std::tuple<Parameters...>>;
};

// The argument for parameter I of a function whose parameters are those of Shape.
template <class Shape, size_t I, class Want> struct Argument {
    using Declared = typename ParameterOf<I, Shape>::Type;
    using Type = Plain<Declared>;
    static constexpr bool fits = takes<Type, Want>();

    Type &value = keep<Type>();
    size_t count = get_value<Want>(value);

    // A parameter taken by value gets the argument itself, so no copy is charged to the call.
    Declared &&pass() { return static_cast<Declared &&>(value); }

    // For an in-place problem: what is passed by value is copied, and so comes back unchanged.
    Type &lend() { return value; }

    void put_back() {
        if constexpr (std::is_pointer_v<Type> && Want::kind == Sequence) put_items<Want>(value, count);
        else put_value<Want>(value);
    }
};

// Calls, and writes the result. `ends_case` stops the clock in between.
template <class Want, bool ends_case, class Call> void answer(Call call) {
    if constexpr (std::is_void_v<decltype(call())> || Want::kind == Void) {
        call();
        if (ends_case) judge_end_call();
        judge_put_tag('N');
    } else {
        auto &&result = call();
        // Without this, a call that only computes may be moved past the end of the timed step.
        __asm__ volatile("" : : "r"(&result) : "memory");
        if (ends_case) judge_end_call();
        put_value<Want>(result);
    }
}

// Lets a lambda whose first parameter was `this auto` call itself, on a compiler without that feature.
template <class Lambda> struct Recursive {
    mutable Lambda lambda;
    template <class... Arguments> decltype(auto) operator()(Arguments &&...arguments) const {
        return lambda(lambda, static_cast<Arguments &&>(arguments)...);
    }
};
template <class Lambda> Recursive(Lambda) -> Recursive<Lambda>;

// What a lambda captures in place of a variable-length array. `sizes` are those of the array, a row, and so on.
template <class Cell, size_t Levels> struct Extents {
    Cell *first;
    size_t sizes[Levels];
    size_t operator[](size_t level) const { return sizes[level + 1] ? sizes[level] / sizes[level + 1] : 0; }
};
template <class Cell, class... Sizes> Extents<Cell, sizeof...(Sizes)> extents(const volatile void *, Cell *first, Sizes... sizes) {
    return {first, {sizes...}};
}

}  // namespace judge_harness

#endif
