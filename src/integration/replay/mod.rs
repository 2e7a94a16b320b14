//! `hanoi replay`

mod lists;
mod programs;
