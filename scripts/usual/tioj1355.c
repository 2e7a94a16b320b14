#include <stdio.h>

static int step;

static void tower(int n, int from, int to) {
    if (n == 0) return;
    tower(n - 1, from, 6 - from - to);
    printf("#%d : move the dish from #%d to #%d\n", ++step, from, to);
    tower(n - 1, 6 - from - to, to);
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    tower(n, 1, 3);
    return 0;
}
