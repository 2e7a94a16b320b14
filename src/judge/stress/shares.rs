//! Hands out the inputs of a search to its threads, and decides which of them may run in batches.

use std::ops::{Range, RangeInclusive};
use std::sync::Mutex;

/// All cases of a batch share one hash seed. This many cases get new processes instead, which miss
/// a program that is wrong in one process of four once in 10,000 runs.
const FRESH_STARTS: u64 = 32;
/// A thread takes this many inputs at a time: few at first, so that an early failure shows early.
const SHARE: RangeInclusive<usize> = 16..=250;
const SHARE_GROWTH: usize = 4;
/// The last inputs are spread over the threads, but not in shares of fewer than this.
const LEAST_LAST_SHARE: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Every program gets a new process for the input.
    Alone,
    /// The programs that can do so run many inputs from one start.
    Batched,
}

/// Hands out indices in order, each to one thread.
pub struct Shares {
    all: Range<usize>,
    threads: usize,
    next: Mutex<usize>,
}

/// The indices that one thread takes at a time.
pub struct Share {
    pub indices: Range<usize>,
    all: Range<usize>,
}

impl Shares {
    pub fn new(all: Range<usize>, threads: usize) -> Shares {
        Shares { next: Mutex::new(all.start), all, threads }
    }

    /// Whether some inputs are left for batches, besides the fresh starts.
    pub fn are_enough_for_batches(&self) -> bool {
        self.all.len() as u64 > FRESH_STARTS
    }

    /// Without batches, a share is one input.
    pub fn take(&self, mode: Mode) -> Option<Share> {
        let mut next = self.next.lock().expect("no thread panics");
        let grown = (SHARE_GROWTH * (*next - self.all.start)).clamp(*SHARE.start(), *SHARE.end());
        let fair = (self.all.end - *next).div_ceil(self.threads).max(LEAST_LAST_SHARE);
        let count = if mode == Mode::Batched { grown.min(fair) } else { 1 };
        let indices = *next..self.all.end.min(*next + count);
        if indices.is_empty() {
            return None;
        }
        *next = indices.end;
        Some(Share { indices, all: self.all.clone() })
    }
}

impl Share {
    pub fn mode_of(&self, index: usize) -> Mode {
        mode_of(index, &self.all)
    }
}

/// The fresh starts are spread evenly over all inputs, and the first input is one of them.
pub fn mode_of(index: usize, all: &Range<usize>) -> Mode {
    let place = (index - all.start) as u64;
    if place * FRESH_STARTS % (all.len() as u64) < FRESH_STARTS {
        return Mode::Alone;
    }
    Mode::Batched
}
