//! TIOJ 1355: the classic transfer, numbered.

use super::formats::move_list::{Format, Frame};
use super::formats::{numbers::Numbers, transfer::Transfer};
use super::{Bound, Limit, Problem, Site};
use crate::puzzle::Names;

pub const PROBLEM: Problem = Problem {
    id: "tioj1355",
    title: "the classic transfer, numbered",
    source: include_str!("../../bin/tioj1355.rs"),
    site: &Site::TIOJ,
    seconds: Limit::Published(1),
    megabytes: Limit::Published(64),
    rules: &Numbers {
        bounds: &[Bound::new("n", 1..=10, 0..=20)],
        traps: &[],
        task: &Transfer { to: 3, format: &FORMAT },
    },
};

pub const FORMAT: Format =
    Format::new("#{step} : move the dish from #{from} to #{to}", Names::Numbers, Frame::Nothing);
