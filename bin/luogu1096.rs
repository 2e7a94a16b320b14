// Luogu P1096: count the fewest moves for a tower with two disks of every size.
// Twins cannot be told apart, so either may lie on the other.
// https://www.luogu.com.cn/problem/P1096
//
// Input:  n, the number of sizes.
// Output: the number of moves, with all its digits.
//
// Idea: park the smaller disks, move the two largest one after the other, and bring the smaller
// ones back. So one more size turns m moves into 2m + 2:
//
//     0, 2, 6, 14, 30, ...
//
// No integer type holds the result, so it is kept as decimal digits and doubled as on paper.
//
// Cost: n doublings of about 0.3 n digits each.

use std::io::{self, BufRead, Read, Write};

const MAX_SIZES: usize = 10_000;

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 0, MAX_SIZES)?;
    let mut moves = vec![0];
    for _ in 0..n {
        double_and_add_two(&mut moves);
    }
    for digit in moves.iter().rev() {
        write!(out, "{}", digit)?;
    }
    writeln!(out)
}

/// The lowest digit comes first, so 14 is [4, 1] and becomes [0, 3].
fn double_and_add_two(digits: &mut Vec<u8>) {
    let mut carry = 2;
    for digit in digits.iter_mut() {
        let sum = 2 * *digit + carry;
        *digit = sum % 10;
        carry = sum / 10;
    }
    if carry > 0 {
        digits.push(carry);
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
