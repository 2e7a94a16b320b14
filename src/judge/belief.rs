//! Whether a checker's passes count.
//!
//! A checker is believed once it has rejected something. Until then, an accepted output is followed
//! by two probes: that output with its last word changed, and the empty output. Either may be right,
//! and a crash proves nothing. So a checker that rejects nothing is doubted in only two cases.

use super::case::Case;
use crate::text;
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
pub struct Belief(Mutex<Record>);

#[derive(Default)]
struct Record {
    has_rejected: bool,
    cases: Vec<Probed>,
}

/// What the checker made of one case.
pub struct Probed {
    /// What it printed while it accepted the real output.
    pub real: String,
    pub changed: Reply,
    pub empty: Reply,
}

#[derive(Debug, PartialEq)]
pub enum Reply {
    /// With what it printed.
    Accepted(String),
    Rejected,
    Crashed,
    BrokeALimit,
}

#[derive(Debug, PartialEq)]
pub enum Doubt {
    /// It printed these while it accepted, as one does that prints "WA" or a score.
    SaysItsVerdict(Vec<String>),
    /// It accepted the empty output every time.
    ChecksNothing,
}

impl Belief {
    fn record(&self) -> MutexGuard<'_, Record> {
        self.0.lock().expect("no thread panics")
    }

    /// Probes that break a limit are too slow to go on with.
    pub fn wants_probes(&self) -> bool {
        let Record { has_rejected, cases } = &*self.record();
        let are_slow = cases.iter().any(|case| case.has(&Reply::BrokeALimit));
        !has_rejected && cases.len() < MOST_PROBED_CASES && !are_slow
    }

    pub fn add_rejection(&self) {
        self.record().has_rejected = true;
    }

    pub fn add(&self, probed: Probed) {
        let mut record = self.record();
        record.has_rejected |= probed.has(&Reply::Rejected);
        record.cases.push(probed);
    }

    pub fn doubt(&self) -> Option<Doubt> {
        let Record { has_rejected, cases } = &*self.record();
        if *has_rejected || cases.is_empty() {
            return None;
        }
        let mut said: Vec<String> = Vec::new();
        for words in cases.iter().flat_map(Probed::words) {
            if !words.is_empty() && said.len() < MOST_QUOTED && !said.contains(words) {
                said.push(words.clone());
            }
        }
        if !said.is_empty() {
            return Some(Doubt::SaysItsVerdict(said));
        }
        if cases.iter().all(|case| matches!(case.empty, Reply::Accepted(_))) {
            return Some(Doubt::ChecksNothing);
        }
        None
    }
}

impl Probed {
    fn has(&self, reply: &Reply) -> bool {
        self.changed == *reply || self.empty == *reply
    }

    /// All that the checker printed while it accepted.
    fn words(&self) -> Vec<&String> {
        let mut words = vec![&self.real];
        for reply in [&self.changed, &self.empty] {
            if let Reply::Accepted(said) = reply {
                words.push(said);
            }
        }
        words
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

/// The output with its last word changed: a number plus one, and any other word with one more letter.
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
