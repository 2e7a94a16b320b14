//! The commands that run no solution. Each returns its exit status.

use super::terminal::print;
use super::*;

pub fn list(_call: &Call) -> Result<u8> {
    let mut lines = String::new();
    for Problem { id, title, seconds, megabytes, rules, .. } in problems::ALL {
        let (Limit(seconds, _), Limit(megabytes, _)) = (seconds, megabytes);
        let bounds = text::join(rules.bounds(), ", ");
        lines += &format!("{id:18}{title:41}{seconds} s  {megabytes:4} MB  {bounds}\n");
    }
    print(&lines)
}

pub fn show(call: &Call) -> Result<u8> {
    print(call.problem()?.source)
}

pub fn info(call: &Call) -> Result<u8> {
    print(&describe(call.problem()?)?)
}

pub fn describe(problem: &'static Problem) -> Result<String> {
    let mut text = String::new();
    // The submission's header states the task and the formats, before it gives the idea away.
    for line in problem.source.lines().take_while(|line| !line.starts_with("// Idea:")) {
        text += line.strip_prefix("// ").unwrap_or_default();
        text.push('\n');
    }
    let Problem { id, seconds: Limit(time, why), megabytes: Limit(memory, whence), .. } = problem;
    text += &format!("Limits of {id}\n  time: {time} s ({why})\n");
    text += &format!("  memory: {memory} MB ({whence})\n");
    for bound in problem.rules.bounds() {
        text += &format!("  {}\n", bound.describe());
    }
    let sample = (Plan::built_in(problem)?.entries[0].load)()?;
    let [input, output] = [sample.text, sample.answer.text].map(|lines| text::indent(&lines));
    Ok(format!("{text}\nSample input\n{input}\nSample output\n{output}"))
}

pub fn cases(call: &Call) -> Result<u8> {
    let Plan { problem, mut entries, .. } = Plan::built_in(call.problem()?)?;
    let folder = Path::new(&call.operands[1]);
    let mut contents = Vec::new();
    entries.retain(|entry| !entry.needs_a_function);
    for entry in &entries {
        let case = (entry.load)()?;
        contents.push((folder.join(format!("{}.in", entry.name)), case.text));
        contents.push((folder.join(format!("{}.out", entry.name)), case.answer.text));
    }
    let taken = |path: &Path| {
        format!("{} exists with other contents, and is never overwritten", text::path(path))
    };
    if let Some((path, _)) = contents.iter().find(|(path, text)| files::clashes(path, text)) {
        return Err(format!("{}. Nothing was written", taken(path)));
    }
    files::create_folder(folder)?;
    for (path, text) in &contents {
        if !files::claim(path, text)? {
            return Err(taken(path));
        }
    }
    let cases = text::count(entries.len(), "case");
    print(&format!("{cases} of {} are in {}\n", problem.id, text::path(folder)))
}

pub fn answer(call: &Call) -> Result<u8> {
    let problem = call.problem()?;
    let input = files::read_stdin(files::LARGEST_INPUT_MB)?;
    let case = problem.case(input).map_err(|error| format!("bad input, {error}"))?;
    terminal::warn(&terminal::note_lines(&case.beyond_statement));
    print(&case.answer.text)
}

pub fn check(call: &Call) -> Result<u8> {
    let checked = checked(call);
    if let Some(report) = call.operands.get(4).map(Path::new) {
        if call.operands[1..4]
            .iter()
            .any(|file| files::absolute(file.as_ref()) == files::absolute(report))
        {
            return Err(format!("{} cannot be the report too", text::path(report)));
        }
        let (Ok((_, message)) | Err(message)) = &checked;
        fs::write(report, message).map_err(|error| files::cannot("write", report, error))?;
    }
    let (status, message) = checked?;
    terminal::warn(&message);
    Ok(status)
}

/// The status and the message.
fn checked(call: &Call) -> Result<(u8, String)> {
    let paths: Vec<&Path> = call.operands.iter().map(Path::new).collect();
    let problem = call.problem()?;
    let case = plan::read_case(problem, paths[1], paths.get(3).copied())?;
    let output = files::read(paths[2], files::LARGEST_OUTPUT_MB)?;
    let trial = Trial::of_output(&case, text::without_bom(&output), false);
    let mut message = explain::remark(&trial, problem.site).unwrap_or_default().to_string();
    if !trial.is_accepted() {
        let mut evidence = Evidence::default();
        evidence.add(&case, &trial);
        let mut explanation = explain::wrong_output(&case, &trial);
        evidence.complete(&mut explanation, problem);
        message = explanation.message();
    }
    let message = format!("{}  {message}", trial.verdict()).trim_end().to_string() + "\n";
    let status = match trial.verdict() {
        Verdict::Accepted => 0,
        Verdict::PresentationError => 2,
        _ => 1,
    };
    Ok((status, terminal::note_lines(&case.beyond_statement) + &message))
}

pub fn generate(call: &Call) -> Result<u8> {
    let problem = call.problem()?;
    let seed = call.seed()?;
    if !call.has(SEED) {
        terminal::warn(&format!("seed {seed}\n"));
    }
    let mut random = Random::new(seed, 0);
    let size = Size::at(random.within(0..=Size::FULL));
    print(&problem.rules.generate(&mut random, size))
}
