//! One build of one source, and the steps that the languages' recipes are made of.
//!
//! A solution is copied into a new folder, and compiled there. So it is alone, as on a
//! judge, whatever its language would make of the files around it.

use super::batch_library::BatchLibrary;
use super::options::{limits_with_a_sanitizer, BuildOptions, BuildPurpose, RuntimeChecks};
use super::source::Source;
use super::table::LanguageKind;
use super::{environment, warnings};
use crate::harness::{self, ExitReason, LaunchConfig, Limits, TempDir};
use crate::messages::error::{Error, Result};
use crate::messages::notes::NoteList;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// The name of a driver's file, and of its class.
pub const DRIVER: &str = "HanoiDriver";
const RESULT_VARIABLE: &str = "HANOI_RESULT";
/// In place of rustc's `-O`. The checks stay as they were.
const UNOPTIMISED: [&str; 2] = ["-Cdebuginfo=1", "-Cdebug-assertions=off"];
const COMPILER_SECONDS: u64 = 120;
/// How compilers report a full disk, in lower case.
const FULL_DISK: [&str; 2] = ["no space left on device", "disk quota exceeded"];

#[derive(Debug)]
pub enum BuildError {
    /// The compiler's error messages. For a solution, that is the verdict CE.
    CompileError { message: String, hint: String },
    /// The call, the toolchain or the machine is at fault, or the user pressed Ctrl-C.
    Other(Error),
}

impl BuildError {
    pub fn compile_error(message: String) -> BuildError {
        BuildError::CompileError { message, hint: String::new() }
    }
}

impl<Cause: Into<Error>> From<Cause> for BuildError {
    fn from(fault: Cause) -> BuildError {
        BuildError::Other(fault.into())
    }
}

/// The command that a recipe returns, which runs the built program.
pub type CommandLine = Vec<OsString>;

pub struct CompilerOutput {
    pub stdout: String,
    pub stderr: String,
}

pub struct Build {
    pub options: BuildOptions,
    pub source: Source,
    /// The flags of the sanitizers in use.
    pub sanitizer: &'static str,
    pub defines_online_judge: bool,
    pub limits: Limits,
    pub folder: TempDir,
    /// The path under which the compiler knows the source.
    pub compiled_path: PathBuf,
    /// The folder in which the program was compiled, whose path it prints in a crash. For a program
    /// from the cache, that is the folder of an earlier call.
    pub compiled_in: PathBuf,
    pub warnings: String,
    pub notes: NoteList,
    /// Empty until the recipe has run.
    pub run_command: CommandLine,
    /// Only some executables can have it.
    pub batch_library: Option<BatchLibrary>,
}

impl Build {
    pub fn new(options: &BuildOptions, source: Source, sanitizer: &'static str) -> Result<Build> {
        let mut limits = options.limits.clone();
        if options.checks == RuntimeChecks::Sanitize && !sanitizer.is_empty() {
            limits = limits_with_a_sanitizer(&limits);
        }
        let mut notes = NoteList::default();
        let folder = TempDir::new()?;
        let is_for_a_judge = options.purpose != BuildPurpose::UnitTests;
        Ok(Build {
            defines_online_judge: is_for_a_judge
                && options.site.defines_online_judge_in(source.language.name),
            options: options.clone(),
            limits: environment::raise_stack_limit(limits, options.rules, &mut notes),
            notes,
            compiled_path: source.path.clone().unwrap_or(source.name.clone().into()),
            source,
            sanitizer,
            compiled_in: folder.path.clone(),
            folder,
            warnings: String::new(),
            run_command: CommandLine::new(),
            batch_library: None,
        })
    }

    pub fn launch(&self) -> LaunchConfig {
        let mut launch = self.with_environment(self.run_command.clone());
        if self.options.purpose == BuildPurpose::UnitTests {
            return LaunchConfig { folder: self.options.checkout.clone(), ..launch };
        }
        launch.answer_file = self.options.site.output_file;
        if self.source.driver.is_some() {
            launch.answer_file = Some(RESULT_VARIABLE);
            launch.ignores_stdout = true;
        }
        // Many generators in C and C++ seed themselves with `time(0)`.
        if let (Some(batch_library), true) = (&self.batch_library, self.options.rules.takes_a_seed)
        {
            batch_library.let_the_clock_follow_the_seed(&mut launch);
        }
        if self.options.checks == RuntimeChecks::Sanitize
            || self.options.purpose == BuildPurpose::Backtrace
        {
            launch.environment.insert("RUST_BACKTRACE", "1".into());
        }
        launch
    }

    /// The environment that the compiler and the built program share.
    fn with_environment(&self, words: CommandLine) -> LaunchConfig {
        let mut launch = environment::for_source(words, self.options.rules);
        if self.defines_online_judge {
            environment::define_online_judge(&mut launch);
        }
        if let (BuildPurpose::UnitTests, Some(top)) = (self.options.purpose, &self.options.checkout)
        {
            launch.environment.insert("CARGO_MANIFEST_DIR", top.into());
        }
        launch
    }

    /// The folder of a tool's source. A tool is built there, so it may import the files beside it.
    pub fn own_folder(&self) -> Option<&Path> {
        if !self.options.rules.sees_its_folder || self.source.driver.is_some() {
            return None;
        }
        self.source.path.as_ref()?.parent()
    }

