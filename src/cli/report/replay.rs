//! The report of `hanoi replay`.

use super::{failure_text, Report, SCREEN_LINES};
use crate::cli::json::JsonObject;
use crate::cli::terminal::{highlight, note_lines};
use crate::judge::explain::Failure;
use crate::replay::{Replay, ReplayResult, ReplayVerdict};
use crate::util::text;

pub fn report(result: &ReplayResult) -> Report<'_> {
    let ReplayResult { judged, reason, disks, notes } = result;
    let (name, text) = match judged {
        ReplayVerdict::Moves(replay) => (replay.grade.name(), graded(replay, result)),
        ReplayVerdict::Program(verdict) => {
            let failure =
                Failure { verdict: *verdict, input: String::new(), reason: reason.clone() };
            let text = failure_text(&format!("with {disks} on stdin"), &failure, SCREEN_LINES);
            (verdict.to_string(), note_lines(notes) + &text)
        }
    };
    let json = JsonObject::default()
        .with("verdict", name)
        .with("disks", *disks as u64)
        .with("moves", result.moves() as u64)
        .with("message", reason.message());
    Report { text, json, failure: result.is_failure().then_some(reason), notes: notes.clone() }
}

fn graded(replay: &Replay, ReplayResult { reason, notes, .. }: &ReplayResult) -> String {
    let Replay { grade, how_read, lines, drawing, .. } = replay;
    let mut text = text::paragraph(how_read).replace("\n  ", "\n").trim_start().to_string();
    if !drawing.is_empty() {
        text += &format!("\n{}\n", highlight(drawing));
    }
    if !lines.is_empty() {
        text += &format!("{lines}\n");
    }
    text += &note_lines(notes);
    text += text::paragraph(&format!("{grade:?}: {}", reason.headline)).trim_start();
    text + &reason.body_within(usize::MAX)
}
