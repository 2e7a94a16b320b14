#include <bits/stdc++.h>
using namespace std;

void tower(int n, int from, int to) {
    if (n == 0) return;
    tower(n - 1, from, 6 - from - to);
    cout << from << ' ' << to << '\n';
    tower(n - 1, 6 - from - to, to);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    cout << (1 << n) - 1 << '\n';
    tower(n, 1, 3);
}
