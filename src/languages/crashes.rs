//! Finds the cause of a crash on stderr, where each language reports it in its own way.

use crate::util::text::{self, preview};
use std::path::Path;

/// The last line that starts in one of these ways.
pub fn line_starting(stderr: &str, starts: &[&str]) -> Option<String> {
    let line = stderr.lines().rfind(|line| starts.iter().any(|start| line.starts_with(start)));
    line.map(String::from)
}

/// The last line that names an exception, such as `KeyError: 4`.
pub fn named_exception(stderr: &str) -> Option<String> {
    stderr.lines().rfind(|line| names_an_exception(line)).map(String::from)
}

fn names_an_exception(line: &str) -> bool {
    let name = line.split([':', ' ']).next().unwrap_or_default();
    name.ends_with("Error") || name.ends_with("Exception")
}

/// The exception follows the indented frames of the last trace, and may have any name.
pub fn python_exception(stderr: &str) -> Option<String> {
    let Some((_, trace)) = stderr.rsplit_once("Traceback (most recent call last):\n") else {
        return named_exception(stderr);
    };
    trace.lines().find(|line| !line.starts_with(' ')).map(String::from)
}

/// An uncaught exception, as libstdc++ or libc++ reports it.
pub fn cpp_exception(stderr: &str) -> Option<String> {
    let line =
        line_starting(stderr, &["terminate called ", "terminating ", "libc++abi: terminating"])?;
    Some(line.trim_start_matches("libc++abi: ").into())
}

pub fn jvm_exception(stderr: &str) -> Option<String> {
    let Some(line) = line_starting(stderr, &["Exception in thread "]) else {
        return named_exception(stderr);
    };
    Some(line.split_once("\" ")?.1.to_string())
}

/// What a sanitizer found, and in which line of the source.
pub fn sanitizer_finding(stderr: &str) -> Option<String> {
    for (place, what) in stderr.lines().filter_map(|line| line.split_once(": runtime error: ")) {
        if is_a_place_in_a_source(place) {
            return Some(format!("{} at {}", preview(what), text::escape(place)));
        }
    }
    let (_, report) = stderr.split_once("ERROR: AddressSanitizer: ")?;
    let what = report.lines().next()?.split(" on ").next().map(preview)?;
    let own_frame = report.lines().find(|line| is_sanitizer_frame(line) && ends_in_a_digit(line));
    match own_frame.and_then(|frame| frame.split_once(" in ")) {
        Some((_, place)) => Some(format!("{what} in {}", text::escape(place))),
        None => Some(what),
    }
}

/// Such as `mine.c:4:9`, and not a time such as `12:30:45`.
pub fn is_a_place_in_a_source(place: &str) -> bool {
    let file = place.trim_end_matches(|letter: char| letter == ':' || letter.is_ascii_digit());
    let extension = Path::new(file).extension().unwrap_or_default().to_string_lossy();
    let has_a_line = place[file.len()..].starts_with(':') && ends_in_a_digit(place);
    has_a_line
        && !extension.is_empty()
        && extension.chars().all(|it| it.is_alphabetic() || it == '+')
}

/// A place in a source ends in its line or column.
fn ends_in_a_digit(text: &str) -> bool {
    text.ends_with(|last: char| last.is_ascii_digit())
}

/// Such as `#0 0x55724f in main mine.c:6`.
pub fn is_sanitizer_frame(line: &str) -> bool {
    line.trim_start().starts_with('#') && line.contains(" 0x")
}
