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
    if (scanf("%d", &n) != 1) return 1;
    long long value = fib(n);
    FILE *result = fopen(getenv("HANOI_RESULT"), "w");
    return !result || fprintf(result, "%lld\n", value) < 0 || fclose(result) != 0;
}
