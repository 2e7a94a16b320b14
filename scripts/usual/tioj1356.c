#include <stdio.h>

static int step;

static void tower(int n, int from, int to) {
    if (n == 0) return;
    tower(n - 1, from, to);
    printf("#%d : move the dish from #%d to #2\n", ++step, from);
    tower(n - 1, to, from);
    printf("#%d : move the dish from #2 to #%d\n", ++step, to);
    tower(n - 1, from, to);
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    tower(n, 1, 3);
    return 0;
}
