// verdict: WA
// pow returns a double, which prints as 1.04858e+06 at n = 20 and nowhere below.

#include <cmath>
#include <iostream>

void tower(int n, int from, int to) {
    if (n == 0) return;
    tower(n - 1, from, 6 - from - to);
    std::cout << from << ' ' << to << '\n';
    tower(n - 1, 6 - from - to, to);
}

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::cout << std::pow(2, n) - 1 << '\n';
    tower(n, 1, 3);
}
