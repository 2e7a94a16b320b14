// ZOJ 2954: referee games. Each starts with all n disks on peg 1.
// https://zoj.pintia.cn/problem-sets/91827364500 (problem 2954)
//
// Input:  T, the number of games. Each game is `n m`, then m moves `from to`.
// Output: one line for each game, decided by whichever happens first:
//         -p  move p takes from an empty peg, or puts a disk on a smaller one
//          p  after move p, all disks are on peg 3
//          0  neither happens
//
// Idea: play the moves and apply the rules. Two tricks make that nearly as quick as reading the
// input: the whole position is one number, and usual lines are taken straight from the buffer.
//
// Cost: a few instructions for each move. Memory is the moves of one game.

use std::io::{self, BufRead, Read, Write};

const MAX_DISKS: usize = 16;
/// Stands for every number but 1, 2 and 3.
const NO_SUCH_PEG: u16 = 0;

struct Move {
    from: u16,
    to: u16,
}

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    for game in 1..=read_number(input, "T", 0, usize::MAX)? {
        let name_game = |error| invalid(format!("game {}: {}", game, error));
        writeln!(out, "{}", referee(input).map_err(name_game)?)?;
    }
    Ok(())
}

fn referee(input: &mut impl BufRead) -> io::Result<i64> {
    let n = read_number(input, "n", 1, MAX_DISKS)?;
    let m = read_number(input, "m", 0, usize::MAX)?;
    let moves = read_moves(input, m)?;
    let mut position = Position::tower(n, 1);
    let goal = Position::tower(n, 3);
    for (&Move { from, to }, p) in moves.iter().zip(1..) {
        // If the smallest disk of the two pegs is not on `from`, then either that peg is empty,
        // or its top disk would land on a smaller one.
        let disk = position.smallest_on_either(from, to);
        if !is_on(disk, from) || to == NO_SUCH_PEG {
            return Ok(-p);
        }
        position.move_disk(disk, from, to);
        if position == goal {
            return Ok(p);
        }
    }
    Ok(0)
}

/// Each disk has four bits, disk 1 the lowest four. Of those, bit p is set if it is on peg p.
/// Take the move from 1 to 3, with disk 3 on peg 3, disk 2 on peg 1 and disk 1 on peg 2:
///
///                        disk 3  disk 2  disk 1
///     position            1000    0010    0100
///     bits(1) ^ bits(3)   1010    1010    1010
///     position & that     1000    0010    0000    the disks on the two pegs
///     its lowest bit      0000    0010    0000    the smallest of them, disk 2
///
/// That is a bit of peg 1, so the move is legal. It goes 3 - 1 places to the left: 1000 1000 0100.
#[derive(PartialEq)]
struct Position(u64);

/// The bits that stand for this peg, one for each disk.
fn bits(peg: u16) -> u64 {
    const BITS: [u64; 4] = [0, 0x2222_2222_2222_2222, 0x4444_4444_4444_4444, 0x8888_8888_8888_8888];
    // The remainder changes no peg, but saves a check of the index.
    BITS[usize::from(peg % 4)]
}

fn is_on(disk: u64, peg: u16) -> bool {
    disk & bits(peg) != 0
}

impl Position {
    fn tower(n: usize, peg: u16) -> Position {
        Position(bits(peg) >> (4 * (MAX_DISKS - n)))
    }

    /// No bit if both are empty. Nor if they are one peg, which makes such a move illegal too.
    fn smallest_on_either(&self, one: u16, other: u16) -> u64 {
        let disks = self.0 & (bits(one) ^ bits(other));
        // Negating flips every bit above the lowest 1: 00101000 becomes 11011000.
        disks & disks.wrapping_neg()
    }

    fn move_disk(&mut self, disk: u64, from: u16, to: u16) {
        self.0 = self.0 - disk + disk.rotate_left(to.wrapping_sub(from).into());
    }
}

const LINES_AT_ONCE: usize = 128;
const DIGITS: u32 = u32::from_le_bytes([3, 0, 3, 0]);

