// HackerRank "Gena Playing Hanoi": gather all disks on peg 1, with four pegs.
// https://www.hackerrank.com/challenges/gena/problem
//
// Input:  n, the number of disks. Then one line with the peg (1 to 4) of each disk,
//         from the smallest to the largest.
// Output: the fewest moves. The site's templates write it to the file named by the
//         environment variable OUTPUT_PATH, if that is set.
//
// Idea: no formula is known, so search breadth first, but through few of the 4^n positions.
// The three spare pegs are interchangeable, so sorting them makes six positions one. And two
// searches, one from each end, meet when each has gone only about half the way:
//
//     start -> -> -> | <- <- <- goal
//
// Cost: at most 4^n / 6 positions, in practice far fewer, and two bits of memory for each of 4^n.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 12;

/// The disks on each peg, disk 1 in the lowest bit. The spare pegs are kept sorted.
type Position = [u16; 4];

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 0, MAX_DISKS)?;
    let mut start = [0; 4];
    for disk in 0..n {
        start[read_number(input, "a peg", 1, 4)? - 1] |= 1 << disk;
    }
    let mut from_start = Search::new(n, sort_spares(start));
    let mut from_goal = Search::new(n, [(1 << n) - 1, 0, 0, 0]);
    let answer = format!("{}\n", distance(&mut from_start, &mut from_goal));
    match std::env::var_os("OUTPUT_PATH") {
        Some(path) => std::fs::write(path, answer)
            .map_err(|error| invalid(format!("cannot write to OUTPUT_PATH: {}", error))),
        None => out.write_all(answer.as_bytes()),
    }
}

/// How many moves still lie between the two frontiers. The smaller one advances.
fn distance(one: &mut Search, other: &mut Search) -> u32 {
    if one.frontier.len() > other.frontier.len() {
        return distance(other, one);
    }
    if one.frontier.iter().any(|&position| other.has_seen(position)) {
        return 0;
    }
    one.advance();
    1 + distance(one, other)
}

struct Search {
    n: usize,
    frontier: Vec<Position>,
    seen: Vec<u8>,
}

impl Search {
    fn new(n: usize, origin: Position) -> Search {
        let seen = vec![0; (1 << (2 * n)) / 8 + 1];
        let mut search = Search { n, frontier: Vec::new(), seen };
        search.visit(origin);
        search
    }

    fn advance(&mut self) {
        for position in std::mem::take(&mut self.frontier) {
            for &next in &neighbours(position) {
                self.visit(next);
            }
        }
    }

    fn visit(&mut self, position: Position) {
        if !self.has_seen(position) {
            let index = self.index(position);
            self.seen[index / 8] |= 1 << (index % 8);
            self.frontier.push(position);
        }
    }

    fn has_seen(&self, position: Position) -> bool {
        let index = self.index(position);
        self.seen[index / 8] >> (index % 8) & 1 == 1
    }

    /// A number below 4^n that no other position has. Its upper n bits and its lower n bits each
    /// answer one question about every disk, and the two answers together tell the disk's peg:
    ///
    ///     the disk is on     goal  low  middle  high
    ///     upper: goal|low     1     1     0      0
    ///     lower: goal|middle  1     0     1      0
    fn index(&self, [goal, low, middle, _]: Position) -> usize {
        let upper = usize::from(goal | low);
        let lower = usize::from(goal | middle);
        (upper << self.n) | lower
    }
}

fn neighbours([goal, a, b, c]: Position) -> [Position; 6] {
    // Between two pegs only the smallest disk on either can move: that is the lowest bit.
    let play = |one: u16, other: u16| {
        let smallest = (one | other) & (one | other).wrapping_neg();
        (one ^ smallest, other ^ smallest)
    };
    let with_goal = |(goal, a), b, c| sort_spares([goal, a, b, c]);
    let spares_only = |(a, b), c| sort_spares([goal, a, b, c]);
    [
        with_goal(play(goal, a), b, c),
        with_goal(play(goal, b), a, c),
        with_goal(play(goal, c), a, b),
        spares_only(play(a, b), c),
        spares_only(play(a, c), b),
        spares_only(play(b, c), a),
    ]
}

/// Three comparisons sort three numbers.
fn sort_spares([goal, a, b, c]: Position) -> Position {
    let in_order = |one: u16, other: u16| (one.min(other), one.max(other));
    let (a, b) = in_order(a, b);
    let (b, high) = in_order(b, c);
    let (low, middle) = in_order(a, b);
    [goal, low, middle, high]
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
