//! Tests that run the real binaries. They need the Rust toolchain and a POSIX shell.
//!
//! The ignored ones also need gcc, g++, python3 and Java: `cargo test -- --ignored`.

#![cfg(unix)]

mod commands;
mod faults;
mod folders;
mod golden;
mod languages;
mod layout;
mod stress;
mod submissions;
mod support;
mod wrong_solutions;
