//! Runs a search on several threads.

use super::batched;
use super::search::{Goal, Search};
use super::shares::{Mode, Shares};
use crate::error::Result;
use std::ops::Range;
use std::thread;

/// Tries these inputs until the goal is over. The only error is an interruption.
pub fn run(search: Search, indices: Range<usize>, goal: &dyn Goal) -> Result<()> {
    let shares = Shares::new(indices, search.jobs);
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for _ in 0..search.jobs {
            threads.push(scope.spawn(|| work(search, &shares, goal)));
        }
        threads.into_iter().try_for_each(|thread| thread.join().expect("no thread panics"))
    })
}

fn work(search: Search, shares: &Shares, goal: &dyn Goal) -> Result<()> {
    loop {
        // A program may lose its batches during the search, so this is decided for each share.
        let has_batches = shares.are_enough_for_batches() && batched::pays_off(search);
        let mode = if has_batches { Mode::Batched } else { Mode::Alone };
        let Some(share) = shares.take(mode) else { return Ok(()) };
        if goal.is_over(share.indices.start) {
            return Ok(());
        }
        match mode {
            Mode::Alone => search.generate_and_try(share.indices.start, goal)?,
            Mode::Batched => batched::try_share(search, &share, goal)?,
        }
    }
}
