// Calls `Solution::fib`, with the headers that the site includes.
#include <bits/stdc++.h>
using namespace std;

#define main own_main
#include "Solution.cpp"
#undef main
#undef int

int main(int count, char **arguments) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    FILE *result = fopen(getenv("HANOI_RESULT"), "w");
    if (!result) return 1;
    for (int index = 1; index < count; index++) {
        int n = atoi(arguments[index]);
        // Only an integer can be an operand of |.
        fprintf(result, "%d\n", (int)((new Solution())->fib(n) | 0));
    }
    return fclose(result) != 0;
}
