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

int main(int count, char **arguments) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    FILE *result = fopen(getenv("HANOI_RESULT"), "w");
    if (!result) return 1;
    for (int index = 1; index < count; index++) {
        int n = atoi(arguments[index]);
        // Only an integer can be an operand of |.
        fprintf(result, "%d\n", (int)(fib(n) | 0));
    }
    return fclose(result) != 0;
}
