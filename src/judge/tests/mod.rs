//! Tables for the parts of the judge that start no process.

mod checker_probe;
mod hints;
mod limits;
mod random_texts;
