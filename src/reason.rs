//! The reason for a failure, in words. A problem gives its own, and the judge adds to that.

use crate::text;
use std::iter;
use std::ops::RangeInclusive;

/// A paragraph gets `MOST_LINES` where there is room, and else as many of `SHORTENED_LINES` as fit.
pub const MOST_LINES: usize = 200;
const SHORTENED_LINES: RangeInclusive<usize> = 7..=20;

#[derive(Clone, Default)]
pub struct Reason {
    /// The reason for a failure, in one line.
    pub headline: String,
    /// The faulty line of the output. `None` stands for the first line that differs from the answer.
    pub line: Option<usize>,
    /// Drawings and other indented paragraphs.
    pub details: Vec<Paragraph>,
    /// The likely cause, in a sentence or two.
    pub hint: String,
    pub diagnosis: Diagnosis,
    /// The headline suggests an overflow or a rounding, which tells more than the right answer does.
    pub is_symptom: bool,
}

/// The textbook recursion with one mistake marked in it. A report never shortens this.
#[derive(Clone, Default)]
pub struct Diagnosis {
    /// Where the mistake is, as JSON names it.
    pub place: Option<&'static str>,
    pub text: String,
    /// The recursion that it shows makes no move, or several, for one disk.
    pub fails_on_one_disk: bool,
}

impl Reason {
    pub fn new(headline: impl Into<String>) -> Reason {
        Reason { headline: headline.into(), ..Reason::default() }
    }

    pub fn symptom(headline: String) -> Reason {
        Reason { headline, is_symptom: true, ..Reason::default() }
    }

    pub fn at(self, line: Option<usize>) -> Reason {
        Reason { line, ..self }
    }

    pub fn with(mut self, paragraph: impl Into<Paragraph>) -> Reason {
        self.details.extend(Some(paragraph.into()).filter(|it: &Paragraph| !it.lines.is_empty()));
        self
    }

    pub fn with_hint(self, hint: impl Into<String>) -> Reason {
        Reason { hint: hint.into(), ..self }
    }

    pub fn add_hint(&mut self, sentences: &str) {
        self.hint = format!("{} {sentences}", self.hint).trim().to_string();
    }

    /// Takes the diagnosis that all these cases give, or none if they disagree.
    pub fn take_agreed_diagnosis(&mut self, diagnoses: &[Diagnosis], has_one_disk_passed: bool) {
        let kind = |diagnosis: &Diagnosis| (diagnosis.place, diagnosis.text.is_empty());
        let agree = diagnoses.windows(2).all(|pair| kind(&pair[0]) == kind(&pair[1]));
        let fits =
            |diagnosis: &&Diagnosis| agree && !(diagnosis.fails_on_one_disk && has_one_disk_passed);
        self.diagnosis = diagnoses.first().filter(fits).cloned().unwrap_or_default();
        // A diagnosis from several cases says more than a hint from one.
        if diagnoses.len() > 1 && !self.diagnosis.text.is_empty() {
            self.hint.clear();
        }
    }

    /// All that follows the headline, in at most this many lines. Paragraphs are shortened first.
    pub fn body_within(&self, lines: usize) -> String {
        for first in 0..self.details.len() {
            for longest in iter::once(MOST_LINES).chain(SHORTENED_LINES.rev()) {
                let body = self.body_of(&self.details[first..], longest);
                if body.lines().count() <= lines {
                    return body;
                }
            }
        }
        self.body_of(&[], 0)
    }

    fn body_of(&self, details: &[Paragraph], longest: usize) -> String {
        let mut paragraphs = Vec::from_iter(details.iter().map(|detail| detail.shortened(longest)));
        paragraphs.extend([self.diagnosis.text.clone(), text::paragraph(&self.hint)]);
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.iter().map(|paragraph| format!("\n{paragraph}")).collect()
    }

    pub fn message(&self) -> String {
        self.message_within(usize::MAX)
    }

    pub fn message_within(&self, lines: usize) -> String {
        format!("{}\n{}", self.headline, self.body_within(lines)).trim().to_string()
    }
}

/// Lines of a report that may have to be shortened, and then say how many were left out.
#[derive(Clone, Default)]
pub struct Paragraph {
    lines: Vec<Shown>,
    /// The text was already cut when it came, so the count of lines left out is a lower bound.
    pub is_cut: bool,
}

#[derive(Clone)]
struct Shown {
    /// Indented, and with its newline.
    text: String,
    /// How many lines of the original text this one stands for.
    stands_for: usize,
}

impl From<String> for Paragraph {
    fn from(text: String) -> Paragraph {
        let lines = text.lines().map(|line| Shown { text: format!("{line}\n"), stands_for: 1 });
        Paragraph { lines: lines.collect(), is_cut: false }
    }
}

impl Paragraph {
    /// A title over the first lines of a stream. Nothing if that is empty.
    pub fn section(title: &str, bytes: &[u8], most_lines: usize) -> Paragraph {
        let mut section = Paragraph::from(text::section(title, bytes, most_lines));
        if let Some(mark) = section.lines.get_mut(1 + most_lines) {
            mark.stands_for = text::lines(bytes).count() - most_lines;
        }
        section
    }

    pub fn push(&mut self, text: String, stands_for: usize) {
        self.lines.push(Shown { text, stands_for });
    }

    /// Keeps the first lines, and those at the line marked `>` or else at the end.
    pub fn shortened(&self, most_lines: usize) -> String {
        let marked = self.lines.iter().position(|line| line.text.starts_with('>'));
        let end = marked.map_or(usize::MAX, |marked| most_lines.max(marked + 3));
        let lines = &self.lines[..end.min(self.lines.len())];
        let text_of = |lines: &[Shown]| String::from_iter(lines.iter().map(|line| &*line.text));
        if lines.len() <= most_lines {
            return text_of(lines);
        }
        let (start, rest) = lines.split_at(if marked.is_some() { 1 } else { most_lines / 2 });
        let (middle, end) = rest.split_at(lines.len() + 1 - most_lines);
        let left_out: usize = middle.iter().map(|line| line.stands_for).sum();
        let over = if self.is_cut { "over " } else { "" };
        format!("{}    … {over}{left_out} more lines …\n{}", text_of(start), text_of(end))
    }
}
