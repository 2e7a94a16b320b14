//! The lines that may or may not be moves.

use super::find::{self, Written};
use super::meaning::Standing;
use super::style::Style;
use super::words::describe;
use crate::puzzle::Move;
use std::mem;

pub struct Selection {
    /// In words.
    pub choices: Vec<String>,
    /// The indices of the lines that are no moves.
    pub left_out: Vec<usize>,
}

/// With and without the doubtful lines before, between and after the sure ones.
pub fn selections(all: &[Written], bytes: &[u8], style: &Style) -> Vec<Selection> {
    // A pair of numbers that are no pegs may be a count or a total.
    let is_sure = |written: &Written| {
        let Move { from, to } = written.pegs();
        written.standing == Standing::Sure && !(style.scan.is_numeric && (from == 0 || to == 0))
    };
    let (Some(first), Some(last)) = (all.iter().position(is_sure), all.iter().rposition(is_sure))
    else {
        return Vec::new();
    };
    // A title tells where the whole tower goes.
    let whole_way = Move::new(all[first].pegs().from, all[last].pegs().to);
    let mut titles = Vec::new();
    let mut before = Vec::new();
    let mut between = Vec::new();
    let mut after = Vec::new();
    for (index, written) in all.iter().enumerate() {
        let is_between = (first..=last).contains(&index);
        match written.standing {
            Standing::Sure if is_between => {}
            Standing::Remark => titles.push(index),
            Standing::EmptyForm if !is_between => titles.push(index),
            Standing::OwnWords if !is_between && written.pegs() == whole_way => titles.push(index),
            // A legend, such as "start -> A".
            Standing::Doubtful if index < first && written.pegs() == Move::default() => {
                titles.push(index)
            }
            _ if is_between => between.push(index),
            _ if index < first => before.push(index),
            _ => after.push(index),
        }
    }
    let mut selections = vec![Selection { choices: Vec::new(), left_out: titles }];
    for doubt in [before, between, after].iter().filter(|doubt| !doubt.is_empty()) {
        let line = find::find(bytes, style)
            .nth(doubt[0])
            .map(|found| describe(found.line))
            .unwrap_or_default();
        for Selection { choices, left_out } in mem::take(&mut selections) {
            let and = |choice: &str| [&choices[..], &[format!("{line} is {choice}")]].concat();
            selections.push(Selection { choices: and("a move"), left_out: left_out.clone() });
            selections.push(Selection {
                choices: and("no move"),
                left_out: [&left_out[..], doubt].concat(),
            });
        }
    }
    selections
}
