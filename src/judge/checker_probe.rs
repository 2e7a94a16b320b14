//! Catches a checker that accepts everything.
//!
//! Until the checker has rejected something, each accepted output is followed by two probes: that
//! output with its last word changed, and an empty output. Either of them may be right, and a crash
//! proves nothing. So a checker that rejects nothing is an error only in the cases of
//! `CheckerDefect`.

use super::case::Case;
use crate::util::text;
use std::sync::{Mutex, MutexGuard};

const MOST_PROBED_CASES: usize = 30;
const MOST_QUOTED: usize = 4;
const WORDS_FOR_WRONG: [&str; 12] = [
    "wa",
    "pe",
    "wrong",
    "wronganswer",
    "incorrect",
    "invalid",
    "mismatch",
    "fail",
    "failed",
    "failure",
    "rejected",
    "bad",
];
/// These also begin harmless sentences, as in "no errors", so they count only if they stand alone.
const LONE_WORDS_FOR_WRONG: [&str; 4] = ["no", "ng", "false", "error"];

#[derive(Default)]
pub struct CheckerProbe(Mutex<ProbeLog>);

#[derive(Default)]
struct ProbeLog {
    has_rejected: bool,
    cases: Vec<ProbedCase>,
}

/// What the checker has replied to the real output of one case, and to the two probes.
pub struct ProbedCase {
    pub real: CheckerReply,
    pub changed: CheckerReply,
    pub empty: CheckerReply,
}

#[derive(Clone, Debug)]
pub struct CheckerReply {
    pub verdict: CheckerVerdict,
    /// What it printed, or the message of its assertion.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CheckerVerdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    AssertionFailed,
    Crashed,
    BrokeALimit,
}

impl CheckerReply {
    pub fn accepts(&self) -> bool {
        self.verdict == CheckerVerdict::Accepted
    }

    pub fn rejects(&self) -> bool {
        matches!(
            self.verdict,
            CheckerVerdict::WrongAnswer
                | CheckerVerdict::PresentationError
                | CheckerVerdict::AssertionFailed
        )
    }
}

#[derive(Debug, PartialEq)]
pub enum CheckerDefect {
    /// It printed these messages while it accepted. They may be verdicts or scores.
    PrintsItsVerdict(Vec<String>),
    /// It accepted the empty output every time.
    AcceptsAnything,
}

impl CheckerProbe {
    fn log(&self) -> MutexGuard<'_, ProbeLog> {
        self.0.lock().expect("no thread panics")
    }

    /// Probes that break a limit are too slow to go on with.
    pub fn wants_probes(&self) -> bool {
        let ProbeLog { has_rejected, cases } = &*self.log();
        let are_slow = cases
            .iter()
            .flat_map(ProbedCase::replies)
            .any(|reply| reply.verdict == CheckerVerdict::BrokeALimit);
        !has_rejected && cases.len() < MOST_PROBED_CASES && !are_slow
    }

    pub fn add_rejection(&self) {
        self.log().has_rejected = true;
    }

    pub fn add(&self, probed: ProbedCase) {
        let mut log = self.log();
        log.has_rejected |= probed.replies().into_iter().any(CheckerReply::rejects);
        log.cases.push(probed);
    }

    pub fn defect(&self) -> Option<CheckerDefect> {
        let ProbeLog { has_rejected, cases } = &*self.log();
        if *has_rejected || cases.is_empty() {
            return None;
        }
        let mut messages: Vec<String> = Vec::new();
        for reply in cases.iter().flat_map(ProbedCase::replies).filter(|reply| reply.accepts()) {
            let message = &reply.message;
            if !message.is_empty() && messages.len() < MOST_QUOTED && !messages.contains(message) {
                messages.push(message.clone());
            }
        }
        if !messages.is_empty() {
            return Some(CheckerDefect::PrintsItsVerdict(messages));
        }
        if cases.iter().all(|case| case.empty.accepts()) {
            return Some(CheckerDefect::AcceptsAnything);
        }
        None
    }
}

impl ProbedCase {
    fn replies(&self) -> [&CheckerReply; 3] {
        [&self.real, &self.changed, &self.empty]
    }
}

/// Whether the first word of a checker's message calls the output wrong.
pub fn says_wrong(message: &str, case: &Case, output: &[u8]) -> bool {
    let mut words =
        message.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let Some(first) = words.next().map(str::to_lowercase) else { return false };
    let second = words.next();
    let means_wrong = WORDS_FOR_WRONG.contains(&&*first)
        || (second.is_none() && LONE_WORDS_FOR_WRONG.contains(&&*first));
    // The word may be the problem's own answer, which the checker only repeats.
    let mut own_words = text::words(output).chain(text::words(case.answer_text().as_bytes()));
    means_wrong && !own_words.any(|word| word.eq_ignore_ascii_case(first.as_bytes()))
}

/// The output with its last word changed: a number plus one, and any other word with one more
/// letter.
pub fn slightly_changed(output: &[u8]) -> Vec<u8> {
    let last_index = text::words(output).count().saturating_sub(1);
    let (before, last) = text::split_at_word(output, last_index);
    let last = String::from_utf8_lossy(last.trim_ascii_end());
    let changed = if let Ok(number) = last.parse::<i128>() {
        number.wrapping_add(1).to_string()
    } else if let (Ok(number), true) = (last.parse::<f64>(), last.contains('.')) {
        (number + 1.0).to_string()
    } else {
        format!("{last}x")
    };
    [before, changed.as_bytes(), b"\n"].concat()
}
