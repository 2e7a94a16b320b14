//! The parts that several problems have in common.

pub mod move_list;
pub mod one_number;
pub mod one_word;
mod pattern;
mod replay;
pub mod stacks;
pub mod transfer;

use super::{Rules, Size};
use crate::random::Random;

/// Test inputs from written-out edge cases, followed by a few generated ones up to full size.
pub fn edges_and_generated(rules: &dyn Rules, edges: Vec<(&str, String)>) -> Vec<(String, String)> {
    const GENERATED: usize = 8;
    let generated = (1..=GENERATED).map(|number| {
        let size = Size(Size::FULL * number * number / (GENERATED * GENERATED));
        (format!("random-{number}"), rules.generate(&mut Random::new(0, number), size))
    });
    edges.into_iter().map(|(name, input)| (name.to_string(), input)).chain(generated).collect()
}
