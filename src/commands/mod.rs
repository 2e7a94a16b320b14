//! The work of `test`, `stress` and `replay`. Each has one entry function, which prints nothing and
//! returns an `Outcome`.

pub mod plan;
pub mod replay;
pub mod stress;
pub mod test;
#[cfg(test)]
mod tests;

// Every file of this folder gets these with `use super::*`.
use crate::explain::slips::{self, LEAST_DISKS};
use crate::explain::{self, Evidence, Judged};
use crate::explanation::Explanation;
use crate::files::{self, LARGEST_INPUT_MB, LARGEST_OUTPUT_MB};
use crate::judge::os::{self, Usage};
use crate::judge::{Ending, Job, Limits, Trial, Verdict};
use crate::languages::{self, Batches, Context, Settings, Solution};
use crate::problems::{self, Answer, Case, Form, Limit, Problem, Size, WITHOUT_REFERENCE};
use crate::puzzle::attempt::{Attempt, Grade};
use crate::puzzle::{drawing::side_by_side, third, Move, Names, Peg, Position};
use crate::random::Random;
use crate::text::{self, Notes};
use crate::transcript::{self, Step, Transcript, NO_NUMBER};
use crate::Result;
use std::path::{Path, PathBuf};
use std::sync::{mpsc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, thread};

pub struct Outcome {
    pub findings: Findings,
    pub notes: Vec<String>,
}

pub enum Findings {
    Test(test::Tested),
    Stress(stress::Stressed),
    Replay(replay::Replayed),
}

/// Takes a line that says how far the work has got.
pub type Progress = fn(&str);
