//! The parts that several problems have in common.

pub mod move_list;
pub mod one_number;
pub mod one_word;
mod pattern;
mod review;
pub mod stacks;
pub mod transfer;
