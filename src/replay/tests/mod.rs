//! Tests of `replay` that need no process.

mod any_words;
mod lists;
mod slips;
