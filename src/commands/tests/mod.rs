//! Tests of the commands that need no process.

mod any_words;
mod plan;
mod replay;
mod slips;
