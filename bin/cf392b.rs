// Codeforces 392B: move a tower from peg 1 to peg 3, where every move has a price.
// https://codeforces.com/problemset/problem/392/B
//
// Input:  three rows of three prices, then n, the number of disks. Row i, column j
//         is the price of a move from peg i to peg j. The diagonal is 0.
// Output: the least total price.
//
// Idea: the largest disk goes straight, or makes a detour over the spare peg. With T for a tower
// of the smaller disks and t for one move, going from a to c costs the lesser of
//
//     straight:  T(a, b) + t(a, c) + T(b, c)
//     detour:    T(a, c) + t(a, b) + T(c, a) + t(b, c) + T(a, c)
//
// One call answers for all pairs of pegs at once, so the recursion does not branch.
//
// Cost: n tables of nine prices.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 64;
const MAX_PRICE: u128 = 1_000_000_000;

/// `prices[from][to]`
type Prices = [[u128; 3]; 3];

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let mut disk = Prices::default();
    for price in disk.iter_mut().flatten() {
        *price = read_number(input, "a price", 0, MAX_PRICE)?;
    }
    let n = read_number(input, "n", 0, MAX_DISKS)?;
    writeln!(out, "{}", tower_prices(n, &disk)[0][2])
}

fn tower_prices(n: usize, disk: &Prices) -> Prices {
    let mut cheapest = Prices::default();
    if n == 0 {
        return cheapest;
    }
    let rest = tower_prices(n - 1, disk);
    for &(a, c) in &[(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
        // The pegs 0, 1 and 2 add up to 3, so this is the third one.
        let b = 3 - a - c;
        let straight = rest[a][b] + disk[a][c] + rest[b][c];
        let detour = rest[a][c] + disk[a][b] + rest[c][a] + disk[b][c] + rest[a][c];
        cheapest[a][c] = straight.min(detour);
    }
    cheapest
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
