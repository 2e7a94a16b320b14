//! What is worth saying about an output that has passed.

use super::writing;
use crate::harness::Comparison;
use crate::judge::case::Outcome;
use crate::notes::{NoteKind, Notes};
use crate::site::{Leniency, Site};

const ANOTHER_ANSWER: &str = "the answer is not the reference's, but right as well";
const LOOSE_ENDS: &str =
    "the bytes differ at line ends or in final blank lines: a strict judge may say PE";

pub fn notes_on_a_pass(outcome: &Outcome, site: &Site) -> Notes {
    let mut notes = Notes::default();
    if outcome.comparison == Comparison::OtherAnswer {
        notes.add(NoteKind::AnotherRightAnswer, ANOTHER_ANSWER);
    }
    if outcome.comparison == Comparison::LooseEnds && !forgives(site, &outcome.run.output) {
        notes.add(NoteKind::LineEndsDiffer, LOOSE_ENDS);
    }
    if let Some(note) = writing::remark(&outcome.run) {
        notes.add(NoteKind::MuchStderr, note);
    }
    notes
}

fn forgives(site: &Site, output: &[u8]) -> bool {
    match site.leniency {
        Leniency::Unknown | Leniency::NoStrayBlanks => false,
        Leniency::SpaceAndLastNewline => {
            !output.contains(&b'\r') && !output.contains(&b'\t') && !output.ends_with(b"\n\n")
        }
        Leniency::AllLineEnds => true,
    }
}
