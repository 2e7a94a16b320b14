//! A teaching format that names the disk. Its lines end in a space.

use super::formats::move_list::{Format, Frame};
use super::formats::{numbers::Numbers, transfer::Transfer};
use super::{Bound, Limit, Problem, Site};
use crate::puzzle::Names;

pub const PROBLEM: Problem = Problem {
    id: "demo_abc",
    title: "teaching format: name the disk",
    source: include_str!("../../bin/demo_abc.rs"),
    site: &Site::USUAL,
    seconds: Limit::Ours(1),
    megabytes: Limit::Ours(256),
    rules: &Numbers {
        bounds: &[Bound::new("n", 1..=10, 0..=20)],
        traps: &[],
        task: &Transfer { to: 3, format: &FORMAT },
    },
};

const FORMAT: Format =
    Format::new("원판 {disk}을 {from}에서 {to}로 이동 ", Names::Letters, Frame::Nothing);
