//! A solution that may be a function, as on LeetCode, or a whole program.
//!
//! The source is not read to find out which: both ways are tried. The function is what gets
//! judged, unless there is none or the file passes every case as a program.

use super::build::{Request, RESULT_VARIABLE};
use super::Compiled;
use crate::judge::{Answer, Job, Judge, Scratch};
use crate::problems::{Driver, Problem};
use crate::{text, Result};

pub fn build(whole: Request, name: &str, drivers: &'static [Driver]) -> Result<Compiled> {
    let source = whole.source;
    let driver = drivers.iter().find(|driver| driver.extension == source.language.extensions[0]);
    let may_be_whole = source.language.is_interpreted || source.code.contains("main");
    let function = Request { driver, ..whole }.build()?;
    if !may_be_whole {
        return Ok(function);
    }
    let has_function = match &function {
        Compiled::Ready(judge) => {
            !source.language.is_interpreted || finds_function(judge, whole.problem)?
        }
        Compiled::CompileError(_) => false,
    };
    match (whole.build()?, function) {
        (Compiled::Ready(mut program), _) if !has_function => {
            let remark = format!(
                "No function `{name}` could be called, so the file ran as a whole program."
            );
            program.clues.remarks.push(text::paragraph(&remark));
            Ok(Compiled::Ready(program))
        }
        (Compiled::Ready(program), _) if passes(&program, whole.problem)? => {
            Ok(Compiled::Ready(program))
        }
        // Neither builds. Without the site's class, the file was meant as a program.
        (error, Compiled::CompileError(_)) if !source.tokens().contains(&"Solution") => Ok(error),
        (Compiled::CompileError(error), _) if source.language.is_interpreted => {
            Ok(Compiled::CompileError(error))
        }
        (_, function) => Ok(function),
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
