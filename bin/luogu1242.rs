// Luogu P1242: get from one position to another in the fewest moves.
// https://www.luogu.com.cn/problem/P1242
//
// Input:  n, the number of disks. Then pegs A, B and C at the start, and A, B and C
//         at the goal. Each peg is a line: a count, then that many disks from the
//         bottom up. Disk 1 is the smallest.
// Output: one line for each move, such as `move 1 from A to B`, and last the number
//         of moves. Any shortest answer is right.
//
// Idea: place the disks from the largest down, each after clearing the smaller ones out of its
// way. That is shortest but for one choice: the largest misplaced disk may do better to stop over
// on the spare peg. Swapping [3] on A with [2, 1] on C takes 7 moves without that, and 5 with it:
//
//     3 to B, the small tower to A in three moves, 3 to C
//
// Cost: both ways are counted in n steps, and only the shorter is played.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 63;
const MAX_MOVES: u64 = 1 << 24;
const NAMES: [char; 3] = ['A', 'B', 'C'];

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 0, MAX_DISKS)?;
    let mut now = read_position(input, n)?;
    let goal = read_position(input, n)?;
    let largest = match (1..=n).rfind(|&disk| now[disk] != goal[disk]) {
        Some(disk) => disk,
        None => return writeln!(out, "0"),
    };
    let from = now[largest];
    let to = goal[largest];
    let rest = largest - 1;
    // The pegs 0, 1 and 2 add up to 3, so this is the third one.
    let spare = 3 - from - to;
    // Spreading a tower out to the goal is gathering it from the goal, backwards.
    let once = moves_to_gather(&now, rest, spare) + 1 + moves_to_gather(&goal, rest, spare);
    let twice =
        moves_to_gather(&now, rest, to) + 1 + (1 << rest) + moves_to_gather(&goal, rest, from);
    let moves = once.min(twice);
    if moves > MAX_MOVES {
        let rule = format!("the answer must have from 0 to {} moves", MAX_MOVES);
        return Err(invalid(format!("{}, found {}", rule, moves)));
    }
    if twice < once {
        place(largest, spare, &mut now, out)?;
    }
    for disk in (1..=largest).rev() {
        place(disk, goal[disk], &mut now, out)?;
    }
    writeln!(out, "{}", moves)
}

/// How many moves stack disks 1 to n on peg `to`.
fn moves_to_gather(peg_of: &[usize], n: usize, to: usize) -> u64 {
    match n {
        0 => 0,
        _ if peg_of[n] == to => moves_to_gather(peg_of, n - 1, to),
        _ => moves_to_gather(peg_of, n - 1, 3 - peg_of[n] - to) + (1 << (n - 1)),
    }
}

fn place(disk: usize, to: usize, peg_of: &mut [usize], out: &mut impl Write) -> io::Result<()> {
    let from = peg_of[disk];
    if from == to {
        return Ok(());
    }
    for smaller in (1..disk).rev() {
        place(smaller, 3 - from - to, peg_of, out)?;
    }
    peg_of[disk] = to;
    writeln!(out, "move {} from {} to {}", disk, NAMES[from], NAMES[to])
}

/// The peg of each disk. Index 0 is unused.
fn read_position(input: &mut impl BufRead, n: usize) -> io::Result<Vec<usize>> {
    let mut peg_of = vec![None; n + 1];
    for peg in 0..3 {
        let mut below = n + 1;
        for _ in 0..read_number(input, "a peg's count", 0, n)? {
            let disk = read_number(input, "a disk", 1, n)?;
            if peg_of[disk].replace(peg).is_some() || disk > below {
                return Err(invalid(format!("disk {} is repeated or on a smaller one", disk)));
            }
            below = disk;
        }
    }
    match (1..=n).find(|&disk| peg_of[disk].is_none()) {
        Some(disk) => Err(invalid(format!("disk {} of 1 to {} is on no peg", disk, n))),
        None => Ok(peg_of.iter().map(|peg| peg.unwrap_or(0)).collect()),
    }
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
