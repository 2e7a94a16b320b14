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
    if (scanf("%d", &n) != 1) return 1;
    long long value = (new Solution())->fib(n);
    FILE *result = fopen(getenv("HANOI_RESULT"), "w");
    return !result || fprintf(result, "%lld\n", value) < 0 || fclose(result) != 0;
}
