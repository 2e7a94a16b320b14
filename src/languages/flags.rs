//! The user's `--flag` arguments, sorted by where they go in the compiler's command.

use super::table::{Language, LanguageKind};
use std::ffi::OsString;

/// Options whose value may be the next argument, each with what joins the two into one.
const RUST_OPTIONS_WITH_A_VALUE: [(&str, &str); 6] =
    [("--edition", "="), ("--cfg", "="), ("-C", ""), ("-A", ""), ("-W", ""), ("-D", "")];
const C_OPTIONS_WITH_A_VALUE: [(&str, &str); 3] = [("-D", ""), ("-U", ""), ("-I", "")];

#[derive(Clone, Default)]
pub struct UserFlags {
    /// Such as `+1.73.0`, which rustup takes only as the first argument.
    pub toolchain: Option<String>,
    /// Such as `--edition=2024`. It replaces the usual one, since rustc refuses a second.
    pub standard: Option<String>,
    /// Such as `-Copt-level=2`, in Rust. It replaces `-O`, since an older rustc refuses both.
    pub optimisation: Option<String>,
    pub others: Vec<OsString>,
}

impl UserFlags {
    /// Of two flags that choose the same thing, the later one wins.
    pub fn sort(given: &[OsString], language: &Language) -> UserFlags {
        let is_rust = language.kind == LanguageKind::Rust;
        let mut flags = UserFlags::default();
        for flag in with_values_joined(given, language) {
            let text = flag.to_string_lossy().into_owned();
            if language.is_a_standard(&text) {
                flags.standard = Some(text);
            } else if is_rust && text.starts_with('+') {
                flags.toolchain = Some(text);
            } else if is_rust && (text == "-O" || text.starts_with("-Copt-level=")) {
                flags.optimisation = Some(text);
            } else {
                flags.others.push(flag);
            }
        }
        flags
    }
}

fn with_values_joined(given: &[OsString], language: &Language) -> Vec<OsString> {
    let options: &[(&str, &str)] = match language.kind {
        LanguageKind::Rust => &RUST_OPTIONS_WITH_A_VALUE,
        LanguageKind::C | LanguageKind::Cpp => &C_OPTIONS_WITH_A_VALUE,
        _ => &[],
    };
    let mut joined = Vec::new();
    let mut words = given.iter();
    while let Some(word) = words.next() {
        let mut flag = word.clone();
        if let Some((_, separator)) = options.iter().find(|(name, _)| word == name) {
            flag.push(separator);
            flag.push(words.next().cloned().unwrap_or_default());
        }
        joined.push(flag);
    }
    joined
}
