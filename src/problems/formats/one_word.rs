//! Explains a wrong output where the answer is a single word.

use crate::problems::Fault;
use crate::text;

/// `why` says, in the problem's terms, what is wrong with a word that shows no general symptom.
pub fn explain(
    output: &[u8],
    answer: &str,
    picture: String,
    why: impl FnOnce(&str) -> String,
) -> Option<Fault> {
    let mut words = text::words(output);
    let reason = match words.next().map(String::from_utf8_lossy) {
        None => "there is no output".to_string(),
        Some(_) if words.next().is_some() => {
            "the answer must stand alone, but more was printed".to_string()
        }
        Some(word) => match symptom(&word, answer.trim_end()) {
            Some(symptom) => format!("{} {symptom}", text::preview(&*word)),
            None => why(&word),
        },
    };
    Some(Fault { line: text::rows(output).next().map(|row| row.line), reason, picture })
}

/// The signs of a number that was kept in the wrong type.
pub fn symptom(word: &str, answer: &str) -> Option<&'static str> {
    answer.parse::<f64>().ok()?;
    if word.contains(['.', 'e', 'E', 'f']) && word.parse::<f64>().is_ok() {
        return Some("is in floating-point form, not a whole number");
    }
    let (got, right) = (word.parse::<i128>().ok()?, answer.parse::<i128>().ok()?);
    let wrapped =
        right > i32::MAX.into() && [(right as i32).into(), (right as u32).into()].contains(&got);
    wrapped.then_some("is the right answer cut to 32 bits: the number overflowed")
}
