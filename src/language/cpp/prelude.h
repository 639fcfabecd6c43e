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

// C++14 took this away, and older contest programs use it.
extern "C" char *gets(char *);

using namespace std;
