//! Mistakes around a right answer, which are the same in every problem.

use crate::problems::Fault;
use crate::text;

/// No prompt has more lines or bytes than this.
const PROMPT_LINES: usize = 20;
const PROMPT_BYTES: usize = 1000;
const PROMPT_ENDS: [char; 6] = [':', '?', '>', '=', '：', '？'];

pub fn find(output: &[u8], answer: &str) -> Option<Fault> {
    match text::utf8(output) {
        Ok(output) => prompt(output, answer).or_else(|| letter_case(output, answer)),
        Err(error) => Some(Fault::new(None, format!("the output {error}"))),
    }
}

fn prompt(output: &str, answer: &str) -> Option<Fault> {
    let first_line = answer.lines().next()?.trim_end();
    let starts = output.match_indices(first_line).map(|(start, _)| start);
    for start in starts.take_while(|&start| start < PROMPT_BYTES).take(PROMPT_LINES) {
        let (before, rest) = output.split_at(start);
        let prompt = before.trim();
        let is_one_line = !prompt.contains('\n');
        let has_letters = prompt.contains(char::is_alphabetic);
        // An arrow is more likely part of a move.
        let asks = prompt.ends_with(PROMPT_ENDS)
            && !prompt.ends_with("->")
            && !prompt.ends_with("=>")
            && (has_letters || prompt.chars().all(|sign| "?>".contains(sign)));
        let is_sentence = has_letters
            && !prompt.contains(|letter: char| letter.is_ascii_digit())
            && (!before.ends_with('\n') || prompt.contains(' ') || !prompt.is_ascii());
        // Other mistakes may follow a plain prompt. Any other text needs a right answer after it.
        let is_plain =
            asks && is_one_line && rest.lines().next().map(str::trim_end) == Some(first_line);
        let rest_is_right = || text::words(rest.as_bytes()).eq(text::words(answer.as_bytes()));
        if is_plain || ((asks || is_sentence) && rest_is_right()) {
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
