// A teaching format, with no judge: move a tower from A to C in the fewest moves.
//
// Input:  n, the number of disks. Disk 1 is the smallest.
// Output: one line for each move, such as `원판 1을 A에서 C로 이동 `, which is
//         Korean for "move disk 1 from A to C". Each line ends in one space.
//
// Idea: disk n can move only when all smaller disks wait on the spare peg. So park them there,
// move disk n, and bring them back. For two disks: 1 to B, 2 to C, 1 to C.
//
// Cost: 2^n - 1 moves. Memory is the recursion, n calls deep.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 20;

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 0, MAX_DISKS)?;
    move_tower(n, 'A', 'B', 'C', out)
}

fn move_tower(n: usize, from: char, spare: char, to: char, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    move_tower(n - 1, from, to, spare, out)?;
    // "Move disk n from `from` to `to`". The space at the end of the line is part of the format.
    writeln!(out, "원판 {}을 {}에서 {}로 이동 ", n, from, to)?;
    move_tower(n - 1, spare, from, to, out)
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
