//! BOJ 11729: the count, then the moves.

use super::formats::move_list::{Format, Frame};
use super::formats::{numbers::Numbers, transfer::Transfer};
use super::{Bound, Limit, Problem, Site};
use crate::puzzle::Names;

pub const PROBLEM: Problem = Problem {
    id: "boj11729",
    title: "the count, then the moves",
    source: include_str!("../../bin/boj11729.rs"),
    site: &Site::BOJ,
    seconds: Limit::Published(1),
    megabytes: Limit::Published(256),
    rules: &Numbers { bounds: &[N], traps: &[], task: &TRANSFER },
};

pub const N: Bound = Bound::new("n", 1..=20, 0..=24);
pub const TRANSFER: Transfer = Transfer { to: 3, format: &FORMAT };
const FORMAT: Format = Format::new("{from} {to}", Names::Numbers, Frame::CountFirst);
