//! Finds the moves in any program's output, whatever its words for them and for the pegs.
//!
//! It reads the text alone. Nothing here asks whether a move is legal or a list is shortest, so a
//! wrong list can never be read into a right one. Where the text leaves a choice, there are several
//! readings.
//!
//! `style` learns how the moves are written, and `meaning` then tells what each line is. `doubts`
//! and `parts` list the choices that are left.

mod doubts;
mod find;
mod groups;
mod layout;
mod meaning;
mod names;
mod parts;
mod reading;
mod scan;
mod style;
mod vocabulary;
mod words;

pub use find::Written;
pub use reading::{Reading, Tower};
pub use style::Style;
pub use words::{describe, shown};

use crate::{text, Result};
use groups::Unread;
use meaning::Standing;
use std::mem;

const LONGEST_LINE_MB: usize = 4;
const NO_MOVES: &str = "there are no moves to be found. A move names the peg that it leaves and \
    the one that it goes to, and --pegs START,SPARE,GOAL tells what they are called";

/// `pegs` are the names of the start, spare and goal peg, if the user gave them.
pub fn learn(bytes: &[u8], pegs: Option<[&str; 3]>) -> Result<Style> {
    if text::is_utf16(bytes) {
        text::utf8(bytes).map_err(|error| format!("the move list {error}"))?;
    }
    let may_have_a_long_line =
        bytes.chunks(LONGEST_LINE_MB << 19).any(|chunk| !chunk.contains(&b'\n'));
    let mut suspects = words::lines(if may_have_a_long_line { bytes } else { &[] });
    if let Some(line) = suspects.find(|line| line.text.len() > LONGEST_LINE_MB << 20) {
        return Err(format!(
            "line {} is longer than the limit of {LONGEST_LINE_MB} MB",
            line.number
        ));
    }
    let line = |number| {
        words::lines(bytes).find(|line| line.number == number).map(describe).unwrap_or_default()
    };
    style::learn(bytes, pegs).map_err(|unread| match unread {
        Unread::Nothing => NO_MOVES.into(),
        Unread::OnePeg(number) => format!(
            "as far as can be told, the lines name one peg, such as {}. A move must also name the \
             other, as in \"A -> C\". If it does, give --pegs START,SPARE,GOAL",
            line(number)
        ),
        Unread::ThreePegs(number) => format!(
            "the lines name three pegs, such as {}, and no word tells which is only the helper. \
             Print the move as \"A -> C\"",
            line(number)
        ),
    })
}

/// Every way to read the moves. There is none if there are no moves.
pub fn read<'a>(bytes: &'a [u8], style: &'a Style, is_start_given: bool) -> Vec<Reading<'a>> {
    let mut readings = Vec::new();
    let mut all = Vec::from_iter(find::find(bytes, style).map(|found| found.written));
    let is_a_title = |written: &Written| {
        matches!(written.standing, Standing::Remark | Standing::OwnWords | Standing::EmptyForm)
    };
    if let Some(first) = all
        .iter_mut()
        .find(|written| !is_a_title(written))
        .filter(|first| first.standing == Standing::Prompted)
    {
        first.standing = Standing::Sure;
    }
    let mut selections = doubts::selections(&all, bytes, style).into_iter().peekable();
    while let Some(selection) = selections.next() {
        // The list may be huge, and mostly has one reading.
        let all = if selections.peek().is_some() { all.clone() } else { mem::take(&mut all) };
        for reading in Reading::new(bytes, style, all, selection).with_towers() {
            let own_start = reading.with_own_start().filter(|_| !is_start_given);
            readings.push(reading);
            readings.extend(own_start);
        }
    }
    readings
}
