//! Tables for the parts of the harness that start no process.

mod comparing;
mod pairing;
mod stack;
