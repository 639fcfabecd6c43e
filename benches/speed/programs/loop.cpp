// The model solution over every input with n <= 8, and nothing else.
#include <bits/stdc++.h>
using namespace std;
#include "bfs.cpp"

int main() {
    long long sum = 0;
    for (int n = 4; n <= 8; n++)
        for (int start = 0; start < n * n; start++)
            for (int end = 0; end < n * n; end++)
                for (int bishop = 0; bishop < n * n; bishop++)
                    sum += Solution().minKnightMoves(n, start / n, start % n, end / n, end % n, bishop / n, bishop % n);
    printf("%lld\n", sum);
}
