//! Tests of the commands that need no process.

mod plan;
mod replay;
mod slips;
