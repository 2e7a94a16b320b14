//! Builds and runs a program to get its moves.

use super::{judge, read, Options, Played, Replayed};
use crate::explain::{self, slips::LEAST_DISKS};
use crate::files::LARGEST_OUTPUT_MB;
use crate::judge::{os, Ending, Job, Verdict, Workspace};
use crate::languages::{self, Context, Settings, Submitted};
use crate::problems::{Limit, Problem, WITHOUT_REFERENCE};
use crate::puzzle::attempt::Grade;
use crate::text::{count, Notes};
use crate::transcript::is_shortest;
use crate::Result;
use std::path::Path;

pub fn run(path: &Path, settings: &Settings, options: Options, notes: &Notes) -> Result<Replayed> {
    let disks = options.disks.unwrap_or(LEAST_DISKS);
    let failed = |verdict, explanation| {
        let (grade, played) = (Err(verdict), Played::default());
        Replayed { grade, explanation, slip: None, disks, moves: 0, played }
    };
    let problem = &Problem { seconds: Limit::Ours(4), ..WITHOUT_REFERENCE };
    let context = Context { problem, settings, notes };
    os::catch_signals();
    let solution = match languages::build(context, &Submitted::File(path.into()))? {
        Ok(solution) => solution,
        Err(error) => return Ok(failed(Verdict::CompileError, explain::compile_error(&error))),
    };
    let mut workspace = Workspace::new()?;
    let mut run = |disks: usize| {
        let (input, output_cap) = (&format!("{disks}\n"), LARGEST_OUTPUT_MB << 20);
        Job { program: &solution.program, input, output_cap, metered: true }.run(&mut workspace)
    };
    let first = run(disks)?;
    solution.clear_the_machine(&first)?;
    if first.ending != Ending::Success {
        return Ok(failed(first.ending.verdict(), explain::bad_ending(&first, &solution)));
    }
    let transcript = read(&first.output, options)?;
    // Reading stdin proves nothing, so see whether another number changes the moves.
    let moves_in =
        |output: &[u8]| read(output, options).map(|transcript| transcript.steps().len()).ok();
    let moves = transcript.steps().len();
    let is_right = moves as u64 == (1 << disks) - 1 && is_shortest(transcript.steps());
    let takes_n = is_right || moves_in(&run(disks % 4 + 2)?.output) != Some(moves);
    if !takes_n {
        notes.add(format!("the program has its own number of disks, not the {disks} on stdin"));
        let settles = options.disks.filter(|_| transcript.doubt.is_some());
        return judge(transcript, Options { disks: settles, ..options }, notes);
    }
    let is_settled = options.disks.is_some() || transcript.doubt.is_none();
    let mut replayed =
        judge(transcript, Options { disks: is_settled.then_some(disks), ..options }, notes)?;
    if replayed.grade != Ok(Grade::Shortest) && replayed.slip.is_none() {
        let mut fails = |disks: usize| {
            let options = Options { disks: Some(disks), ..options };
            let judged = run(disks)
                .and_then(|run| judge(read(&run.output, options)?, options, &Notes::default()));
            judged.is_ok_and(|replayed| replayed.grade != Ok(Grade::Shortest))
        };
        let smallest = count((1..disks).find(|&disks| fails(disks)).unwrap_or(disks), "disk");
        let first_sentence =
            replayed.explanation.hint.split_inclusive(". ").next().unwrap_or_default();
        replayed.explanation.hint =
            format!("{first_sentence}The smallest tower that fails has {smallest}.");
    }
    Ok(replayed)
}
