//! Finds the cases to run: the built-in ones, or those in a user's folder.

use super::*;

/// A note names this many of the files that are not run.
const SKIPPED_NAMED: usize = 3;
const NO_ANSWER: &str = "no answer file: answered by the reference";

/// A file's name and contents.
pub(super) type File = (&'static str, &'static [u8]);
/// Each ID of `bin/` or `testdata/`, with its golden files.
const TESTDATA: &[(&str, &[File])] = include!(concat!(env!("OUT_DIR"), "/testdata.rs"));

pub struct Plan {
    pub problem: &'static Problem,
    pub entries: Vec<Entry>,
    pub note: Option<String>,
}

pub struct Entry {
    pub name: String,
    /// Called only when the case's turn comes, because answers can be large.
    pub load: Box<dyn Fn() -> Result<Case> + Sync>,
    /// Such a case is no input for a whole program.
    pub needs_a_function: bool,
    pub remark: Option<String>,
}

impl Entry {
    fn new(name: &str, load: impl Fn() -> Result<Case> + Sync + 'static) -> Entry {
        Entry { name: name.into(), load: Box::new(load), needs_a_function: false, remark: None }
    }
}

/// Reads an input, and compares its answer file with the reference. However the two were saved,
/// the case has the judge's usual layout.
pub fn read_case(problem: &Problem, input: &Path, answer: Option<&Path>) -> Result<Case> {
    let case = problem.case(files::read(input, LARGEST_INPUT_MB)?);
    let case = case.map_err(|error| format!("bad test data: {}, {error}", text::path(input)))?;
    let Some(path) = answer else { return Ok(case) };
    let answer = files::read(path, LARGEST_OUTPUT_MB)?;
    text::refuse_utf16(&answer).map_err(|error| format!("{} {error}", text::path(path)))?;
    let trial = Trial::of_output(&case, text::without_bom(&answer), false);
    if trial.verdict() == Verdict::WrongAnswer {
        let (path, message) = (text::path(path), explain::wrong_output(&case, &trial).message());
        return Err(format!("bad test data: the reference contradicts {path}, {message}"));
    }
    Ok(case)
}

impl Plan {
    /// The files of `testdata/`, and then the generated cases.
    pub fn built_in(problem: &'static Problem) -> Result<Plan> {
        let mut entries = Vec::new();
        for (name, input, answer) in golden(problem.id, golden_files(problem.id))? {
            let blame = format!("bad test data: testdata/{}/{name}.in", problem.id);
            entries.push(Entry::new(&name, move || {
                let mut case = problem.case(input).map_err(|error| format!("{blame}, {error}"))?;
                case.answer.text = answer.to_string();
                Ok(case)
            }));
        }
        for (name, input) in problem.rules.test_inputs() {
            entries.push(Entry::new(&name, move || problem.generated_case(input.clone())));
        }
        if let Some(function) = problem.site.function {
            let entry = Entry::new("one-process", move || Ok((function.all_calls)()));
            entries.push(Entry { needs_a_function: true, ..entry });
        }
        Ok(Plan { problem, entries, note: None })
    }

    /// The files of `testdata/` alone.
    pub fn without_reference(id: &str) -> Result<Plan> {
        let clean = |text: &str| text.lines().flat_map(|line| [line, "\n"]).collect();
        let mut entries = Vec::new();
        for (name, input, answer) in golden(id, golden_files(id))? {
            entries.push(Entry::new(&name, move || {
                let answer = Answer::other(clean(answer), |_| None);
                Ok(Case { text: clean(input), answer, n: 0, beyond_statement: None })
            }));
        }
        let problem = Problem { id: String::from(id).leak(), ..WITHOUT_REFERENCE };
        Ok(Plan { problem: Box::leak(Box::new(problem)), entries, note: lacks_reference(id) })
    }

    /// For one input that the user gave, in any spacing.
    pub fn of_input(problem: &'static Problem, input: &[u8]) -> Result<Plan> {
        let case = problem.case(input).map_err(|error| format!("bad input, {error}"))?;
        let entries = vec![Entry::new("input", move || problem.generated_case(case.text.clone()))];
        Ok(Plan { problem, entries, note: None })
    }

