// LeetCode 509: find the Fibonacci number F(n).
// F(0) = 0, F(1) = 1, and after that F(n) = F(n - 1) + F(n - 2).
// https://leetcode.com/problems/fibonacci-number/
//
// Input:  n, as the argument of the function `fib`.
// Output: F(n), as the value that it returns.
//
// Idea: the definition calls itself twice, so its work grows exponentially, like the moves of a
// tower. Return two neighbours at once and one call is enough:
//
//     (1, 0) -> (0, 1) -> (1, 1) -> (1, 2) -> (2, 3), so F(4) = 3
//
// Cost: n additions. Memory is the recursion, n calls deep. F(46) is the last to fit an i32.

impl Solution {
    pub fn fib(n: i32) -> i32 {
        let (_older, newer) = Self::last_two(n);
        newer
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
