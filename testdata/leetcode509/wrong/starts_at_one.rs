// verdict: WA
// F(0) is taken to be 1.

struct Solution;

impl Solution {
    fn fib(n: i32) -> i32 {
        (2..n).fold((1, 1), |(a, b), _| (b, a + b)).1
    }
}

fn main() {
    let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", Solution::fib(n));
}
