//! The report of `hanoi replay`.

use super::{failure_text, Report, SCREEN_LINES};
use crate::cli::json::Object;
use crate::cli::terminal;
use crate::commands::replay::Replayed;
use crate::puzzle::attempt::Grade;
use crate::text;

pub fn report<'a>(replayed: &'a Replayed, notes: &str) -> Report<'a> {
    let Replayed { grade, judged, disks, moves, .. } = replayed;
    let text = match grade {
        Some(grade) => graded(*grade, replayed, notes),
        None => {
            notes.to_string()
                + &failure_text(&format!("with {disks} on stdin"), judged, SCREEN_LINES)
        }
    };
    let json = Object::default()
        .with("verdict", grade.map_or(judged.verdict.to_string(), |grade| grade.name().into()))
        .with("disks", *disks)
        .with("moves", *moves)
        .with("message", judged.reason.message());
    Report { text, json, failure: Some(judged).filter(|judged| judged.is_failure()) }
}

fn graded(grade: Grade, replayed: &Replayed, notes: &str) -> String {
    let Replayed { judged, how_read, lines, drawing, .. } = replayed;
    let mut text = text::paragraph(how_read).replace("\n  ", "\n").trim_start().to_string();
    if !drawing.is_empty() {
        text += &format!("\n{}\n", terminal::highlight(drawing));
    }
    if !lines.is_empty() {
        text += &format!("{lines}\n");
    }
    let (initial, rest) = grade.name().split_at(1);
    let verdict = format!("{}{rest}: {}", initial.to_uppercase(), judged.reason.headline);
    text + notes + text::paragraph(&verdict).trim_start() + &judged.reason.body()
}
