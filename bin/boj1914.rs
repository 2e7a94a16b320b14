// BOJ 1914: count the fewest moves that take a tower from peg 1 to peg 3, and list
// them if the tower is small.
// https://acmicpc.net/problem/1914
//
// Input:  n, the number of disks.
// Output: the number of moves. Then, only if n is 20 or less, one line `from to`
//         for each move.
//
// Idea: one more disk turns m moves into m + 1 + m, so n disks take 2^n - 1. That needs n bits: too
// many for a u64 or a double, but a u128 holds it exactly.
//
// The moves come from the textbook recursion. A small tower prints the same text whenever it
// travels between the same two pegs, so that text is made once and then copied.
//
// Cost: one shift for the count. The moves are copied about a thousand at a time.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 127;
const MAX_DISKS_WITH_MOVES: usize = 20;
/// Ten disks make 4 kB of text, which stays in the processor's fastest cache.
const SMALL_TOWER: usize = 10;

/// `texts[from][to]` holds the moves of a small tower, or is empty until first needed. The key needs
/// no n: the recursion counts down by one, so all the small towers of a run have the same height.
type Texts = [[Vec<u8>; 4]; 4];

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 0, MAX_DISKS)?;
    writeln!(out, "{}", (1u128 << n) - 1)?;
    if n > MAX_DISKS_WITH_MOVES {
        return Ok(());
    }
    move_tall_tower(n, 1, 3, &mut Texts::default(), out)
}

/// The textbook recursion.
fn move_tower(n: usize, from: u8, to: u8, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    // The pegs 1, 2 and 3 add up to 6, so this is the third one.
    let spare = 6 - from - to;
    move_tower(n - 1, from, spare, out)?;
    move_disk(from, to, out)?;
    move_tower(n - 1, spare, to, out)
}

/// The same recursion, which stops at a small tower and copies its text.
fn move_tall_tower(
    n: usize,
    from: u8,
    to: u8,
    texts: &mut Texts,
    out: &mut impl Write,
) -> io::Result<()> {
    if n <= SMALL_TOWER {
        let text = &mut texts[usize::from(from)][usize::from(to)];
        if text.is_empty() {
            move_tower(n, from, to, text)?;
        }
        return out.write_all(text);
    }
    let spare = 6 - from - to;
    move_tall_tower(n - 1, from, spare, texts, out)?;
    move_disk(from, to, out)?;
    move_tall_tower(n - 1, spare, to, texts, out)
}

/// A peg is a single digit, and copying four bytes is several times as quick as formatting them.
fn move_disk(from: u8, to: u8, out: &mut impl Write) -> io::Result<()> {
    out.write_all(&[b'0' + from, b' ', b'0' + to, b'\n'])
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
