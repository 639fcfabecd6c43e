#include <bits/stdc++.h>
using namespace std;

class Solution {
    // Lengths stop growing above every position, where the exact value no longer matters.
    static constexpr long long CAP = 1'000'000'000'000'000'001;

    struct Part {
        char symbol;
        long long once, whole;
        vector<Part> inner;
    };

    static Part parse(const string& pattern, int& at) {
        Part part{pattern[at++], 1, 0, {}};
        if (part.symbol == '(') {
            part.once = 0;
            while (pattern[at] != ')') {
                part.inner.push_back(parse(pattern, at));
                part.once = min(CAP, part.once + part.inner.back().whole);
            }
            at++;
        }
        long long count = 0;
        while (isdigit(pattern[at])) count = count * 10 + (pattern[at++] - '0');
        count = max(count, 1LL);
        part.whole = part.once > CAP / count ? CAP : part.once * count;
        return part;
    }

    static char find(const Part& group, long long position) {
        for (const Part& part : group.inner) {
            if (position < part.whole) return part.symbol == '(' ? find(part, position % part.once) : part.symbol;
            position -= part.whole;
        }
        return '-';
    }

public:
    char stitchAt(string pattern, long long position) {
        int at = 0;
        return find(parse("(" + pattern + ")", at), position);
    }
};
