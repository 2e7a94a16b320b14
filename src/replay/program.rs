//! Builds a program, and finds out how it takes its number of disks.

use super::result::{Options, ReplayResult};
use super::run::{self, SizedRun};
use super::sizes::{self, USUAL_DISKS};
use crate::judge::explain::Failure;
use crate::judge::{Role, UserOptions};
use crate::languages::{Program, ProgramSpec, Source};
use crate::messages::error::{Error, Result};
use crate::messages::hints::Hints;
use crate::site::{ours, SiteLimits};
use crate::util::text;
use std::path::Path;

const SITE_LIMITS: SiteLimits = SiteLimits { seconds: ours(4), ..SiteLimits::GENEROUS };
const MAY_WANT_MORE: &str = "The program may want more than one number, so it gets no verdict. \
    Give it its answers yourself, and pipe the moves in:";

pub fn replay_program(
    path: &Path,
    settings: UserOptions,
    options: Options,
) -> Result<ReplayResult> {
    let disks = options.disks.unwrap_or(USUAL_DISKS);
    let spec = ProgramSpec::File(path.into());
    let build_options = Role::Solution.build_options(&spec, SITE_LIMITS, &settings);
    let solution = match Program::build(&spec, &build_options) {
        Ok(solution) => solution,
        Err(error) => return Ok(ReplayResult::of_failure(Failure::of_build(error)?, disks)),
    };
    let mut replayed = replay_built(&solution, path, options)?;
    replayed.notes.extend(solution.notes.texts());
    Ok(replayed)
}

fn replay_built(solution: &Program, path: &Path, options: Options) -> Result<ReplayResult> {
    let disks = options.disks.unwrap_or(USUAL_DISKS);
    let first = SizedRun::new(solution, disks)?;
    let reads = first.run.read_stdin || solution.source().is_some_and(Source::may_reopen_stdin);
    let has_moves = first.has_moves(options);
    let held = Options { disks: if reads { Some(disks) } else { options.disks }, ..options };
    if !first.run.read_stdin && !has_moves && run::takes_an_argument(solution, disks, options) {
        let command = run::by_hand(solution, path, "", &format!(" {disks}")).unwrap_or_default();
        return with_advice_on_the_argument(first.judge(solution, None, held), &command);
    }
    let result = if reads && options.disks.is_none() {
        sizes::judge_each(solution, first, options)
    } else {
        first.judge(solution, None, held).map_err(Error::from)
    };
    let cause = match &result {
        Ok(failed) if failed.moves() == 0 => {
            format!("with {} on stdin, {}", failed.disks, failed.reason.headline)
        }
        Err(Error::Message(error)) if !has_moves => error.clone(),
        _ => return result,
    };
    if solution.source().is_some_and(|source| run::may_want_more(source, &cause)) {
        let command = run::by_hand(solution, path, r"printf 'FIRST\nSECOND\n' | ", "");
        let doubt = text::paragraph(MAY_WANT_MORE);
        return Err(format!("{cause}.\n{doubt}{}", command.unwrap_or_default()).into());
    }
    result
}

/// The advice explains the whole failure, so it takes the place of all hints.
fn with_advice_on_the_argument(
    result: Result<ReplayResult, String>,
    command: &str,
) -> Result<ReplayResult> {
    let advice = format!("  The program wants the number of disks as an argument. Run:\n{command}");
    let mut failed = result.map_err(|error| format!("{error}.\n{advice}"))?;
    failed.reason.hints = Hints::default();
    Ok(ReplayResult { reason: failed.reason.with(advice), ..failed })
}
