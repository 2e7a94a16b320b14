//! The parts that several problems have in common.

pub mod big_count;
pub mod move_list;
pub mod numbers;
pub mod one_word;
mod pattern;
mod review;
pub mod stacks;
mod telling;
pub mod transfer;
