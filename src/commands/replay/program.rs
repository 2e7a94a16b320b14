//! Builds and runs a program to get its moves.

use super::{judge, read, Options, Replayed};
use crate::explain::{slips::LEAST_DISKS, Judged};
use crate::files::LARGEST_OUTPUT_MB;
use crate::judge::{os, Ending, Job, Workspace};
use crate::languages::{self, Context, Settings, Submitted};
use crate::problems::{Limit, Problem, WITHOUT_REFERENCE};
use crate::puzzle::attempt::Grade;
use crate::text::{count, Notes};
use crate::transcript::is_shortest;
use crate::Result;
use std::path::Path;

pub fn run(path: &Path, settings: &Settings, options: Options, notes: &Notes) -> Result<Replayed> {
    let disks = options.disks.unwrap_or(LEAST_DISKS);
    let failed = |judged| Replayed { judged, disks, ..Replayed::default() };
    let problem = &Problem { seconds: Limit::Ours(4), ..WITHOUT_REFERENCE };
    let context = Context { problem, settings, notes };
    os::catch_signals();
    let solution = match languages::build(context, &Submitted::File(path.into()))? {
        Ok(solution) => solution,
        Err(error) => return Ok(failed(Judged::compile_error(&error))),
    };
    let mut workspace = Workspace::new()?;
    let mut run = |disks: usize| {
        let (input, output_cap) = (&format!("{disks}\n"), LARGEST_OUTPUT_MB << 20);
        Job { program: &solution.program, input, output_cap, metered: true }.run(&mut workspace)
    };
    let first = run(disks)?;
    solution.clear_the_machine(&first)?;
    if first.ending != Ending::Success {
        return Ok(failed(Judged::bad_ending(&first, &solution)));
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
    if replayed.grade != Some(Grade::Shortest) && replayed.slip.is_none() {
        let mut fails = |disks: usize| {
            let options = Options { disks: Some(disks), ..options };
            let judged = run(disks)
                .and_then(|run| judge(read(&run.output, options)?, options, &Notes::default()));
            judged.is_ok_and(|replayed| replayed.grade != Some(Grade::Shortest))
        };
        let smallest = count((1..disks).find(|&disks| fails(disks)).unwrap_or(disks), "disk");
        let hint = &mut replayed.judged.explanation.hint;
        let first_sentence = hint.split_inclusive(". ").next().unwrap_or_default();
        *hint = format!("{first_sentence}The smallest tower that fails has {smallest}.");
    }
    Ok(replayed)
}
