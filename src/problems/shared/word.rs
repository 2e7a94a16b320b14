//! An answer that is a single word, and the signs of a number that was kept in the wrong type.

use crate::judge::Answer;
use crate::messages::explanation::Explanation;
use crate::messages::hints::HintRank;
use crate::util::text::{self, preview};
use std::fmt::Display;

/// `why` says, in the problem's terms, what is wrong with a word that shows no general symptom.
pub fn answer(
    word: impl Display,
    why: impl Fn(&str) -> Explanation + Send + Sync + 'static,
) -> Answer {
    Answer::explained(format!("{word}\n"), move |output, answer| {
        let mut words = output.split_ascii_whitespace();
        let (Some(word), None) = (words.next(), words.next()) else {
            let fault = Explanation::new("the answer must stand alone, but more was printed");
            return Some(fault.with_hint(HintRank::Statement, answer.rule));
        };
        let Some(symptom) = symptom(word, answer.text.trim_end()) else { return Some(why(word)) };
        Some(Explanation::symptom(format!("{} {symptom}", text::cut(word.as_bytes(), 24))))
    })
}

/// The reason for a wrong line where the number of moves should stand.
pub fn wrong_count(line: text::Line, expected: &str) -> String {
    let got = preview(line.text.trim_ascii());
    match symptom(&got, expected) {
        Some(symptom) => format!("the count {got} {symptom}"),
        None => format!("wrong count {got}: it must be {expected}"),
    }
}

/// The signs of a number that was kept in the wrong type. They complete the sentence "-1 …".
fn symptom(word: &str, answer: &str) -> Option<String> {
    if !answer.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let has_the_signs = word.contains(['.', 'e', 'E', 'f', 'F']) && !word.ends_with('.');
    if has_the_signs && word.parse::<f64>().is_ok() {
        return Some("is in floating-point form, not a whole number".into());
    }
    let right = answer.parse().ok()?;
    overflow(word, answer, right).or_else(|| rounding(word, right))
}

fn overflow(word: &str, answer: &str, right: f64) -> Option<String> {
    let mut low_bits: u128 = 0;
    for digit in answer.bytes() {
        low_bits = low_bits.wrapping_mul(10).wrapping_add((digit - b'0').into());
    }
    let mut widths = Vec::new();
    for bits in [32, 64, 128] {
        let unused = 128 - bits;
        let unsigned = (low_bits << unused) >> unused;
        let signed = ((low_bits << unused) as i128) >> unused;
        let is_too_large = right >= 2f64.powi(bits - 1) && signed.to_string() != answer;
        let is_cut = word == unsigned.to_string() || word == signed.to_string();
        if is_too_large && is_cut {
            widths.push(bits);
        }
    }
    // 2^n - 1 is -1 at every width. Just past one of them, that one is the likely cause.
    let bits = *widths.last()?;
    if widths.len() > 1 && right > 2f64.powi(bits + 1) {
        return Some("is the right answer cut short: the number overflowed".into());
    }
    Some(format!("is the right answer cut to {bits} bits: the number overflowed"))
}

fn rounding(word: &str, right: f64) -> Option<String> {
    let got: f64 = word.parse().ok()?;
    let is_double = format!("{got:.0}") == word;
    // Each step of a long sum may be rounded.
    if is_double && right >= 2f64.powi(53) && (got / right - 1.0).abs() < 1e-14 {
        return Some("is the right answer rounded, as a double does past 53 bits".into());
    }
    if word == format!("{:.0}", right as f32) {
        return Some("is the right answer rounded, as a float does past 24 bits".into());
    }
    None
}
