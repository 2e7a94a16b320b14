//! What is worth saying about an output that has passed.

use super::writing;
use crate::harness::Comparison;
use crate::judge::case::Outcome;
use crate::site::{Leniency, Site};

const ANOTHER_ANSWER: &str = "the answer is not the reference's, but right as well";
const LOOSE_ENDS: &str =
    "the bytes differ at line ends or in final blank lines: a strict judge may say PE";

pub fn remarks(outcome: &Outcome, site: &Site) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Some(remark) = remark(outcome, site) {
        remarks.push(remark.into());
    }
    remarks.extend(writing::remark(&outcome.run));
    remarks
}

/// The remark on an accepted output that is not the answer byte for byte.
pub fn remark(outcome: &Outcome, site: &Site) -> Option<&'static str> {
    match outcome.comparison {
        Comparison::OtherAnswer => Some(ANOTHER_ANSWER),
        Comparison::LooseEnds if !forgives(site, &outcome.run.output) => Some(LOOSE_ENDS),
        _ => None,
    }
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