    pub fn of_folder(problem: &'static Problem, folder: &Path, only: Option<&str>) -> Result<Plan> {
        let mut entries = Vec::new();
        let mut skipped = Vec::new();
        let paths = sorted_files(folder)?;
        for same_name in paths.chunk_by(|one, other| one.file_stem() == other.file_stem()) {
            let find = |kind| {
                let is_it = |path: &&PathBuf| {
                    path.extension().unwrap_or_default().eq_ignore_ascii_case(kind)
                };
                same_name.iter().find(is_it).cloned()
            };
            let name = name_of(&same_name[0]);
            // `hanoi stress` saves all problems' cases in one folder, as ID-1, ID-2 and so on.
            let owner = name.rsplit_once('-').and_then(|(id, _)| problems::find(id).ok());
            let foreign = owner.filter(|owner| owner.id != problem.id && only.is_none());
            match (find("in"), find("ans").or(find("out")), foreign) {
                (Some(input), _, Some(owner)) => {
                    skipped.push(format!("{}, a case of {}", text::path(input), owner.id))
                }
                (Some(input), answer, None) => {
                    let remark = answer.is_none().then(|| NO_ANSWER.into());
                    let load = move || read_case(problem, &input, answer.as_deref());
                    entries.push(Entry { remark, ..Entry::new(&name, load) })
                }
                (None, Some(answer), _) => {
                    skipped.push(format!("{}, which has no .in file beside it", text::path(answer)))
                }
                (None, None, _) => {}
            }
        }
        if skipped.len() > SKIPPED_NAMED + 1 {
            let others = skipped.split_off(SKIPPED_NAMED).len();
            skipped.push(format!("and {others} more"));
        }
        let skipped = (!skipped.is_empty()).then(|| format!("skipped {}", skipped.join("; ")));
        if entries.is_empty() {
            let (folder, id) = (text::path(folder), problem.id);
            let error = format!("{folder} holds no test case for {id}: expected NAME.in files");
            return Err(text::join([error].into_iter().chain(skipped), "\n"));
        }
        let plan = Plan { problem, entries, note: skipped }.narrowed(only)?;
        // Faults of the data come out before any verdict, and all at once.
        let faults = plan.entries.iter().filter_map(|entry| (entry.load)().err());
        match text::join(faults, "\n") {
            faults if faults.is_empty() => Ok(plan),
            faults => Err(faults),
        }
    }

    pub fn narrowed(mut self, only: Option<&str>) -> Result<Plan> {
        if let Some(only) = only.map(text::escape) {
            let names = text::join(self.entries.iter().map(|entry| &entry.name), ", ");
            self.entries.retain(|entry| entry.name == only);
            if self.entries.is_empty() {
                return Err(format!("there is no case \"{only}\". The cases are: {names}"));
            }
        }
        Ok(self)
    }
}

fn name_of(path: &Path) -> String {
    text::path(path.file_stem().unwrap_or_default())
}

/// Without the hidden ones.
fn sorted_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        listing.map_err(|error| files::cannot("read the folder", folder, error))?;
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort_by_cached_key(|path| (natural_key(&name_of(path)), path.clone()));
    Ok(paths)
}

pub(super) fn golden_files(id: &str) -> &'static [File] {
    TESTDATA.iter().find(|(folder, _)| *folder == id).map_or(&[], |&(_, files)| files)
}

/// What is missing, if this is the ID of a submission that has no reference.
pub fn lacks_reference(id: &str) -> Option<String> {
    TESTDATA.iter().find(|(own, _)| *own == id && problems::find(id).is_err())?;
    Some(format!(
        "{id} has no reference in src/problems/, so only `cargo test {id}` and \
         `hanoi test {id} SOLUTION` work, on the files of testdata/{id}/. \
         See \"Add a submission\" in src/README.md"
    ))
}

/// Each case's name, input and answer.
pub fn golden(id: &str, files: &[File]) -> Result<Vec<(String, &'static str, &'static str)>> {
    let stem = |(name, _): &File| name.strip_suffix(".in").or(name.strip_suffix(".out"));
    let mut names: Vec<&str> = files.iter().filter_map(stem).collect();
    names.sort_by_cached_key(|name| (!name.starts_with("sample"), natural_key(name)));
    names.dedup();
    if names.is_empty() {
        return Err(format!("testdata/{id}/ holds no cases: add NAME.in with its NAME.out"));
    }
    let read = |stem: &str, kind: &str| {
        let name = format!("{stem}.{kind}");
        let file = files.iter().find(|file| file.0 == name);
        let file = file.ok_or("is missing: add it, or remove its partner".to_string());
        let text = file.and_then(|file| text::utf8(file.1));
        text.map_err(|error| format!("testdata/{id}/{} {error}", text::escape(name)))
    };
    let case = |name| Ok((text::escape(name), read(name, "in")?, read(name, "out")?));
    names.into_iter().map(case).collect()
}

/// Orders runs of digits by their value, so that 2 comes before 10.
fn natural_key(name: &str) -> (Vec<u8>, String) {
    let runs =
        name.as_bytes().chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit());
    let padded = runs.flat_map(|run| {
        let zeros = if run[0].is_ascii_digit() { 40usize.saturating_sub(run.len()) } else { 0 };
        [vec![b'0'; zeros], run.to_ascii_lowercase()].concat()
    });
    (padded.collect(), name.to_string())
}
