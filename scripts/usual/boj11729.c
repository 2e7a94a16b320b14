#include <stdio.h>

static void tower(int n, int from, int to) {
    if (n == 0) return;
    tower(n - 1, from, 6 - from - to);
    printf("%d %d\n", from, to);
    tower(n - 1, 6 - from - to, to);
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    printf("%d\n", (1 << n) - 1);
    tower(n, 1, 3);
    return 0;
}
