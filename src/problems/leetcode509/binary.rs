// Makes a binary of bin/leetcode509.rs: reads n and prints `Solution::fib(n)`.

use std::io::{self, BufRead, Read, Write};

const MAX_N: usize = 46;

struct Solution;

include!("../../../bin/leetcode509.rs");

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 0, MAX_N)?;
    writeln!(out, "{}", Solution::fib(n as i32))
}

// ---- From here on, every file has the same lines: reading words and reporting errors. ----

/// Reads one word and no further, so a terminal is answered on Enter. Skips a byte-order mark.
fn read_word(input: &mut impl BufRead) -> io::Result<String> {
    let word = input
        .bytes()
        .skip_while(|byte| matches!(byte, Ok(b) if b" \t\r\n\xEF\xBB\xBF".contains(b)))
        .take_while(|byte| !matches!(byte, Ok(b) if b.is_ascii_whitespace()))
        .take(64)
        .collect::<io::Result<Vec<u8>>>()?;
    Ok(String::from_utf8_lossy(&word).into_owned())
}

fn read_number(input: &mut impl BufRead, name: &str, min: usize, max: usize) -> io::Result<usize> {
    let word = read_word(input)?;
    let found = match word.parse() {
        Ok(number) if min <= number && number <= max => return Ok(number),
        _ if word.is_empty() => "the end of the input".to_string(),
        _ => format!("{:?}", word),
    };
    let rule = format!("{} must be a whole number from {} to {}", name, min, max);
    Err(invalid(format!("{}, found {}", rule, found)))
}

fn invalid(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}

fn main() {
    let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout());
    let mut input = io::BufReader::with_capacity(1 << 16, io::stdin());
    if let Err(error) = solve(&mut input, &mut out).and(out.flush()) {
        // A closed pipe only means that the reader, such as `head`, has seen enough.
        if error.kind() != io::ErrorKind::BrokenPipe {
            eprintln!("error: {}", error);
            std::process::exit(1);
        }
    }
}
