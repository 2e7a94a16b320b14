//! Hints that follow from the way in which a source is built.

use super::java_classes::{JavaClasses, MainForm};
use super::options::BuildOptions;
use super::source::Source;
use super::standards;
use super::table::{self, LanguageKind, ManualCommands};
use crate::site::Site;
use crate::util::{files, text};
use std::path::Path;

/// The words around a name that a compiler or an interpreter cannot find.
struct ErrorPattern {
    before: &'static str,
    after: &'static str,
}

const MISSING_HEADERS: [ErrorPattern; 2] = [
    ErrorPattern { before: "fatal error: '", after: "' file not found" },
    ErrorPattern { before: "fatal error: ", after: ": No such file" },
];
const MISSING_IN_RUST: [ErrorPattern; 2] = [
    ErrorPattern { before: "file not found for module `", after: "`" },
    ErrorPattern { before: "error: couldn't read ", after: ": " },
];
const MISSING_OTHERS: [ErrorPattern; 7] = [
    ErrorPattern { before: "No module named ", after: "\n" },
    ErrorPattern { before: "Cannot find module '", after: "'" },
    ErrorPattern { before: "  symbol: ", after: "\n" },
    ErrorPattern { before: "error: package ", after: " does not exist" },
    ErrorPattern { before: "unresolved reference '", after: "'" },
    ErrorPattern { before: "unresolved reference: ", after: "\n" },
    ErrorPattern { before: "undefined: ", after: "\n" },
];
const ONE_FILE: &str = "A solution is one file, as on a judge";
const DECLARATIONS: [&str; 7] = ["class", "object", "func", "fun", "type", "var", "const"];

/// `message` is what the compiler printed. Options do not apply to a tool, so its hints name none.
pub fn for_compile_error(options: &BuildOptions, source: &Source, message: &str) -> String {
    if !options.rules.sees_its_folder {
        if let Some(hint) = missing_file_hint(source, message) {
            return hint;
        }
        if !missing_names(message, &MISSING_IN_RUST).is_empty() {
            return format!("{ONE_FILE}. Copy in what you need.");
        }
    }
    if let Some(header) = missing_names(message, &MISSING_HEADERS).first() {
        let remedy = if options.rules.takes_user_options {
            "give the full path of the folder that it is in: --flag -I/FOLDER"
        } else {
            "put it beside the source, and include it in quotes"
        };
        return format!("The header {} is missing. If you have it, {remedy}", text::escape(header));
    }
    let mut hints = Vec::from_iter(options.hint_for(source.language, message).map(String::from));
    hints.extend(relies_on_online_judge(source, options.site));
    if let Err(error) = text::utf8(&source.bytes) {
        let name = text::escape(&source.name);
        hints.push(format!("{name} {error}. If that is the cause, save it as UTF-8."));
    }
    if options.rules.takes_user_options {
        hints.extend(standards::advice(options, source));
    }
    hints.join(" ")
}

pub fn relies_on_online_judge(source: &Source, site: &Site) -> Option<String> {
    let language = source.language.name;
    let relies = source.tokens().iter().any(|token| token.contains("ONLINE_JUDGE"));
    if !relies || site.defines_online_judge_in(language) {
        return None;
    }
    let fact = format!("{} does not define it for {language}, so neither does hanoi", site.name);
    Some(format!("The source relies on ONLINE_JUDGE. {fact}."))
}

/// What to change in a Java source that runs here, for a judge that starts one fixed class.
pub fn java_class_note(source: &Source, site: &Site) -> Option<String> {
    if source.language.kind != LanguageKind::Java {
        return None;
    }
    let wanted = site.java_class?;
    let classes = JavaClasses::of(source);
    let mut changes = Vec::new();
    let mut named =
        [classes.entry(MainForm::Short), classes.public.as_deref()].into_iter().flatten();
    if let Some(class) = named.find(|&class| class != wanted) {
        changes.push(format!("rename the class {}", text::escape(class)));
    }
    if source.package().is_some() {
        changes.push("remove the package line".into());
    }
    if changes.is_empty() {
        return None;
    }
    let rule = format!("{} runs the class {wanted}, outside any package", site.name);
    Some(format!("{rule}: {}", changes.join(" and ")))
}

/// The hint for a source that needs a file beside it. `errors` is from its build or from a run.
pub fn missing_file_hint(source: &Source, errors: &str) -> Option<String> {
    let file_name = needed_file(source, errors)?;
    let language = source.language;
    let ManualCommands { build, run } =
        language.by_hand.typed(language.tool.as_ref(), source.path.as_ref()?);
    let first = if build.is_some() { "build it yourself" } else { "leave out the file's name" };
    Some(format!(
        "{ONE_FILE}, so {file_name} is not there. Copy in what you need. \
         Or, to have `test` or `stress` run it in place, {first} and end the command with: -- {run}"
    ))
}

/// The hint for a failing tool that names a file of data beside its source.
pub fn data_file_hint(source: &Source) -> Option<String> {
    let own = source.path.as_ref()?;
    let mut files = source.named_files().into_iter().map(|name| own.with_file_name("").join(name));
    let file = text::path(files.find(|file| file.is_file())?);
    Some(format!(
        "A tool runs in an empty folder. If it needs {file}, open that by this full path."
    ))
}

fn needed_file(source: &Source, errors: &str) -> Option<String> {
    let own = source.path.as_ref()?;
    let patterns: [&[ErrorPattern]; 3] = [&MISSING_HEADERS, &MISSING_IN_RUST, &MISSING_OTHERS];
    let missing = patterns.map(|patterns| missing_names(errors, patterns)).concat();
    for path in files::paths_in(own.parent()?) {
        if path != *own && missing.iter().any(|name| provides(&path, name, source)) {
            return Some(text::path(path.file_name()?));
        }
    }
    None
}

fn missing_names<'a>(errors: &'a str, patterns: &[ErrorPattern]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for ErrorPattern { before, after } in patterns {
        for rest in errors.split(before).skip(1) {
            let Some((name, _)) = rest.split_once(after) else { continue };
            names.extend(name.split("  ").last().map(bare));
        }
    }
    names
}

/// The name without quotes, parameters, or the kind of a Java symbol.
fn bare(name: &str) -> &str {
    let name = name.split('(').next().unwrap_or(name).trim().trim_matches(['\'', '`']);
    let name = name.strip_prefix("class ").or(name.strip_prefix("variable ")).unwrap_or(name);
    name.trim_start_matches("./")
}

fn provides(path: &Path, name: &str, source: &Source) -> bool {
    let is_alike =
        table::of_file(path).is_some_and(|language| language.kind == source.language.kind);
    let first_part = name.split(['/', '.']).next().unwrap_or(name);
    let is_a_module = (is_alike || path.is_dir()) && path.file_stem() == Some(first_part.as_ref());
    if is_a_module || path.file_name() == Some(name.as_ref()) {
        return true;
    }
    // In these languages the files of one folder see each other without an import.
    let shares_names = is_alike
        && matches!(
            source.language.kind,
            LanguageKind::Java | LanguageKind::Kotlin | LanguageKind::Go
        );
    shares_names && Source::read(source.language, path).is_ok_and(|other| declares(&other, name))
}

fn declares(source: &Source, name: &str) -> bool {
    source.tokens().windows(2).any(|pair| DECLARATIONS.contains(&pair[0]) && pair[1] == name)
}
