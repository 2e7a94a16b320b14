// The largest sum of a stretch, in one pass.
#include <algorithm>
#include <iostream>

int main() {
    int n, number, ending_here = 0, best = -99;
    std::cin >> n;
    while (n-- > 0 && std::cin >> number) {
        ending_here = std::max(ending_here, 0) + number;
        best = std::max(best, ending_here);
    }
    std::cout << best << '\n';
}
