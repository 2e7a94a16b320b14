//! Tells a solution that fails from a machine on which no such program runs.

use super::build::REMEDY;
use super::Solution;
use crate::judge::{Ending, Job, Limits, Program, Run, Workspace};
use crate::{text, Result};
use std::time::Duration;

impl Solution<'_> {
    /// An error if the run ended badly with no sign of life, and an empty program does so too.
    pub fn clear_the_machine(&self, run: &Run) -> Result<()> {
        let has_started = run.ending == Ending::Success || run.read_stdin;
        let check =
            || if has_started { Ok(()) } else { self.empty_program_fault(5).map_or(Ok(()), Err) };
        self.machine.get_or_init(check).clone()
    }

    /// A sanitizer may hang or die before `main`. Where it works, this costs one short run.
    pub fn sanitizer_fault(&self) -> Option<String> {
        self.build.as_ref().filter(|build| build.sanitizer.contains("address"))?;
        self.short_run(1).filter(|run| run.ending != Ending::Success && !run.read_stdin)?;
        self.empty_program_fault(1)
    }

    fn empty_program_fault(&self, seconds: u64) -> Option<String> {
        let build = self.build.as_ref()?;
        let run = build.empty_program().ok()?.short_run(seconds)?;
        let how = match run.ending {
            Ending::Success => return None,
            Ending::OverTime | Ending::Asleep => "hangs",
            _ => "fails",
        };
        let with = if build.sanitizer.is_empty() { "" } else { " with a sanitizer" };
        let fault = format!(
            "even an empty {} program{with} {how} here, so this machine is at fault. {REMEDY}\n{}",
            build.source.language.name,
            text::excerpt([run.stderr, run.output].concat(), 10)
        );
        Some(fault.trim_end().to_string())
    }

    fn short_run(&self, seconds: u64) -> Option<Run> {
        let limits =
            Limits { time: Duration::from_secs(seconds), memory_mb: 4096, ..Limits::default() };
        let program = &Program { limits, ..self.program.clone() };
        let job = Job { program, input: "1\n", output_cap: 1 << 20, metered: false };
        job.run(&mut Workspace::new().ok()?).ok()
    }
}
