// Makes a program of LeetCode's form, with the usual headers that the site includes for it.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
using namespace std;

#include "Solution.cpp"

int main() {
    int n;
    cin >> n;
    Solution solution;
    cout << solution.fib(n) << '\n';
}
