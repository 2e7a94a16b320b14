//! A teaching format that shows the stacks before and after. The tower goes to B.

use super::formats::move_list::{Format, Frame};
use super::formats::{numbers::Numbers, transfer::Transfer};
use super::{Bound, Limit, Problem, Site};
use crate::puzzle::{Names, Position};
use crate::text;

pub const PROBLEM: Problem = Problem {
    id: "demo_stacks",
    title: "teaching format: show the stacks",
    source: include_str!("../../bin/demo_stacks.rs"),
    site: &Site::USUAL,
    seconds: Limit::Ours(1),
    megabytes: Limit::Ours(256),
    rules: &Numbers {
        bounds: &[Bound::new("n", 1..=10, 0..=20)],
        traps: &[],
        task: &Transfer { to: 2, format: &FORMAT },
    },
};

const FORMAT: Format =
    Format::new("{from}에서 {to}으로 옮김.", Names::Letters, Frame::Positions(show));

fn show(position: &Position) -> String {
    let stacks = position.stacks.iter().map(|stack| format!("[{}]\n", text::join(stack, ", ")));
    format!("== 현재 상황 ==\n{}==============\n", stacks.collect::<String>())
}
