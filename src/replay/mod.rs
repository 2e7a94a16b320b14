//! Judges and draws the moves of any three-peg program, in whatever words it prints them.
//!
//! Steps 1 to 4 read the text alone, and never ask whether a move is legal. So a wrong list cannot
//! be read into a right one. Each step imports only earlier ones.
//!
//! 1. `words`, `vocabulary`, `scan`, `column`, `layout` and `wording` take one line apart.
//! 2. `sample`, `groups`, `names` and `style` learn from the first lines how the moves are written.
//! 3. `find` decides for every line how likely it is to be a move.
//! 4. `parts` and `reading` list the ways to read the whole text.
//! 5. `disks` and `play` judge one tower, and `list` gives the verdict that all readings agree on.
//! 6. `run` judges one run of a program, `sizes` several runs, and `program` chooses between them.

mod column;
mod disks;
mod find;
mod groups;
mod layout;
mod list;
mod names;
mod parts;
mod play;
mod program;
mod reading;
mod result;
mod run;
mod sample;
mod scan;
mod sizes;
mod style;
#[cfg(test)]
mod tests;
mod vocabulary;
mod wording;
mod words;

pub use list::{only_tower, replay_list};
pub use program::replay_program;
pub use result::{Options, Replay, ReplayResult, ReplayVerdict};
