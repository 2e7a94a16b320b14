//! Splits a command's arguments into operands and options, and reads their values.

use super::checkout;
use super::usage::{CliOption, Subcommand, AGAINST, COMMAND, DIR, FLAG, GEN, INPUT, SEED};
use crate::languages;
use crate::problems::{self, Reference};
use crate::util::{shell, text};
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

#[derive(Clone, Default)]
pub struct Invocation {
    pub operands: Vec<OsString>,
    options: Vec<GivenOption>,
    /// What follows `--`.
    pub trailing: Vec<OsString>,
}

/// One word of the command line or of an `options.txt`.
#[derive(Clone)]
pub struct Argument {
    pub text: OsString,
    /// The file and the line, for a word from a file.
    pub place: Option<String>,
}

#[derive(Clone)]
struct GivenOption {
    flag: &'static CliOption,
    value: OsString,
    place: Option<String>,
}

impl Argument {
    pub fn of_command_line(words: &[OsString]) -> Vec<Argument> {
        words.iter().map(|word| Argument { text: word.clone(), place: None }).collect()
    }
}

fn error_at(place: &Option<String>, message: String) -> String {
    match place {
        Some(place) => format!("{place}: {message}"),
        None => message,
    }
}

/// The value follows an equals sign in the option, or else is the next word.
fn read_option(
    option: &str,
    flags: &[&'static CliOption],
    words: &mut impl Iterator<Item = Argument>,
) -> Result<(&'static CliOption, OsString), String> {
    let (name, attached) = match option.split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None => (option, None),
    };
    let Some(&flag) = flags.iter().find(|flag| flag.name == name) else {
        return Err(format!("there is no option {}", text::preview(name)));
    };
    let value = match (flag.value, attached) {
        ("", None) => OsString::new(),
        ("", Some(_)) => return Err(format!("{name} takes no value")),
        (_, Some(value)) => value.into(),
        (wanted, None) => match words.next().map(|word| word.text) {
            // Only a compiler's flag may look like one of our options.
            Some(word) if flag == FLAG || !word.to_string_lossy().starts_with("--") => word,
            _ => return Err(format!("{name} must be followed by {wanted}")),
        },
    };
    Ok((flag, value))
}

impl Invocation {
    pub fn parse(command: &Subcommand, words: &[OsString]) -> Result<Invocation, String> {
        let usage = format!("{}\nSee `hanoi {} --help`.", command.usage(), command.name);
        let call = Invocation::split(&command.flags(), Argument::of_command_line(words))
            .map_err(|error| format!("{error}\n{usage}"))?;
        if let Some(extra) = call.operands.get(command.operands.len()) {
            return Err(format!("\"{}\" is one argument too many\n{usage}", text::path(extra)));
        }
        match command.operands.get(call.operands.len()) {
            Some(next) if !next.starts_with('[') => Err(format!("{next} is missing\n{usage}")),
            _ => Ok(call),
        }
    }

