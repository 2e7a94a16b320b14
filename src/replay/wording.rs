//! Rules that compare wordings, as `scan.rs` makes them.

use super::column;
use super::layout::Layout;
use super::scan::{NUMBER, PEG};
use super::vocabulary::{self, Cue};
use super::words;
use std::collections::BTreeSet;

/// A wording with this many words is not printed by chance.
const WORDS_OF_A_SENTENCE: usize = 2;
/// A label, such as "Goal:", has at most this many words. A prompt has more.
const WORDS_OF_A_LABEL: usize = 2;

/// How sure it is that a line is a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Sure,
    /// The line has the moves' wording after a prompt, as only the first move can.
    Prompted,
    /// The line has the moves' wording, but may be something else.
    Doubtful,
    /// The line has the moves' wording without their pegs, as "Welcome to Hanoi" has by chance.
    EmptyForm,
    /// The line names two pegs in words of its own, as a title does too.
    OwnWords,
    /// The line speaks of the whole tower.
    Remark,
}

impl Standing {
    pub fn may_be_a_title(self) -> bool {
        matches!(self, Standing::Remark | Standing::OwnWords | Standing::EmptyForm)
    }
    pub fn may_follow_a_prompt(self) -> bool {
        matches!(self, Standing::Sure | Standing::Prompted)
    }
}

/// The standing of a line with these words before the moves' wording: a prompt's, or a title's.
pub fn after_words(before: &str, wording: &str) -> Option<Standing> {
    if !before.contains(char::is_alphabetic) {
        return None;
    }
    let last_words =
        before.rsplit([':', '?', '=', '→', '.', '!', '：', '？']).next().unwrap_or_default();
    let ends_like_a_prompt = !last_words.contains(char::is_alphabetic) && !last_words.contains(PEG);
    let goes_on_a_sentence = vocabulary::cue(last_words, "") == Some(Cue::From)
        || (vocabulary::speaks_of_a_tower(last_words, wording) && !vocabulary::asks(last_words));
    let is_a_label = (own_words(before).len() <= WORDS_OF_A_LABEL
        && own_words(before) != ["n"].into())
        || before.contains(NUMBER)
        || vocabulary::speaks_of_a_tower(before, wording);
    Some(if is_distinctive(wording) {
        Standing::Sure
    } else if goes_on_a_sentence {
        Standing::Remark
    } else if vocabulary::asks(before) || (ends_like_a_prompt && !is_a_label) {
        Standing::Prompted
    } else {
        Standing::Doubtful
    })
}

/// Whether the wording has enough words, besides cues, that no title would end in it by chance.
pub fn is_distinctive(wording: &str) -> bool {
    own_words(wording).iter().filter(|word| vocabulary::cue(word, "").is_none()).count()
        >= WORDS_OF_A_SENTENCE
}

pub fn is_a_sentence(wording: &str) -> bool {
    own_words(wording).len() >= WORDS_OF_A_SENTENCE
}

pub fn own_words(wording: &str) -> BTreeSet<&str> {
    wording.split(' ').filter(|word| words::is_word(word)).collect()
}

pub fn differing_words(one: &str, other: &str) -> usize {
    own_words(one).symmetric_difference(&own_words(other)).count()
}

/// What stands between the two pegs.
pub fn link(wording: &str, layout: Layout) -> Vec<&str> {
    column::gaps(wording)[layout.from.min(layout.to) + 1..=layout.from.max(layout.to)].to_vec()
}
