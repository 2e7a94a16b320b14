//! `cargo test`, as the owner of the checkout uses it.

mod own_submissions;
mod wrong_solutions;
