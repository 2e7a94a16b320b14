//! Writes the explanation of a failure. Nothing here runs a program.
//!
//! Start with `failure.rs`. If the program exited normally, the first line comes from `output.rs`,
//! and otherwise from its exit reason and `partial_output.rs`. `causes.rs`, `slow_output.rs` and
//! `looser_options.rs` add hints from that one run, and `evidence.rs` from all cases together.
//! `pass_notes.rs` has the notes on an accepted output.

mod causes;
mod evidence;
mod failure;
mod looser_options;
mod output;
mod partial_output;
mod pass_notes;
mod slow_output;
mod streams;

pub use causes::HOW_TO_WRAP;
pub use evidence::CaseEvidence;
pub use failure::Failure;
pub use looser_options::options_that_help;
pub use output::wrong_output;
pub use pass_notes::notes_on_a_pass;
pub use streams::{show_input, streams, INPUT_LINES};
