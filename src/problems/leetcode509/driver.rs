// Calls `Solution::fib`. A `Solution` or a `main` in the file's own module hides the ones here.

#[allow(dead_code)]
pub struct Solution;

#[allow(dead_code)]
#[path = "Solution.rs"]
mod solution;

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let value = solution::call_for_hanoi(line.trim().parse().unwrap());
    std::fs::write(std::env::var_os("HANOI_RESULT").unwrap(), value + "\n").unwrap();
}
