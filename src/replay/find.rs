//! Goes through a whole output, and finds every line that is, or may be, a move.

use super::layout::{self, Layout};
use super::scan::{Phrase, Slot, NUMBER, PEG};
use super::style::{Known, Style};
use super::vocabulary::{self, Cue};
use super::wording::{after_words, differing_words, is_a_sentence, is_distinctive, link, Standing};
use super::words;
use crate::puzzle::Move;
use crate::text::Line;
use std::collections::{BTreeMap, VecDeque};
use std::iter;

/// The meanings of at most this many wordings are cached, since drawings can have any number.
const REMEMBERED: usize = 10_000;
/// What stands in the place of a peg, such as "undefined", has at most this many words.
const WORDS_FOR_A_PEG: usize = 2;
const NO_DISK: u8 = u8::MAX;

/// One move as it is written. It is kept small, because there can be tens of millions.
#[derive(Clone, Copy)]
pub struct Written {
    pegs: u8,
    disk: u8,
    /// How many other lines stand between it and the move before.
    pub gap: u8,
    pub standing: Standing,
}

impl Written {
    /// A peg is 0 where the line has something else in its place.
    pub fn pegs(&self) -> Move {
        Move::new((self.pegs / 4).into(), (self.pegs % 4).into())
    }

    /// The number that the line gives its disk.
    pub fn disk(&self) -> Option<usize> {
        (self.disk != NO_DISK).then_some(self.disk.into())
    }
}

#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub written: Written,
    pub line: Line<'a>,
}

pub fn find<'a, 's>(
    bytes: &'a [u8],
    style: &'s Style,
) -> impl Iterator<Item = Found<'a>> + use<'a, 's> {
    let mut scan = style.scan.clone();
    let mut meanings: BTreeMap<String, Option<Meaning>> = BTreeMap::new();
    let mut lines = words::lines(bytes);
    let mut ready = VecDeque::new();
    let mut gap = 0u8;
    let has_bare_moves = !style.wordings[0].layout.is_cued;
    iter::from_fn(move || {
        while ready.is_empty() {
            let line = lines.next()?;
            scan.read(&words::readable(line.text));
            for phrase in scan.phrases().filter(|phrase| may_be_a_move(phrase, style)) {
                // A long row of a drawing also splits into pairs of numbers, which are no moves.
                if has_bare_moves && phrase.shares_its_line && !style.shares_lines {
                    continue;
                }
                let meaning = meanings.get(phrase.wording).copied().unwrap_or_else(|| {
                    let meaning = meaning_of(&phrase, style);
                    if meanings.len() < REMEMBERED {
                        meanings.insert(phrase.wording.into(), meaning);
                    }
                    meaning
                });
                if let Some(written) = meaning.and_then(|it| written(it, phrase.slots, gap)) {
                    ready.push_back(Found { written, line });
                    gap = 0;
                }
            }
            gap = gap.saturating_add(ready.is_empty().into());
        }
        ready.pop_front()
    })
}

fn written(Meaning { layout, standing }: Meaning, slots: &[Slot], gap: u8) -> Option<Written> {
    let Some(layout) = layout else {
        return Some(Written { pegs: 0, disk: NO_DISK, gap, standing });
    };
    let Move { from, to } = layout.pegs_in(slots);
    if (from == 0 || to == 0) && standing != Standing::Sure {
        return None;
    }
    let number = layout.disk.and_then(|disk| slots[disk].number);
    let disk = number.map_or(NO_DISK, |number| number.min(u32::from(NO_DISK) - 1) as u8);
    Some(Written { pegs: (4 * from + to) as u8, disk, gap, standing })
}

#[derive(Clone, Copy)]
struct Meaning {
    /// `None` if the line has the moves' wording, but something else in the place of a peg.
    layout: Option<Layout>,
    standing: Standing,
}

/// A quick filter before `meaning_of`, which drops most lines of a drawing or a log. A line without a peg
/// matters only if it has a word of a known wording, or its arrow.
fn may_be_a_move(phrase: &Phrase, style: &Style) -> bool {
    let has_its_mark = |known: &Known| {
        let parts = || known.wording.split(' ');
        let word = parts().find(|part| words::is_word(part));
        let mark = word.or_else(|| parts().find(|part| part.starts_with(['→', '←'])));
        known.layout.is_cued && phrase.wording.contains(mark.unwrap_or_default())
    };
    phrase.wording.contains(PEG) || style.wordings.iter().any(has_its_mark)
}

/// `None` if the phrase is surely no move.
fn meaning_of(phrase: &Phrase, style: &Style) -> Option<Meaning> {
    let Style { wordings, scan, .. } = style;
    if let Some(known) = wordings.iter().find(|known| known.wording == phrase.wording) {
        return Some(Meaning { layout: Some(known.layout), standing: Standing::Sure });
    }
    if let Some(meaning) = wordings.iter().find_map(|known| with_more_words(phrase, known)) {
        return Some(meaning);
    }
    for known in wordings.iter().filter(|_| !scan.is_numeric) {
        if let Some(standing) = with_an_unknown_peg(phrase.wording, known, &scan.names[0]) {
            return Some(Meaning { layout: None, standing });
        }
    }
    in_other_words(phrase, style).or_else(|| {
        let fits = |known: &Known| known.layout.is_cued && is_an_empty_form(phrase, known);
        wordings.iter().any(fits).then_some(Meaning { layout: None, standing: Standing::EmptyForm })
    })
}

