//! Splits a list where other lines interrupt it. Parts under like headings are separate towers.

use super::find::Written;
use super::words;
use crate::puzzle::routes::is_full;
use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

const MOST_PARTS: usize = 1000;

/// The parts, if there are several and each but the last has as many moves as some tower takes.
pub fn split(moves: &[Written]) -> Option<Vec<Range<usize>>> {
    let usual_gap = moves.iter().skip(1).map(|written| written.gap).min()?;
    let mut parts: Vec<Range<usize>> = Vec::new();
    for part in moves.chunk_by(|_, next| next.gap == usual_gap) {
        let start = parts.last().map_or(0, |last| last.end);
        if parts.len() == MOST_PARTS || parts.last().is_some_and(|last| !is_full(last.len())) {
            return None;
        }
        parts.push(start..start + part.len());
    }
    let has_a_tower = parts.iter().any(|part| part.len() > 2);
    (parts.len() > 1 && has_a_tower && !is_full(moves.len())).then_some(parts)
}

/// Whether all parts have a similar line before them, or all have one after them. `spans` holds the
/// line numbers of each part.
pub fn are_framed_alike(bytes: &[u8], spans: &[RangeInclusive<usize>]) -> bool {
    const ANY_HEADING: &str = "any heading";
    // What stands before each part, and last what follows them all.
    let mut around = vec![BTreeSet::new(); spans.len() + 1];
    let mut inside = BTreeSet::new();
    for line in words::lines(bytes) {
        let index = spans.partition_point(|span| *span.end() < line.number);
        let is_inside = spans.get(index).is_some_and(|span| span.contains(&line.number));
        let shapes = if is_inside { &mut inside } else { &mut around[index] };
        if shapes.len() < MOST_PARTS {
            let text = words::readable(line.text);
            shapes.extend(shapes_of(&text));
            // A lone move is no tower just because a word stands above it.
            let next_part = spans.get(index).filter(|span| span.start() < span.end());
            let heads_a_tower = next_part.is_some_and(|span| *span.start() == line.number + 1);
            let is_words = text.contains(char::is_alphabetic) && !text.contains(char::is_numeric);
            if heads_a_tower && is_words {
                shapes.insert(ANY_HEADING.into());
            }
        }
    }
    share_a_line(&around[..spans.len()], &inside) || share_a_line(&around[1..], &inside)
}

/// Whether all frames have a line of one shape, which no line among the moves has.
fn share_a_line(frames: &[BTreeSet<String>], inside: &BTreeSet<String>) -> bool {
    frames[0].difference(inside).any(|shape| frames.iter().all(|frame| frame.contains(shape)))
}

/// Two lines are alike if they have the same words, or the same signs, as "Recursive:" and
/// "Iterative:" do.
fn shapes_of(line: &str) -> Vec<String> {
    let mut shape =
        Vec::from_iter(line.chars().filter(|sign| !sign.is_whitespace() && *sign != 's'));
    for digit in shape.iter_mut().filter(|sign| sign.is_ascii_digit()) {
        *digit = '0';
    }
    shape.dedup();
    let signs = String::from_iter(shape.iter().filter(|sign| !sign.is_alphabetic()));
    let mut shapes = vec![String::from_iter(shape)];
    if !signs.is_empty() {
        shapes.push(signs);
    }
    shapes
}
