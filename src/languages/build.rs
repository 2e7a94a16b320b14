//! What all languages' recipes share: the files of a build, and calling the tool.

use super::{absolute, Request};
use crate::judge::{Answer, Clues, Ending, Job, Judge, Limits, Program, Scratch};
use crate::problems::Driver;
use crate::{text, Result};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// The name of a driver's file, and of its class.
pub const DRIVER: &str = "HanoiDriver";
pub const RESULT_VARIABLE: &str = "HANOI_RESULT";
const WARNING_LINES: usize = 4;
const ENVIRONMENT: [(&str, &str); 6] = [
    ("LC_ALL", "C.UTF-8"),
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    // No judge minds a leak. A small quarantine keeps freed memory from counting as used.
    ("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16:allow_addr2line=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1"),
];

pub enum Stop {
    /// The tool refused, in these words.
    Refused(Vec<u8>),
    Error(String),
}

impl From<String> for Stop {
    fn from(error: String) -> Stop {
        Stop::Error(error)
    }
}

pub type Step<T> = std::result::Result<T, Stop>;

/// One try at a request. A language's recipe works on this.
pub struct Build<'a> {
    pub request: Request<'a>,
    pub scratch: Scratch,
    pub limits: Limits,
    pub stack_mb: Option<u64>,
    /// The flags of the sanitizers in use.
    pub checks: &'static str,
    pub clues: Clues,
    pub notes: Vec<String>,
}

impl Build<'_> {
    /// The user's own file where that will do, so that it finds the files beside it.
    pub fn source_file(&mut self) -> Result<PathBuf> {
        let source = self.request.source;
        match (&source.path, self.request.driver) {
            (Some(path), None) => {
                self.clues.renames = vec![(path.display().to_string(), source.name.clone())];
                Ok(path.clone())
            }
            _ => self.write_copy("Solution", &source.bytes),
        }
    }

    /// Writes a copy of the source, with the driver's text around it.
    pub fn write_copy(&mut self, stem: &str, code: &[u8]) -> Result<PathBuf> {
        let source = self.request.source;
        let (before, after) =
            self.request.driver.map_or(("", ""), |driver| (driver.before, driver.after));
        let name = format!("{stem}.{}", source.language.extensions[0]);
        let path =
            self.scratch.write(&name, [before.as_bytes(), code, after.as_bytes()].concat())?;
        // Tools name the copy with or without its folder.
        let renames = [(path.display().to_string(), name.clone()), (name, source.name.clone())];
        self.clues.renames = renames.into();
        Ok(path)
    }

    pub fn driver_file(&self) -> Result<Option<PathBuf>> {
        let write = |driver: &Driver| {
            self.scratch.write(&format!("{DRIVER}.{}", driver.extension), driver.program)
        };
        self.request.driver.map(write).transpose()
    }

    /// The file to start from: the driver, if there is one, with the source beside it.
    pub fn main_file(&mut self) -> Result<PathBuf> {
        let source = self.source_file()?;
        Ok(self.driver_file()?.unwrap_or(source))
    }

    pub fn executable(&self) -> PathBuf {
        self.scratch.path().join(format!("solution{}", std::env::consts::EXE_SUFFIX))
    }

    pub fn tool(&self) -> Result<OsString> {
        match &self.request.options.compiler {
            None => Ok(self.request.source.language.tool.into()),
            Some(path) if Path::new(path).components().count() > 1 => {
                Ok(absolute(path.as_ref())?.into())
            }
            Some(name) => Ok(name.clone()),
        }
    }

    /// The tool with all its flags. The user's come between `first` and `last`.
    pub fn command(&self, first: &[&OsStr], last: &[&OsStr]) -> Result<Vec<OsString>> {
        let own_flags = &self.request.options.flags;
        // rustc refuses a second `--edition=…`, so the user's replaces ours.
        let is_replaced = |flag: &str| {
            let name = flag.find('=').map(|at| &flag[..=at]);
            name.is_some_and(|name| {
                own_flags.iter().any(|own| own.to_string_lossy().starts_with(name))
            })
        };
        let usual =
            self.request.source.language.flags.split_whitespace().filter(|flag| !is_replaced(flag));
        let mut words = vec![self.tool()?];
        words.extend(usual.chain(self.checks.split_whitespace()).map(OsString::from));
        words.extend(first.iter().map(OsString::from));
        words.extend(own_flags.iter().cloned());
        words.extend(last.iter().map(OsString::from));
        Ok(words)
    }

    /// Runs the tool, keeps its warnings, and returns its stdout.
    pub fn compile(&mut self, first: &[&OsStr], last: &[&OsStr]) -> Step<Vec<u8>> {
        let (stdout, stderr) = self.run(self.command(first, last)?)?;
        let stderr = self.clues.renamed(&stderr);
        // rustc gives a warning's place on the next line, and ends with their number.
        let is_warning = |line: &&str| {
            (line.contains("warning:") || line.contains("--> ")) && !line.ends_with(" emitted")
        };
        let warnings = text::join(stderr.lines().filter(is_warning), "\n");
        if !warnings.is_empty() {
            let warnings = text::indent(&text::excerpt(warnings, WARNING_LINES));
            self.clues.remarks.push(format!("  The compiler warned:\n{warnings}"));
        }
        Ok(stdout)
    }

    /// Returns stdout and stderr.
    pub fn run(&self, words: Vec<OsString>) -> Step<(Vec<u8>, Vec<u8>)> {
        // A flag may hold a relative path.
        let in_current_dir = !self.request.options.flags.is_empty();
        let program =
            Program { words, in_current_dir, environment: environment(), answer: Answer::Stdout };
        let limits = &Limits::for_compilers();
        let job = Job { program: &program, input: "", limits, output_cap: 1 << 20, metered: false };
        let run = job
            .run(&self.scratch)
            .map_err(|error| format!("{error}. Is it installed and on the PATH?"))?;
        match (run.ending, run.failure) {
            (Ending::Exited, None) => Ok((run.output, run.stderr)),
            (Ending::Exited, Some(_)) => Err(Stop::Refused([run.stderr, run.output].concat())),
            _ => Err(Stop::Refused(b"the compiler ran out of time or memory".into())),
        }
    }

    /// Whether the tool finds fault with the source itself, with no word of this other file.
    pub fn is_error_in_source(&self, words: &[u8], other_file: &str) -> bool {
        let words = self.clues.renamed(words);
        let names_the_source =
            |line: &str| line.starts_with(&self.request.source.name) && line.contains(": error: ");
        words.lines().any(names_the_source) && !words.contains(other_file)
    }

    pub fn finish(self, words: Vec<OsString>) -> Judge {
        let answer = match self.request.driver {
            Some(_) => Answer::File(RESULT_VARIABLE),
            None => super::answer(self.request.problem),
        };
        Judge {
            program: Program { words, in_current_dir: false, environment: environment(), answer },
            limits: self.limits,
            exact: self.request.options.exact,
            clues: self.clues,
            notes: self.notes,
            notes_if_accepted: Vec::new(),
            folder: self.scratch,
        }
    }
}

fn environment() -> Vec<(&'static str, OsString)> {
    ENVIRONMENT.iter().map(|&(name, value)| (name, value.into())).collect()
}
