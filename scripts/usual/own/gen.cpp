// A few small numbers, for the problem of the largest sum of a stretch.
#include <iostream>
#include <random>
#include <string>

int main(int count, char **arguments) {
    std::mt19937 random(count > 1 ? std::stoul(arguments[1]) : std::random_device()());
    int n = 1 + random() % 20;
    std::cout << n << '\n';
    for (int i = 1; i <= n; i++) std::cout << int(random() % 199) - 99 << (i < n ? ' ' : '\n');
}
