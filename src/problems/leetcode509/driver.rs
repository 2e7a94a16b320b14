// Makes a program of LeetCode's form.

struct Solution;

include!("Solution.rs");

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", Solution::fib(input.trim().parse().unwrap()));
}
