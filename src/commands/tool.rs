//! The user's generator, brute force and checker. Whatever goes wrong in one is an error that
//! names it, and never the solution's verdict.

use crate::explain::{self, Judged};
use crate::files::LARGEST_INPUT_MB;
use crate::harness::{self, cases, Comparison, Ending, Metering, Run, Scratch, Verdict};
use crate::languages::{self, Context, Placement, Settings, Solution, Submitted};
use crate::notes::Notes;
use crate::paragraph::Paragraph;
use crate::problems::Case;
use crate::site::Terms;
use crate::{text, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, fs};

/// A generator or a checker gets this much, or `--time-limit` if that is more.
const LEAST_TIME: Duration = Duration::from_secs(5);
const MEMORY_MB: u64 = 2048;
/// Files such as `gen.in` or `checker.h` are no programs.
const NO_PROGRAMS: [&str; 8] = ["in", "out", "ans", "txt", "md", "h", "hpp", "class"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Generator,
    Brute,
    Checker,
}

#[derive(Clone)]
pub struct Tool {
    role: Role,
    pub path: PathBuf,
    pub program: Solution,
}

impl Role {
    /// The file in a problem's folder that has this role.
    pub fn find_in(self, folder: &Path) -> Result<Option<PathBuf>> {
        let stem = match self {
            Role::Generator => "gen",
            Role::Brute => "brute",
            Role::Checker => "checker",
        };
        let mut paths = Vec::new();
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let path = entry.path();
            let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            let is_a_program = !NO_PROGRAMS.contains(&&*extension) && !extension.ends_with('~');
            if path.file_stem() == Some(stem.as_ref()) && is_a_program && path.is_file() {
                paths.push(path);
            }
        }
        // An executable beside a source was most likely made from it, and may be stale.
        if paths.iter().any(|path| languages::of_file(path).is_some()) {
            paths.retain(|path| languages::of_file(path).is_some());
        }
        paths.sort();
        if let [one, other, ..] = &paths[..] {
            let [one, other] = [one, other].map(text::path);
            return Err(format!("both {one} and {other} could be the {self}: keep one"));
        }
        Ok(paths.pop())
    }

    fn blame(self, path: &Path, fault: &str) -> String {
        let path = text::path(path);
        format!("the {self} {path} is at fault, not the solution: {}", fault.trim_end())
    }
}

impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Role::Generator => "generator",
            Role::Brute => "brute force",
            Role::Checker => "checker",
        })
    }
}

impl Tool {
    /// `context` is the solution's. A brute force has its limits, but no tool has its options.
    pub fn build(role: Role, path: &Path, context: &Context) -> Result<Tool> {
        let Settings { time_limit, memory_limit_mb, announce, .. } = context.settings;
        let mut settings =
            Settings { time_limit, memory_limit_mb, announce, ..Settings::default() };
        let mut terms = context.terms;
        if role != Role::Brute {
            terms = Terms::GENEROUS;
            settings.memory_limit_mb = None;
        }
        let context =
            Context { terms, settings, notes: Notes::default(), placement: Placement::InPlace };
        let mut program = match languages::build(&Submitted::File(path.into()), &context) {
            Ok(Ok(program)) => program,
            Ok(Err(error)) => {
                return Err(role.blame(path, &Judged::compile_error(&error).message()))
            }
            Err(error) => return Err(role.blame(path, &error)),
        };
        if role != Role::Brute {
            let limits = &mut program.program.limits;
            limits.time = LEAST_TIME.max(time_limit.unwrap_or_default());
            limits.memory_mb = MEMORY_MB;
            limits.time_origin = format!("the limit of a {role}");
            limits.memory_origin = limits.time_origin.clone();
        }
        Ok(Tool { role, path: path.into(), program })
    }

    pub fn with_time_at_most(&self, time: Duration) -> Tool {
        Tool { program: self.program.with_time_at_most(time), ..self.clone() }
    }

    pub fn blame(&self, fault: &str) -> String {
        self.role.blame(&self.path, fault)
    }

    /// What a generator or a brute force prints.
    pub fn output(&self, arguments: &[OsString], input: &str) -> Result<String> {
        let run = self.run(arguments, input, &[])?;
        self.text_of(&run.output)
    }

    /// As it would be read from a saved file.
    pub fn text_of(&self, output: &[u8]) -> Result<String> {
        if self.role == Role::Generator && output.trim_ascii().is_empty() {
            harness::expect_room(0)?;
            return Err(self.blame("it printed nothing"));
        }
        let text =
            text::utf8(output).map_err(|error| self.blame(&format!("its output {error}")))?;
        Ok(cases::clean(text))
    }

    /// Asks a checker, which has testlib's arguments and statuses.
    pub fn check(&self, case: &Case, output: &[u8]) -> Result<Comparison> {
        let scratch = Scratch::new()?;
        let files = [
            scratch.write("input", &case.input)?.into(),
            scratch.write("output", output)?.into(),
            scratch.write("answer", &case.answer.text)?.into(),
        ];
        let run = self.run(&files, "", &[1, 2]).map_err(|fault| {
            let output = text::section("The solution's output", output, 8);
            format!("{fault}\n{}{output}", explain::show_input(&case.input)).trim_end().to_string()
        })?;
        let verdict = match run.ending {
            Ending::Success => return Ok(Comparison::Same),
            Ending::Status(2) => Verdict::PresentationError,
            _ => Verdict::WrongAnswer,
        };
        let words = String::from_utf8_lossy(&[run.output, run.stderr].concat()).trim().into();
        Ok(Comparison::Rejected { verdict, words })
    }

    /// `statuses` are those, beside 0, that are no fault.
    fn run(&self, arguments: &[OsString], input: &str, statuses: &[i32]) -> Result<Run> {
        let most_mb = if self.role == Role::Checker { 1 } else { LARGEST_INPUT_MB };
        let run = self.program.run_with(arguments, input, most_mb << 20, Metering::Quick);
        let run = run.map_err(|error| self.blame(&error))?;
        let ends_well = match run.ending {
            Ending::Status(status) => statuses.contains(&status),
            ending => ending == Ending::Success,
        };
        // An exception ends Python with status 1, which from a checker would mean WA.
        if ends_well && !self.program.stderr(&run).shows_a_crash {
            return Ok(run);
        }
        harness::expect_room(run.stream_bytes)?;
        let mut judged = Judged::bad_ending(&run, &self.program);
        if self.role == Role::Checker {
            judged.reason = judged.reason.with(Paragraph::section("Stdout", &run.output, 8));
        }
        if !input.is_empty() {
            judged.input = explain::show_input(input);
        }
        Err(self.blame(&judged.message()))
    }
}
