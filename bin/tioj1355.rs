// TIOJ 1355: move a tower from peg 1 to peg 3 in the fewest moves, and number them.
// https://tioj.ck.tp.edu.tw/problems/1355
//
// Input:  n, the number of disks.
// Output: one line for each move, such as `#1 : move the dish from #1 to #3`.
//
// Idea: the largest disk can move only when all the others wait on the spare peg. So park the
// n - 1 smaller disks there, move the largest, and bring them back:
//
//     tower(2, 1 -> 3) = tower(1, 1 -> 2), 1 -> 3, tower(1, 2 -> 3)
//
// Cost: 2^n - 1 moves. Memory is the recursion, n calls deep.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 24;

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 0, MAX_DISKS)?;
    move_tower(n, 1, 3, &mut 0, out)
}

fn move_tower(n: usize, from: u8, to: u8, step: &mut u32, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    // The pegs 1, 2 and 3 add up to 6, so this is the third one.
    let spare = 6 - from - to;
    move_tower(n - 1, from, spare, step, out)?;
    *step += 1;
    writeln!(out, "#{} : move the dish from #{} to #{}", step, from, to)?;
    move_tower(n - 1, spare, to, step, out)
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
