// Makes a binary of bin/leetcode509.rs: reads n and prints `Solution::fib(n)`.

use std::io::{self, BufRead, Write};

const MAX_N: i32 = 46;

#[allow(dead_code)]
struct Solution;

// The import has a star so that a `Solution` in the file itself hides ours, and does not clash.
#[allow(dead_code, unused_imports)]
mod submission {
    use super::*;
    include!("../../../bin/leetcode509.rs");
    pub const CALL: fn(i32) -> i32 = Solution::fib;
}

fn solve() -> io::Result<()> {
    let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
    let mut lines = lines.map(|line| String::from_utf8_lossy(&line).replace('\u{feff}', ""));
    let found = match lines.find_map(|line| line.split_whitespace().next().map(String::from)) {
        None => "the end of the input".into(),
        Some(word) => match word.parse() {
            Ok(n @ 0..=MAX_N) => return writeln!(io::stdout(), "{}", submission::CALL(n)),
            _ => format!("{:?}", String::from_iter(word.chars().take(64))),
        },
    };
    Err(io::Error::other(format!("n must be a whole number from 0 to {MAX_N}, found {found}")))
}

fn main() {
    if let Some(error) = solve().err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        eprintln!("error: {error}");
        std::process::exit(1);
    }
}
