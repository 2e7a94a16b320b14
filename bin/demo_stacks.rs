// A teaching format, with no judge: move a tower from A to B in the fewest moves.
//
// Input:  n, the number of disks. Disk 1 is the smallest.
// Output: the stacks, one line for each move, and the stacks again.
//         A move reads `A에서 C으로 옮김.`, Korean for "moved from A to C".
//         The stacks are the line `== 현재 상황 ==` ("the current state"), the
//         disks of A, B and C from the bottom up, and a line of 14 `=` signs.
//
// Idea: a peg is a stack, and a move is a pop and a push. To move n disks, park n - 1 of them on
// the spare peg, move the one that is left, and bring them back. For two: A to C, A to B, C to B.
//
// Cost: 2^n - 1 moves. Memory is the n disks and the recursion, n calls deep.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 20;
const NAMES: [char; 3] = ['A', 'B', 'C'];

/// The disks of each peg, from the bottom up.
type Stacks = [Vec<usize>; 3];

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 0, MAX_DISKS)?;
    let mut stacks = [(1..=n).rev().collect(), Vec::new(), Vec::new()];
    print_stacks(&stacks, out)?;
    move_tower(n, 0, 1, &mut stacks, out)?;
    print_stacks(&stacks, out)
}

fn move_tower(
    n: usize,
    from: usize,
    to: usize,
    stacks: &mut Stacks,
    out: &mut impl Write,
) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    // The pegs 0, 1 and 2 add up to 3, so this is the third one.
    let spare = 3 - from - to;
    move_tower(n - 1, from, spare, stacks, out)?;
    let disk = stacks[from].pop().expect("disk n is now on top");
    stacks[to].push(disk);
    // "Moved from A to B."
    writeln!(out, "{}에서 {}으로 옮김.", NAMES[from], NAMES[to])?;
    move_tower(n - 1, spare, to, stacks, out)
}

fn print_stacks(stacks: &Stacks, out: &mut impl Write) -> io::Result<()> {
    // "The current state"
    writeln!(out, "== 현재 상황 ==")?;
    for stack in stacks {
        writeln!(out, "{:?}", stack)?;
    }
    writeln!(out, "==============")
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
