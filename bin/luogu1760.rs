// Luogu P1760: count the fewest moves that transfer a huge tower on three pegs.
// https://www.luogu.com.cn/problem/P1760
//
// Input:  n, the number of disks.
// Output: the number of moves, with all its digits.
//
// Idea: halve the exponent instead of doubling n times. 2^n is the square of 2^(n/2), doubled if n
// is odd, so 15,000 needs only 14 squarings:
//
//     2^13 = 2 * (2^6)^2,  2^6 = (2^3)^2,  2^3 = 2 * (2^1)^2
//
// Cost: the last squaring dominates, with (digits / 16)^2 multiplications.

use std::io::{self, BufRead, Read, Write};

/// Up to here a column of products, doubled, fits a u64.
const MAX_DISKS: usize = 48_000;
const BASE: u64 = 100_000_000;

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let mut limbs = power_of_two(read_number(input, "n", 0, MAX_DISKS)?);
    // A power of two never ends in 0, so there is nothing to borrow.
    limbs[0] -= 1;
    for (index, limb) in limbs.iter().rev().enumerate() {
        write!(out, "{:01$}", limb, if index == 0 { 1 } else { 8 })?;
    }
    writeln!(out)
}

/// 2^n in limbs of eight decimal digits, the lowest first.
fn power_of_two(n: usize) -> Vec<u32> {
    if n == 0 {
        return vec![1];
    }
    let root = power_of_two(n / 2);
    let mut columns = vec![0u64; 2 * root.len() - 1];
    for (shift, &left) in root.iter().enumerate() {
        for (column, &right) in columns[shift..].iter_mut().zip(&root) {
            *column += u64::from(left) * u64::from(right);
        }
    }
    let mut limbs = Vec::new();
    let mut carry = 0;
    while limbs.len() < columns.len() || carry > 0 {
        carry += columns.get(limbs.len()).unwrap_or(&0) << (n % 2);
        limbs.push((carry % BASE) as u32);
        carry /= BASE;
    }
    limbs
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
