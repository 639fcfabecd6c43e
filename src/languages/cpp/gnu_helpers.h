// The internals of GCC's library that contest code calls, for libc++. build.rs lists their names.
#include <cstddef>

#if defined(_LIBCPP_VERSION) && !defined(JUDGE_GNU_HELPERS)
#define JUDGE_GNU_HELPERS
#include <algorithm>
#include <bitset>
#include <cstring>
#include <functional>
#include <numeric>

namespace std {
// Unlike std::gcd, it keeps the sign that Euclid's steps leave.
template <class Number> constexpr Number judge_own___gcd(Number left, Number right) {
    return right == 0 ? left : judge_own___gcd<Number>(right, left % right);
}

template <class Number> constexpr Number judge_own___lg(Number number) {
    unsigned __int128 bits = number;
    if (sizeof number < sizeof bits) bits &= ~0ull >> (64 - 8 * (sizeof number < 8 ? sizeof number : 8));
    if (bits >> 64) return 127 - __builtin_clzll(bits >> 64);
    return bits ? 63 - __builtin_clzll(bits) : -1;
}

#ifdef JUDGE_SEARCHES_BITSETS
// A class cannot be given new members, so this one takes the place of `bitset`.
template <size_t Size> struct judge_own_bitset : bitset<Size> {
    using Plain = bitset<Size>;
    using Plain::Plain;
    constexpr judge_own_bitset() = default;
    constexpr judge_own_bitset(const Plain &bits) : Plain(bits) {}

    judge_own_bitset operator~() const { return Plain::operator~(); }
    judge_own_bitset operator<<(size_t places) const { return Plain::operator<<(places); }
    judge_own_bitset operator>>(size_t places) const { return Plain::operator>>(places); }
    friend judge_own_bitset operator&(judge_own_bitset left, const judge_own_bitset &right) { return left &= right; }
    friend judge_own_bitset operator|(judge_own_bitset left, const judge_own_bitset &right) { return left |= right; }
    friend judge_own_bitset operator^(judge_own_bitset left, const judge_own_bitset &right) { return left ^= right; }

    size_t _Find_first() const { return _Find_next(-1); }

    // A bitset holds nothing but its words, the lowest first.
    size_t _Find_next(size_t previous) const {
        constexpr size_t width = 8 * sizeof(size_t);
        for (size_t place = previous + 1; place < Size; place += width - place % width) {
            size_t word;
            memcpy(&word, reinterpret_cast<const char *>(this) + place / width * sizeof word, sizeof word);
            if (word >>= place % width) return place + __builtin_ctzll(word);
        }
        return Size;
    }
};
template <size_t Size> struct hash<judge_own_bitset<Size>> : hash<bitset<Size>> {};
#define bitset judge_own_bitset
#endif
}  // namespace std

// libc++ has a `__gcd` of its own in some versions, which refuses signed numbers.
#define __gcd judge_own___gcd
#define __lg judge_own___lg
#endif
