//! Splits a command's arguments into operands and options, and reads their values.

use super::commands::{Command, Flag};
use super::terminal;
use crate::languages::{Options, Solution};
use crate::problems::{self, Problem};
use crate::{text, Result};
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

#[derive(Default)]
pub struct Call {
    pub operands: Vec<OsString>,
    options: Vec<(&'static Flag, OsString)>,
    /// What follows `--`.
    pub trailing: Vec<OsString>,
}

impl Call {
    pub fn parse(command: &Command, words: &[OsString]) -> Result<Call> {
        let usage = || format!("{}\nSee `hanoi {} --help`.", command.usage(), command.name);
        Call::split(command, words)
            .and_then(|call| call.with_right_operands(command))
            .map_err(|error| format!("{error}\n{}", usage()))
    }

    pub fn split(command: &Command, words: &[OsString]) -> Result<Call> {
        let mut call = Call::default();
        let mut words = words.iter().cloned();
        while let Some(word) = words.next() {
            let Some(option) = word.to_str().filter(|word| word.starts_with('-') && *word != "-")
            else {
                call.operands.push(word);
                continue;
            };
            let (name, attached) =
                option.split_once('=').map_or((option, None), |(name, value)| (name, Some(value)));
            let flag = command.options.iter().find(|flag| flag.name == name);
            let flag = flag.ok_or(format!("there is no option {}", text::preview(name)))?;
            let value = match (flag.value, attached) {
                ("", None) => OsString::new(),
                ("", Some(_)) => return Err(format!("{name} takes no value")),
                (_, Some(value)) => value.into(),
                (wanted, None) => {
                    let is_option = |word: &OsString| word.to_string_lossy().starts_with("--");
                    let value = words.next().filter(|word| name == "--flag" || !is_option(word));
                    value.ok_or(format!("{name} must be followed by {wanted}"))?
                }
            };
            match name {
                "--" => call.trailing = [value].into_iter().chain(words.by_ref()).collect(),
                _ if call.has(name) && name != "--flag" => {
                    return Err(format!("{name} is given twice"))
                }
                _ => call.options.push((flag, value)),
            }
        }
        Ok(call)
    }

    fn with_right_operands(self, command: &Command) -> Result<Call> {
        if let Some(extra) = self.operands.get(command.operands.len()) {
            return Err(format!("\"{}\" is one argument too many", text::path(extra)));
        }
        match command.operands.get(self.operands.len()) {
            Some(missing) if !missing.starts_with('[') => Err(format!("{missing} is missing")),
            _ => Ok(self),
        }
    }

    /// These options as they were given, and what follows `--`.
    pub fn retyped(&self, names: &[&str]) -> Vec<&OsStr> {
        let mut words = Vec::new();
        for (flag, value) in self.options.iter().filter(|(flag, _)| names.contains(&flag.name)) {
            words.push(flag.name.as_ref());
            words.extend((!flag.value.is_empty()).then_some(value.as_os_str()));
        }
        if !self.trailing.is_empty() {
            words.push("--".as_ref());
            words.extend(self.trailing.iter().map(OsString::as_os_str));
        }
        words
    }

    pub fn value(&self, name: &str) -> Option<&OsStr> {
        self.values(name).first().copied()
    }

    pub fn values(&self, name: &str) -> Vec<&OsStr> {
        self.options
            .iter()
            .filter(|option| option.0.name == name)
            .map(|option| option.1.as_os_str())
            .collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    pub fn path(&self, name: &str) -> Option<&Path> {
        self.value(name).map(Path::new)
    }

    pub fn whole_number(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>> {
        self.number(name, "whole number", range)
    }

    fn number<T: FromStr + PartialOrd + Display>(
        &self,
        name: &str,
        kind: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>> {
        let Some(value) = self.value(name) else {
            return Ok(None);
        };
        match value.to_string_lossy().parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => {
                let rule =
                    format!("{name} must be a {kind} from {} to {}", range.start(), range.end());
                Err(format!("{rule}, found \"{}\"", text::path(value)))
            }
        }
    }

    pub fn count(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<usize>> {
        Ok(self.whole_number(name, range)?.map(|count| count as usize))
    }

    pub fn problem(&self) -> Result<&'static Problem> {
        problems::find(&self.operands[0].to_string_lossy())
    }

    pub fn solution(&self) -> Result<Solution> {
        match (self.operands.get(1), self.trailing.is_empty()) {
            (None, true) => Ok(Solution::Own),
            (None, false) => Ok(Solution::Command(self.trailing.clone())),
            (Some(path), true) => Ok(Solution::File(path.into())),
            (Some(_), false) => Err("give either a SOLUTION or -- COMMAND, not both".into()),
        }
    }

    pub fn judge_options(&self) -> Result<Options> {
        Ok(Options {
            exact: self.has("--exact"),
            time_limit: self
                .number("--time-limit", "number", 0.001..=86_400.0)?
                .map(Duration::from_secs_f64),
            memory_limit_mb: self.whole_number("--memory-limit", 1..=1 << 20)?,
            compiler: self.value("--compiler").map(OsString::from),
            flags: self.values("--flag").into_iter().map(OsString::from).collect(),
            sanitize: self.has("--sanitize"),
            announce: Some(|line| terminal::warn(&format!("hanoi: {line}\n"))),
        })
    }

    /// A fresh seed is short enough to type, and to survive in any JSON reader.
    pub fn seed(&self) -> Result<u64> {
        let fresh = || RandomState::new().hash_one(0) % 1_000_000_000;
        Ok(self.whole_number("--seed", 0..=u64::MAX)?.unwrap_or_else(fresh))
    }
}
