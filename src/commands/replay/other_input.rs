//! Looks for the command that works, where a program wants more than a number on stdin.

use super::Options;
use crate::harness::{Ending, Metering, Run};
use crate::languages::{Solution, Typed};
use crate::{text, transcript};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

/// Likely answers to a second question: a menu's first choice, or the pegs' names.
const ANSWERS: [&str; 5] =
    ["{n}\n1\n", "1\n{n}\n", "{n}\nA\nB\nC\n", "{n}\n1\n3\n2\n", "{n}\nn\n0\n"];
const PATIENCE: Duration = Duration::from_secs(1);

/// `failed` is the run with the number alone.
pub fn advice(
    solution: &Solution,
    path: &Path,
    disks: usize,
    failed: &Run,
    options: Options,
) -> Option<String> {
    let solution = solution.with_time_at_most(PATIENCE);
    let works = |arguments: &[OsString], input: &str| {
        let run = solution.run_with(arguments, input, 1 << 20, Metering::Quick);
        run.is_ok_and(|run| {
            run.ending == Ending::Success && transcript::learn(&run.output, options.pegs).is_ok()
        })
    };
    let language = solution.build.as_ref()?.source.language;
    let Typed { build, run } = language.by_hand.typed(&solution.context.tool(language), path);
    let build = build.map_or(String::new(), |build| build + " && ");
    let (want, command) = if !failed.read_stdin && works(&[disks.to_string().into()], "") {
        ("the number of disks as an argument", format!("{run} {disks}"))
    } else {
        let mut inputs = ANSWERS.iter().map(|answers| answers.replace("{n}", &disks.to_string()));
        let input = inputs.find(|input| failed.read_stdin && works(&[], input))?;
        ("more than one answer", format!("printf '{}' | {run}", input.escape_default()))
    };
    let want =
        text::paragraph(&format!("The program wants {want}. This command gets to its moves:"));
    Some(format!("{want}    {build}{command} | hanoi replay"))
}
