//! The work of the commands that judge. Each has one entry function, which prints nothing.

pub mod check;
pub mod collection;
pub mod examiner;
pub mod plan;
pub mod replay;
pub mod stress;
pub mod task;
pub mod test;
#[cfg(test)]
mod tests;
pub mod tool;

/// Takes a line that says how far the work has got.
pub type Progress = fn(&str);
