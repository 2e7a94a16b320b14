//! Finds the cases to run: the built-in ones, or those in a user's folder.

use crate::problems::{self, Case, Problem};
use crate::{files, text, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// The files of `testdata/`, as folder, name and contents.
const TESTDATA: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/testdata.rs"));

pub struct Plan {
    pub problem: &'static Problem,
    pub entries: Vec<Entry>,
    /// Says which files were passed over.
    pub notes: Vec<String>,
}

/// A case that is loaded only when its turn comes, because answers can be large.
pub struct Entry {
    pub name: String,
    origin: Origin,
}

enum Origin {
    Golden { input: &'static [u8], answer: &'static [u8] },
    Generated(String),
    Files { input: PathBuf, answer: Option<PathBuf> },
}

impl Entry {
    pub fn load(&self, problem: &Problem) -> Result<Case> {
        let blame =
            |error| format!("bad test data: testdata/{}/{}.in, {error}", problem.id, self.name);
        match &self.origin {
            Origin::Golden { input, answer } => {
                let answer = String::from_utf8_lossy(answer).into_owned();
                Ok(Case { answer, ..problem.case(input).map_err(blame)? })
            }
            Origin::Generated(input) => problem.generated_case(input.clone()),
            Origin::Files { input, answer } => super::read_case(problem, input, answer.as_deref()),
        }
    }

    pub fn note(&self) -> Option<String> {
        matches!(self.origin, Origin::Files { answer: None, .. })
            .then(|| "no answer file: answered by the reference".into())
    }
}

impl Plan {
    pub fn new(
        problem: &'static Problem,
        folder: Option<&Path>,
        only: Option<&str>,
    ) -> Result<Plan> {
        let mut plan = Plan { problem, entries: Vec::new(), notes: Vec::new() };
        let Some(folder) = folder else {
            plan.entries = golden(problem.id, TESTDATA)?;
            let generated = problem.rules.test_inputs().into_iter();
            plan.entries.extend(
                generated.map(|(name, input)| Entry { name, origin: Origin::Generated(input) }),
            );
            return plan.narrowed(only);
        };
        plan.add_folder(folder, only.is_some())?;
        let plan = plan.narrowed(only)?;
        // Faults of the data come out before any verdict, and all at once.
        let entries = plan.entries.iter();
        let faults: Vec<String> = entries.filter_map(|entry| entry.load(problem).err()).collect();
        if faults.is_empty() {
            Ok(plan)
        } else {
            Err(faults.join("\n"))
        }
    }

    /// A plan for one input that the user gave, in any spacing.
    pub fn of_input(problem: &'static Problem, input: &[u8]) -> Result<Plan> {
        let case = problem.case(input).map_err(|error| format!("bad input, {error}"))?;
        let entries = vec![Entry { name: "input".into(), origin: Origin::Generated(case.text) }];
        Ok(Plan { problem, entries, notes: Vec::new() })
    }

    fn narrowed(mut self, only: Option<&str>) -> Result<Plan> {
        if let Some(only) = only.map(text::escape) {
            let names = text::join(self.entries.iter().map(|entry| &entry.name), ", ");
            self.entries.retain(|entry| entry.name == only);
            if self.entries.is_empty() {
                return Err(format!("there is no case \"{only}\". The cases are: {names}"));
            }
        }
        Ok(self)
    }

    fn add_folder(&mut self, folder: &Path, keep_foreign: bool) -> Result<()> {
        let listing = fs::read_dir(folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> =
            listing.map_err(|error| files::cannot("read the folder", folder, error))?;
        let name_of = |path: &Path| text::path(path.file_stem().unwrap_or_default());
        paths.retain(|path| !name_of(path).starts_with('.'));
        paths.sort_by_cached_key(|path| (natural_key(&name_of(path)), path.clone()));
        let is_kind = |path: &Path, kind: &str| {
            path.extension().is_some_and(|own| own.eq_ignore_ascii_case(kind))
        };
        for same_name in paths.chunk_by(|one, other| one.file_stem() == other.file_stem()) {
            let find = |kind| same_name.iter().find(|path| is_kind(path, kind)).cloned();
            let name = name_of(&same_name[0]);
            // `hanoi stress` saves all problems' cases in one folder, as ID-1, ID-2 and so on.
            let owner = name.rsplit_once('-').and_then(|(id, _)| problems::find(id).ok());
            let foreign = owner.filter(|owner| owner.id != self.problem.id && !keep_foreign);
            match (find("in"), find("ans").or(find("out")), foreign) {
                (Some(input), _, Some(owner)) => self.notes.push(format!(
                    "skipped {}, a case of {}",
                    text::path(input),
                    owner.id
                )),
                (Some(input), answer, None) => {
                    self.entries.push(Entry { name, origin: Origin::Files { input, answer } })
                }
                (None, Some(answer), _) => self.notes.push(format!(
                    "skipped {}, which has no .in file beside it",
                    text::path(answer)
                )),
                (None, None, _) => {}
            }
        }
        if self.entries.is_empty() {
            let error = format!(
                "{} holds no test case for {}: expected NAME.in files",
                text::path(folder),
                self.problem.id
            );
            return Err(text::join([&error].into_iter().chain(&self.notes), "\n"));
        }
        Ok(())
    }
}

fn golden(id: &str, testdata: &[(&str, &str, &'static [u8])]) -> Result<Vec<Entry>> {
    let own = || testdata.iter().filter(|&&(folder, ..)| folder == id);
    let file = |name: String| {
        let found = own().find(|file| file.1 == name).map(|file| file.2);
        found.ok_or(format!(
            "bad test data: testdata/{id}/{name} is missing, but its partner exists"
        ))
    };
    let mut names: Vec<&str> = own()
        .filter_map(|file| file.1.strip_suffix(".in").or(file.1.strip_suffix(".out")))
        .collect();
    names.sort_by_cached_key(|name| (!name.starts_with("sample"), natural_key(name)));
    names.dedup();
    if names.is_empty() {
        return Err(format!("bad test data: testdata/{id} holds no cases"));
    }
    let entry = |name: &str| {
        let origin = Origin::Golden {
            input: file(format!("{name}.in"))?,
            answer: file(format!("{name}.out"))?,
        };
        Ok(Entry { name: text::escape(name), origin })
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

#[cfg(test)]
#[path = "tests/mod.rs"]
mod tests;
