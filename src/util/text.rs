//! Splitting a program's output into lines and words, and showing it safely on a terminal.

use std::fmt::Display;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

pub const PAGE_COLUMNS: usize = 80;
const PREVIEW_CHARS: usize = 100;
const LINE_BYTES: usize = 300;
const IS_UTF16: &str = "is UTF-16, as PowerShell's > writes it, and not UTF-8 text. \
    Write it with | Out-File -Encoding utf8";

/// An error completes the sentence "the file …".
pub fn utf8(bytes: &[u8]) -> Result<&str, String> {
    let error = match std::str::from_utf8(bytes) {
        Ok(text) => return Ok(text),
        Err(error) => error,
    };
    if is_utf16(bytes) {
        return Err(IS_UTF16.into());
    }
    let number = lines(&bytes[..=error.valid_up_to()]).count();
    let shown = lines(bytes).nth(number - 1).unwrap_or_default().trim_ascii_end();
    Err(format!("is not UTF-8 text: line {number} is \"{}\"", preview(shown)))
}

pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
}

pub fn words(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The text before the word with this index, and the text from that word on.
pub fn split_at_word(bytes: &[u8], index: usize) -> (&[u8], &[u8]) {
    let Some(word) = words(bytes).nth(index) else { return (bytes.trim_ascii_end(), &[]) };
    bytes.split_at(word.as_ptr() as usize - bytes.as_ptr() as usize)
}

pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a [u8],
}

impl Line<'_> {
    pub fn says(&self, text: impl AsRef<[u8]>) -> bool {
        self.text == text.as_ref() || words(self.text).eq(words(text.as_ref()))
    }
}

/// Every line, as it is.
pub fn numbered_lines(bytes: &[u8]) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(bytes).zip(1..).map(|(text, number)| Line { number, text })
}

/// The lines that are not blank, without their trailing spaces.
pub fn filled_lines(bytes: &[u8]) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = numbered_lines(bytes).map(|line| Line { text: line.text.trim_ascii_end(), ..line });
    lines.filter(|line| !line.text.is_empty())
}

/// The number of the line after the last one that is not blank.
pub fn line_after(bytes: &[u8]) -> usize {
    lines(bytes.trim_ascii_end()).count() + 1
}

/// The value of a word of plain digits, without a sign.
pub fn whole_number(word: &[u8]) -> Option<u64> {
    if word.is_empty() {
        return None;
    }
    let mut number: u64 = 0;
    for &byte in word {
        let digit = char::from(byte).to_digit(10)?;
        number = number.checked_mul(10)?.checked_add(digit.into())?;
    }
    Some(number)
}

/// Each character as it may be shown: control bytes, invisible characters and broken UTF-8 escaped.
fn shown(bytes: &[u8]) -> impl Iterator<Item = String> + '_ {
    bytes.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(shown_character);
        valid.chain(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")))
    })
}

fn shown_character(character: char) -> String {
    match character {
        '\\' | '"' | '\'' => character.to_string(),
        '\0'..='\x7f' => (character as u8).escape_ascii().to_string(),
        _ => character.escape_debug().to_string(),
    }
}

pub fn escape(bytes: impl AsRef<[u8]>) -> String {
    shown(bytes.as_ref()).collect()
}

pub fn path(path: impl AsRef<Path>) -> String {
    escape(path.as_ref().as_os_str().as_encoded_bytes())
}

pub fn cut(bytes: &[u8], length: usize) -> String {
    let mut characters = shown(bytes);
    let mut start: String = characters.by_ref().take(length).collect();
    if characters.next().is_some() {
        start.push('…');
    }
    start
}

/// The start of the text, escaped, on one line.
pub fn preview(bytes: impl AsRef<[u8]>) -> String {
    cut(bytes.as_ref(), PREVIEW_CHARS)
}

/// The same, in double quotes.
pub fn quoted(bytes: &[u8]) -> String {
    format!("\"{}\"", preview(bytes))
}

/// One line, indented and escaped, and cut if it is very long.
pub fn indented(line: &[u8]) -> String {
    // Stack traces and compilers indent with tabs.
    let tabs = line.iter().take(8).take_while(|&&byte| byte == b'\t').count();
    format!("{}{}\n", "  ".repeat(1 + tabs), cut(line[tabs..].trim_ascii_end(), LINE_BYTES))
}

/// The first lines of the text, escaped and indented, and the number of lines that were left out.
pub fn excerpt(bytes: impl AsRef<[u8]>, most_lines: usize) -> String {
    let mut rest = lines(bytes.as_ref());
    let excerpt: String = rest.by_ref().take(most_lines).map(indented).collect();
    match rest.count() {
        0 => excerpt,
        left_out => format!("{excerpt}  … and {}\n", count(left_out, "more line")),
    }
}

/// How many columns of a terminal the text takes. Korean, Chinese and Japanese letters take two.
pub fn width(text: &str) -> usize {
    text.chars().map(columns).sum()
}

fn columns(letter: char) -> usize {
    match u32::from(letter) {
        0x2E80..=0xD7A3 | 0xF900..=0xFAFF | 0xFF01..=0xFF60 => 2,
        _ => 1,
    }
}

/// A title, and these lines indented under it. Nothing if there are none.
pub fn section(title: &str, lines: impl AsRef<[u8]>, most_lines: usize) -> String {
    let lines = excerpt(lines, most_lines);
    if lines.is_empty() {
        return String::new();
    }
    format!("  {title}:\n{}", indent(&lines))
}

pub fn indent(text: &str) -> String {
    text.lines().map(|line| format!("  {line}").trim_end().to_string() + "\n").collect()
}

/// Sentences as indented lines that fit a terminal.
pub fn paragraph(sentences: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in sentences.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if width(line) + width(word) < PAGE_COLUMNS - 2 => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_string()),
        }
    }
    indent(&lines.join("\n"))
}

/// Far quicker than `write!`, for references and generators that print millions of small numbers.
#[inline]
pub fn push_number(out: &mut String, number: usize) {
    if number >= 10 {
        push_number(out, number / 10);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

/// For sets of inputs that would be too many or too long to store.
pub fn hash(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}
