//! Finds the cases to run: the built-in ones, or those in a user's folder.

use super::*;

/// A note names this many of the files that are not run.
const SKIPPED_NAMED: usize = 3;

/// A file's name and contents.
pub(super) type File = (&'static str, &'static [u8]);
/// Each ID of `bin/` or `testdata/`, with its golden files.
const TESTDATA: &[(&str, &[File])] = include!(concat!(env!("OUT_DIR"), "/testdata.rs"));

pub struct Plan {
    pub problem: &'static Problem,
    pub entries: Vec<Entry>,
    pub note: Option<String>,
}

/// A case that is loaded only when its turn comes, because answers can be large.
pub struct Entry {
    pub name: String,
    pub(super) origin: Origin,
}

pub(super) enum Origin {
    Golden { input: &'static str, answer: &'static str },
    Generated(String),
    AllCalls,
    Files { input: PathBuf, answer: Option<PathBuf> },
}

impl Entry {
    pub fn load(&self, problem: &Problem) -> Result<Case> {
        let blame =
            |error| format!("bad test data: testdata/{}/{}.in, {error}", problem.id, self.name);
        match &self.origin {
            Origin::Golden { input, answer } if problems::find(problem.id).is_ok() => {
                let mut case = problem.case(input).map_err(blame)?;
                case.answer.text = answer.to_string();
                Ok(case)
            }
            Origin::Golden { input, answer } => {
                let clean = |text: &str| text.lines().flat_map(|line| [line, "\n"]).collect();
                let answer = Answer::other(clean(answer), |_| None);
                Ok(Case { text: clean(input), answer, n: 0, beyond_statement: None })
            }
            Origin::Generated(input) => problem.generated_case(input.clone()),
            Origin::AllCalls => Ok((problem.site.function.expect("it has a function").all_calls)()),
            Origin::Files { input, answer } => read_case(problem, input, answer.as_deref()),
        }
    }

    /// Such a case is no input for a whole program.
    pub fn needs_a_function(&self) -> bool {
        matches!(self.origin, Origin::AllCalls)
    }

    pub fn remark(&self) -> Option<String> {
        matches!(self.origin, Origin::Files { answer: None, .. })
            .then(|| "no answer file: answered by the reference".into())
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
        let mut entries = golden(problem.id, golden_files(problem.id).unwrap_or_default())?;
        for (name, input) in problem.rules.test_inputs() {
            entries.push(Entry { name, origin: Origin::Generated(input) });
        }
        if problem.site.function.is_some() {
            entries.push(Entry { name: "one-process".into(), origin: Origin::AllCalls });
        }
        Ok(Plan { problem, entries, note: None })
    }

    /// The files of `testdata/` alone.
    pub fn without_reference(id: &str) -> Result<Plan> {
        let entries = golden(id, golden_files(id).unwrap_or_default())?;
        let problem = Problem { id: String::from(id).leak(), ..problems::WITHOUT_REFERENCE };
        Ok(Plan { problem: Box::leak(Box::new(problem)), entries, note: lacks_reference(id) })
    }

    /// For one input that the user gave, in any spacing.
    pub fn of_input(problem: &'static Problem, input: &[u8]) -> Result<Plan> {
        let case = problem.case(input).map_err(|error| format!("bad input, {error}"))?;
        let entries = vec![Entry { name: "input".into(), origin: Origin::Generated(case.text) }];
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
                    entries.push(Entry { name, origin: Origin::Files { input, answer } })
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
        let faults = plan.entries.iter().filter_map(|entry| entry.load(problem).err());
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

pub(super) fn golden_files(id: &str) -> Option<&'static [File]> {
    TESTDATA.iter().find(|(folder, _)| *folder == id).map(|&(_, files)| files)
}

/// What is missing, if this is the ID of a submission that has no reference.
pub fn lacks_reference(id: &str) -> Option<String> {
    golden_files(id).filter(|_| problems::find(id).is_err())?;
    Some(format!(
        "{id} has no reference in src/problems/, so only `cargo test {id}` and \
         `hanoi test {id} SOLUTION` work, on the files of testdata/{id}/. \
         See \"Add a submission\" in src/README.md"
    ))
}

pub(super) fn golden(id: &str, files: &[File]) -> Result<Vec<Entry>> {
    let stem = |(name, _): &File| name.strip_suffix(".in").or(name.strip_suffix(".out"));
    let mut names: Vec<&str> = files.iter().filter_map(stem).collect();
    names.sort_by_cached_key(|name| (!name.starts_with("sample"), natural_key(name)));
    names.dedup();
    if names.is_empty() {
        return Err(format!("testdata/{id}/ holds no cases: add NAME.in with its NAME.out"));
    }
    let read = |name: String| {
        let file = files.iter().find(|file| file.0 == name);
        let file = file.ok_or("is missing: add it, or remove its partner".to_string());
        let text = file.and_then(|file| text::utf8(file.1));
        text.map_err(|error| format!("testdata/{id}/{} {error}", text::escape(name)))
    };
    let entry = |name: &str| {
        let (input, answer) = (read(format!("{name}.in"))?, read(format!("{name}.out"))?);
        Ok(Entry { name: text::escape(name), origin: Origin::Golden { input, answer } })
    };
    names.into_iter().map(entry).collect()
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
