#include <cstdio>
#include <cstdlib>

int main() {
    int a, b, c, d;
    if (scanf("%d %d %d %d", &a, &b, &c, &d) != 4) return 1;
    printf("%d\n", (a + b + c + d) % 2 ? -1 : abs(a - c) == abs(b - d) ? 1 : 2);
}
