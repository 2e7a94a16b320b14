//! Builds one source, and tells whose fault it is if that fails.

use super::build::{Build, Stop, DRIVER};
use super::{limits, Compiled, Options, Source};
use crate::judge::{Clues, Report, Scratch, Verdict};
use crate::problems::{Driver, Problem};
use crate::{text, Result};

const ERROR_LINES: usize = 30;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub options: &'a Options,
    pub driver: Option<&'static Driver>,
}

impl<'a> Request<'a> {
    pub fn build(self) -> Result<Compiled> {
        let language = self.source.language;
        let mut checks = self.driver.map_or("", |driver| driver.checks);
        let mut notes = Vec::new();
        if self.options.sanitize && language.sanitizer.is_empty() {
            notes
                .push(format!("{} has no sanitizer, so --sanitize changes nothing", language.name));
        } else if self.options.sanitize {
            checks = language.sanitizer;
        }
        loop {
            let mut build = self.start(checks, notes.clone())?;
            let words = match (language.recipe)(&mut build) {
                Ok(command) => return Ok(Compiled::Ready(Box::new(build.finish(command)))),
                Err(Stop::Error(error)) => return Err(error),
                Err(Stop::Refused(words)) => build.clues.renamed(&words),
            };
            // An error in the source names its file. Anything else may be the tool's own fault.
            if words.contains(&self.source.name) || self.builds_an_empty_program(checks)? {
                return Ok(Compiled::CompileError(compile_error(&build, &words)));
            }
            let tool =
                text::path(self.options.compiler.as_deref().unwrap_or(language.tool.as_ref()));
            if checks.is_empty() {
                let fault = if self.options.flags.is_empty() {
                    "toolchain"
                } else {
                    "toolchain or a --flag"
                };
                return Err(format!(
                    "{tool} cannot build even an empty program, so the {fault} is at fault:\n{}",
                    text::excerpt(words, ERROR_LINES).trim_end()
                ));
            }
            notes.push(format!(
                "{tool} cannot build with a sanitizer here, so this ran without one"
            ));
            checks = "";
        }
    }

    fn start(self, checks: &'static str, mut notes: Vec<String>) -> Result<Build<'a>> {
        let language = self.source.language;
        let mut limits = limits::in_force(self.problem, Some(language), self.options);
        if self.options.sanitize && !checks.is_empty() {
            limits = limits::for_sanitizer(limits);
        }
        let stack_mb = super::allow_stack(limits.memory_mb, &mut notes);
        let mut clues = Clues {
            full_heap: language.full_heap,
            hints: language.hints,
            foreign_frames: vec![DRIVER, "node:internal"],
            named_file: self.source.named_file(),
            needs_stdin: self.driver.is_none() && !self.source.may_reopen_stdin(),
            ..Clues::default()
        };
        if checks.is_empty() && language.sanitizer.contains("address") {
            clues.after_signal = "Add --sanitize to look for the line that is at fault.";
        }
        Ok(Build {
            request: self,
            scratch: Scratch::new()?,
            limits,
            stack_mb,
            checks,
            clues,
            notes,
        })
    }

    fn builds_an_empty_program(self, checks: &'static str) -> Result<bool> {
        let language = self.source.language;
        let source = Source::built_in(language, language.empty_program);
        let mut build =
            Request { source: &source, driver: None, ..self }.start(checks, Vec::new())?;
        match (language.recipe)(&mut build) {
            Err(Stop::Error(error)) => Err(error),
            outcome => Ok(outcome.is_ok()),
        }
    }
}

fn compile_error(build: &Build, words: &str) -> Report {
    let source = build.request.source;
    let mut hint = build.clues.hint_for(words).unwrap_or_default().to_string();
    if let Err(error) = text::utf8(&source.bytes) {
        hint = format!("{} {error}. Save it as UTF-8.", text::escape(&source.name));
    }
    Report::new(Verdict::CompileError, "the solution does not compile")
        .with(&text::excerpt(words, ERROR_LINES))
        .with_hint(&hint)
}
