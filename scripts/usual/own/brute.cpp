// The largest sum of a stretch, by trying them all.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int n, best = -99;
    std::cin >> n;
    std::vector<int> numbers(n);
    for (int &number : numbers) std::cin >> number;
    for (auto start = numbers.begin(); start != numbers.end(); start++)
        for (auto last = start; last != numbers.end(); last++)
            best = std::max(best, std::accumulate(start, last + 1, 0));
    std::cout << best << '\n';
}
