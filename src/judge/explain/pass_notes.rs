//! The notes on an accepted output.

use super::slow_output;
use crate::harness::CompareResult;
use crate::judge::case::Outcome;
use crate::messages::notes::{NoteKind, NoteList};
use crate::site::{LineEndPolicy, Site};

const ANOTHER_ANSWER: &str = "the answer is not the reference's, but right as well";
const LOOSE_ENDS: &str =
    "the bytes differ at line ends or in final blank lines: a strict judge may say PE";

pub fn notes_on_a_pass(outcome: &Outcome, site: &Site) -> NoteList {
    let mut notes = NoteList::default();
    if outcome.comparison == CompareResult::OtherAnswer {
        notes.add(NoteKind::AnotherRightAnswer, ANOTHER_ANSWER);
    }
    if outcome.comparison == CompareResult::LineEndsDiffer && !forgives(site, &outcome.run.output) {
        notes.add(NoteKind::LineEndsDiffer, LOOSE_ENDS);
    }
    if let Some(note) = slow_output::note(&outcome.run) {
        notes.add(NoteKind::MuchStderr, note);
    }
    notes
}

fn forgives(site: &Site, output: &[u8]) -> bool {
    match site.line_ends {
        LineEndPolicy::Unknown | LineEndPolicy::NoTrailingSpaces => false,
        LineEndPolicy::SpaceAndLastNewline => {
            !output.contains(&b'\r') && !output.contains(&b'\t') && !output.ends_with(b"\n\n")
        }
        LineEndPolicy::AllLineEnds => true,
    }
}
