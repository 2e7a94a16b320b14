// ZOJ 2954: referee games. Each starts with all n disks on peg 1.
// https://zoj.pintia.cn/problem-sets/91827364500 (problem 2954)
//
// Input:  T, the number of games. Each game is `n m`, then m moves `from to`.
// Output: one line for each game, decided by whichever happens first:
//         -p  move p takes from an empty peg, or puts a disk on a smaller one
//          p  after move p, all disks are on peg 3
//          0  neither happens
//
// Idea: play the moves and apply the rules. A peg is a set of disks, held as one bit for each, so
// its top disk is its lowest bit. Disks 2 and 3 make 110, and the top one is 010.
//
// Cost: a few instructions for each move. Memory is constant.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: u32 = 16;
/// Stands for every number but 1, 2 and 3.
const NO_SUCH_PEG: usize = 0;

struct Move {
    from: usize,
    to: usize,
}

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    for game in 1..=read_number(input, "T", 0, u64::MAX)? {
        let name_game = |error| invalid(format!("game {}: {}", game, error));
        writeln!(out, "{}", referee(input).map_err(name_game)?)?;
    }
    Ok(())
}

fn referee(input: &mut impl BufRead) -> io::Result<i64> {
    let n = read_number(input, "n", 1, MAX_DISKS)?;
    let m = read_number(input, "m", 0, u64::MAX)?;
    let tower: u32 = (1 << n) - 1;
    let mut pegs = [0, tower, 0, 0];
    let mut result = 0;
    for played in 0..m {
        // The moves of a decided game must still be read.
        let Move { from, to } = read_move(input)?;
        if result != 0 {
            continue;
        }
        let p = played as i64 + 1;
        // An empty peg has 32 trailing zeros: any disk may land on it, and none can leave it.
        let top = pegs[from].trailing_zeros();
        if top >= pegs[to].trailing_zeros() || to == NO_SUCH_PEG {
            result = -p;
            continue;
        }
        pegs[from] -= 1 << top;
        pegs[to] += 1 << top;
        if pegs[3] == tower {
            result = p;
        }
    }
    Ok(result)
}

/// A usual line is taken straight from the buffer, which is several times as quick. Any other
/// layout, or a line that the end of the buffer cuts in two, is read word by word.
fn read_move(input: &mut impl BufRead) -> io::Result<Move> {
    loop {
        match *input.fill_buf()? {
            [from @ b'1'..=b'3', b' ', to @ b'1'..=b'3', b'\n' | b'\r', ..] => {
                input.consume(4);
                return Ok(Move { from: usize::from(from - b'0'), to: usize::from(to - b'0') });
            }
            // The second half of a CRLF.
            [b'\n', ..] => input.consume(1),
            _ => return Ok(Move { from: read_peg(input)?, to: read_peg(input)? }),
        }
    }
}

fn read_peg(input: &mut impl BufRead) -> io::Result<usize> {
    let word = read_word(input)?;
    match word.parse() {
        Ok(peg @ 1..=3) => Ok(peg),
        _ if word.is_empty() => Err(invalid("a peg is missing at the end of the input".into())),
        _ if word.bytes().all(|byte| byte.is_ascii_digit()) => Ok(NO_SUCH_PEG),
        _ => Err(invalid(format!("a peg must be a whole number from 1 to 3, found {:?}", word))),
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
