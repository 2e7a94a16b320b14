// LeetCode 509: the Fibonacci number F(n), where F(0) = 0, F(1) = 1, F(n) = F(n - 1) + F(n - 2).
// https://leetcode.com/problems/fibonacci-number/  no published limits, n from 0 to 30
// This file takes n from 0 to 46, the last F(n) that fits an i32.
//
// Idea: the definition calls itself twice, so its work grows exponentially, like the moves of a
// tower. Return two neighbours at once and one call is enough:
//
//     (1, 0) -> (0, 1) -> (1, 1) -> (1, 2) -> (2, 3), so F(4) = 3
//
// Cost: n additions. Memory is the recursion, n calls deep.

impl Solution {
    pub fn fib(n: i32) -> i32 {
        Self::last_two(n).1
    }

    /// F(n - 1) and F(n). Starting from F(-1) = 1 makes F(1) come out right.
    fn last_two(n: i32) -> (i32, i32) {
        if n == 0 {
            return (1, 0);
        }
        let (older, newer) = Self::last_two(n - 1);
        (newer, older + newer)
    }
}
