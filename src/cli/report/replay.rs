//! The report of `hanoi replay`.

use super::{failure_text, Report, SCREEN_LINES};
use crate::cli::json::Object;
use crate::cli::terminal;
use crate::judge::failure::Failure;
use crate::puzzle::attempt::Grade;
use crate::replay::ReplayResult;
use crate::text;

pub fn report<'a>(replayed: &'a ReplayResult, notes: &str) -> Report<'a> {
    let ReplayResult { grade, verdict, reason, disks, moves, .. } = replayed;
    let text = match grade {
        Some(grade) => graded(*grade, replayed, notes),
        None => {
            let failure =
                Failure { verdict: *verdict, input: String::new(), reason: reason.clone() };
            notes.to_string()
                + &failure_text(&format!("with {disks} on stdin"), &failure, SCREEN_LINES)
        }
    };
    let json = Object::default()
        .with("verdict", grade.map_or(verdict.to_string(), |grade| grade.name().into()))
        .with("disks", *disks)
        .with("moves", *moves)
        .with("message", reason.message());
    Report { text, json, failure: verdict.is_failure().then_some(reason) }
}

fn graded(grade: Grade, replayed: &ReplayResult, notes: &str) -> String {
    let ReplayResult { reason, how_read, lines, drawing, .. } = replayed;
    let mut text = text::paragraph(how_read).replace("\n  ", "\n").trim_start().to_string();
    if !drawing.is_empty() {
        text += &format!("\n{}\n", terminal::highlight(drawing));
    }
    if !lines.is_empty() {
        text += &format!("{lines}\n");
    }
    let (initial, rest) = grade.name().split_at(1);
    let verdict = format!("{}{rest}: {}", initial.to_uppercase(), reason.headline);
    text + notes + text::paragraph(&verdict).trim_start() + &reason.body()
}