    /// The file to give to the compiler.
    pub fn source_file(&mut self) -> Result<PathBuf> {
        match &self.source.path {
            Some(path) if self.own_folder().is_some() => {
                self.compiled_path = path.clone();
                Ok(path.clone())
            }
            _ => self.write_copy("Solution", self.source.bytes.clone()),
        }
    }

    pub fn write_copy(&mut self, stem: &str, code: impl AsRef<[u8]>) -> Result<PathBuf> {
        let name = format!("{stem}.{}", self.source.language.extensions[0]);
        self.compiled_path = self.folder.write(&name, code)?;
        Ok(self.compiled_path.clone())
    }

    pub fn driver_file(&self) -> Result<Option<PathBuf>> {
        let Some(driver) = &self.source.driver else { return Ok(None) };
        let extension = self.source.language.extensions[0].replace("js", "cjs");
        Ok(Some(self.folder.write(&format!("{DRIVER}.{extension}"), &driver.code)?))
    }

    /// What a compiler or a program printed, with the source under the name that the user knows.
    pub fn with_user_paths(&self, printed: &[u8]) -> String {
        let name = self.compiled_path.file_name().unwrap_or_default().to_string_lossy();
        let mut printed = String::from_utf8_lossy(printed).into_owned();
        let in_its_folder = self.compiled_in.join(&*name);
        for long_name in [
            self.compiled_path.to_string_lossy(),
            in_its_folder.to_string_lossy(),
            format!("./{name}").into(),
        ] {
            printed = printed.replace(&*long_name, &name);
        }
        printed = printed.replace(&*self.compiled_in.join("").to_string_lossy(), "");
        if let Some(driver) = &self.source.driver {
            printed = printed.replace(driver.added, "");
        }
        printed.replace(&*name, &self.source.name)
    }

    pub fn executable(&self) -> PathBuf {
        self.folder.path.join(format!("solution{}", env::consts::EXE_SUFFIX))
    }

    /// The compiler with all its flags. The user's flags come between `first` and `last`.
    pub fn command(&self, first: &[&OsStr], last: &[&OsStr]) -> CommandLine {
        let language = self.source.language;
        let user_flags = self.options.user_flags(language);
        let mut words = self.options.compiler_command(language);
        for flag in language.flags.split_whitespace().chain(self.sanitizer.split_whitespace()) {
            match (flag, self.options.purpose) {
                ("-O", BuildPurpose::Backtrace) => words.extend(UNOPTIMISED.map(OsString::from)),
                ("-O", BuildPurpose::UnitTests) => words.push("--test".into()),
                ("-O", _) => words.push(user_flags.optimisation.as_deref().unwrap_or(flag).into()),
                _ => words.push(flag.into()),
            }
        }
        words.extend(self.options.standard(language).map(OsString::from));
        words.extend(first.iter().map(OsString::from));
        words.extend(user_flags.others);
        words.extend(last.iter().map(OsString::from));
        words
    }

    /// Runs the compiler, keeps its warnings, and returns its stdout.
    pub fn compile(&mut self, first: &[&OsStr], last: &[&OsStr]) -> Result<String, BuildError> {
        let mut first = first.to_vec();
        if self.defines_online_judge {
            first.splice(..0, self.source.language.online_judge.map(OsStr::new));
        }
        let CompilerOutput { stdout, stderr } = self.run(self.command(&first, last))?;
        self.warnings = warnings::of_compiler(&stderr);
        Ok(stdout)
    }

    pub fn compiler_launch(&self, words: CommandLine) -> LaunchConfig {
        let folder = match self.source.language.kind {
            // Go looks for a module's packages from the working folder.
            LanguageKind::Go => self.compiled_path.parent().unwrap_or(&self.folder.path),
            LanguageKind::Rust => self.options.checkout.as_ref().unwrap_or(&self.folder.path),
            _ => &self.folder.path,
        };
        let mut compiler =
            LaunchConfig { folder: Some(folder.into()), ..self.with_environment(words) };
        // Otherwise a typo in the name of a toolchain would start a download.
        if self.options.user_flags(self.source.language).toolchain.is_some() {
            compiler.environment.insert("RUSTUP_AUTO_INSTALL", "0".into());
        }
        compiler
    }

    pub fn run(&self, words: CommandLine) -> Result<CompilerOutput, BuildError> {
        let run = self.compiler_launch(words).run_without_a_verdict("", COMPILER_SECONDS)?;
        let stdout = self.with_user_paths(&run.output);
        let mut stderr = String::new();
        for line in self.with_user_paths(run.stderr()).lines().filter(|line| !line.contains(DRIVER))
        {
            stderr.extend([line, "\n"]);
        }
        if run.exit_reason == ExitReason::Success {
            return Ok(CompilerOutput { stdout, stderr });
        }
        if let Some(pattern) =
            FULL_DISK.iter().find(|&pattern| stderr.to_lowercase().contains(pattern))
        {
            return Err(harness::disk_full_error(pattern).into());
        }
        Err(BuildError::compile_error(match run.exit_reason {
            ExitReason::Code(_) | ExitReason::Signal(_) => stderr + &stdout,
            _ => "the compiler ran out of time or memory".into(),
        }))
    }
}
