//! A solution that may be a function, as on LeetCode, or a whole program.
//!
//! Which it is, is not guessed from the source: both ways are tried. The function is what gets
//! judged, unless there is none or the file passes every case as a program.

use super::build::RESULT_VARIABLE;
use super::settings::Context;
use super::source::Source;
use super::{machine, Compiled, Solution};
use crate::harness::{Job, Metering, Program, Scratch, Trial};
use crate::site::{Call, Function};
use crate::Result;

pub fn build(context: &Context, source: &Source, function: Function) -> Result<Compiled> {
    let driver =
        function.drivers.iter().find(|driver| driver.extension == source.language.extensions[0]);
    let may_be_whole = source.language.is_interpreted || source.code.contains("main");
    let as_program = || machine::from_source(context, source, None);
    if may_be_whole && !driver.is_some_and(|driver| source.code.contains(driver.needs)) {
        return as_program();
    }
    match machine::from_source(context, source, driver)? {
        compiled if !may_be_whole => Ok(compiled),
        Err(error) => match as_program()? {
            // The site's form lacks its includes as a program, which would hide the real error.
            Err(_) if source.tokens().contains(&"Solution") => Ok(Err(error)),
            program => Ok(program),
        },
        Ok(called) if source.language.is_interpreted && !finds_function(&called)? => as_program(),
        called => match as_program()? {
            Ok(program) if passes(&program, function)? => Ok(Ok(program)),
            _ => Ok(called),
        },
    }
}

/// A script's driver creates its result file as soon as it has found the function.
fn finds_function(function: &Solution) -> Result<bool> {
    let folder = Scratch::new()?;
    let result = folder.path.join("found");
    let mut program = Program { answer_file: None, ..function.program.clone() };
    program.environment.insert(RESULT_VARIABLE, result.clone().into());
    Job {
        program: &program,
        input: "0\n",
        arguments: &[],
        output_cap: 1 << 24,
        metering: Metering::Exact,
    }
    .run()?;
    Ok(result.exists())
}

fn passes(program: &Solution, function: Function) -> Result<bool> {
    for Call { argument, value } in (function.all_calls)() {
        let run = program.run(&format!("{argument}\n"), 1 << 24, Metering::Quick)?;
        if Trial::new(run, &format!("{value}\n"), program.context.settings.strictness).is_failure()
        {
            return Ok(false);
        }
    }
    Ok(true)
}
