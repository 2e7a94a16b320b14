// Makes a binary of bin/leetcode509.rs: reads n and prints `Solution::fib(n)`.

use std::io::{self, BufRead, Read, Write};

const MAX_N: usize = 46;

struct Solution;

include!("../../../bin/leetcode509.rs");

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 0, MAX_N)?;
    writeln!(out, "{}", Solution::fib(n as i32))
}

// The lines below the divider of the other files, which `build.rs` copies.
include!(concat!(env!("OUT_DIR"), "/ending.rs"));
