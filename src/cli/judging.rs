//! Reads the arguments of `test`, `stress` and `replay`, and has their outcome printed.

use super::*;
use std::time::Duration;

const DEFAULT_CASES: usize = 1000;

pub fn test(call: &Call) -> Result<u8> {
    let settings = settings(call, call.operands.get(1))?;
    let options = test::Options {
        fail_fast: call.has(FAIL_FAST),
        most_timeouts: if call.has(JSON) { usize::MAX } else { 3 },
        watch: call.has(CASE) || call.has(INPUT),
        progress: terminal::progress,
    };
    report::print(test::test(&plans(call)?, &settings, &options)?, call)
}

fn plans(call: &Call) -> Result<Vec<Plan>> {
    let only = call.value(CASE).map(|name| name.to_string_lossy());
    let picks_cases = call.has(DIR) || only.is_some();
    if call.operands.is_empty() {
        if picks_cases || call.has(INPUT) || !call.trailing.is_empty() {
            let options = format!("{DIR}, {CASE}, {INPUT} and {COMMAND} COMMAND");
            return Err(format!("{options} need a problem's ID. `hanoi list` shows the IDs"));
        }
        return problems::ALL.iter().map(|problem| Plan::built_in(problem)).collect();
    }
    let id = call.operands[0].to_string_lossy();
    let has_solution = call.operands.len() > 1 || !call.trailing.is_empty();
    let needs_none = has_solution && !call.has(DIR) && !call.has(INPUT);
    if needs_none && plan::lacks_reference(&id).is_some() {
        return Ok(vec![Plan::without_reference(&id)?.narrowed(only.as_deref())?]);
    }
    let problem = call.problem()?;
    let plan = match (call.value(INPUT), call.path(DIR)) {
        (None, None) => Plan::built_in(problem)?.narrowed(only.as_deref()),
        (None, Some(folder)) => Plan::of_folder(problem, folder, only.as_deref()),
        _ if picks_cases => Err(format!("{INPUT} cannot be combined with {DIR} or {CASE}")),
        (Some(dash), _) if dash == "-" => {
            Plan::of_input(problem, &files::read_stdin(files::LARGEST_INPUT_MB)?)
        }
        (Some(file), _) if is_a_path(file) => Err(format!(
            "{INPUT} takes the text itself. For a file, give: {INPUT} - < {}",
            text::path(file)
        )),
        (Some(input), _) => Plan::of_input(problem, input.as_encoded_bytes()),
    };
    Ok(vec![plan?])
}

/// No input has a slash, or a dot before a letter.
fn is_a_path(word: &OsStr) -> bool {
    let has_extension =
        Path::new(word).extension().is_some_and(|end| end.as_encoded_bytes() >= b"A".as_slice());
    has_extension || Path::new(word).parent().is_some_and(|folder| folder.is_dir())
}

pub fn stress(call: &Call) -> Result<u8> {
    let problem = call.problem()?;
    let settings = settings(call, call.operands.get(1))?;
    let plain = Settings { compiler: None, flags: Vec::new(), sanitize: false, ..settings.clone() };
    let cases = call.number(CASES, 1..=1_000_000_000)?.unwrap_or(DEFAULT_CASES);
    let max_n = call.number(MAX_N, problem.n().min()..=u32::MAX as usize)?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let options = stress::Options {
        inputs: stress::Inputs::new(problem, call.seed()?, cases, max_n.unwrap_or(usize::MAX)),
        against: call
            .path(AGAINST)
            .map(|path| Settings { submitted: Submitted::File(path.into()), ..plain }),
        jobs: call.number(JOBS, 1..=256)?.unwrap_or(cores),
        out: call.path(OUT).unwrap_or("failures".as_ref()),
        progress: terminal::progress,
    };
    report::print(stress::stress(&settings, &options)?, call)
}

pub fn replay(call: &Call) -> Result<u8> {
    let disks = call.number(DISKS, 1..=63)?;
    let pegs = call.value(PEGS).map(|pegs| pegs.to_string_lossy());
    let pegs = pegs.as_deref().map(three_names).transpose()?;
    let options = replay::Options { disks, pegs };
    let file = call.operands.first().filter(|&path| path != "-");
    let moves = match file.map(Path::new) {
        Some(path) if languages::of_file(path).is_some() => Moves::Program(settings(call, file)?),
        Some(path) => Moves::List(files::read(path, files::LARGEST_OUTPUT_MB)?),
        None => {
            if io::stdin().is_terminal() {
                let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                terminal::warn(&format!("Type or paste the moves, then end them with {key}.\n"));
            }
            Moves::List(files::read_stdin(files::LARGEST_OUTPUT_MB)?)
        }
    };
    report::print(replay::replay(moves, options)?, call)
}

fn three_names(list: &str) -> Result<[&str; 3]> {
    let names: Vec<&str> = list.split(',').map(str::trim).collect();
    let differ = |one: &str, other: &str| !one.is_empty() && !one.eq_ignore_ascii_case(other);
    match names[..] {
        [a, b, c] if differ(a, b) && differ(b, c) && differ(c, a) => Ok([a, b, c]),
        _ => {
            let rule = format!("{PEGS} must be three different names, as {}", PEGS.value);
            Err(format!("{rule}, found \"{}\"", text::preview(list)))
        }
    }
}

fn settings(call: &Call, solution: Option<&OsString>) -> Result<Settings> {
    let submitted = match (solution, call.trailing.is_empty()) {
        (None, true) => Submitted::BuiltIn,
        (None, false) => Submitted::Command(call.trailing.clone()),
        (Some(path), true) => Submitted::File(path.into()),
        _ => return Err(format!("give either a SOLUTION or {COMMAND} COMMAND, not both")),
    };
    let compiler = match call.path(COMPILER) {
        Some(path) if path.components().count() > 1 => Some(files::absolute(path)?.into()),
        name => name.map(OsString::from),
    };
    Ok(Settings {
        submitted,
        exact: call.has(EXACT),
        time_limit: call.number(TIME, 0.001..=86_400.0)?.map(Duration::from_secs_f64),
        memory_limit_mb: call.number(MEMORY, 1..=1 << 20)?,
        compiler,
        flags: call.values(FLAG).map(OsString::from).collect(),
        sanitize: call.has(SANITIZE),
        announce: Some(|line| terminal::warn(&format!("hanoi: {line}\n"))),
    })
}
