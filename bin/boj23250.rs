// BOJ 23250: find move k of the shortest transfer from peg 1 to peg 3.
// https://acmicpc.net/problem/23250
// No copy of the statement was found. The format is that of public solutions, and
// the ranges and the sample are unconfirmed.
//
// Input:  `n k`, the number of disks and of the move, which counts from 1.
// Output: that move, as `from to`.
//
// Idea: the largest disk moves exactly in the middle, as move 2^(n-1). Any other move belongs to
// one of the two smaller transfers, so only that one needs to be followed. For n = 3 and k = 5:
//
//     move 5 of tower(3, 1 -> 3) = move 1 of tower(2, 2 -> 3) = move 1 of tower(1, 2 -> 1) = "2 1"
//
// Cost: one step for each disk.

use std::cmp::Ordering;
use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 63;

struct Move {
    from: u8,
    to: u8,
}

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 1, MAX_DISKS)?;
    // k needs 64 bits, which a usize does not have on every judge.
    let k = read_number(input, "k", 1, (1u64 << n) - 1)?;
    let Move { from, to } = kth_move(n, 1, 3, k);
    writeln!(out, "{} {}", from, to)
}

fn kth_move(n: usize, from: u8, to: u8, k: u64) -> Move {
    // The pegs 1, 2 and 3 add up to 6, so this is the third one.
    let spare = 6 - from - to;
    let middle = 1 << (n - 1);
    match k.cmp(&middle) {
        Ordering::Less => kth_move(n - 1, from, spare, k),
        Ordering::Equal => Move { from, to },
        Ordering::Greater => kth_move(n - 1, spare, to, k - middle),
    }
}

// ---- The solution ends here. The rest reads the input and reports errors. ----

/// Reads one word and no further, so a terminal is answered on Enter. Skips a byte-order mark.
fn read_word(input: &mut impl BufRead) -> io::Result<String> {
    let word = input
        .bytes()
        .skip_while(|byte| matches!(byte, Ok(b) if b" \t\r\n\xEF\xBB\xBF".contains(b)))
        .take_while(|byte| !matches!(byte, Ok(b) if b.is_ascii_whitespace()));
    Ok(String::from_utf8_lossy(&word.take(64).collect::<io::Result<Vec<u8>>>()?).into_owned())
}

fn read_number<T>(input: &mut impl BufRead, name: &str, min: T, max: T) -> io::Result<T>
where
    T: std::str::FromStr + std::fmt::Display + PartialOrd,
{
    let word = read_word(input)?;
    let found = match word.parse() {
        Ok(number) if min <= number && number <= max => return Ok(number),
        _ if word.is_empty() => "the end of the input".to_string(),
        _ => format!("{:?}", word),
    };
    let rule = format!("{} must be a whole number from {} to {}", name, min, max);
    Err(io::Error::new(io::ErrorKind::InvalidData, format!("{}, found {}", rule, found)))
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
