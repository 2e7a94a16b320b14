// ZOJ 2954: referee games. Print -p if move p is the first illegal one, p if it wins, else 0.
// https://zoj.pintia.cn/problem-sets/91827364500 (problem 2954)
// 2 s, 64 MiB, up to 55 games of up to 10 disks and 12,000 moves
// This file takes any number of games and moves, and n from 1 to 16.
//
// Idea: between two pegs only one move is legal, that of the smallest disk on either. Keep the
// position in one word, four bits a disk and the smallest disk lowest, with the bit of its peg set:
//
//     disk 2 on peg 1, disk 1 on peg 3:  0010 1000
//
// Mask the two pegs, and the lowest bit left is that disk. The move is legal if it is on `from`.
//
// Cost: a few instructions a move. Memory is constant.

use std::io::{self, BufRead, Write};

const MAX_DISKS: u64 = 16;
const EVERY_DISK: u64 = 0x1111_1111_1111_1111;
/// The bits of each peg. Peg 0 stands for all pegs that do not exist.
const PEG: [u64; 4] = [0, EVERY_DISK << 1, EVERY_DISK << 2, EVERY_DISK << 3];

fn solve(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let games = read_number(input, "T", 0, u64::MAX)?;
    for game in 1..=games {
        let name_game = |error| invalid(format!("game {}: {}", game, error));
        writeln!(out, "{}", referee(input).map_err(name_game)?)?;
    }
    Ok(())
}

fn referee(input: &mut impl BufRead) -> io::Result<i64> {
    let n = read_number(input, "n", 1, MAX_DISKS)?;
    let moves = read_number(input, "m", 0, u64::MAX)?;
    let (mut position, goal) = (PEG[1] >> (64 - 4 * n), PEG[3] >> (64 - 4 * n));
    let mut legal = true;
    let played = read_moves(input, moves, |from, to| {
        // With `^`, a move from a peg to itself finds no disk.
        let disks = position & (PEG[from as usize] ^ PEG[to as usize]);
        let smallest = disks & disks.wrapping_neg();
        position ^= smallest ^ smallest.rotate_left(to.wrapping_sub(from));
        legal = smallest & PEG[from as usize] != 0 && to != 0;
        legal && position != goal
    })?;
    // The rest of a decided game is still in the input.
    read_moves(input, moves - played, |_, _| true)?;
    Ok(match (legal, position == goal) {
        (false, _) => -(played as i64),
        (true, true) => played as i64,
        (true, false) => 0,
    })
}

/// Hands up to `moves` moves to `play`, until it returns false. Returns how many it read.
fn read_moves(
    input: &mut impl BufRead,
    moves: u64,
    mut play: impl FnMut(u32, u32) -> bool,
) -> io::Result<u64> {
    let (mut played, mut go_on) = (0, true);
    while go_on && played < moves {
        let (buffer, left) = (input.fill_buf()?, moves - played);
        let (lines, bytes) = match buffer {
            [b'\n', ..] => (0, 1),
            [_, _, _, b'\r', ..] => fast_lane(buffer, b"0 0\r\n", left, &mut play, &mut go_on),
            _ => fast_lane(buffer, b"0 0\n", left, &mut play, &mut go_on),
        };
        input.consume(bytes);
        played += lines as u64;
        // Any other layout, or a line that the end of the buffer cut in two.
        if bytes == 0 {
            go_on = play(read_peg(input)?, read_peg(input)?);
            played += 1;
        }
    }
    Ok(played)
}

/// Plays lines that differ from `shape` only in the low bits of their two digits.
/// Returns how many lines and bytes that were.
#[inline(always)]
fn fast_lane<const WIDTH: usize>(
    buffer: &[u8],
    shape: &[u8; WIDTH],
    most: u64,
    play: &mut impl FnMut(u32, u32) -> bool,
    go_on: &mut bool,
) -> (usize, usize) {
    let (most, mut lines) = (most.min((buffer.len() / WIDTH) as u64) as usize, 0);
    for line in buffer[..most * WIDTH].chunks_exact(WIDTH) {
        let pegs = first_four(line) ^ first_four(shape);
        if pegs & !0x0003_0003 != 0 || line[4..] != shape[4..] {
            break;
        }
        lines += 1;
        if !play(pegs & 3, pegs >> 16) {
            *go_on = false;
            break;
        }
    }
    (lines, lines * WIDTH)
}

fn first_four(line: &[u8]) -> u32 {
    let mut bytes = [0; 4];
    bytes.copy_from_slice(&line[..4]);
    u32::from_le_bytes(bytes)
}

fn read_peg(input: &mut impl BufRead) -> io::Result<u32> {
    let peg = read_number(input, "a peg (1 to 3)", 0, u64::MAX)?;
    Ok(if peg <= 3 { peg as u32 } else { 0 })
}

/// Reads one number and no further, so a terminal is answered on Enter. Skips a byte-order mark.
fn read_number(input: &mut impl BufRead, name: &str, min: u64, max: u64) -> io::Result<u64> {
    let (mut word, mut length) = ([0; 64], 0);
    while let Some(&byte) = input.fill_buf()?.first() {
        input.consume(1);
        match byte {
            b' ' | b'\t' | b'\r' | b'\n' | 0xEF | 0xBB | 0xBF if length == 0 => {}
            _ if byte.is_ascii_whitespace() || length == word.len() => break,
            _ => {
                word[length] = byte;
                length += 1;
            }
        }
    }
    let number = word[..length].iter().try_fold(0u64, |number, &byte| {
        let digit = char::from(byte).to_digit(10)?;
        Some(number.saturating_mul(10).saturating_add(digit.into()))
    });
    let found = match number {
        _ if length == 0 => "the end of the input".to_string(),
        Some(number) if length < word.len() && min <= number && number <= max => return Ok(number),
        _ => format!("{:?}", String::from_utf8_lossy(&word[..length])),
    };
    let range = match max {
        u64::MAX => format!("from {} up", min),
        _ => format!("from {} to {}", min, max),
    };
    let rule = format!("{} must be a whole number {}", name, range);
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
