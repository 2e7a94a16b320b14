/* A plain breadth-first search from the start, two bits for each disk, until it reaches the goal. */
#include <stdio.h>

static int queue[1 << 20];
static unsigned char steps[1 << 20];

int main(void) {
    int n, start = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int disk = 0; disk < n; disk++) {
        int peg;
        if (scanf("%d", &peg) != 1) return 1;
        start |= (peg - 1) << 2 * disk;
    }
    int head = 0, tail = 0;
    queue[tail++] = start;
    steps[start] = 1;
    while (!steps[0]) {
        int position = queue[head++], top[4] = {n, n, n, n};
        for (int disk = n - 1; disk >= 0; disk--) top[position >> 2 * disk & 3] = disk;
        for (int from = 0; from < 4; from++) {
            for (int to = 0; to < 4; to++) {
                if (top[from] >= top[to]) continue;
                int next = position ^ (from ^ to) << 2 * top[from];
                if (steps[next]) continue;
                steps[next] = steps[position] + 1;
                queue[tail++] = next;
            }
        }
    }
    printf("%d\n", steps[0] - 1);
    return 0;
}
