//! What a command has found, as text and as JSON.

pub mod golden;
pub mod replay;
pub mod stress;
pub mod test;

use super::arguments::Invocation;
use super::exit_code::CommandExitCode;
use super::json::{JsonObject, ToJson};
use super::terminal;
use super::usage::JSON;
use crate::harness::Verdict;
use crate::judge::explain::{Failure, INPUT_LINES};
use crate::messages::error::Result;
use crate::messages::explanation::Explanation;
use crate::util::text;

pub const SCREEN_LINES: usize = 40;

pub struct Report<'a> {
    pub text: String,
    /// The JSON fields, without those that all commands have.
    pub json: JsonObject,
    /// The reason for the failure that is explained, if there is one.
    pub failure: Option<&'a Explanation>,
    /// The text holds them already.
    pub notes: Vec<String>,
}

pub fn print(
    call: &Invocation,
    Report { text, json, failure, notes }: Report,
) -> Result<CommandExitCode> {
    if call.has(JSON) {
        let slip = failure.and_then(|failure| failure.diagnosis.as_ref()?.place).map(String::from);
        terminal::warn(&terminal::note_lines(&notes));
        let json = json.with("notes", notes).with("slip", slip);
        terminal::print(&format!("{}\n", json.to_json()))?;
    } else {
        terminal::print(&text)?;
    }
    Ok(if failure.is_some() { CommandExitCode::Failure } else { CommandExitCode::Success })
}

/// `title` follows the verdict. All but a compiler's message is made to fit the room.
pub fn failure_text(title: &str, failure: &Failure, room: usize) -> String {
    let Failure { verdict, input, reason } = failure;
    let headline = text::paragraph(&reason.headline);
    let start = format!("{} {title}\n{headline}", terminal::coloured_verdict(*verdict));
    // A long input may make the report longer than the screen, but must not push the explanation
    // out.
    let used = start.lines().count() + input.lines().count().min(INPUT_LINES + 2);
    let room = if *verdict == Verdict::CompileError { usize::MAX } else { room };
    let body = reason.body_within(room.saturating_sub(used));
    start + input + &body
}
