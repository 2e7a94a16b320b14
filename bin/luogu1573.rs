// Luogu P1573: count the fewest moves that transfer a tower on four pegs.
// https://www.luogu.com.cn/problem/P1573
//
// Input:  n, the number of disks. No lower bound is given.
// Output: the number of moves, modulo 1,000,007.
//
// Idea: each further disk adds a power of two, and 2^j comes in a run of j + 1:
//
//     disk     1    2  3    4  5  6    7 ...
//     it adds  1    2  2    4  4  4    8 ...
//
// The first r runs add up to (r - 1) * 2^r + 1, and each disk that is left over adds 2^r. So eight
// disks are three runs and two left over, and take (3 - 1 + 2) * 2^3 + 1 = 33 moves.
//
// Cost: about the square root of 2n subtractions, and a power by repeated squaring.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: u64 = 4_000_000_000;
const MODULUS: u64 = 1_000_007;

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 0, MAX_DISKS)?;
    writeln!(out, "{}", fewest_moves(n))
}

fn fewest_moves(n: u64) -> u64 {
    if n == 0 {
        return 0;
    }
    let mut runs = 0;
    let mut left_over = n;
    while left_over > runs {
        runs += 1;
        left_over -= runs;
    }
    ((runs - 1 + left_over) * power_of_two(runs) + 1) % MODULUS
}

fn power_of_two(exponent: u64) -> u64 {
    if exponent == 0 {
        return 1;
    }
    let root = power_of_two(exponent / 2);
    let factor = 1 + exponent % 2;
    root * root * factor % MODULUS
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
