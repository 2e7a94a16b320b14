//! Finds the cases in a folder and its subfolders.
//!
//! `pairing.rs` says which two files are a case. No other file that could hold data is passed over
//! in silence. In a folder with `1.in`, `1.out` and `notes.txt`, `1` is a case, and `notes.txt` is
//! named as not run. A lone `2.out` is refused. A lone `2.in` is a case without an answer, unless a
//! file such as `notes.txt` is left over, which may be meant as its answer.

use super::listing;
use super::pairing::{self, Paired, Part, Side};
use crate::text;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

const BACKUP_ENDINGS: [&str; 8] = ["bak", "bk", "orig", "old", "save", "swp", "tmp", "rej"];
/// Markdown, and the files that Kattis keeps beside a case only to show them to people.
const DESCRIPTION_ENDINGS: [&str; 6] =
    ["md", "desc", "hint", "statement", "download", "interaction"];
const MOST_NAMED: usize = 4;

#[derive(Debug)]
pub struct CaseFiles {
    /// The input's path within the folder, without its ending unless two names would clash.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    /// The answer is a file such as `1.out`, which may also be a program's own output.
    has_a_mere_output: bool,
}

/// What a folder holds.
#[derive(Debug, Default)]
pub struct Contents {
    folder: PathBuf,
    /// Samples come first, and 2 comes before 10.
    pub cases: Vec<CaseFiles>,
    /// Parts of a case that cannot run without their partner.
    halves: Vec<PathBuf>,
    /// Files and unopened folders of which nothing is known.
    left_over: Vec<PathBuf>,
    /// Files that look like a part of a case, but are known to be none.
    passed_over: Vec<PathBuf>,
}

/// `is_code` tells which files are tools or sources.
pub fn find(folder: &Path, is_code: impl Fn(&Path) -> bool) -> Result<Contents, String> {
    let mut contents = Contents { folder: folder.into(), ..Contents::default() };
    let mut data = Vec::new();
    let mut others = Vec::new();
    for path in listing::all_below(folder)? {
        let part = Part::new(&name_within(folder, &path), &path);
        if path.is_dir() {
            contents.left_over.push(path);
        } else if part.has_a_cases_ending() || !(has_no_data(&part) || is_code(&path)) {
            data.push(part);
        } else {
            others.push(part);
        }
    }
    for paired in pairing::pair(data) {
        contents.add(paired);
    }
    // Sources that pair, as `t.in.c` and `t.out.c` do, may be meant as a case.
    for paired in pairing::pair(others) {
        if let Paired::Case { input, answer } = paired {
            contents.passed_over.extend([input.path, answer.path]);
        }
    }
    contents.keep_names_apart();
    contents
        .cases
        .sort_by_cached_key(|case| (!case.name.starts_with("sample"), natural_key(&case.name)));
    Ok(contents)
}

impl Contents {
    pub fn not_run(&self) -> impl Iterator<Item = &PathBuf> {
        self.passed_over.iter().chain(&self.left_over)
    }

    /// A sentence for each reason not to trust a run of these cases.
    pub fn refusals(&self) -> Vec<String> {
        let mut refusals = Vec::from_iter(self.missing_answers());
        for path in &self.halves {
            let fault = "is a part of a case, but no file pairs with it";
            let remedy = "Add the other part, or move it away";
            refusals.push(format!("{} {fault}. {remedy}", text::path(path)));
        }
        for path in self.left_over.iter().filter(|path| self.may_be_the_real_answer(path)) {
            let fault = "has an input's name, but an unknown ending";
            let remedy = "If it is the answer, call it NAME.ans. If not, move it away";
            refusals.push(format!("{} {fault}. {remedy}", text::path(path)));
        }
        refusals
    }

    fn add(&mut self, paired: Paired) {
        match paired {
            Paired::Case { input, answer } => self.add_case(input, Some(answer)),
            Paired::SpareOutput(part) => self.passed_over.push(part.path),
            Paired::Alone(part) if part.side() == Some(Side::Input) && part.is_text() => {
                self.add_case(part, None);
            }
            Paired::Alone(part) if is_half_a_case(&part) => self.halves.push(part.path),
            Paired::Alone(part) | Paired::Doubtful(part) => self.left_over.push(part.path),
        }
    }

