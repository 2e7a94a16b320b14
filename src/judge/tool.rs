//! One of the user's tools: a generator, a brute force or a checker. Whatever goes wrong in a tool
//! is an error that names it, and never the solution's verdict.

use super::failure::{self, Failure};
use super::problem::{Each, Problem};
use crate::files::{self, LARGEST_INPUT_MB};
use crate::harness::{self, cases, Comparison, Ending, Job, Run, Scratch, Verdict};
use crate::languages::{self, Program, Role, Series, Setup, Submitted};
use crate::paragraph::Paragraph;
use crate::{text, Result};
use std::path::{Path, PathBuf};

pub const OUTPUT_CAP: u64 = LARGEST_INPUT_MB << 20;
const CHECKER_OUTPUT_CAP: u64 = 1 << 20;
/// Files such as `gen.in` or `checker.h` are no programs.
const NO_PROGRAMS: [&str; 8] = ["in", "out", "ans", "txt", "md", "h", "hpp", "class"];

pub struct Tool {
    pub path: PathBuf,
    pub program: Program,
}

/// The role that a file has by its name.
fn role_of(path: &Path) -> Option<Role> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match path.file_stem()?.to_str()? {
        _ if NO_PROGRAMS.contains(&&*ending) || ending.ends_with('~') => None,
        "gen" => Some(Role::Generator),
        "brute" => Some(Role::Brute),
        "checker" => Some(Role::Checker),
        _ => None,
    }
}

/// Whether the file is a tool, a source or a header.
pub fn is_code(path: &Path) -> bool {
    let is_a_header = path.extension().is_some_and(|ending| ending == "h" || ending == "hpp");
    role_of(path).is_some() || languages::of_file(path).is_some() || is_a_header
}

/// The file in a problem's folder that has this role.
pub fn find(role: Role, folder: &Path) -> Result<Option<PathBuf>> {
    let mut paths = files::paths_in(folder);
    paths.retain(|path| role_of(path) == Some(role) && path.is_file());
    // An executable beside a source was most likely made from it, and may be stale.
    if paths.iter().any(|path| languages::of_file(path).is_some()) {
        paths.retain(|path| languages::of_file(path).is_some());
    }
    if let [one, other, ..] = &paths[..] {
        let [one, other] = [one, other].map(text::path);
        return Err(format!("both {one} and {other} could be the {role}: keep one"));
    }
    Ok(paths.pop())
}

fn blame(role: Role, path: &Path, fault: &str) -> String {
    format!("the {role} {} is at fault, not the solution: {}", text::path(path), fault.trim_end())
}

impl Tool {
    pub fn build(problem: &dyn Problem, path: &Path, setup: &Setup) -> Result<Tool> {
        let file = Submitted::File(path.into());
        let built = match setup.role {
            Role::Brute => problem.build(&file, setup),
            _ => Program::build(&file, setup),
        };
        let program = built.map_err(|error| {
            let fault = Failure::of_build(error).map_or_else(|fault| fault, |it| it.message());
            blame(setup.role, path, &fault)
        })?;
        Ok(Tool { path: path.into(), program })
    }

    pub fn blame(&self, fault: &str) -> String {
        blame(self.program.setup.role, &self.path, fault)
    }

    /// What a generator or a brute force prints for each job, as `accept` takes it.
    pub fn outputs<'a, T>(
        &'a self,
        jobs: Vec<Job<'a>>,
        accept: impl Fn(&Job, String) -> Result<T> + 'a,
    ) -> Each<'a, T> {
        let mut series = Series::new(&self.program, jobs.clone());
        Box::new(jobs.into_iter().enumerate().map(move |(position, job)| {
            let take = |run: Result<Run>| {
                let run = run.map_err(|error| self.blame(&error))?;
                accept(&job, self.text_of(&run, job.input)?)
            };
            let run = series.run(position, OUTPUT_CAP);
            if run.as_ref().is_ok_and(|run| run.is_from_a_batch) {
                return take(run).or_else(|_| take(self.program.run(job.clone())));
            }
            take(run)
        }))
    }

    /// The output, as it would be read from a saved file.
    fn text_of(&self, run: &Run, input: &str) -> Result<String> {
        self.expect_a_normal_end(run, input, &[])?;
        if self.program.setup.role == Role::Generator && run.output.trim_ascii().is_empty() {
            harness::expect_room(0)?;
            return Err(self.blame("it printed nothing"));
        }
        let text =
            text::utf8(&run.output).map_err(|error| self.blame(&format!("its output {error}")))?;
        Ok(cases::clean(text))
    }

    /// Asks a checker, which has testlib's arguments and statuses.
    pub fn check(&self, input: &str, output: &[u8], answer: &str) -> Result<Comparison> {
        let scratch = Scratch::new()?;
        let arguments = vec![
            scratch.write("input", input)?.into(),
            scratch.write("output", output)?.into(),
            scratch.write("answer", answer)?.into(),
        ];
        let run = self.program.run(Job { arguments, ..Job::new("", CHECKER_OUTPUT_CAP) });
        let run = run.map_err(|error| self.blame(&error))?;
        if let Err(fault) = self.expect_a_normal_end(&run, "", &[1, 2]) {
            let output = text::section("The solution's output", output, 8);
            return Err(format!("{fault}\n{}{output}", failure::show_input(input))
                .trim_end()
                .into());
        }
        let verdict = match run.ending {
            Ending::Success => return Ok(Comparison::Same),
            Ending::Status(2) => Verdict::PresentationError,
            _ => Verdict::WrongAnswer,
        };
        let words = String::from_utf8_lossy(&[run.output, run.stderr].concat()).trim().into();
        Ok(Comparison::Rejected { verdict, words })
    }

    /// `statuses` are the exit statuses, beside 0, that are no fault.
    fn expect_a_normal_end(&self, run: &Run, input: &str, statuses: &[i32]) -> Result<()> {
        let is_normal = match run.ending {
            Ending::Status(status) => statuses.contains(&status),
            ending => ending == Ending::Success,
        };
        // An exception ends Python with status 1, which from a checker would mean WA.
        if is_normal && !self.program.stderr(run).shows_a_crash {
            return Ok(());
        }
        let mut failure = Failure::of_ending(run, &self.program);
        if self.program.setup.role == Role::Checker {
            failure.reason = failure.reason.with(Paragraph::section("Stdout", &run.output, 8));
        }
        failure.input = failure::show_input(input);
        Err(self.blame(&failure.message()))
    }
}
