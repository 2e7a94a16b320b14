//! The report of `hanoi replay`.

use super::{failure_text, Report, SCREEN_LINES};
use crate::cli::json::Object;
use crate::cli::terminal::{highlight, note_lines};
use crate::judge::Failure;
use crate::puzzle::attempt::Grade;
use crate::replay::ReplayResult;
use crate::text;

pub fn report(result: &ReplayResult) -> Report<'_> {
    let ReplayResult { grade, verdict, reason, disks, moves, .. } = result;
    let name = grade.map_or(verdict.to_string(), |grade| format!("{grade:?}").to_lowercase());
    let json = Object::default().with("verdict", name).with("disks", *disks as u64);
    let json = json.with("moves", *moves as u64).with("message", reason.message());
    let text = if let Some(grade) = grade {
        graded(*grade, result)
    } else {
        let failure = Failure { verdict: *verdict, input: String::new(), reason: reason.clone() };
        note_lines() + &failure_text(&format!("with {disks} on stdin"), &failure, SCREEN_LINES)
    };
    Report { text, json, failure: verdict.is_failure().then_some(reason) }
}

fn graded(grade: Grade, result: &ReplayResult) -> String {
    let ReplayResult { reason, how_read, lines, drawing, .. } = result;
    let mut text = text::paragraph(how_read).replace("\n  ", "\n").trim_start().to_string();
    if !drawing.is_empty() {
        text += &format!("\n{}\n", highlight(drawing));
    }
    if !lines.is_empty() {
        text += &format!("{lines}\n");
    }
    let verdict = format!("{grade:?}: {}", reason.headline);
    text + &note_lines() + text::paragraph(&verdict).trim_start() + &reason.body_within(usize::MAX)
}
