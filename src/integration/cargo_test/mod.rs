//! `cargo test`, as the owner of the checkout uses it.

mod own_submissions;
mod project_copy;
mod runner;
#[cfg(unix)]
mod unit_tests;
mod wrong_solutions;
