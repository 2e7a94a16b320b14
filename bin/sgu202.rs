// SGU 202: move a tower from peg 1 to peg m in the Frame-Stewart number of moves,
// which is the fewest that anyone knows.
// https://codeforces.com/problemsets/acmsguru/problem/99999/202
//
// Input:  `n m`, the numbers of disks and of pegs. Disk 1 is the smallest.
// Output: the number of moves, then one line for each: `move 1 from 1 to 3` onto an
//         empty peg, or `move 1 from 3 to 2 atop 2` onto disk 2. Any legal answer
//         of that length is right.
//
// Idea: park the top k disks on a spare peg, using all pegs. Move the rest with one peg fewer,
// and bring the k back. A table holds the best k for every number of disks and pegs:
//
//     moves(n, m) = the least, over k, of 2 * moves(k, m) + moves(n - k, m - 1)
//
// Cost: m * n^2 / 2 steps for the table, then one line for each move.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 99;
const MAX_PEGS: usize = 99;

/// The best way to move some disks on some pegs.
#[derive(Clone, Copy)]
struct Plan {
    moves: u64,
    /// How many of the top disks wait on a spare peg.
    parked: usize,
}

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let n = read_number(input, "n", 1, MAX_DISKS)?;
    let m = read_number(input, "m", 4, MAX_PEGS)?;
    let mut game = Game { best: best_plans(n, m), pegs: vec![Vec::new(); m + 1], out };
    game.pegs[1].extend((1..=n).rev());
    writeln!(game.out, "{}", game.best[m][n].moves)?;
    // There are at most 99 pegs, so a u128 has a bit for each.
    let pegs_between = (2..m).map(|peg| 1 << peg).sum();
    game.move_tower(n, 1, m, pegs_between)
}

/// `best[pegs][disks]`. Of equally good plans it holds the one that parks the fewest disks.
fn best_plans(n: usize, m: usize) -> Vec<Vec<Plan>> {
    // Counts saturate, so "impossible" stays so and three pegs cannot overflow.
    let mut best = vec![vec![Plan { moves: u64::MAX, parked: 0 }; n + 1]; m + 1];
    for plans in &mut best {
        plans[1].moves = 1;
    }
    for pegs in 3..=m {
        for disks in 2..=n {
            for parked in 1..disks {
                let top = best[pegs][parked].moves;
                let bottom = best[pegs - 1][disks - parked].moves;
                let moves = top.saturating_add(top).saturating_add(bottom);
                if moves < best[pegs][disks].moves {
                    best[pegs][disks] = Plan { moves, parked };
                }
            }
        }
    }
    best
}

struct Game<W> {
    best: Vec<Vec<Plan>>,
    pegs: Vec<Vec<usize>>,
    out: W,
}

impl<W: Write> Game<W> {
    /// `spares` has bit p set for each peg p that these disks may use on the way.
    fn move_tower(&mut self, n: usize, from: usize, to: usize, spares: u128) -> io::Result<()> {
        if n == 1 {
            return self.move_disk(from, to);
        }
        let k = self.best[spares.count_ones() as usize + 2][n].parked;
        let park = spares.trailing_zeros() as usize;
        let others = spares - (1 << park);
        self.move_tower(k, from, park, others | 1 << to)?;
        self.move_tower(n - k, from, to, others)?;
        self.move_tower(k, park, to, others | 1 << from)
    }

    fn move_disk(&mut self, from: usize, to: usize) -> io::Result<()> {
        let disk = self.pegs[from].pop().expect("the plan leaves a disk here");
        let covered = self.pegs[to].last().copied();
        self.pegs[to].push(disk);
        match covered {
            Some(top) => writeln!(self.out, "move {} from {} to {} atop {}", disk, from, to, top),
            None => writeln!(self.out, "move {} from {} to {}", disk, from, to),
        }
    }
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
