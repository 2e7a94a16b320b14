//! What a command has found, as text and as JSON.

pub mod replay;
pub mod stress;
pub mod test;

use crate::cli::arguments::Call;
use crate::cli::json::{Json, Object};
use crate::cli::terminal;
use crate::cli::usage::JSON;
use crate::harness::Verdict;
use crate::judge::failure::Failure;
use crate::notes::Notes;
use crate::reason::Reason;
use crate::{text, Result};

pub const SCREEN_LINES: usize = 40;

pub struct Report<'a> {
    pub text: String,
    /// Without those that all commands have.
    pub json: Object,
    /// The reason for the failure that is explained, if there is one.
    pub failure: Option<&'a Reason>,
}

/// `report` is given the lines of the notes, to put them in their place. Returns the exit status.
pub fn print<'a>(call: &Call, notes: &Notes, report: impl Fn(&str) -> Report<'a>) -> Result<u8> {
    let notes = notes.list();
    let note_lines = terminal::note_lines(&notes);
    let Report { text, json, failure } = report(&note_lines);
    if call.has(JSON) {
        let slip = failure.and_then(|failure| failure.diagnosis.place);
        let json = json.with("notes", notes).with("slip", slip);
        terminal::warn(&note_lines);
        terminal::print(&format!("{}\n", json.to_json()))?;
    } else {
        terminal::print(&text)?;
    }
    Ok(failure.is_some().into())
}

/// `title` follows the verdict. All but a compiler's message is made to fit the room.
pub fn failure_text(title: &str, failure: &Failure, room: usize) -> String {
    let Failure { verdict, input, reason } = failure;
    let headline = text::paragraph(&reason.headline);
    let start = format!("{} {title}\n{headline}{input}", terminal::badge(*verdict));
    let room = if *verdict == Verdict::CompileError { usize::MAX } else { room };
    let body = reason.body_within(room.saturating_sub(start.lines().count()));
    start + &body
}
