//! Shares the inputs of a search out among threads.

use crate::error::Result;
use std::ops::{Range, RangeInclusive};
use std::sync::Mutex;
use std::thread;

/// All cases of a batch share one hash seed. This many cases get new processes instead, which miss
/// a program that is wrong in one process of four once in 10,000 runs.
const FRESH_STARTS: u64 = 32;
/// A thread takes this many inputs at a time: few at first, so that an early failure shows early.
const SHARE: RangeInclusive<usize> = 16..=250;
const SHARE_GROWTH: usize = 4;
/// The last inputs are spread over the threads, but not in shares of fewer than this.
const LEAST_LAST_SHARE: usize = 60;

/// Hands out indices in order, each to one thread.
pub struct Shares {
    all: Range<usize>,
    threads: usize,
    next: Mutex<usize>,
}

/// The indices that one thread takes at a time.
#[derive(Debug, Default)]
pub struct Share {
    /// These get new processes.
    pub fresh: Vec<usize>,
    /// These may run in batches.
    pub together: Vec<usize>,
}

impl Shares {
    pub fn new(all: Range<usize>, threads: usize) -> Shares {
        Shares { next: Mutex::new(all.start), all, threads }
    }

    /// Runs the work on every thread, and returns the first of their errors.
    pub fn on_each_thread(&self, work: impl Fn() -> Result<()> + Sync) -> Result<()> {
        thread::scope(|scope| {
            let threads = Vec::from_iter((0..self.threads).map(|_| scope.spawn(&work)));
            threads.into_iter().try_for_each(|thread| thread.join().expect("no thread panics"))
        })
    }

    /// For programs that gain nothing from batches.
    pub fn take_one(&self) -> Option<Share> {
        let mut next = self.next.lock().expect("no thread panics");
        self.take(&mut next, 1)
    }

    pub fn take_many(&self) -> Option<Share> {
        if self.all.len() as u64 <= FRESH_STARTS {
            return self.take_one();
        }
        let mut next = self.next.lock().expect("no thread panics");
        let grown = (SHARE_GROWTH * (*next - self.all.start)).clamp(*SHARE.start(), *SHARE.end());
        let fair = (self.all.end - *next).div_ceil(self.threads).max(LEAST_LAST_SHARE);
        self.take(&mut next, grown.min(fair))
    }

    fn take(&self, next: &mut usize, count: usize) -> Option<Share> {
        let indices = *next..self.all.end.min(*next + count);
        if indices.is_empty() {
            return None;
        }
        *next = indices.end;
        let (fresh, together) = indices.partition(|&index| self.is_a_fresh_start(index));
        Some(Share { fresh, together })
    }

    /// The fresh starts are spread evenly, and the first input is one of them.
    fn is_a_fresh_start(&self, index: usize) -> bool {
        let place = (index - self.all.start) as u64;
        place * FRESH_STARTS % (self.all.len() as u64) < FRESH_STARTS
    }
}

impl Share {
    pub fn starts_at(&self) -> usize {
        *self.fresh.iter().chain(&self.together).min().expect("no share is empty")
    }
}
