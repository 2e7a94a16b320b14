//! Finds the files of the user's tools.

use super::problem::WithName;
use super::roles::Role;
use crate::harness::cases;
use crate::languages::{self, ProgramSpec};
use crate::util::{files, text};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Files such as `gen.in` or `checker.h` are not programs.
const DATA_EXTENSIONS: [&str; 8] = ["in", "out", "ans", "txt", "md", "h", "hpp", "class"];

/// Who gives the answer to an input that has no answer file. `T` is a tool, or at first its file.
#[derive(Clone, Debug)]
pub enum AnswerSource<T> {
    /// The built-in reference does. The program of `--against` is then a second solution.
    Reference {
        second_solution: Option<T>,
    },
    BruteForce(T),
    Nobody,
}

impl<T> AnswerSource<T> {
    pub fn brute(&self) -> Option<&T> {
        match self {
            AnswerSource::BruteForce(brute) => Some(brute),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct ToolSet {
    pub generator: Option<ToolFile>,
    pub answers: AnswerSource<ToolFile>,
    pub checker: Option<ToolFile>,
    /// The generators of large inputs, each under the name of its case.
    pub max_tools: Vec<WithName<ToolFile>>,
}

#[derive(Clone, Debug)]
pub struct ToolFile {
    path: PathBuf,
    /// Another file that could be this tool. That is an error only once the tool is needed.
    duplicate: Option<PathBuf>,
}

impl ToolSet {
    pub fn none(answers: AnswerSource<ToolFile>) -> ToolSet {
        ToolSet { generator: None, answers, checker: None, max_tools: Vec::new() }
    }

    /// What decides whether an output is right, where the options of comparison do not.
    pub fn who_compares(&self) -> Option<&'static str> {
        match (&self.answers, &self.checker) {
            (AnswerSource::Reference { .. }, _) => Some("a built-in reference"),
            (_, Some(_)) => Some("a checker"),
            (_, None) => None,
        }
    }

    pub fn can_judge_without_an_answer_file(&self) -> bool {
        self.checker.is_some() || !matches!(self.answers, AnswerSource::Nobody)
    }

    /// Makes the file the tool with this role, in place of an earlier one.
    pub fn set(&mut self, role: Role, file: ToolFile) {
        match (role, &mut self.answers) {
            (Role::Generator, _) => self.generator = Some(file),
            (Role::Checker, _) => self.checker = Some(file),
            (_, AnswerSource::Reference { second_solution }) => *second_solution = Some(file),
            (_, answers) => *answers = AnswerSource::BruteForce(file),
        }
    }

    /// Takes `gen.*`, `brute.*`, `checker.*`, `max.*` and `max_NAME.*` from a problem's folder.
    pub fn add_those_in(&mut self, folder: &Path) {
        for role in [Role::Generator, Role::BruteForce, Role::Checker] {
            let mut paths = files::paths_in(folder);
            paths.retain(|path| role_of(path) == Some(role) && path.is_file());
            if let Some(file) = ToolFile::among(paths) {
                self.set(role, file);
            }
        }
        let mut max_tools: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
        for path in files::paths_in(folder) {
            if let Some(name) = max_case_name(&path) {
                max_tools.entry(name).or_default().push(path);
            }
        }
        for (name, paths) in max_tools {
            self.max_tools
                .extend(ToolFile::among(paths).map(|file| WithName { name, content: file }));
        }
    }
}

impl ToolFile {
    pub fn new(path: &Path) -> ToolFile {
        ToolFile { path: path.into(), duplicate: None }
    }

    fn among(mut paths: Vec<PathBuf>) -> Option<ToolFile> {
        // An executable beside a source was most likely made from it, and may be stale.
        if paths.iter().any(|path| languages::of_file(path).is_some()) {
            paths.retain(|path| languages::of_file(path).is_some());
        }
        let mut paths = paths.into_iter();
        Some(ToolFile { path: paths.next()?, duplicate: paths.next() })
    }

    pub fn file_name(&self) -> String {
        text::path(self.path.file_name().unwrap_or_default())
    }

    pub fn is_named_by(&self, solution: &ProgramSpec) -> bool {
        solution.names(&self.path)
    }

    pub fn path(&self, role: Role) -> Result<&Path, String> {
        let Some(duplicate) = &self.duplicate else { return Ok(&self.path) };
        let [one, other] = [&self.path, duplicate].map(text::path);
        Err(format!("both {one} and {other} could be the {role}: keep one"))
    }
}

/// The role that a file has by its name.
fn role_of(path: &Path) -> Option<Role> {
    if has_a_data_extension(path) {
        return None;
    }
    match &*path.file_stem()?.to_str()?.to_lowercase() {
        "gen" => Some(Role::Generator),
        "brute" => Some(Role::BruteForce),
        "checker" => Some(Role::Checker),
        _ => None,
    }
}

/// Such as `max`, `max_tree`, `max-tree` or `max2`. A name such as `maxflow` is more likely that of
/// a library. Cases are often called `max` too, so only a source, a script or an executable counts.
fn max_case_name(path: &Path) -> Option<String> {
    let rest = name_after_max(path)?;
    if rest.starts_with(char::is_alphabetic) || !path.is_file() {
        return None;
    }
    // A second dot is that of a backup, such as `max.sh.old`.
    let is_executable =
        !rest.contains('.') && !has_a_data_extension(path) && cases::is_a_program(path);
    (languages::of_file(path).is_some() || is_executable).then(|| format!("max{rest}"))
}

fn name_after_max(path: &Path) -> Option<String> {
    let stem = text::path(path.file_stem()?);
    let (start, rest) = stem.split_at_checked("max".len())?;
    start.eq_ignore_ascii_case("max").then(|| rest.to_string())
}

/// The sources such as `maxtree.rs`, which are not run as `max` tools and which no other source
/// names.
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

fn has_a_data_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    DATA_EXTENSIONS.contains(&extension.as_str()) || extension.ends_with('~')
}

/// Whether the file is a tool, a source or a header.
pub fn is_code(path: &Path) -> bool {
    let is_a_header =
        path.extension().is_some_and(|extension| extension == "h" || extension == "hpp");
    let is_a_tool = role_of(path).is_some() || max_case_name(path).is_some();
    is_a_tool || languages::of_file(path).is_some() || is_a_header
}
