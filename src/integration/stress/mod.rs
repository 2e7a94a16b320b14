//! `hanoi stress`. The tests of tools write them as shell scripts, and so need Unix.

#[cfg(unix)]
mod advice;
#[cfg(unix)]
mod batches;
#[cfg(unix)]
mod brute_forces;
#[cfg(unix)]
mod checkers;
#[cfg(unix)]
mod doubling;
#[cfg(unix)]
mod generators;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod native_batches;
mod references;
#[cfg(unix)]
mod reporting;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod same_verdicts;
#[cfg(unix)]
mod threads;
#[cfg(unix)]
mod tools;
