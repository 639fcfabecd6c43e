#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    string longestSpelling(string text, string tiles, int blanks) {
        // A letter's spare count goes below zero once blanks have to cover it.
        int spare[26] = {};
        for (char tile : tiles) spare[tile - 'a']++;
        int start = 0, bestStart = 0, bestLength = 0;
        for (int end = 0; end < (int)text.size(); end++) {
            if (--spare[text[end] - 'a'] < 0) blanks--;
            for (; blanks < 0; start++) {
                if (spare[text[start] - 'a']++ < 0) blanks++;
            }
            if (end - start + 1 > bestLength) {
                bestStart = start;
                bestLength = end - start + 1;
            }
        }
        return text.substr(bestStart, bestLength);
    }
};