    pub fn split(flags: &[&'static CliOption], words: Vec<Argument>) -> Result<Invocation, String> {
        let mut call = Invocation::default();
        let mut words = words.into_iter();
        while let Some(Argument { text: word, place }) = words.next() {
            let option = word.to_str().unwrap_or_default();
            if !option.starts_with('-') || option == "-" {
                if place.is_some() {
                    return Err(error_at(
                        &place,
                        format!("\"{}\" is not an option", text::path(word)),
                    ));
                }
                call.operands.push(word);
                continue;
            }
            let (flag, value) =
                read_option(option, flags, &mut words).map_err(|error| error_at(&place, error))?;
            if flag == COMMAND {
                call.trailing =
                    [value].into_iter().chain(words.by_ref().map(|word| word.text)).collect();
            } else if call.has(flag) && flag != FLAG {
                return Err(error_at(&place, format!("{flag} is given twice")));
            } else {
                call.options.push(GivenOption { flag, value, place });
            }
        }
        Ok(call)
    }

    pub fn of_id(id: &str) -> Invocation {
        Invocation { operands: vec![id.into()], ..Invocation::default() }
    }

    pub fn with(mut self, flag: &'static CliOption, value: impl Into<OsString>) -> Invocation {
        self.options.push(GivenOption { flag, value: value.into(), place: None });
        self
    }

    pub fn without(mut self, flags: &[&CliOption]) -> Invocation {
        self.options.retain(|given| !flags.contains(&given.flag));
        self
    }

    /// The message, with the file and the line of the last of these options if that is from a file.
    pub fn error_in(&self, flags: &[&CliOption], message: String) -> String {
        match self.options.iter().rfind(|given| flags.contains(&given.flag)) {
            Some(given) => error_at(&given.place, message),
            None => message,
        }
    }

    /// A command line with the same operands, then `extra`, these options and what follows `--`.
    pub fn to_command_line(&self, command: &str, extra: &[&OsStr], flags: &[&CliOption]) -> String {
        let mut words: Vec<&OsStr> = vec!["hanoi".as_ref(), command.as_ref()];
        words.extend(self.operands.iter().map(OsString::as_os_str).chain(extra.iter().copied()));
        for GivenOption { flag, value, .. } in
            self.options.iter().filter(|it| flags.contains(&it.flag))
        {
            words.push(flag.name.as_ref());
            if !flag.value.is_empty() {
                words.push(value);
            }
        }
        if !self.trailing.is_empty() {
            words.push(COMMAND.name.as_ref());
        }
        words.extend(self.trailing.iter().map(OsString::as_os_str));
        shell::command_line(&words)
    }

    /// This call, after those options of an earlier one that it lacks.
    pub fn after(&self, earlier: Invocation) -> Invocation {
        let mut options = earlier.options;
        options.retain(|given| given.flag == FLAG || !self.has(given.flag));
        options.extend(self.options.iter().cloned());
        Invocation { options, ..self.clone() }
    }

    pub fn values(&self, flag: &'static CliOption) -> impl Iterator<Item = &OsStr> {
        let given = self.options.iter().filter(move |given| given.flag == flag);
        given.map(|given| given.value.as_os_str())
    }

    pub fn value(&self, flag: &'static CliOption) -> Option<&OsStr> {
        self.values(flag).next()
    }

    pub fn has(&self, flag: &'static CliOption) -> bool {
        self.value(flag).is_some()
    }

    pub fn first_of(&self, flags: &[&'static CliOption]) -> Option<&'static CliOption> {
        flags.iter().copied().find(|flag| self.has(flag))
    }

    pub fn path(&self, flag: &'static CliOption) -> Option<&Path> {
        self.value(flag).map(Path::new)
    }

    pub fn number<T: FromStr + PartialOrd + fmt::Display>(
        &self,
        flag: &'static CliOption,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, String> {
        let Some(value) = self.value(flag) else { return Ok(None) };
        let kind = if "0.5".parse::<T>().is_ok() { "number" } else { "whole number" };
        let rule = format!("{flag} must be a {kind} from {} to {}", range.start(), range.end());
        match value.to_string_lossy().parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(self.error_in(&[flag], format!("{rule}, found \"{}\"", text::path(value)))),
        }
    }

    /// The built-in problem that the call names, for the commands that need a reference.
    pub fn problem(&self) -> Result<&'static Reference, String> {
        let id = self.id()?;
        let fault = format!("{id} has no built-in reference, which this command needs");
        problems::find(&id).ok_or(format!("{fault}. `hanoi test {id}` works"))
    }

    /// Whether the options describe the problem, and no ID comes before the solution.
    pub fn needs_no_id(&self) -> bool {
        let brings_inputs = self.first_of(&[DIR, INPUT, GEN]).is_some();
        match &self.operands[..] {
            [] => brings_inputs && !self.trailing.is_empty(),
            [only] => (brings_inputs || self.has(AGAINST)) && self.is_a_solution(only.as_ref()),
            _ => false,
        }
    }

    fn is_a_solution(&self, first: &Path) -> bool {
        self.id().is_err() && (first.is_file() || languages::of_file(first).is_some())
    }

    pub fn id(&self) -> Result<String, String> {
        let word = self.operands.first().ok_or("ID is missing. `hanoi list` shows the IDs")?;
        checkout::id(&word.to_string_lossy())
    }

    /// A fresh seed is short enough to type, and to survive in any JSON reader.
    pub fn seed(&self) -> Result<u64, String> {
        match self.number(SEED, 0..=u64::MAX)? {
            Some(seed) => Ok(seed),
            None => Ok(RandomState::new().hash_one(0) % 1_000_000_000),
        }
    }
}
