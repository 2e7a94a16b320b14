//! Mistakes around a right answer, which are the same in every problem.

use crate::problems::Fault;
use crate::text;

/// No prompt has more lines or bytes than this.
const PROMPT_LINES: usize = 20;
const PROMPT_BYTES: usize = 1000;
const PROMPT_ENDS: [char; 6] = [':', '?', '>', '=', '：', '？'];

pub fn find(output: &[u8], answer: &str) -> Option<Fault> {
    let output = match text::utf8(output) {
        Ok(_) => std::str::from_utf8(output).ok()?,
        Err(error) => return Some(Fault::new(None, format!("the output {error}"))),
    };
    prompt(output, answer).or_else(|| letter_case(output, answer))
}

fn prompt(output: &str, answer: &str) -> Option<Fault> {
    let first_line = answer.lines().next()?.trim_end();
    let starts = output.match_indices(first_line).map(|(start, _)| start);
    for start in starts.take_while(|&start| start < PROMPT_BYTES).take(PROMPT_LINES) {
        let (before, rest) = output.split_at(start);
        let prompt = before.trim();
        let asks = prompt.ends_with(PROMPT_ENDS);
        let is_on_its_line = !prompt.contains('\n') && !before.ends_with('\n');
        let is_sentence = prompt.contains(char::is_alphabetic)
            && !prompt.contains(|letter: char| letter.is_ascii_digit())
            && (is_on_its_line || prompt.contains(' ') || !prompt.is_ascii());
        // Other mistakes may follow a plain prompt. Any other text needs a right answer after it.
        let is_plain =
            asks && rest.lines().next().is_some_and(|line| line.trim_end() == first_line);
        if is_plain
            || ((asks || is_sentence)
                && text::words(rest.as_bytes()).eq(text::words(answer.as_bytes())))
        {
            let reason = format!(
                "remove the prompt \"{}\": a judge takes it as part of the answer",
                text::preview(prompt)
            );
            return Some(Fault::new(None, reason));
        }
    }
    None
}

fn letter_case(output: &str, answer: &str) -> Option<Fault> {
    let mut got = output.split_ascii_whitespace();
    let mut first_difference = None;
    for expected in answer.split_ascii_whitespace() {
        let word = got.next().filter(|word| word.eq_ignore_ascii_case(expected))?;
        if word != expected && first_difference.is_none() {
            first_difference =
                Some(format!("the letter case is wrong: \"{word}\" must be \"{expected}\""));
        }
    }
    first_difference.filter(|_| got.next().is_none()).map(|reason| Fault::new(None, reason))
}
