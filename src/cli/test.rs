//! `hanoi test`

use super::table::Table;
use super::Call;
use crate::golden::{self, Plan};
use crate::languages::{self, Compiled, Options, Solution};
use crate::{files, judge, problems, text, Result};

pub fn run(call: &Call) -> Result<u8> {
    let solution = call.solution()?;
    let options = call.judge_options()?;
    let fail_fast = call.has("--fail-fast");
    let plans = plans(call)?;
    let mut table = Table::new(call, &plans);
    judge::catch_signals();
    for plan in &plans {
        let outcome = judge_plan(plan, &solution, &options, fail_fast, &mut table);
        if judge::caught_signal().is_some() {
            let cases = text::count(table.cases_run(), "case");
            table.interrupt()?;
            return Err(format!("interrupted after {cases}"));
        }
        outcome?;
        if fail_fast && table.has_failed() {
            break;
        }
    }
    table.finish()
}

fn judge_plan(
    plan: &Plan,
    solution: &Solution,
    options: &Options,
    fail_fast: bool,
    table: &mut Table,
) -> Result<()> {
    let id = plan.problem.id;
    let judge = match languages::build(plan.problem, solution, options)? {
        Compiled::Ready(judge) => judge,
        Compiled::CompileError(report) => return table.add_compile_error(id, report),
    };
    golden::run(plan, &judge, fail_fast, |judged| table.add(id, &judge, judged))?;
    table.add_notes_of(&judge);
    Ok(())
}

fn plans(call: &Call) -> Result<Vec<Plan>> {
    let only = call.value("--case").map(|name| name.to_string_lossy());
    let picks_cases = call.has("--dir") || only.is_some();
    if call.operands.is_empty() {
        if picks_cases || call.has("--input") || !call.trailing.is_empty() {
            let options = "--dir, --case, --input and -- COMMAND";
            return Err(format!("{options} need a problem's ID. `hanoi list` shows the IDs"));
        }
        return problems::ALL.iter().map(|problem| Plan::new(problem, None, None)).collect();
    }
    let problem = call.problem()?;
    let plan = match call.value("--input") {
        None => Plan::new(problem, call.path("--dir"), only.as_deref()),
        Some(_) if picks_cases => Err("--input cannot be combined with --dir or --case".into()),
        Some(dash) if dash == "-" => {
            Plan::of_input(problem, &files::read_stdin(files::LARGEST_INPUT_MB)?)
        }
        Some(input) => Plan::of_input(problem, input.as_encoded_bytes()),
    };
    Ok(vec![plan?])
}
