//! Splits a command's arguments into operands and options, and reads their values.

use super::collection;
use super::usage::{Command, Flag, AGAINST, COMMAND, DIR, FLAG, GEN, INPUT, SEED};
use crate::problems::{self, Reference};
use crate::{languages, shell, text, Result};
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

#[derive(Clone, Default)]
pub struct Call {
    pub operands: Vec<OsString>,
    options: Vec<Given>,
    /// What follows `--`.
    pub trailing: Vec<OsString>,
}

#[derive(Clone)]
struct Given {
    flag: &'static Flag,
    value: OsString,
}

impl Call {
    pub fn parse(command: &Command, words: &[OsString]) -> Result<Call> {
        let usage = format!("{}\nSee `hanoi {} --help`.", command.usage(), command.name);
        let call =
            Call::split(&command.flags(), words).map_err(|error| format!("{error}\n{usage}"))?;
        if let Some(extra) = call.operands.get(command.operands.len()) {
            return Err(format!("\"{}\" is one argument too many\n{usage}", text::path(extra)));
        }
        match command.operands.get(call.operands.len()) {
            Some(next) if !next.starts_with('[') => Err(format!("{next} is missing\n{usage}")),
            _ => Ok(call),
        }
    }

    pub fn split(flags: &[&'static Flag], words: &[OsString]) -> Result<Call> {
        let mut call = Call::default();
        let mut words = words.iter().cloned();
        while let Some(word) = words.next() {
            let Some(option) = word.to_str().filter(|it| it.starts_with('-') && *it != "-") else {
                call.operands.push(word);
                continue;
            };
            let name = option.split('=').next().unwrap_or(option);
            let attached = option.get(name.len() + 1..);
            let flag = flags.iter().copied().find(|flag| flag.name == name);
            let flag = flag.ok_or(format!("there is no option {}", text::preview(name)))?;
            let value = match (flag.value, attached) {
                ("", None) => OsString::new(),
                ("", Some(_)) => return Err(format!("{name} takes no value")),
                (_, Some(value)) => value.into(),
                (wanted, None) => {
                    let is_option = |word: &OsString| word.to_string_lossy().starts_with("--");
                    let value = words.next().filter(|word| flag == FLAG || !is_option(word));
                    value.ok_or(format!("{name} must be followed by {wanted}"))?
                }
            };
            if flag == COMMAND {
                call.trailing = [value].into_iter().chain(words.by_ref()).collect();
            } else if call.has(flag) && flag != FLAG {
                return Err(format!("{name} is given twice"));
            } else {
                call.options.push(Given { flag, value });
            }
        }
        Ok(call)
    }

    /// A command line with the same operands, then `extra`, these options and what follows `--`.
    pub fn retyped(&self, command: &str, extra: &[&OsStr], flags: &[&Flag]) -> String {
        let mut words: Vec<&OsStr> = vec!["hanoi".as_ref(), command.as_ref()];
        words.extend(self.operands.iter().map(OsString::as_os_str).chain(extra.iter().copied()));
        for Given { flag, value } in self.options.iter().filter(|it| flags.contains(&it.flag)) {
            words.push(flag.name.as_ref());
            words.extend((!flag.value.is_empty()).then_some(value.as_os_str()));
        }
        words.extend((!self.trailing.is_empty()).then_some(OsStr::new(COMMAND.name)));
        words.extend(self.trailing.iter().map(OsString::as_os_str));
        shell::command_line(&words)
    }

    /// This call, after those options of an earlier one that `is_kept` allows and this one lacks.
    pub fn after(&self, earlier: Call, is_kept: impl Fn(&'static Flag) -> bool) -> Call {
        let mut options = earlier.options;
        options.retain(|it| is_kept(it.flag) && (it.flag == FLAG || !self.has(it.flag)));
        options.extend(self.options.iter().cloned());
        Call { options, ..self.clone() }
    }

    pub fn values(&self, flag: &'static Flag) -> impl Iterator<Item = &OsStr> {
        let given = self.options.iter().filter(move |given| given.flag == flag);
        given.map(|given| given.value.as_os_str())
    }

    pub fn value(&self, flag: &'static Flag) -> Option<&OsStr> {
        self.values(flag).next()
    }

    pub fn has(&self, flag: &'static Flag) -> bool {
        self.value(flag).is_some()
    }

    pub fn first_of(&self, flags: &[&'static Flag]) -> Option<&'static Flag> {
        flags.iter().copied().find(|flag| self.has(flag))
    }

    pub fn path(&self, flag: &'static Flag) -> Option<&Path> {
        self.value(flag).map(Path::new)
    }

    pub fn number<T: FromStr + PartialOrd + fmt::Display>(
        &self,
        flag: &'static Flag,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>> {
        let Some(value) = self.value(flag) else { return Ok(None) };
        let kind = if "0.5".parse::<T>().is_ok() { "number" } else { "whole number" };
        let rule = format!("{flag} must be a {kind} from {} to {}", range.start(), range.end());
        match value.to_string_lossy().parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(format!("{rule}, found \"{}\"", text::path(value))),
        }
    }

    /// The built-in problem that the call names, for the commands that need a reference.
    pub fn problem(&self) -> Result<&'static Reference> {
        let id = self.id()?;
        let fault = format!("{id} has no built-in reference, which this command needs");
        problems::find(&id).ok_or(format!("{fault}. `hanoi test {id}` works"))
    }

    /// Whether the options describe the problem, and no ID comes before the solution.
    pub fn needs_no_id(&self) -> bool {
        let is_a_solution = |word: &OsString| {
            let path = Path::new(word);
            self.id().is_err() && (path.is_file() || languages::of_file(path).is_some())
        };
        let brings_inputs = self.first_of(&[DIR, INPUT, GEN]).is_some();
        match &self.operands[..] {
            [] => brings_inputs && !self.trailing.is_empty(),
            [only] => (brings_inputs || self.has(AGAINST)) && is_a_solution(only),
            _ => false,
        }
    }

    pub fn id(&self) -> Result<String> {
        let word = self.operands.first().ok_or("ID is missing. `hanoi list` shows the IDs")?;
        collection::id(&word.to_string_lossy())
    }

    /// A fresh seed is short enough to type, and to survive in any JSON reader.
    pub fn seed(&self) -> Result<u64> {
        let fresh = || RandomState::new().hash_one(0) % 1_000_000_000;
        Ok(self.number(SEED, 0..=u64::MAX)?.unwrap_or_else(fresh))
    }
}
