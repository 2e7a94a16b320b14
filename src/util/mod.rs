//! Small helpers that know nothing about judging.

pub mod files;
pub mod random;
pub mod shell;
#[cfg(test)]
mod tests;
pub mod text;
