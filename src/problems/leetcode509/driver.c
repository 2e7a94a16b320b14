// Calls `fib`, with the usual headers that the site includes.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define main own_main
#include "Solution.c"
#undef main
#undef int

int main(void) {
    int n = 0;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    FILE *result = fopen(getenv("HANOI_RESULT"), "w");
    if (!result) return 1;
    while (scanf("%d", &n) == 1) {
        long long value = fib(n);
        fprintf(result, "%lld\n", value);
    }
    return fclose(result) != 0;
}
