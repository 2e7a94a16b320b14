//! One build of one source. The languages' recipes work on it.
//!
//! A solution is copied into a new folder, and its compiler runs there. So it is alone, as on a
//! judge, whatever its language would make of the files around it.

use super::function::Caller;
use super::settings::{Context, Placement};
use super::source::Source;
use super::{environment, Solution};
use crate::harness::{self, Ending, Limits, Program, Scratch};
use crate::site::Site;
use crate::{text, Result};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// The name of a driver's file, and of its class.
pub const DRIVER: &str = "HanoiDriver";
const RESULT_VARIABLE: &str = "HANOI_RESULT";
const COMPILER_SECONDS: u64 = 120;
/// As compilers report it, but for the letter case.
const FULL_DISK: [&str; 2] = ["no space left on device", "disk quota exceeded"];

pub struct CompileError {
    pub source: Box<Source>,
    pub site: &'static Site,
    pub cause: Cause,
}

pub enum Cause {
    Refused {
        /// What the tool said.
        words: String,
        /// The flag that chose the language's standard.
        standard: Option<String>,
        is_whole_program: bool,
    },
    /// The file compiles, but the site could not call its function, which should be this.
    Signature(&'static str),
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
    pub caller: Option<Caller>,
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
    caller: Option<Caller>,
    sanitizer: &'static str,
) -> BuildResult<Solution> {
    let is_sanitized = context.settings.sanitize && !sanitizer.is_empty();
    let mut build = Build {
        context: context.clone(),
        limits: context.limits(Some(source.language), is_sanitized),
        given_path: source.path.clone().unwrap_or(source.name.clone().into()),
        source,
        caller,
        sanitizer,
        folder: Scratch::new()?,
        warnings: String::new(),
        batch: OnceLock::new(),
    };
    let command = (build.source.language.recipe)(&mut build)?;
    let program = Program {
        folder: build.own_folder().map(PathBuf::from),
        answer_file: caller.and(Some(RESULT_VARIABLE)).or(context.terms.site.output_file),
        ignores_stdout: caller.is_some(),
        limits: build.limits.clone(),
        ..environment::for_source(command, context)
    };
    let build = Some(Arc::new(build));
    Ok(Solution { context: context.clone(), program, build, machine_fault: OnceLock::new() })
}

impl Build {
    /// The folder of a source that is built and run in place.
    pub fn own_folder(&self) -> Option<&Path> {
        let is_in_place = self.context.placement == Placement::InPlace && self.caller.is_none();
        self.source.path.as_ref().filter(|_| is_in_place)?.parent()
    }

    /// The file to give to the tools.
    pub fn source_file(&mut self) -> Result<PathBuf> {
        match self.own_folder() {
            Some(_) => Ok(self.given_path.clone()),
            None => self.write_copy("Solution", self.source.bytes.clone()),
        }
    }

    /// Writes a copy of the source, with the driver's text after it.
    pub fn write_copy(&mut self, stem: &str, code: impl AsRef<[u8]>) -> Result<PathBuf> {
        let after = self.caller.map(|caller| caller.after()).unwrap_or_default();
        let name = format!("{stem}.{}", self.source.language.extensions[0]);
        self.given_path = self.folder.write(&name, [code.as_ref(), after.as_bytes()].concat())?;
        Ok(self.given_path.clone())
    }

    /// `start` is put before the driver's own text.
    pub fn driver_file(&self, start: &str) -> Result<Option<PathBuf>> {
        let Some(caller) = self.caller else { return Ok(None) };
        let name = format!("{DRIVER}.{}", caller.driver.extension.replace("js", "cjs"));
        self.folder.write(&name, format!("{start}{}", caller.program())).map(Some)
    }

    /// A tool's words, with the source under the name that the user knows.
    pub fn renamed(&self, words: &[u8]) -> String {
        let name = self.given_path.file_name().unwrap_or_default().to_string_lossy();
        let mut words = String::from_utf8_lossy(words).into_owned();
        for long_name in [self.given_path.to_string_lossy(), format!("./{name}").into()] {
            words = words.replace(&*long_name, &name);
        }
        words = words.replace(&*self.folder.path.join("").to_string_lossy(), "");
        if let Some(caller) = self.caller.filter(|caller| !caller.driver.before.is_empty()) {
            words = words.replace(caller.driver.before, "");
        }
        words.replace(&*name, &self.source.name)
    }

    pub fn executable(&self) -> PathBuf {
        self.folder.path.join(format!("solution{}", env::consts::EXE_SUFFIX))
    }

    /// The tool with all its flags. The user's come between `first` and `last`.
    pub fn command(&self, first: &[&OsStr], last: &[&OsStr]) -> Vec<OsString> {
        let language = self.source.language;
        let own_flags = &self.context.settings.flags;
        let mut words = vec![self.context.tool(language)];
        let usual = language.flags.split_whitespace().chain(self.sanitizer.split_whitespace());
        words.extend(usual.map(OsString::from));
        // rustc refuses a second edition.
        let standard = self.context.standard(language).map(OsString::from);
        words.extend(standard.filter(|standard| !own_flags.contains(standard)));
        words.extend(first.iter().map(OsString::from));
        words.extend(own_flags.iter().cloned());
        words.extend(last.iter().map(OsString::from));
        words
    }

    /// Runs the tool, keeps its warnings, and returns its stdout.
    pub fn compile(&mut self, first: &[&OsStr], last: &[&OsStr]) -> BuildResult<String> {
        let definition = self
            .source
            .language
            .online_judge
            .filter(|_| self.context.terms.site.defines_online_judge);
        let first =
            Vec::from_iter(definition.map(OsStr::new).into_iter().chain(first.iter().copied()));
        let Printed { stdout, stderr } = self.run(self.command(&first, last))?;
        // rustc gives a warning's place on the next line, and ends with their number.
        let is_warning = |line: &&str| {
            (line.contains("warning:") || line.contains("--> ")) && !line.ends_with(" emitted")
        };
        self.warnings = text::join(stderr.lines().filter(is_warning), "\n");
        Ok(stdout)
    }

    pub fn run(&self, words: Vec<OsString>) -> BuildResult<Printed> {
        let folder = Some(self.folder.path.clone());
        let tool = Program { folder, ..environment::for_source(words, &self.context) };
        let run = tool.run_aside("", COMPILER_SECONDS)?;
        let stdout = self.renamed(&run.output);
        let mut stderr = String::new();
        for line in self.renamed(&run.stderr).lines().filter(|line| !line.contains(DRIVER)) {
            stderr.extend([line, "\n"]);
        }
        if run.ending == Ending::Success {
            return Ok(Printed { stdout, stderr });
        }
        harness::expect_room(0)?;
        if let Some(sign) = FULL_DISK.iter().find(|&sign| stderr.to_lowercase().contains(sign)) {
            return Err(Stop::Error(harness::no_room(sign)));
        }
        match run.ending {
            Ending::Status(_) | Ending::Crash(_) => Err(Stop::Refused(stderr + &stdout)),
            _ => Err(Stop::Refused("the compiler ran out of time or memory".into())),
        }
    }
}
