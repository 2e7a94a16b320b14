// TIOJ 1356: move a tower from peg 1 to peg 3 in the fewest moves, and number them.
// No disk may go straight from peg 1 to peg 3, or straight back.
// https://tioj.ck.tp.edu.tw/problems/1356
//
// Input:  n, the number of disks.
// Output: one line for each move, such as `#1 : move the dish from #1 to #2`.
//
// Idea: the largest disk crosses in two steps, by way of peg 2. For each step the smaller disks
// must wait on the end peg that it does not touch, so they cross three times:
//
//     tower(n, 1 -> 3) = tower(n-1, 1 -> 3), 1 -> 2, tower(n-1, 3 -> 1), 2 -> 3, tower(n-1, 1 -> 3)
//
// Formatting would cost more than the writing. So the step number is kept as text and counted up
// as on paper, and the rest of a line is one of four constants.
//
// Cost: 3^n - 1 moves, two short copies each. Memory is constant.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 15;

/// The two moves that take a disk from one end peg to the other.
type Crossing = [[u8; 31]; 2];

const RIGHT: Crossing =
    [*b" : move the dish from #1 to #2\n", *b" : move the dish from #2 to #3\n"];
const LEFT: Crossing = [*b" : move the dish from #3 to #2\n", *b" : move the dish from #2 to #1\n"];

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 0, MAX_DISKS)?;
    if n == 0 {
        return Ok(());
    }
    move_tower(n, &RIGHT, &LEFT, &mut b"#1".to_vec(), out)
}

fn move_tower(
    n: usize,
    across: &Crossing,
    back: &Crossing,
    step: &mut Vec<u8>,
    out: &mut impl Write,
) -> io::Result<()> {
    if n == 1 {
        print_move(step, &across[0], out)?;
        return print_move(step, &across[1], out);
    }
    move_tower(n - 1, across, back, step, out)?;
    print_move(step, &across[0], out)?;
    move_tower(n - 1, back, across, step, out)?;
    print_move(step, &across[1], out)?;
    move_tower(n - 1, across, back, step, out)
}

/// Inlined, the copy of `words` has a length that the compiler knows.
#[inline(always)]
fn print_move(step: &mut Vec<u8>, words: &[u8; 31], out: &mut impl Write) -> io::Result<()> {
    out.write_all(step)?;
    count_up(step);
    out.write_all(words)
}

/// Turns "#18" into "#19", "#19" into "#20", and "#99" into "#100": only nines reach the end
/// of the loop, and they have all become zeros by then.
fn count_up(step: &mut Vec<u8>) {
    for digit in step[1..].iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return;
        }
        *digit = b'0';
    }
    step.insert(1, b'1');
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
