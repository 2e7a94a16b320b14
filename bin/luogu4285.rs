// Luogu P4285: a tower starts on A. Each turn makes the best-ranked legal move that
// does not take the disk moved last, until the whole tower is on B or on C.
// https://www.luogu.com.cn/problem/P4285
//
// Input:  n, the number of disks. Then one line with the moves AB, AC, BA, BC, CA
//         and CB in some order, the best first.
// Output: the number of moves that are made.
//
// Idea: left to this rule, a tower on a given peg always ends up on the same other peg. So the
// smaller disks leave, the largest takes the free peg, and the smaller disks travel again:
//
//     they land on it:    done, after two trips and one move
//     they go back home:  it moves again and they follow, three trips and two moves
//
// Cost: three trips are worked out for each of the n sizes.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 40;
const MOVES: [&str; 6] = ["AB", "AC", "BA", "BC", "CA", "CB"];

/// Where a tower ends up, and after how many moves.
#[derive(Clone, Copy, Default)]
struct Trip {
    to: usize,
    moves: u64,
}

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 1, MAX_DISKS)?;
    let one_disk = read_ranking(input)?;
    writeln!(out, "{}", trips(n, one_disk)[0].moves)
}

/// The trip of a tower of n disks from each of the three pegs.
fn trips(n: usize, one_disk: [Trip; 3]) -> [Trip; 3] {
    if n == 1 {
        return one_disk;
    }
    let smaller = trips(n - 1, one_disk);
    [0, 1, 2].map(|from| {
        let away = smaller[from];
        let again = smaller[away.to];
        let (to, moves) = if again.to == from {
            (away.to, away.moves + 1 + again.moves + 1 + away.moves)
        } else {
            (again.to, away.moves + 1 + again.moves)
        };
        Trip { to, moves }
    })
}

/// Only the best move out of each peg matters: disk 1 takes it, and the others have no choice.
fn read_ranking(input: &mut impl BufRead) -> io::Result<[Trip; 3]> {
    let mut unranked = MOVES.to_vec();
    let mut best = [Trip::default(); 3];
    while !unranked.is_empty() {
        let word = read_word(input)?;
        if !unranked.contains(&word.as_str()) {
            let rule = format!("the next move must be one of {}", unranked.join(" "));
            return Err(invalid(format!("{}, found {:?}", rule, word)));
        }
        unranked.retain(|&name| name != word);
        let [from, to] = [0, 1].map(|letter| usize::from(word.as_bytes()[letter] - b'A'));
        if best[from].moves == 0 {
            best[from] = Trip { to, moves: 1 };
        }
    }
    Ok(best)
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
