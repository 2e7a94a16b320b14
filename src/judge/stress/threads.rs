//! Runs a search on several threads.

use super::batched;
use super::search::{Search, SearchGoal};
use super::work_queue::{RunMode, WorkQueue};
use crate::messages::error::Result;
use std::ops::Range;
use std::thread;

/// Tries these inputs until the goal needs no more. The only error is an interruption.
pub fn run(search: Search, indices: Range<usize>, goal: &dyn SearchGoal) -> Result<()> {
    let queue = WorkQueue::new(indices, search.jobs);
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for _ in 0..search.jobs {
            threads.push(scope.spawn(|| work(search, &queue, goal)));
        }
        threads.into_iter().try_for_each(|thread| thread.join().expect("no thread panics"))
    })
}

fn work(search: Search, queue: &WorkQueue, goal: &dyn SearchGoal) -> Result<()> {
    loop {
        // A program may lose its batches during the search, so this is decided for each chunk.
        let has_batches = queue.are_enough_for_batches() && batched::pays_off(search);
        let mode = if has_batches { RunMode::Batched } else { RunMode::Alone };
        let Some(chunk) = queue.take(mode) else { return Ok(()) };
        if goal.can_skip(chunk.indices.start) {
            return Ok(());
        }
        match mode {
            RunMode::Alone => search.generate_and_try(chunk.indices.start, goal)?,
            RunMode::Batched => batched::try_chunk(search, &chunk, goal)?,
        }
    }
}
