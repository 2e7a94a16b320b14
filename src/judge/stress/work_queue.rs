//! Hands out the inputs of a search to its threads, and decides which of them may run in batches.

use std::ops::{Range, RangeInclusive};
use std::sync::Mutex;

/// All cases of a batch share their addresses, and in Python their hash seed. So this many cases
/// get new processes. If a program is wrong in one process of four, they miss that once in 10,000
/// runs.
const NEW_PROCESS_CASES: u64 = 32;
/// A thread takes this many inputs at a time: few at first, so that an early failure shows early.
const CHUNK_SIZE: RangeInclusive<usize> = 16..=250;
const CHUNK_GROWTH: usize = 4;
/// The last inputs are spread over the threads, but not in smaller chunks than this.
const SMALLEST_LAST_CHUNK: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum RunMode {
    /// Every program gets a new process for the input.
    Alone,
    /// The programs that can do so run many inputs from one start.
    Batched,
}

/// Hands out indices in order, each to one thread.
pub struct WorkQueue {
    all: Range<usize>,
    threads: usize,
    next: Mutex<usize>,
}

/// The indices that one thread takes at a time.
pub struct Chunk {
    pub indices: Range<usize>,
    all: Range<usize>,
}

impl WorkQueue {
    pub fn new(all: Range<usize>, threads: usize) -> WorkQueue {
        WorkQueue { next: Mutex::new(all.start), all, threads }
    }

    /// Whether any inputs are left for batches, after those that get new processes.
    pub fn are_enough_for_batches(&self) -> bool {
        self.all.len() as u64 > NEW_PROCESS_CASES
    }

    /// Without batches, a chunk is one input.
    pub fn take(&self, mode: RunMode) -> Option<Chunk> {
        let mut next = self.next.lock().expect("no thread panics");
        let grown =
            (CHUNK_GROWTH * (*next - self.all.start)).clamp(*CHUNK_SIZE.start(), *CHUNK_SIZE.end());
        let fair = (self.all.end - *next).div_ceil(self.threads).max(SMALLEST_LAST_CHUNK);
        let count = if mode == RunMode::Batched { grown.min(fair) } else { 1 };
        let indices = *next..self.all.end.min(*next + count);
        if indices.is_empty() {
            return None;
        }
        *next = indices.end;
        Some(Chunk { indices, all: self.all.clone() })
    }
}

impl Chunk {
    pub fn mode_of(&self, index: usize) -> RunMode {
        mode_of(index, &self.all)
    }
}

/// The inputs that get new processes are spread evenly, and the first input is one of them.
pub fn mode_of(index: usize, all: &Range<usize>) -> RunMode {
    let place = (index - all.start) as u64;
    if place * NEW_PROCESS_CASES % (all.len() as u64) < NEW_PROCESS_CASES {
        return RunMode::Alone;
    }
    RunMode::Batched
}
