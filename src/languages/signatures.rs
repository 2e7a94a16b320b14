//! Recognises the report with which each language's runtime announces a crash.
//!
//! A program's exit code decides whether it has failed. But a crashed thread leaves the code at 0,
//! and an exception gives 1, which from a checker means WA. Only the signatures here may overrule
//! the code, so each must be one that a program's own words cannot match.

use super::panics::Panic;
use crate::util::text;

const TRACEBACK: &str = "Traceback (most recent call last):";

/// What a program has died of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CrashKind {
    /// An exception or a panic that nothing caught.
    Exception,
    /// The same in another thread than the main one.
    InAThread,
    SanitizerFinding,
    OutOfMemory,
    StackOverflow,
}

/// A panic of the main thread shows in the exit code, unless the program caught it on purpose.
pub fn rust(stderr: &str) -> Option<CrashKind> {
    Panic::all_in(stderr).any(|panic| !panic.is_in_main_thread).then_some(CrashKind::InAThread)
}

pub fn python(stderr: &str) -> Option<CrashKind> {
    let mut crash = None;
    let mut previous = "";
    for line in stderr.lines() {
        if line.ends_with(TRACEBACK) {
            if previous.contains("Exception in thread ") || previous.contains("ignored in thread ")
            {
                return Some(CrashKind::InAThread);
            }
            crash = Some(CrashKind::Exception);
        }
        previous = line;
    }
    crash
}

/// Java and Kotlin go on after any thread's exception, even the main thread's.
pub fn jvm(stderr: &str) -> Option<CrashKind> {
    let (_, report) = stderr.split_once("Exception in thread \"")?;
    let (_, exception) = report.split_once('"')?;
    // With a full heap there may be no room for the frames.
    let has_frames = exception.contains("\n\tat ");
    (has_frames || exception.contains("java.lang.")).then_some(CrashKind::InAThread)
}

/// Node ends its report with its version. Before version 18 the sign is a caret under the faulty
/// line, and frames that lead into Node's own code.
pub fn javascript(stderr: &str) -> Option<CrashKind> {
    let has_a_version = stderr.lines().any(is_nodes_version);
    let has_a_caret = stderr.lines().any(|line| line.trim_start().starts_with('^'));
    let has_frames =
        stderr.lines().any(|line| line.starts_with("    at ") && line.contains("internal/"));
    (has_a_version || (has_a_caret && has_frames)).then_some(CrashKind::Exception)
}

/// Such as `Node.js v20.1.0`.
fn is_nodes_version(line: &str) -> bool {
    let Some(version) = line.strip_prefix("Node.js v") else { return false };
    version.split('.').all(is_a_number)
}

/// Each trace starts with a line such as `goroutine 1 [running]:`.
pub fn go(stderr: &str) -> Option<CrashKind> {
    for line in stderr.lines() {
        let Some(rest) = line.strip_prefix("goroutine ") else { continue };
        if rest.split(' ').next().is_some_and(is_a_number) && rest.ends_with("]:") {
            return Some(CrashKind::Exception);
        }
    }
    None
}

fn is_a_number(word: &str) -> bool {
    text::whole_number(word.as_bytes()).is_some()
}
