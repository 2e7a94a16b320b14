// Makes a binary of bin/leetcode509.rs: reads n and prints `Solution::fib(n)`.

use std::io::{self, Write};

const MAX_N: usize = 46;

struct Solution;

include!("../../../bin/leetcode509.rs");

/// Lends the function that reads a number in every other file.
#[allow(dead_code)]
mod demo {
    include!("../../../bin/demo_abc.rs");

    pub fn read_n() -> io::Result<usize> {
        read_number(&mut io::stdin().lock(), "n", 0, super::MAX_N)
    }
}

fn main() {
    match demo::read_n().and_then(|n| writeln!(io::stdout(), "{}", Solution::fib(n as i32))) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            std::process::exit(1);
        }
        _ => {}
    }
}
