//! Tests that run the real binaries, grouped by command.
//!
//! Only `house_rules` runs the files of `bin/`. The judge's own tests use `hanoi answer` as their right
//! solution, and the cases of `samples.txt`, so nothing that a user does to the checkout changes them.
//!
//! A test is ignored if it takes long, or needs more than Rust and a shell. Its attribute says which.
//! `cargo test --test integration -- --ignored` runs those.

mod cargo_test;
mod cases;
mod check;
mod command_line;
#[cfg(feature = "house-rules")]
mod house_rules;
mod new;
mod released;
mod replay;
mod stress;
mod structure;
mod support;
mod test;
#[cfg(windows)]
mod windows;
