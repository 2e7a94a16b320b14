//! What `hanoi` tells the user, as values. Only `cli/` prints them.

pub mod error;
pub mod explanation;
pub mod hints;
pub mod notes;
pub mod paragraph;
