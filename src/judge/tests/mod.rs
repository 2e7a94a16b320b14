//! Tables for the parts of the judge that start no process.

mod belief;
mod hints;
mod limits;
mod random_texts;
