//! A position as three lines of input: a count, then that many disks from the bottom up.

use super::bound::Bound;
use super::reader::Reader;
use crate::puzzle::{Position, THREE_PEGS};
use crate::{text, Result};

/// Reads the disks 1 to some n, each once. Their order on a peg is left to the caller.
pub fn read(reader: &mut Reader, most_disks: usize) -> Result<Position> {
    let most = most_disks as u64;
    let count = Bound::new("a peg's count", 0..=most, 0..=most);
    let disk = Bound::new("a disk", 1..=most, 1..=most);
    let mut seen = Vec::new();
    let mut stacks = Vec::new();
    for _ in THREE_PEGS {
        let bottom = seen.len();
        for _ in 0..reader.number(&count)? {
            let disk = reader.number(&disk)?;
            if seen.contains(&disk) {
                return Err(format!("disk {disk} appears twice"));
            }
            seen.push(disk);
        }
        stacks.push(seen[bottom..].to_vec());
    }
    match (1..=seen.len()).find(|disk| !seen.contains(disk)) {
        Some(missing) => Err(format!("disk {missing} is on no peg")),
        None => Ok(Position { stacks }),
    }
}

pub fn write(position: &Position) -> String {
    let line = |stack: &Vec<usize>| text::join([stack.len()].iter().chain(stack), " ") + "\n";
    position.stacks.iter().map(line).collect()
}

/// Names a disk that lies on a smaller one, if any does.
pub fn disorder(position: &Position) -> Option<String> {
    let mut pairs = position.stacks.iter().flat_map(|stack| stack.windows(2));
    let pair = pairs.find(|pair| pair[0] < pair[1])?;
    Some(format!("disk {} lies on the smaller disk {}", pair[1], pair[0]))
}
