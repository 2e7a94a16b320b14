// Kattis thathanoi: does the shortest transfer of a tower pass this position?
// https://open.kattis.com/problems/thathanoi
//
// Input:  three lines, for the start, spare and goal peg. Each is a count, then
//         that many disks from the bottom up. The disks are 1 (the smallest) to n,
//         and a larger one may lie on a smaller one.
// Output: how many moves remain, or `No` if the transfer never gets here.
//
// Idea: the largest disk moves once, exactly halfway, so its peg tells which half we are in.
//
//     still on `from`:  the others are heading for the spare peg, and 2^(n-1) moves come after that
//     already on `to`:  the others are coming back from the spare peg
//     anywhere else:    the shortest transfer never gets here
//
// Cost: one step for each disk.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 64;

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let pegs = [read_peg(input)?, read_peg(input)?, read_peg(input)?];
    let disks = pegs.concat();
    let n = disks.len();
    if let Some(missing) = (1..=n).find(|disk| !disks.contains(disk)) {
        let rule = format!("the disks must be 1 to {}, each once", n);
        return Err(invalid(format!("{}, but {} is missing", rule, missing)));
    }
    match moves_left(n, 0, 2, [&pegs[0], &pegs[1], &pegs[2]]) {
        Some(moves) => writeln!(out, "{}", moves),
        None => writeln!(out, "No"),
    }
}

/// `pegs` holds disks 1 to n from the bottom up, so disk n has to come first on its peg.
fn moves_left(n: usize, from: usize, to: usize, mut pegs: [&[usize]; 3]) -> Option<u64> {
    // The pegs 0, 1 and 2 add up to 3, so this is the third one.
    let spare = 3 - from - to;
    if n == 0 {
        Some(0)
    } else if pegs[from].first() == Some(&n) {
        pegs[from] = &pegs[from][1..];
        Some(moves_left(n - 1, from, spare, pegs)? + (1 << (n - 1)))
    } else if pegs[to].first() == Some(&n) {
        pegs[to] = &pegs[to][1..];
        moves_left(n - 1, spare, to, pegs)
    } else {
        None
    }
}

fn read_peg(input: &mut impl BufRead) -> io::Result<Vec<usize>> {
    (0..read_number(input, "a peg's count", 0, MAX_DISKS)?)
        .map(|_| read_number(input, "a disk", 1, MAX_DISKS))
        .collect()
}

fn invalid(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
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
