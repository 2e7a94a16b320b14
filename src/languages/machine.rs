//! Tells a solution that fails from a machine on which no such program builds or runs.

use super::build::{self, Cause, CompileError, Stop};
use super::function::Caller;
use super::settings::Context;
use super::source::Source;
use super::{Compiled, Solution};
use crate::harness::{self, Ending, Run};
use crate::{text, Result};

const BUILD_BYTES: u64 = 16 << 20;
const REMEDY: &str = "Lift any `ulimit -v`, or name another version with --compiler.";

/// Builds the source, and goes without a sanitizer that does not work here.
pub fn from_source(context: &Context, source: &Source, caller: Option<Caller>) -> Result<Compiled> {
    let Context { settings, notes, .. } = context;
    let language = source.language;
    let mut sanitizer = caller.map_or("", |caller| caller.driver.sanitizer);
    if settings.sanitize && language.sanitizer.is_empty() {
        notes.add(format!("{} has no sanitizer, so --sanitize changes nothing", language.name));
    } else if settings.sanitize {
        sanitizer = language.sanitizer;
    }
    let tool = text::path(context.tool(language));
    loop {
        let builds_at_all =
            || build::attempt(context, language.empty_source(), None, sanitizer).is_ok();
        let built = build::attempt(context, source.clone(), caller, sanitizer);
        // A linker dies of a full disk without saying so.
        if matches!(&built, Err(Stop::Refused(words)) if !words.contains(&source.name)) {
            harness::expect_room(BUILD_BYTES)?;
        }
        let note = match built {
            Ok(solution) => match solution.sanitizer_fault() {
                None => return Ok(Ok(solution)),
                Some(fault) if settings.sanitize => return Err(fault + "\nLeave out --sanitize."),
                _ => format!("the sanitizer of {tool} cannot run here, so this ran without it"),
            },
            Err(Stop::Error(error)) => return Err(error),
            // An error in the source names its file. Anything else may be the tool's own fault.
            Err(Stop::Refused(words)) if words.contains(&source.name) || builds_at_all() => {
                let standard = context.standard(language);
                let cause = Cause::Refused { words, standard, is_whole_program: caller.is_none() };
                return Ok(Err(CompileError {
                    source: source.clone().into(),
                    site: context.terms.site,
                    cause,
                }));
            }
            Err(Stop::Refused(words)) if sanitizer.is_empty() => {
                let or_flag = if settings.flags.is_empty() { "" } else { " or a --flag" };
                let paths = if settings.flags.is_empty() {
                    ""
                } else {
                    " A path in a flag must be absolute."
                };
                let blame = format!("so the toolchain{or_flag} is at fault. {REMEDY}{paths}");
                let words = text::excerpt(words, 30).trim_end().to_string();
                return Err(format!("{tool} cannot build even an empty program, {blame}\n{words}"));
            }
            Err(_) => format!("{tool} cannot build with a sanitizer here, so this ran without one"),
        };
        notes.add(note);
        sanitizer = "";
    }
}

impl Solution {
    /// An error if the run ended badly with no sign of life, and an empty program does so too.
    pub fn rule_out_the_machine(&self, run: &Run) -> Result<()> {
        let has_started = run.ending == Ending::Success || run.read_stdin;
        let check = || if has_started { None } else { self.empty_program_fault(5) };
        self.machine_fault.get_or_init(check).clone().map_or(Ok(()), Err)
    }

    /// A sanitizer may hang or die before `main`. Where it works, this costs one short run.
    fn sanitizer_fault(&self) -> Option<String> {
        self.build.as_ref().filter(|build| build.sanitizer.contains("address"))?;
        let run = self.program.clone().run_aside("1\n", 1).ok();
        run.filter(|run| run.ending != Ending::Success && !run.read_stdin)?;
        self.empty_program_fault(1)
    }

    fn empty_program_fault(&self, seconds: u64) -> Option<String> {
        let build = self.build.as_ref()?;
        let language = build.source.language;
        let empty =
            build::attempt(&self.context, language.empty_source(), None, build.sanitizer).ok()?;
        let run = empty.program.clone().run_aside("1\n", seconds).ok()?;
        let how = match run.ending {
            Ending::Success => return None,
            Ending::OverTime | Ending::Asleep => "hangs",
            _ => "fails",
        };
        let with = if build.sanitizer.is_empty() { "" } else { " with a sanitizer" };
        let fault = format!(
            "even an empty {} program{with} {how} here, so this machine is at fault. {REMEDY}\n{}",
            language.name,
            text::excerpt([run.stderr, run.output].concat(), 10)
        );
        Some(fault.trim_end().to_string())
    }
}
