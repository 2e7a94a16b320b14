//! Reads Rust's report of a panic.

use super::crashes::{is_a_place_in_a_source, line_starting};

/// The lines that may follow the message.
const AFTER_THE_MESSAGE: [&str; 4] = ["\nnote: ", "\nstack backtrace:", "\nthread '", "\n  in "];
const PANICKED_AT: &str = " panicked at ";

pub struct Panic<'a> {
    pub is_in_main_thread: bool,
    /// Such as `mine.rs:4:9`.
    pub place: &'a str,
    pub message: &'a str,
    /// All that follows the place.
    rest: &'a str,
}

impl Panic<'_> {
    pub fn first_in(stderr: &str) -> Option<Panic<'_>> {
        Panic::all_in(stderr).next()
    }

    pub fn all_in(stderr: &str) -> impl Iterator<Item = Panic<'_>> {
        stderr.match_indices("thread '").filter_map(|(start, _)| Panic::parse(&stderr[start..]))
    }

    /// The report starts with `thread 'NAME' panicked at PLACE:`, and the message follows on the
    /// next line. Before Rust 1.73 it was `thread 'NAME' panicked at 'MESSAGE', PLACE`.
    fn parse(report: &str) -> Option<Panic<'_>> {
        let (thread, _) = report.lines().next()?.split_once(PANICKED_AT)?;
        let is_in_main_thread = thread.starts_with("thread 'main'");
        let after = &report[thread.len() + PANICKED_AT.len()..];
        if let Some(quoted) = after.strip_prefix('\'') {
            for (end, separator) in quoted.match_indices("', ") {
                let (place, rest) = quoted[end + separator.len()..].split_once('\n')?;
                if is_a_place_in_a_source(place) && !place.contains(separator) {
                    return Some(Panic { is_in_main_thread, place, message: &quoted[..end], rest });
                }
            }
            return None;
        }
        let (place, rest) = after.split_once('\n')?;
        let place = place.strip_suffix(':').filter(|place| is_a_place_in_a_source(place))?;
        let end = AFTER_THE_MESSAGE.iter().filter_map(|line| rest.find(line)).min();
        let message = rest[..end.unwrap_or(rest.len())].trim_end();
        Some(Panic { is_in_main_thread, place, message, rest })
    }

    pub fn is_in_std(&self) -> bool {
        is_in_std(self.place)
    }

    /// Whether one of Rust's overflow checks has fired.
    pub fn is_an_overflow(&self) -> bool {
        let first_line = self.message.lines().next().unwrap_or_default();
        first_line.starts_with("attempt to ") && first_line.ends_with(" with overflow")
    }
}

/// A panic inside the standard library is placed at the user's line that made the call.
pub fn cause(stderr: &str) -> Option<String> {
    let Some(Panic { mut place, message, rest, .. }) = Panic::first_in(stderr) else {
        return line_starting(stderr, &["fatal runtime "]);
    };
    if is_in_std(place) {
        let caller =
            rest.lines().find_map(|line| line.strip_prefix("  in ")?.rsplit(" at ").next());
        // Without a backtrace, the path within the library is shown.
        let in_the_library = place.rsplit_once("library").and_then(|(_, path)| path.get(1..));
        place = caller.or(in_the_library).unwrap_or(place);
    }
    Some(format!("panic at {place}: {}", message.lines().next().unwrap_or_default()))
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
    let place = place.replace('\\', "/");
    folders.iter().any(|folder| place.contains(folder))
}
