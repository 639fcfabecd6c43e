// What sites give a C++ file unasked. It is precompiled.
#include <bits/stdc++.h>
#include <unistd.h>

#if __cplusplus > 201402L
#include "judge_harness.h"
#endif

#if __cplusplus > 201703L
// C++20 took away `cin >> pointer`, which many contest programs use as `cin >> (text + 1)`.
template <class Pointer>
    requires std::is_same_v<std::remove_cvref_t<Pointer>, char *>
std::istream &operator>>(std::istream &stream, Pointer &&text) {
    std::string word;
    if (stream >> word) std::memcpy(text, word.c_str(), word.size() + 1);
    return stream;
}
#endif

#if __cplusplus > 202002L && defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 13 && !defined(__clang__)
// The algorithms of C++23 that solutions use most, for libraries that predate them.
namespace std::ranges {
inline constexpr auto contains = [](auto &&range, const auto &value) { return find(range, value) != end(range); };
inline constexpr auto iota = [](auto &&range, auto value) {
    for (auto &&item : range) item = value++;
};
inline constexpr auto fold_left = [](auto &&range, auto first, auto fold) {
    decay_t<decltype(std::invoke(fold, first, *begin(range)))> result = first;
    for (auto &&item : range) result = std::invoke(fold, std::move(result), item);
    return result;
};
}  // namespace std::ranges
#endif

// C++14 took this away, and older contest programs use it.
extern "C" char *gets(char *);

using namespace std;
