// Calls `Solution::fib`. A `Solution` or a `main` in the file's own module hides the ones here.

#[allow(dead_code)]
pub struct Solution;

#[allow(dead_code)]
#[path = "Solution.rs"]
mod solution;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let values = input.lines().map(|n| solution::call_for_hanoi(n.parse().unwrap()) + "\n");
    std::fs::write(std::env::var_os("HANOI_RESULT").unwrap(), values.collect::<String>()).unwrap();
}
