//! Finds the cause of a crash on stderr, where each language reports it in its own way.

use crate::text::{self, preview};

/// The last line that starts in one of these ways.
pub fn line_starting(stderr: &str, starts: &[&str]) -> Option<String> {
    let line = stderr.lines().rfind(|line| starts.iter().any(|start| line.starts_with(start)));
    line.map(String::from)
}

/// A panic, as Rust reports it.
pub struct Panic<'a> {
    /// Such as `mine.rs:4:9`.
    pub place: &'a str,
    pub message: &'a str,
    /// All that follows the place.
    rest: &'a str,
}

impl Panic<'_> {
    pub fn first_in(stderr: &str) -> Option<Panic<'_>> {
        let (_, report) = stderr.split_once(" panicked at ")?;
        let (place, rest) = report.split_once('\n').unwrap_or((report, ""));
        let end = ["\nnote: run with ", "\nstack backtrace:", "\nthread '", "\n  in "]
            .map(|sign| rest.find(sign));
        let message = &rest[..end.into_iter().flatten().min().unwrap_or(rest.len())];
        Some(Panic { place: place.trim_end_matches(':'), message: message.trim_end(), rest })
    }

    pub fn is_in_std(&self) -> bool {
        is_in_std(self.place)
    }
}

/// A panic inside the standard library is placed at the user's line that made the call.
pub fn rust_panic(stderr: &str) -> Option<String> {
    let Some(Panic { mut place, message, rest }) = Panic::first_in(stderr) else {
        return line_starting(stderr, &["fatal runtime "]);
    };
    if is_in_std(place) {
        let caller =
            rest.lines().find_map(|line| line.strip_prefix("  in ")?.rsplit(" at ").next());
        // Failing that, the path within the library says more than its long start.
        place = caller.or(place.rsplit("/library/").next()).unwrap_or(place);
    }
    Some(format!("panic at {place}: {}", message.lines().next().unwrap_or_default()))
}

/// A panic of the main thread shows in the exit status, unless the program caught it on purpose.
pub fn rust_thread_panicked(stderr: &str) -> bool {
    let mut panics = stderr.lines().filter(|line| line.contains(" panicked at "));
    panics.any(|line| line.contains("thread '") && !line.contains("thread 'main'"))
}

pub fn python_thread_crashed(stderr: &str) -> bool {
    stderr.contains("Exception in thread ") || stderr.contains("Exception ignored in thread ")
}

/// Cuts Rust's backtrace down to the user's own calls, with one line for each.
pub fn with_own_backtrace(stderr: String) -> String {
    let Some((start, trace)) = stderr.split_once("stack backtrace:\n") else { return stderr };
    let mut text = start.to_string();
    for (call, next) in trace.lines().zip(trace.lines().skip(1)) {
        let Some((_, function)) = call.split_once(": ") else { continue };
        let Some(place) = next.trim_start().strip_prefix("at ") else { continue };
        if !is_in_std(place) {
            text += &format!("  in {} at {place}\n", function.trim_start_matches("solution::"));
        }
    }
    text
}

fn is_in_std(place: &str) -> bool {
    let folders = ["library/core/", "library/std/", "library/alloc/", "/rust/deps/"];
    folders.iter().any(|folder| place.contains(folder))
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
        if ends_in_a_digit(place) && place.contains('.') && place.contains(':') {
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

/// A place in a source ends in its line or column.
fn ends_in_a_digit(text: &str) -> bool {
    text.ends_with(|last: char| last.is_ascii_digit())
}

/// Such as `#0 0x55724f in main mine.c:6`.
pub fn is_sanitizer_frame(line: &str) -> bool {
    line.trim_start().starts_with('#') && line.contains(" 0x")
}
