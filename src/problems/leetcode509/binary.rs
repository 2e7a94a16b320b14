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

fn first_word() -> Option<String> {
    for line in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line.ok()?).replace('\u{feff}', "");
        if let Some(word) = line.split_whitespace().next() {
            return Some(word.into());
        }
    }
    None
}

fn solve() -> io::Result<()> {
    let found = match first_word() {
        None => "the end of the input".into(),
        Some(word) => match word.parse() {
            Ok(n @ 0..=MAX_N) => return writeln!(io::stdout(), "{}", submission::CALL(n)),
            _ => format!("{:?}", String::from_iter(word.chars().take(64))),
        },
    };
    Err(io::Error::other(format!("n must be a whole number from 0 to {MAX_N}, found {found}")))
}

fn main() {
    let Err(error) = solve() else { return };
    if error.kind() != io::ErrorKind::BrokenPipe {
        eprintln!("error: {error}");
        std::process::exit(1);
    }
}
