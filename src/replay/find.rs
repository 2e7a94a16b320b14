//! Goes through a whole output, and finds every line that is, or may be, a move.

use super::column;
use super::layout::Layout;
use super::scan::{Phrase, Slot, NUMBER, PEG};
use super::style::{Known, Style};
use super::vocabulary::{self, Cue};
use super::wording::{after_words, differing_words, is_a_sentence, is_distinctive, link, Standing};
use super::words;
use crate::puzzle::Move;
use crate::util::text::Line;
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
pub struct MoveLine<'a> {
    pub written: Written,
    pub line: Line<'a>,
}

pub fn find<'a, 's>(
    bytes: &'a [u8],
    style: &'s Style,
) -> impl Iterator<Item = MoveLine<'a>> + use<'a, 's> {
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
            // Where moves share lines, a new line interrupts them.
            gap = gap.saturating_add(style.shares_lines.into());
            for phrase in scan.phrases().filter(|phrase| may_be_a_move(phrase, style)) {
                // A long row of a drawing also splits into pairs of numbers, which are no moves.
                if has_bare_moves && phrase.shares_its_line && !style.shares_lines {
                    continue;
                }
                let Some(meaning) = remembered_meaning(&phrase, style, &mut meanings) else {
                    continue;
                };
                if let Some(written) = written(meaning, phrase.slots, gap) {
                    ready.push_back(MoveLine { written, line });
                    gap = 0;
                }
            }
            if ready.is_empty() {
                gap = gap.saturating_add(1);
            }
        }
        ready.pop_front()
    })
}

fn remembered_meaning(
    phrase: &Phrase,
    style: &Style,
    meanings: &mut BTreeMap<String, Option<Meaning>>,
) -> Option<Meaning> {
    if let Some(&known) = meanings.get(phrase.wording) {
        return known;
    }
    let meaning = meaning_of(phrase, style);
    if meanings.len() < REMEMBERED {
        meanings.insert(phrase.wording.into(), meaning);
    }
    meaning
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
    let mut cued = style.wordings.iter().filter(|known| known.layout.is_cued);
    phrase.wording.contains(PEG) || cued.any(|known| phrase.wording.contains(mark(&known.wording)))
}

/// The first word of a wording, or else its arrow.
fn mark(wording: &str) -> &str {
    let word = wording.split(' ').find(|part| words::is_word(part));
    word.or_else(|| wording.split(' ').find(|part| part.starts_with(['→', '←'])))
        .unwrap_or_default()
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
    if !scan.is_numeric {
        for known in wordings {
            if let Some(standing) = with_an_unknown_peg(phrase.wording, known, &scan.names[0]) {
                return Some(Meaning { layout: None, standing });
            }
        }
    }
    if let Some(meaning) = in_other_words(phrase, style) {
        return Some(meaning);
    }
    if wordings.iter().any(|known| known.layout.is_cued && is_an_empty_form(phrase, known)) {
        return Some(Meaning { layout: None, standing: Standing::EmptyForm });
    }
    None
}

/// A known wording with a prompt before it, or with words after it.
fn with_more_words(phrase: &Phrase, Known { wording, layout }: &Known) -> Option<Meaning> {
    let is_bare_numbers = !layout.is_cued
        && !wording.contains(char::is_alphabetic)
        && phrase.slots.iter().all(|slot| slot.number.is_some());
    let before = phrase.wording.strip_suffix(wording);
    if let Some(before) = before.filter(|before| before.ends_with(' ')) {
        let layout = layout.shifted(column::gaps(before).len() - 1);
        let Move { from, to } = layout.pegs_in(phrase.slots);
        let standing = after_words(before, wording)?;
        // In a drawing such as "Left: 3 2", the label is no prompt and the numbers are disks.
        let is_a_stack =
            is_bare_numbers && (!standing.may_follow_a_prompt() || from == 0 || from >= to);
        return (!is_a_stack).then_some(Meaning { layout: Some(layout), standing });
    }
    let after = phrase.wording.strip_prefix(wording)?.strip_prefix(' ')?;
    if is_bare_numbers && !words::is_word(after) {
        return None;
    }
    let names_a_peg = after.contains(PEG);
    let standing = if names_a_peg && vocabulary::cue(column::gaps(after)[0], "") == Some(Cue::Via) {
        Standing::Remark
    } else if is_distinctive(wording) {
        Standing::Sure
    } else if is_bare_numbers || vocabulary::speaks_of_a_tower(after, wording) {
        Standing::Doubtful
    } else if names_a_peg && !layout.is_cued {
        return None;
    } else if names_a_peg || after.contains(NUMBER) {
        // A total may follow the last move on its line.
        Standing::Sure
    } else {
        Standing::Doubtful
    };
    Some(Meaning { layout: Some(*layout), standing })
}

