//! TIOJ 1356: the format of 1355, between neighbouring pegs only.

use super::formats::move_list::Format;
use super::formats::{numbers::Numbers, transfer::Transfer};
use super::{Bound, Limit, Problem, Site};

pub const PROBLEM: Problem = Problem {
    id: "tioj1356",
    title: "neighbouring pegs only",
    source: include_str!("../../bin/tioj1356.rs"),
    site: &Site::TIOJ,
    seconds: Limit::Published(1),
    megabytes: Limit::Published(64),
    rules: &Numbers {
        bounds: &[Bound::new("n", 1..=10, 0..=13)],
        traps: &[],
        task: &Transfer { to: 3, format: &FORMAT },
    },
};

const FORMAT: Format = Format { neighbours_only: true, ..super::tioj1355::FORMAT };