/// A known wording with a prompt before it, or with words after it.
fn with_more_words(phrase: &Phrase, Known { wording, layout }: &Known) -> Option<Meaning> {
    let is_bare_numbers = !layout.is_cued
        && !wording.contains(char::is_alphabetic)
        && phrase.slots.iter().all(|slot| slot.number.is_some());
    let before = phrase.wording.strip_suffix(wording);
    if let Some(before) = before.filter(|before| before.ends_with(' ')) {
        let layout = layout.shifted(layout::gaps(before).len() - 1);
        let Move { from, to } = layout.pegs_in(phrase.slots);
        let standing = after_words(before, wording)?;
        // In a drawing such as "Left: 3 2", the label is no prompt and the numbers are disks.
        let is_a_stack =
            is_bare_numbers && (!standing.may_follow_a_prompt() || from == 0 || from >= to);
        return (!is_a_stack).then_some(Meaning { layout: Some(layout), standing });
    }
    let after = phrase.wording.strip_prefix(wording)?.strip_prefix(' ')?;
    let standing = match vocabulary::cue(layout::gaps(after)[0], "") {
        _ if is_bare_numbers && !words::is_word(after) => return None,
        Some(Cue::Via) if after.contains(PEG) => Standing::Remark,
        _ if is_distinctive(wording) => Standing::Sure,
        _ if is_bare_numbers || vocabulary::speaks_of_a_tower(after, wording) => Standing::Doubtful,
        _ if !layout.is_cued && after.contains(PEG) => return None,
        // A total may follow the last move on its line.
        _ if after.contains([PEG, NUMBER]) => Standing::Sure,
        _ => Standing::Doubtful,
    };
    Some(Meaning { layout: Some(*layout), standing })
}

/// Whether this is a known wording but for what stands in one peg's place.
fn with_an_unknown_peg(wording: &str, known: &Known, name: &str) -> Option<Standing> {
    let in_place_of = |(at, mark): (usize, &str)| {
        let rest = wording.strip_prefix(known.wording[..at].trim_end())?;
        let unknown = rest.strip_suffix(known.wording[at + mark.len()..].trim_start())?.trim();
        (!unknown.contains([PEG, NUMBER]) && unknown.split(' ').count() <= WORDS_FOR_A_PEG)
            .then_some(unknown)
    };
    let unknown = known.wording.match_indices(PEG).find_map(in_place_of)?;
    let is_like_a_name = words::is_word(unknown) && unknown.chars().count() == name.chars().count();
    if is_like_a_name || is_a_sentence(&known.wording) {
        return Some(Standing::Sure);
    }
    (known.layout.is_cued && words::is_word(unknown)).then_some(Standing::Doubtful)
}

/// Whether this is a known wording whose pegs were not filled in, as in "from {a} to {c}".
fn is_an_empty_form(phrase: &Phrase, known: &Known) -> bool {
    let has_words = is_a_sentence(&known.wording);
    if has_words && differing_words(phrase.wording, &known.wording) == 0 {
        return true;
    }
    // Such as "total -> 7", "A -> 7" or "1 -> [2]".
    let gives_a_value = match phrase.slots {
        [value] => value.number.is_some() && phrase.wording.ends_with([PEG, NUMBER]),
        [label, value] => label.number.is_none() && value.number.is_some(),
        _ => false,
    };
    if !has_words && (gives_a_value || phrase.wording.contains('[')) {
        return false;
    }
    let own = skeleton(phrase.wording);
    let form = skeleton(&known.wording);
    let fits = |(own, form): (&&str, &&str)| own == form || form.starts_with([PEG, NUMBER]);
    own.len() == form.len() && own.iter().zip(&form).all(fits)
}

/// The words, slots and arrows of a wording.
fn skeleton(wording: &str) -> Vec<&str> {
    let counts = |word: &&str| words::is_word(word) || word.starts_with([PEG, NUMBER, '→', '←']);
    wording.split(' ').filter(counts).collect()
}

fn in_other_words(phrase: &Phrase, style: &Style) -> Option<Meaning> {
    let Phrase { wording, slots, .. } = *phrase;
    let layout = Layout::of(wording, &layout::columns(wording, &[slots.to_vec()]))?;
    let main = &style.wordings[0];
    let has_its_link = |known: &Known| link(wording, layout) == link(&known.wording, known.layout);
    // A list of disks after the move changes its signs from line to line.
    let differs_in_signs = |known: &Known| {
        let first_peg = wording.find(PEG).unwrap_or(0);
        let prompt = wording[..first_peg].trim_end_matches(|sign| !":?=：？".contains(sign));
        let rest = &wording[prompt.len()..];
        let follows_a_prompt = || {
            after_words(prompt, &known.wording).is_some_and(Standing::may_follow_a_prompt)
                && differing_words(rest, &known.wording) == 0
        };
        has_its_link(known) && (differing_words(wording, &known.wording) == 0 || follows_a_prompt())
    };
    if !layout.is_cued && (style.scan.is_numeric || main.layout.is_cued || layout.pegs > 2) {
        return None;
    }
    let speaks_of_a_tower = vocabulary::speaks_of_a_tower(wording, &main.wording);
    let standing = if style.wordings.iter().any(differs_in_signs) {
        Standing::Sure
    } else if speaks_of_a_tower || layout.pegs > main.layout.pegs {
        Standing::Remark
    } else {
        Standing::OwnWords
    };
    Some(Meaning { layout: Some(layout), standing })
}
