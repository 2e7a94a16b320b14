//! Puts a failure into words. Nothing here runs a program.
//!
//! `failure.rs` assembles the reason. It takes the headline from `output.rs` after a normal end, and
//! else from the ending and `unfinished.rs`. `causes.rs`, `writing.rs` and `looser.rs` add hints from
//! that one run, and `evidence.rs` from all cases together.
//! `remarks.rs` has what is said of a pass.

mod causes;
mod evidence;
mod failure;
mod looser;
mod output;
mod remarks;
mod streams;
mod unfinished;
mod writing;

pub use causes::HOW_TO_WRAP;
pub use evidence::Evidence;
pub use failure::Failure;
pub use looser::options_that_help;
pub use output::wrong_output;
pub use remarks::notes_on_a_pass;
pub use streams::{show_input, streams, INPUT_LINES};
