// Calls `Solution::fib`. A `Solution` or a `main` in the file's own module hides the ones here.

#[allow(dead_code)]
pub struct Solution;

#[allow(dead_code, non_snake_case, unused_imports)]
#[path = "Solution.rs"]
mod solution;

fn main() {
    let mut values = String::new();
    for argument in std::env::args().skip(1) {
        values += &format!("{}\n", solution::for_HanoiDriver(argument.parse().unwrap()));
    }
    std::fs::write(std::env::var_os("HANOI_RESULT").unwrap(), values).unwrap();
}