/// Whether this is a known wording but for what stands in one peg's place.
fn with_an_unknown_peg(wording: &str, known: &Known, name: &str) -> Option<Standing> {
    let mut places = known.wording.match_indices(PEG);
    let unknown = places.find_map(|(at, _)| in_place_of_a_peg(wording, &known.wording, at))?;
    let is_like_a_name = words::is_word(unknown) && unknown.chars().count() == name.chars().count();
    if is_like_a_name || is_a_sentence(&known.wording) {
        return Some(Standing::Sure);
    }
    (known.layout.is_cued && words::is_word(unknown)).then_some(Standing::Doubtful)
}

/// The few words that stand where the known wording has the peg at this offset, if all else is alike.
fn in_place_of_a_peg<'a>(wording: &'a str, known: &str, at: usize) -> Option<&'a str> {
    let rest = wording.strip_prefix(known[..at].trim_end())?;
    let unknown = rest.strip_suffix(known[at + PEG.len_utf8()..].trim_start())?.trim();
    let is_short = unknown.split(' ').count() <= WORDS_FOR_A_PEG;
    (is_short && !unknown.contains([PEG, NUMBER])).then_some(unknown)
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
    let mut pairs = own.iter().zip(&form);
    own.len() == form.len()
        && pairs.all(|(own, form)| own == form || form.starts_with([PEG, NUMBER]))
}

/// The words, slots and arrows of a wording.
fn skeleton(wording: &str) -> Vec<&str> {
    let parts = wording.split(' ');
    parts.filter(|part| words::is_word(part) || part.starts_with([PEG, NUMBER, '→', '←'])).collect()
}

fn in_other_words(phrase: &Phrase, style: &Style) -> Option<Meaning> {
    let Phrase { wording, slots, .. } = *phrase;
    let layout = Layout::of(wording, &column::columns(wording, &[slots.to_vec()]))?;
    let main = &style.wordings[0];
    if !layout.is_cued && (style.scan.is_numeric || main.layout.is_cued || layout.pegs > 2) {
        return None;
    }
    let speaks_of_a_tower = vocabulary::speaks_of_a_tower(wording, &main.wording);
    let standing =
        if style.wordings.iter().any(|known| differs_only_in_signs(wording, layout, known)) {
            Standing::Sure
        } else if speaks_of_a_tower || layout.pegs > main.layout.pegs {
            Standing::Remark
        } else {
            Standing::OwnWords
        };
    Some(Meaning { layout: Some(layout), standing })
}

/// A list of disks after the move changes its signs from line to line. A prompt may come first.
fn differs_only_in_signs(wording: &str, layout: Layout, known: &Known) -> bool {
    if link(wording, layout) != link(&known.wording, known.layout) {
        return false;
    }
    if differing_words(wording, &known.wording) == 0 {
        return true;
    }
    let first_peg = wording.find(PEG).unwrap_or(0);
    let prompt = wording[..first_peg].trim_end_matches(|sign| !":?=：？".contains(sign));
    after_words(prompt, &known.wording).is_some_and(Standing::may_follow_a_prompt)
        && differing_words(&wording[prompt.len()..], &known.wording) == 0
}
