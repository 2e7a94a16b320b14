//! Keeps the results of builds for later calls: executables, and the precompiled `<bits/stdc++.h>`.
//!
//! A result is reused only if nothing that went into it has changed. Whatever goes wrong with the
//! cache costs only time, because the build then goes without it.
//!
//! - `entry.rs` has the folder, its size limit, and the stamp that tells a good entry from a bad one.
//! - `inputs.rs` lists what went into a build. It asks `compiler.rs` and `dependency_file.rs`.
//! - `executable.rs` and `header.rs` are the two kinds of entry.
//! - `cacheable.rs` says where the list of inputs may be incomplete.

mod cacheable;
mod compiler;
mod dependency_file;
mod entry;
pub mod executable;
pub mod header;
mod inputs;

pub use inputs::BuildInputs;