    fn add_case(&mut self, input: Part, answer: Option<Part>) {
        self.cases.push(CaseFiles {
            name: name_within(&self.folder, &input.path.with_extension("")),
            input: input.path,
            has_a_mere_output: answer.as_ref().is_some_and(|part| !part.is_called_an_answer()),
            answer: answer.map(|answer| answer.path),
        });
    }

    /// Whatever is left over may be meant as the answer of an input that has none.
    fn missing_answers(&self) -> Option<String> {
        let lone = Vec::from_iter(self.cases.iter().filter(|case| case.answer.is_none()));
        if lone.is_empty() {
            return None;
        }
        let mut suspects = Vec::new();
        for path in &self.left_over {
            // A packed answer, such as `1.out.gz`, looks like a program.
            let name = name_within(&self.folder, path);
            let is_alike = lone.iter().any(|case| name.starts_with(&format!("{}.", case.name)));
            if is_alike || !is_a_program(path) {
                suspects.push(path);
            }
        }
        if suspects.is_empty() {
            return None;
        }
        let inputs = first_few(&Vec::from_iter(lone.iter().map(|case| &case.input)));
        Some(format!(
            "no answer was found for {inputs}, and no case for {}. \
             Call an input NAME.in and its answer NAME.out, and move any other file away",
            first_few(&suspects)
        ))
    }

    /// As `1.sol` may be, beside `1.in` and `1.out`.
    fn may_be_the_real_answer(&self, path: &Path) -> bool {
        let stem = name_within(&self.folder, &path.with_extension(""));
        let is_alike = self.cases.iter().any(|case| case.name == stem && case.has_a_mere_output);
        is_alike && path.is_file() && !is_a_program(path)
    }

    /// Cases that would share a name keep their endings.
    fn keep_names_apart(&mut self) {
        let mut uses: BTreeMap<String, usize> = BTreeMap::new();
        for case in &self.cases {
            *uses.entry(case.name.clone()).or_default() += 1;
        }
        for case in &mut self.cases {
            if uses[&case.name] > 1 {
                case.name = name_within(&self.folder, &case.input);
            }
        }
    }
}

fn first_few(paths: &[&PathBuf]) -> String {
    let names = text::join(paths.iter().take(MOST_NAMED).map(text::path), ", ");
    match paths.len().saturating_sub(MOST_NAMED) {
        0 => names,
        more => format!("{names} and {more} more"),
    }
}

fn has_no_data(part: &Part) -> bool {
    let is_a_readme = part.path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
    is_a_readme
        || BACKUP_ENDINGS.contains(&&*part.ending)
        || DESCRIPTION_ENDINGS.contains(&&*part.ending)
}

fn is_half_a_case(part: &Part) -> bool {
    // Polygon's inputs are named by a number alone.
    let name = part.path.file_name().unwrap_or_default();
    let is_a_number = text::whole_number(name.as_encoded_bytes()).is_some();
    match part.side() {
        Some(Side::Input) => true,
        Some(Side::Answer | Side::Output) => !is_a_program(&part.path),
        None => is_a_number && !is_a_program(&part.path),
    }
}

/// The path from the folder on, with a slash between its parts on any system.
fn name_within(folder: &Path, path: &Path) -> String {
    text::join(path.iter().skip(folder.iter().count()).map(text::path), "/")
}

/// A file's text as a judge would have it: every line ends in one LF.
pub fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len() + 1);
    for line in text.lines() {
        cleaned += line;
        cleaned.push('\n');
    }
    cleaned
}

/// A compiled program may be called `a.out` or `1234`, like a part of a case.
pub fn is_a_program(path: &Path) -> bool {
    let mut start = Vec::new();
    if let Ok(file) = File::open(path) {
        _ = file.take(64).read_to_end(&mut start);
    }
    start.starts_with(b"#!") || (start.contains(&0) && !text::is_utf16(&start))
}

/// The name with its numbers padded to one width.
fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + 40usize.saturating_sub(run.len()), b'0');
        }
        key.extend(run.to_ascii_lowercase());
    }
    key
}
