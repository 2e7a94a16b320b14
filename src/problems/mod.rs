//! The problems. Each has its facts, its input, a reference, a generator, and its own reasons why
//! an output is wrong.

mod problem;
pub mod shared {
    pub mod bound;
    pub mod move_list;
    pub mod numbers;
    pub mod reader;
    pub mod stacks;
}
mod site;
#[cfg(test)]
mod tests;

mod big_counts;
mod boj23250;
mod cf392b;
mod hackerrank_gena;
mod kattis_thathanoi;
mod leetcode509;
mod luogu1242;
mod luogu1573;
mod luogu4285;
mod sgu202;
pub mod transfers;
mod zoj2954;

pub use problem::*;
pub use site::*;

// Every problem gets these with `use super::*`.
use crate::explanation::Explanation;
use crate::puzzle::corners::{Corner, Corners};
use crate::puzzle::routes::{self, moves_to_gather, Route};
use crate::puzzle::{third, Move, Names, Peg, Position, THREE_PEGS};
use crate::random::Random;
use crate::{text, Result};
use shared::bound::Bound;
use shared::move_list::{Format, Frame, MoveList};
use shared::numbers::Numbers;
use shared::reader::Reader;
use shared::stacks;
use std::collections::{BTreeMap, VecDeque};
use std::ops::{Range, RangeInclusive};

pub static ALL: &[&Problem] = &[
    &transfers::TIOJ1355,
    &transfers::TIOJ1356,
    &transfers::BOJ11729,
    &zoj2954::PROBLEM,
    &leetcode509::PROBLEM,
    &transfers::DEMO_STACKS,
    &transfers::DEMO_ABC,
    &transfers::CSES2165,
    &cf392b::PROBLEM,
    &kattis_thathanoi::PROBLEM,
    &luogu1242::PROBLEM,
    &big_counts::LUOGU1760,
    &luogu4285::PROBLEM,
    &sgu202::PROBLEM,
    &hackerrank_gena::PROBLEM,
    &big_counts::BOJ1914,
    &big_counts::LUOGU1096,
    &boj23250::PROBLEM,
    &luogu1573::PROBLEM,
];

/// For a submission that has only its golden files. Its rules know no input, and are never asked.
pub const WITHOUT_REFERENCE: Problem = Problem {
    id: "",
    title: "",
    source: "",
    site: &Site::USUAL,
    // `cargo test` builds without optimisation.
    seconds: Limit(10, OURS),
    megabytes: Limit(512, OURS),
    rules: &Numbers { bounds: &[], traps: &[], answer: |_| unreachable!() },
};

pub fn find(id: &str) -> Result<&'static Problem> {
    let found = ALL.iter().find(|problem| problem.id.eq_ignore_ascii_case(id));
    found.copied().ok_or_else(|| {
        let ids = text::join(ALL.iter().map(|problem| problem.id), ", ");
        format!("there is no problem \"{}\". The IDs are: {ids}", text::preview(id))
    })
}
