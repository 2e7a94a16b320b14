#include <stdio.h>

int main(void) {
    int games, n, m, from, to;
    if (scanf("%d", &games) != 1) return 1;
    while (games-- > 0 && scanf("%d %d", &n, &m) == 2) {
        int peg[4][11], height[4] = {0}, answer = 0;
        while (height[1] < n) {
            peg[1][height[1]] = n - height[1];
            height[1]++;
        }
        for (int step = 1; step <= m && scanf("%d %d", &from, &to) == 2; step++) {
            if (answer) continue;
            if (!height[from] || (height[to] && peg[to][height[to] - 1] < peg[from][height[from] - 1])) {
                answer = -step;
                continue;
            }
            peg[to][height[to]++] = peg[from][--height[from]];
            if (height[3] == n) answer = step;
        }
        printf("%d\n", answer);
    }
    return 0;
}
