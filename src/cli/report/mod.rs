//! What a command has found, as text and as JSON.

pub mod replay;
pub mod stress;
pub mod test;

use super::arguments::Call;
use super::json::{Json, Object};
use super::terminal;
use super::usage::JSON;
use crate::explain::Judged;
use crate::harness::Verdict;
use crate::notes::Notes;
use crate::{text, Result};

const SCREEN_LINES: usize = 40;

pub struct Report<'a> {
    pub text: String,
    /// Without those that all commands have.
    pub json: Object,
    /// The failure that is explained, if there is any.
    pub failure: Option<&'a Judged>,
}

/// `report` is given the lines of the notes, to put them in their place. Returns the exit status.
pub fn print<'a>(call: &Call, notes: &Notes, report: impl Fn(&str) -> Report<'a>) -> Result<u8> {
    let notes = notes.list();
    let note_lines = terminal::note_lines(&notes);
    let Report { text, json, failure } = report(&note_lines);
    if call.has(JSON) {
        let slip = failure.and_then(|judged| judged.reason.diagnosis.place);
        let json = json.with("notes", notes).with("slip", slip);
        terminal::warn(&note_lines);
        terminal::print(&format!("{}\n", json.to_json()))?;
    } else {
        terminal::print(&text)?;
    }
    Ok(failure.is_some().into())
}

/// `title` follows the verdict. All but a compiler's message is made to fit the room.
fn failure_text(title: &str, failure: &Judged, room: usize) -> String {
    let Judged { verdict, input, reason } = failure;
    let headline = text::paragraph(&reason.headline);
    let start = format!("{} {title}\n{headline}{input}", terminal::badge(*verdict));
    let room = if *verdict == Verdict::CompileError { usize::MAX } else { room };
    let body = reason.body_within(room.saturating_sub(start.lines().count()));
    start + &body
}
