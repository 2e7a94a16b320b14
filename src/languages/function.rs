//! A solution that may be a function, as on LeetCode, or a whole program.
//!
//! Which it is, is not guessed from the source: both ways are tried. The function is what gets
//! judged, unless there is none or the file passes every case as a program.

use super::build::RESULT_VARIABLE;
use super::{Compiled, Request};
use crate::judge::{Answer, Job, Judge, Scratch};
use crate::problems::{Driver, Problem};
use crate::{text, Result};

pub fn build(whole: Request, name: &str, drivers: &'static [Driver]) -> Result<Compiled> {
    let source = whole.source;
    let driver = drivers.iter().find(|driver| driver.extension == source.language.extensions[0]);
    let may_be_whole = source.language.is_interpreted || source.code.contains("main");
    let as_program = || {
        let mut compiled = whole.build()?;
        if let Compiled::Ready(program) = &mut compiled {
            let remark = format!(
                "No function `{name}` could be called, so the file ran as a whole program."
            );
            program.clues.remarks.push(text::paragraph(&remark));
        }
        Ok(compiled)
    };
    if may_be_whole && !driver.is_some_and(|driver| source.code.contains(driver.needs)) {
        return as_program();
    }
    match (Request { driver, ..whole }).build()? {
        compiled if !may_be_whole => Ok(compiled),
        Compiled::CompileError(error) => match as_program()? {
            // The site's form lacks its includes as a program, which would hide the real error.
            Compiled::CompileError(_) if source.tokens().contains(&"Solution") => {
                Ok(Compiled::CompileError(error))
            }
            program => Ok(program),
        },
        Compiled::Ready(function)
            if source.language.is_interpreted && !finds_function(&function, whole.problem)? =>
        {
            as_program()
        }
        function => match whole.build()? {
            Compiled::Ready(program) if passes(&program, whole.problem)? => {
                Ok(Compiled::Ready(program))
            }
            _ => Ok(function),
        },
    }
}

/// A script's driver creates its result file as soon as it has found the function.
fn finds_function(judge: &Judge, problem: &Problem) -> Result<bool> {
    let result = judge.folder.path().join("found");
    let mut program = judge.program.clone();
    program.answer = Answer::Stdout;
    program.environment.push((RESULT_VARIABLE, result.clone().into()));
    let (_, input) = &problem.rules.test_inputs()[0];
    let job =
        Job { program: &program, input, limits: &judge.limits, output_cap: 1 << 24, metered: true };
    job.run(&Scratch::new()?)?;
    Ok(result.exists())
}

fn passes(program: &Judge, problem: &Problem) -> Result<bool> {
    let scratch = Scratch::new()?;
    for (_, input) in problem.rules.test_inputs() {
        if !program.judge_quickly(&problem.generated_case(input)?, &scratch)?.report.accepted() {
            return Ok(false);
        }
    }
    Ok(true)
}
