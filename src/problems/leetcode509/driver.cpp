// Calls `Solution::fib`, with the headers that the site includes.
#include <bits/stdc++.h>
using namespace std;

#define main own_main
#include "Solution.cpp"
#undef main
#undef int

int main() {
    int n = 0;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    FILE *result = fopen(getenv("HANOI_RESULT"), "w");
    if (!result) return 1;
    while (scanf("%d", &n) == 1) {
        long long value = (new Solution())->fib(n);
        fprintf(result, "%lld\n", value);
    }
    return fclose(result) != 0;
}
