//! `hanoi stress`

#[cfg(unix)]
mod batches;
#[cfg(unix)]
mod idle_tools;
mod references;
#[cfg(unix)]
mod tools;
