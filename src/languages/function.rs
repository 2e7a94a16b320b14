//! A solution that may be a function, as on LeetCode, or a whole program.
//!
//! Which it is, is not guessed from the source: both ways are tried. The function is what gets
//! judged, unless there is none or the file passes every case as a program.

use super::*;

pub fn build<'a>(
    context: Context<'a>,
    source: &Source,
    drivers: &'static [Driver],
) -> Result<Compiled<'a>> {
    let driver = drivers.iter().find(|driver| driver.extension == source.language.extensions[0]);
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
        Ok(function) if source.language.is_interpreted && !finds_function(&function)? => {
            as_program()
        }
        function => match as_program()? {
            Ok(program) if passes(&program)? => Ok(Ok(program)),
            _ => Ok(function),
        },
    }
}

/// A script's driver creates its result file as soon as it has found the function.
fn finds_function(function: &Solution) -> Result<bool> {
    let folder = Scratch::new()?;
    let result = folder.path.join("found");
    let mut program = Program { answer_file: None, ..function.program.clone() };
    program.environment.push((RESULT_VARIABLE, result.clone().into()));
    let (_, input) = &function.context.problem.rules.test_inputs()[0];
    Job { program: &program, input, output_cap: 1 << 24, metered: true }.run()?;
    Ok(result.exists())
}

fn passes(program: &Solution) -> Result<bool> {
    let problem = program.context.problem;
    for (_, input) in problem.rules.test_inputs() {
        if !program.judge_quickly(&problem.generated_case(input)?)?.is_accepted() {
            return Ok(false);
        }
    }
    Ok(true)
}
