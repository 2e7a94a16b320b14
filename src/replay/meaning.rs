//! What a line is, once the moves' wordings are known.

use super::layout::{self, Layout};
use super::scan::{Phrase, NUMBER, PEG};
use super::style::{Known, Style};
use super::vocabulary::{self, Cue};
use super::wording::{after_words, differing_words, is_a_sentence, is_distinctive, link, Standing};
use super::words;
use crate::puzzle::Move;

/// What stands in the place of a peg, such as "undefined", has at most this many words.
const WORDS_FOR_A_PEG: usize = 2;

#[derive(Clone, Copy)]
pub enum Meaning {
    Move {
        layout: Layout,
        standing: Standing,
    },
    /// It has the moves' wording, with something else in the place of a peg, or of both.
    UnknownPeg(Standing),
    Nothing,
}

/// A quick test that spares `of` most lines of a drawing or a log. Without a peg a line can only be
/// an empty form, which has the words of a known wording, or else its arrow.
pub fn may_have_one(phrase: &Phrase, style: &Style) -> bool {
    let has_its_mark = |known: &Known| {
        let parts = || known.wording.split(' ');
        let word = parts().find(|part| words::is_word(part));
        let mark = word.or_else(|| parts().find(|part| part.starts_with(['→', '←'])));
        known.layout.is_cued && phrase.wording.contains(mark.unwrap_or_default())
    };
    phrase.wording.contains(PEG) || style.wordings.iter().any(has_its_mark)
}

pub fn of(phrase: &Phrase, style: &Style) -> Meaning {
    let wording = phrase.wording;
    if let Some(known) = style.wordings.iter().find(|known| known.wording == wording) {
        return Meaning::Move { layout: known.layout, standing: Standing::Sure };
    }
    if let Some(meaning) = style.wordings.iter().find_map(|known| with_more_words(phrase, known)) {
        return meaning;
    }
    let mut of_names = style.wordings.iter().filter(|_| !style.scan.is_numeric);
    if let Some(standing) =
        of_names.find_map(|known| with_an_unknown_peg(wording, known, &style.scan.names[0]))
    {
        return Meaning::UnknownPeg(standing);
    }
    if let Some(meaning) = in_other_words(phrase, style) {
        return meaning;
    }
    if style.wordings.iter().any(|known| known.layout.is_cued && is_an_empty_form(phrase, known)) {
        return Meaning::UnknownPeg(Standing::EmptyForm);
    }
    Meaning::Nothing
}

/// A known wording with a prompt before it, or with words after it.
fn with_more_words(phrase: &Phrase, Known { wording, layout }: &Known) -> Option<Meaning> {
    let is_bare_numbers = !layout.is_cued
        && !wording.contains(char::is_alphabetic)
        && phrase.slots.iter().all(|slot| slot.number.is_some());
    if let Some(before) =
        phrase.wording.strip_suffix(wording).filter(|before| before.ends_with(' '))
    {
        let layout = layout.shifted(layout::gaps(before).len() - 1);
        let Move { from, to } = layout.pegs_in(phrase.slots);
        let standing = after_words(before, wording)?;
        // The label of a stack is no prompt.
        let is_a_stack =
            is_bare_numbers && (!standing.may_follow_a_prompt() || from == 0 || from >= to);
        return (!is_a_stack).then_some(Meaning::Move { layout, standing });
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
    Some(Meaning::Move { layout: *layout, standing })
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
    let standing =
        if !layout.is_cued && (style.scan.is_numeric || main.layout.is_cued || layout.pegs > 2) {
            return None;
        } else if style.wordings.iter().any(differs_in_signs) {
            Standing::Sure
        } else if vocabulary::speaks_of_a_tower(wording, &main.wording)
            || layout.pegs > main.layout.pegs
        {
            Standing::Remark
        } else {
            Standing::OwnWords
        };
    Some(Meaning::Move { layout, standing })
}
