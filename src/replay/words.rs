//! Cuts an output into lines, and a line into words, in any script.

use crate::util::text::{self, Line};
use std::borrow::Cow;

/// A lone CR also ends a line.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = Line<'_>> {
    text::numbered_lines(bytes).flat_map(|Line { number, text }| {
        text.trim_ascii_end().split(|&byte| byte == b'\r').map(move |text| Line { number, text })
    })
}

/// Such as `line 3, "A -> C"`.
pub fn describe(line: Line) -> String {
    format!("line {}, \"{}\"", line.number, shown(line))
}

pub fn shown(line: Line) -> String {
    text::preview(readable(line.text).trim())
}

/// The line as text, without the codes that colour or clear a terminal.
pub fn readable(line: &[u8]) -> Cow<'_, str> {
    let line = String::from_utf8_lossy(line);
    let Some((start, codes)) = line.split_once('\x1b') else { return line };
    let mut plain = start.to_string();
    for code in codes.split('\x1b') {
        let end = match code.strip_prefix('[') {
            Some(rest) => rest.trim_start_matches(|sign| sign < '@'),
            None if code.starts_with(']') => code.trim_start_matches(|sign| sign != '\x07'),
            None => code.trim_start_matches(|sign| sign < '0'),
        };
        plain.extend(end.chars().skip(1));
    }
    plain.into()
}

/// Chinese, Japanese and Thai have no spaces, and Korean glues its particles on. So each of their
/// characters is a word.
pub fn stands_alone(letter: char) -> bool {
    if letter < '\u{e00}' {
        return false;
    }
    let is_caseless = !letter.is_lowercase() && !letter.is_uppercase();
    letter >= '\u{1f000}' || (letter.is_alphanumeric() && is_caseless)
}

pub fn is_word(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || stands_alone(first))
}

pub fn is_number(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
}

pub fn value(number: &str) -> u32 {
    let mut value: u32 = 0;
    for digit in number.bytes().filter(u8::is_ascii_digit) {
        value = value.saturating_mul(10).saturating_add((digit - b'0').into());
    }
    value
}

/// The number, word, arrow or single sign at the start of the text.
pub fn first_word(text: &str) -> &str {
    let Some(first) = text.chars().next() else { return text };
    // A quick path for plain lower-case words, since a list may have millions.
    let plain = text.bytes().take_while(u8::is_ascii_lowercase).count();
    if plain > 0 && text.as_bytes().get(plain).is_none_or(u8::is_ascii) {
        return &text[..plain];
    }
    let rest = &text[first.len_utf8()..];
    let after = if first.is_ascii_digit() {
        after_number(text)
    } else if "-=<>".contains(first) {
        rest.trim_start_matches(['-', '=', '>'])
    } else if is_small(first, first) {
        rest.trim_start_matches(|letter| is_small(letter, first))
    } else if first.is_uppercase() {
        after_a_capitals_word(first, rest)
    } else {
        rest
    };
    &text[..text.len() - after.len()]
}

/// Whether this is a small letter of the script in which the word begins.
fn is_small(letter: char, first: char) -> bool {
    if (letter < 'ɐ') != (first < 'ɐ') {
        return false;
    }
    if letter.is_ascii() {
        return letter.is_ascii_lowercase();
    }
    letter.is_alphabetic() && !letter.is_uppercase() && !stands_alone(letter)
}

/// In `AtoB`, `AB` and `CMove` the first capital is a word of its own, but not in `II`.
fn after_a_capitals_word(first: char, rest: &str) -> &str {
    let after_small = rest.trim_start_matches(|letter| is_small(letter, first));
    let after_capitals = after_small.trim_start_matches(char::is_uppercase);
    let capitals = after_small[..after_small.len() - after_capitals.len()].chars().count();
    let has_small_letters = after_small.len() < rest.len();
    match (has_small_letters, capitals) {
        (true, 1 | 2) if !after_capitals.starts_with(|letter| is_small(letter, first)) => rest,
        (true, _) => after_small,
        (false, 0 | 1) if !rest.starts_with(first) => rest,
        (false, _) => after_capitals,
    }
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// "1,000" and "2nd" are one number each.
fn after_number(text: &str) -> &str {
    let mut rest = &text[digits(text)..];
    while let Some(group) = rest.strip_prefix(',').filter(|group| digits(group) == 3) {
        rest = &group[3..];
    }
    let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|ending| rest.strip_prefix(ending));
    ordinal
        .filter(|after| !after.starts_with(|next: char| next.is_ascii_lowercase()))
        .unwrap_or(rest)
}