fn read_moves(input: &mut impl BufRead, m: usize) -> io::Result<Vec<Move>> {
    let mut moves = Vec::new();
    while moves.len() < m {
        let buffer = input.fill_buf()?;
        let left = m - moves.len();
        let usual = match buffer {
            [b'\n', ..] => &buffer[..1],
            [_, _, _, b'\r', ..] => {
                let text = usual_lines(buffer, b"0 0\r\n", left);
                moves.extend(text.chunks_exact(5).map(usual_move));
                text
            }
            _ => {
                let text = usual_lines(buffer, b"0 0\n", left);
                moves.extend(text.chunks_exact(4).map(usual_move));
                text
            }
        };
        match usual.len() {
            // Any other layout, or a line that the end of the buffer cuts in two.
            0 => moves.push(Move { from: read_peg(input)?, to: read_peg(input)? }),
            length => input.consume(length),
        }
    }
    Ok(moves)
}

/// The next few lines if they all look like `model`, with digits up to 3 in place of its zeros.
/// Otherwise nothing. Without an early exit, the processor can check several lines at once.
///
/// One exclusive or compares four bytes. Equal bytes cancel, and '0' ^ '3' leaves 3:
///
///     the line   "1 3\n"   31 20 33 0A
///     the model  "0 0\n"   30 20 30 0A
///     difference           01 00 03 00    Any other line sets a bit outside
///     DIGITS               03 00 03 00    these four.
#[inline(always)]
fn usual_lines<'a>(buffer: &'a [u8], model: &[u8], most: usize) -> &'a [u8] {
    let width = model.len();
    let text = &buffer[..width * most.min(LINES_AT_ONCE).min(buffer.len() / width)];
    let mut are_usual = true;
    for line in text.chunks_exact(width) {
        let difference = first_four(line) ^ first_four(model);
        are_usual &= (difference & !DIGITS == 0) & (line[4..] == model[4..]);
    }
    &text[..if are_usual { text.len() } else { 0 }]
}

fn usual_move(line: &[u8]) -> Move {
    let digits = first_four(line) & DIGITS;
    Move { from: digits as u16, to: (digits >> 16) as u16 }
}

fn first_four(text: &[u8]) -> u32 {
    let mut bytes = [0; 4];
    bytes.copy_from_slice(&text[..4]);
    u32::from_le_bytes(bytes)
}

fn read_peg(input: &mut impl BufRead) -> io::Result<u16> {
    let word = read_word(input)?;
    match word.parse() {
        Ok(peg @ 1..=3) => Ok(peg),
        _ if word.is_empty() => Err(invalid("a peg is missing at the end of the input".into())),
        _ if word.bytes().all(|byte| byte.is_ascii_digit()) => Ok(NO_SUCH_PEG),
        _ => Err(invalid(format!("a peg must be a whole number from 1 to 3, found {:?}", word))),
    }
}

// ---- From here on, every file has the same lines: reading words and reporting errors. ----

/// Reads one word and no further, so a terminal is answered on Enter. Skips a byte-order mark.
fn read_word(input: &mut impl BufRead) -> io::Result<String> {
    let word = input
        .bytes()
        .skip_while(|byte| matches!(byte, Ok(b) if b" \t\r\n\xEF\xBB\xBF".contains(b)))
        .take_while(|byte| !matches!(byte, Ok(b) if b.is_ascii_whitespace()))
        .take(64)
        .collect::<io::Result<Vec<u8>>>()?;
    Ok(String::from_utf8_lossy(&word).into_owned())
}

fn read_number(input: &mut impl BufRead, name: &str, min: usize, max: usize) -> io::Result<usize> {
    let word = read_word(input)?;
    let found = match word.parse() {
        Ok(number) if min <= number && number <= max => return Ok(number),
        _ if word.is_empty() => "the end of the input".to_string(),
        _ => format!("{:?}", word),
    };
    let rule = format!("{} must be a whole number from {} to {}", name, min, max);
    Err(invalid(format!("{}, found {}", rule, found)))
}

fn invalid(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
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
