//! The places for the user's tools, and the files that fill them.

use super::problem::Named;
use super::roles::Role;
use crate::harness::cases;
use crate::languages::{self, Submitted};
use crate::{files, text};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Files such as `gen.in` or `checker.h` are no programs.
const NO_PROGRAMS: [&str; 8] = ["in", "out", "ans", "txt", "md", "h", "hpp", "class"];

/// Who gives the answer to an input that has no answer file. `T` is a tool, or at first its file.
#[derive(Clone, Debug)]
pub enum Answers<T> {
    /// The built-in reference does. A program of the user's is then a second solution, the rival.
    Reference {
        rival: Option<T>,
    },
    Brute(T),
    Nobody,
}

impl<T> Answers<T> {
    pub fn brute(&self) -> Option<&T> {
        match self {
            Answers::Brute(brute) => Some(brute),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct ToolFiles {
    pub generator: Option<ToolFile>,
    pub answers: Answers<ToolFile>,
    pub checker: Option<ToolFile>,
    /// The generators of large inputs, each under the name of its case.
    pub large: Vec<Named<ToolFile>>,
}

#[derive(Clone, Debug)]
pub struct ToolFile {
    path: PathBuf,
    /// Another file that could be this tool. That is an error only once the tool is needed.
    twin: Option<PathBuf>,
}

impl ToolFiles {
    pub fn none(answers: Answers<ToolFile>) -> ToolFiles {
        ToolFiles { generator: None, answers, checker: None, large: Vec::new() }
    }

    /// What decides whether an output is right, where the options of comparison do not.
    pub fn decider(&self) -> Option<&'static str> {
        match (&self.answers, &self.checker) {
            (Answers::Reference { .. }, _) => Some("a built-in reference"),
            (_, Some(_)) => Some("a checker"),
            (_, None) => None,
        }
    }

    pub fn can_judge_without_an_answer_file(&self) -> bool {
        self.checker.is_some() || !matches!(self.answers, Answers::Nobody)
    }

    /// Puts the file in the slot of this role, in place of what was there.
    pub fn set(&mut self, role: Role, file: ToolFile) {
        match (role, &mut self.answers) {
            (Role::Generator, _) => self.generator = Some(file),
            (Role::Checker, _) => self.checker = Some(file),
            (_, Answers::Reference { rival }) => *rival = Some(file),
            (_, answers) => *answers = Answers::Brute(file),
        }
    }

    /// Takes `gen.*`, `brute.*`, `checker.*`, `max.*` and `max_NAME.*` from a problem's folder.
    pub fn add_those_in(&mut self, folder: &Path) {
        for role in [Role::Generator, Role::Brute, Role::Checker] {
            let mut paths = files::paths_in(folder);
            paths.retain(|path| role_of(path) == Some(role) && path.is_file());
            if let Some(file) = ToolFile::among(paths) {
                self.set(role, file);
            }
        }
        let mut large: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
        for path in files::paths_in(folder) {
            if let Some(name) = name_of_a_large_case(&path) {
                large.entry(name).or_default().push(path);
            }
        }
        for (name, paths) in large {
            self.large.extend(ToolFile::among(paths).map(|file| Named { name, content: file }));
        }
    }
}

impl ToolFile {
    pub fn new(path: &Path) -> ToolFile {
        ToolFile { path: path.into(), twin: None }
    }

    fn among(mut paths: Vec<PathBuf>) -> Option<ToolFile> {
        // An executable beside a source was most likely made from it, and may be stale.
        if paths.iter().any(|path| languages::of_file(path).is_some()) {
            paths.retain(|path| languages::of_file(path).is_some());
        }
        let mut paths = paths.into_iter();
        Some(ToolFile { path: paths.next()?, twin: paths.next() })
    }

    pub fn file_name(&self) -> String {
        text::path(self.path.file_name().unwrap_or_default())
    }

    pub fn is_named_by(&self, solution: &Submitted) -> bool {
        solution.names(&self.path)
    }

    pub fn path(&self, role: Role) -> Result<&Path, String> {
        let Some(twin) = &self.twin else { return Ok(&self.path) };
        let [one, other] = [&self.path, twin].map(text::path);
        Err(format!("both {one} and {other} could be the {role}: keep one"))
    }
}

/// The role that a file has by its name.
fn role_of(path: &Path) -> Option<Role> {
    if has_no_programs_ending(path) {
        return None;
    }
    match &*path.file_stem()?.to_str()?.to_lowercase() {
        "gen" => Some(Role::Generator),
        "brute" => Some(Role::Brute),
        "checker" => Some(Role::Checker),
        _ => None,
    }
}

/// Such as `max`, `max_tree`, `max-tree` or `max2`. A name such as `maxflow` is more likely that of a
/// library. Cases are often called `max` too, so only a source, a script or an executable counts.
fn name_of_a_large_case(path: &Path) -> Option<String> {
    let rest = name_after_max(path)?;
    if rest.starts_with(char::is_alphabetic) || !path.is_file() {
        return None;
    }
    // A second dot is that of a backup, such as `max.sh.old`.
    let is_executable =
        !rest.contains('.') && !has_no_programs_ending(path) && cases::is_a_program(path);
    (languages::of_file(path).is_some() || is_executable).then(|| format!("max{rest}"))
}

fn name_after_max(path: &Path) -> Option<String> {
    let stem = text::path(path.file_stem()?);
    let (start, rest) = stem.split_at_checked("max".len())?;
    start.eq_ignore_ascii_case("max").then(|| rest.to_string())
}

/// The sources such as `maxtree.rs`, which are not run as `max` tools and which no other source names.
pub fn unused_sources_named_like_max(folder: &Path) -> Vec<PathBuf> {
    let mut sources = files::paths_in(folder);
    sources.retain(|path| languages::of_file(path).is_some());
    let mut unused = Vec::new();
    for path in &sources {
        if !name_after_max(path).is_some_and(|rest| rest.starts_with(char::is_alphabetic)) {
            continue;
        }
        if !sources.iter().any(|other| other != path && mentions(other, path)) {
            unused.push(path.clone());
        }
    }
    unused
}

fn mentions(source: &Path, other: &Path) -> bool {
    let name = other.file_stem().unwrap_or_default().to_string_lossy();
    files::read_text(source, 1).is_ok_and(|code| code.contains(&*name))
}

fn has_no_programs_ending(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    NO_PROGRAMS.contains(&ending.as_str()) || ending.ends_with('~')
}

/// Whether the file is a tool, a source or a header.
pub fn is_code(path: &Path) -> bool {
    let is_a_header = path.extension().is_some_and(|ending| ending == "h" || ending == "hpp");
    let is_a_tool = role_of(path).is_some() || name_of_a_large_case(path).is_some();
    is_a_tool || languages::of_file(path).is_some() || is_a_header
}
