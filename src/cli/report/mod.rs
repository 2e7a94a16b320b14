//! What a command has found, as text and as JSON.

pub mod golden;
pub mod replay;
pub mod stress;
pub mod test;

use super::arguments::Call;
use super::json::{Json, Object};
use super::status::Status;
use super::terminal;
use super::usage::JSON;
use crate::error::Result;
use crate::harness::Verdict;
use crate::judge::explain::{Failure, INPUT_LINES};
use crate::reason::Reason;
use crate::text;

pub const SCREEN_LINES: usize = 40;

pub struct Report<'a> {
    pub text: String,
    /// The JSON fields, without those that all commands have.
    pub json: Object,
    /// The reason for the failure that is explained, if there is one.
    pub failure: Option<&'a Reason>,
    /// The text holds them already.
    pub notes: Vec<String>,
}

pub fn print(call: &Call, Report { text, json, failure, notes }: Report) -> Result<Status> {
    if call.has(JSON) {
        let slip = failure.and_then(|failure| failure.diagnosis.as_ref()?.place).map(String::from);
        terminal::warn(&terminal::note_lines(&notes));
        let json = json.with("notes", notes).with("slip", slip);
        terminal::print(&format!("{}\n", json.to_json()))?;
    } else {
        terminal::print(&text)?;
    }
    Ok(if failure.is_some() { Status::Failure } else { Status::Success })
}

/// `title` follows the verdict. All but a compiler's message is made to fit the room.
pub fn failure_text(title: &str, failure: &Failure, room: usize) -> String {
    let Failure { verdict, input, reason } = failure;
    let headline = text::paragraph(&reason.headline);
    let start = format!("{} {title}\n{headline}", terminal::badge(*verdict));
    // An input that is shown whole may run over the room, but must not crowd the reason out.
    let taken = start.lines().count() + input.lines().count().min(INPUT_LINES + 2);
    let room = if *verdict == Verdict::CompileError { usize::MAX } else { room };
    let body = reason.body_within(room.saturating_sub(taken));
    start + input + &body
}
