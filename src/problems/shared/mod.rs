//! The parts that several references are made of.

mod bound;
mod move_list;
mod numbers;
mod reader;
mod reference;
pub mod review;
pub mod word;

pub use crate::judge::InputIterator;
pub use bound::{Bound, Cap, Size};
pub use move_list::{Format, Frame};
pub use numbers::{FewNumbers, Trap};
pub use reader::Reader;
pub use reference::{named, Input, NamedInput, Parsed, Reference, Rules};
