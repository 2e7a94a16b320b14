//! Lines of a report that may have to be shortened, and then say how many were left out.

use crate::util::text;

#[derive(Clone, Debug, Default)]
pub struct Paragraph {
    lines: Vec<ParagraphLine>,
    /// The index of the line that shows the fault, which is never left out.
    marked: Option<usize>,
    /// The text was already cut when it came, so the count of lines left out is a lower bound.
    pub is_cut: bool,
}

#[derive(Clone, Debug)]
struct ParagraphLine {
    /// Indented, and with its newline.
    text: String,
    /// How many lines of the original text this one stands for.
    stands_for: usize,
}

impl From<String> for Paragraph {
    fn from(text: String) -> Paragraph {
        let mut paragraph = Paragraph::default();
        for line in text.lines() {
            paragraph.push(format!("{line}\n"), 1);
        }
        paragraph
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
        self.lines.push(ParagraphLine { text, stands_for });
    }

    pub fn push_marked(&mut self, text: String) {
        self.marked = Some(self.lines.len());
        self.push(text, 1);
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Keeps the first lines, and those around the marked line or else at the end.
    pub fn shortened(&self, most_lines: usize) -> String {
        let mut lines = &self.lines[..];
        let mut kept_at_the_start = most_lines / 2;
        if let Some(marked) = self.marked {
            let end = most_lines.max(marked + 3);
            lines = &lines[..end.min(lines.len())];
            kept_at_the_start = 1;
        }
        if lines.len() <= most_lines {
            return text_of(lines);
        }
        let (start, rest) = lines.split_at(kept_at_the_start);
        let (middle, end) = rest.split_at(lines.len() + 1 - most_lines);
        let left_out: usize = middle.iter().map(|line| line.stands_for).sum();
        let over = if self.is_cut { "over " } else { "" };
        format!("{}    … {over}{left_out} more lines …\n{}", text_of(start), text_of(end))
    }
}

fn text_of(lines: &[ParagraphLine]) -> String {
    lines.iter().map(|line| line.text.as_str()).collect()
}
