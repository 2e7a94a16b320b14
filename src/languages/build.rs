//! One build of one source. The languages' recipes work on it.

use super::settings::{Context, Placement};
use super::source::Source;
use super::Solution;
use crate::harness::{Ending, Limits, Program, Scratch};
use crate::site::Driver;
use crate::{text, Result};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// The name of a driver's file, and of its class.
pub const DRIVER: &str = "HanoiDriver";
pub const RESULT_VARIABLE: &str = "HANOI_RESULT";
const ENVIRONMENT: [(&str, &str); 6] = [
    ("LC_ALL", "C.UTF-8"),
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    // No judge minds a leak. A small quarantine keeps freed memory from counting as used.
    ("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16:allow_addr2line=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1"),
];

pub struct CompileError {
    pub source: Source,
    /// What the tool said.
    pub words: String,
}

pub enum Stop {
    /// The tool refused, in these words.
    Refused(String),
    Error(String),
}

impl From<String> for Stop {
    fn from(error: String) -> Stop {
        Stop::Error(error)
    }
}

pub type BuildResult<T> = Result<T, Stop>;

pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

pub struct Build {
    pub context: Context,
    pub source: Source,
    pub driver: Option<&'static Driver>,
    /// The flags of the sanitizers in use.
    pub sanitizer: &'static str,
    pub limits: Limits,
    pub folder: Scratch,
    /// The source's path as the tools were given it.
    given_path: PathBuf,
    pub warnings: String,
    /// The command that runs many cases, once it is asked for.
    pub batch: OnceLock<Option<Vec<OsString>>>,
}

pub fn attempt(
    context: &Context,
    source: Source,
    driver: Option<&'static Driver>,
    sanitizer: &'static str,
) -> BuildResult<Solution> {
    let is_sanitized = context.settings.sanitize && !sanitizer.is_empty();
    let limits = context.limits(Some(source.language), is_sanitized);
    let folder = Scratch::new()?;
    let warnings = String::new();
    let given_path = source.path.clone().unwrap_or(source.name.clone().into());
    let mut build = Build {
        context: context.clone(),
        source,
        driver,
        sanitizer,
        limits,
        folder,
        given_path,
        warnings,
        batch: OnceLock::new(),
    };
    let command = (build.source.language.recipe)(&mut build)?;
    let mut program = build.program(command);
    program.answer_file = driver.and(Some(RESULT_VARIABLE)).or(context.terms.site.output_file);
    program.folder = build.own_folder().map(PathBuf::from);
    program.ignores_stdout = driver.is_some();
    Ok(Solution {
        context: context.clone(),
        program,
        build: Some(Arc::new(build)),
        machine_fault: OnceLock::new(),
    })
}

impl Build {
    /// The folder of a source that is built and run in place.
    pub fn own_folder(&self) -> Option<&Path> {
        let is_in_place = self.context.placement == Placement::InPlace && self.driver.is_none();
        self.source.path.as_ref().filter(|_| is_in_place)?.parent()
    }

    /// The user's own file where that will do, so that it finds the files beside it.
    pub fn source_file(&mut self) -> Result<PathBuf> {
        match (&self.source.path, self.driver) {
            (Some(path), None) => Ok(path.clone()),
            _ => self.write_copy("Solution", self.source.bytes.clone()),
        }
    }

    /// Writes a copy of the source, with the driver's text around it.
    pub fn write_copy(&mut self, stem: &str, code: impl AsRef<[u8]>) -> Result<PathBuf> {
        let (before, after) = self.driver.map_or(("", ""), |driver| (driver.before, driver.after));
        let name = format!("{stem}.{}", self.source.language.extensions[0]);
        let contents = [before.as_bytes(), code.as_ref(), after.as_bytes()].concat();
        self.given_path = self.folder.write(&name, contents)?;
        Ok(self.given_path.clone())
    }

    /// A tool's words, with the source under the name that the user knows.
    pub fn renamed(&self, words: &[u8]) -> String {
        // Tools name the file with or without its folder.
        let name = self.given_path.file_name().unwrap_or_default().to_string_lossy();
        let words = String::from_utf8_lossy(words);
        words.replace(&*self.given_path.to_string_lossy(), &name).replace(&*name, &self.source.name)
    }

    pub fn driver_file(&self) -> Result<Option<PathBuf>> {
        let write = |driver: &Driver| {
            self.folder.write(&format!("{DRIVER}.{}", driver.extension), driver.program)
        };
        self.driver.map(write).transpose()
    }

    pub fn executable(&self) -> PathBuf {
        self.folder.path.join(format!("solution{}", std::env::consts::EXE_SUFFIX))
    }

    /// The tool with all its flags. The user's come between `first` and `last`.
    pub fn command(&self, first: &[&OsStr], last: &[&OsStr]) -> Vec<OsString> {
        let own_flags = &self.context.settings.flags;
        // rustc refuses a second `--edition=…`, so the user's replaces ours.
        let is_replaced = |flag: &str| {
            let Some(at) = flag.find('=') else { return false };
            own_flags.iter().any(|own| own.to_string_lossy().starts_with(&flag[..=at]))
        };
        let usual = self.source.language.flags.split_whitespace().filter(|flag| !is_replaced(flag));
        let mut words = vec![self.context.tool(self.source.language)];
        words.extend(usual.chain(self.sanitizer.split_whitespace()).map(OsString::from));
        words.extend(first.iter().map(OsString::from));
        words.extend(own_flags.iter().cloned());
        words.extend(last.iter().map(OsString::from));
        words
    }

    /// Runs the tool, keeps its warnings, and returns its stdout.
    pub fn compile(&mut self, first: &[&OsStr], last: &[&OsStr]) -> BuildResult<String> {
        let Printed { stdout, stderr } = self.run(self.command(first, last))?;
        // rustc gives a warning's place on the next line, and ends with their number.
        let is_warning = |line: &&str| {
            (line.contains("warning:") || line.contains("--> ")) && !line.ends_with(" emitted")
        };
        self.warnings = text::join(stderr.lines().filter(is_warning), "\n");
        Ok(stdout)
    }

    pub fn run(&self, words: Vec<OsString>) -> BuildResult<Printed> {
        // A flag may hold a relative path.
        let folder = (!self.context.settings.flags.is_empty()).then(|| ".".into());
        let run = Program { folder, ..self.program(words) }.run_aside("", 120);
        let run = run.map_err(|error| format!("{error}. Is it installed and on the PATH?"))?;
        let stdout = self.renamed(&run.output);
        let stderr = self.renamed(&run.stderr);
        match run.ending {
            Ending::Success => Ok(Printed { stdout, stderr }),
            Ending::Status(_) | Ending::Crash(_) => Err(Stop::Refused(stderr + &stdout)),
            _ => Err(Stop::Refused("the compiler ran out of time or memory".into())),
        }
    }

    fn program(&self, words: Vec<OsString>) -> Program {
        let environment = ENVIRONMENT.iter().map(|&(name, value)| (name, value.into())).collect();
        Program { words, environment, limits: self.limits.clone(), ..Program::default() }
    }
}
