//! Hints that follow from the way in which a source is built.

use super::classes::Classes;
use super::settings::Setup;
use super::source::Source;
use super::table::{self, Kind, Typed};
use crate::site::Site;
use crate::text;
use std::path::Path;

/// The words around a name that a compiler or an interpreter cannot find.
struct Complaint {
    before: &'static str,
    after: &'static str,
}

const COMPLAINTS: [Complaint; 11] = [
    Complaint { before: "file not found for module `", after: "`" },
    Complaint { before: "couldn't read `", after: "`" },
    Complaint { before: "fatal error: '", after: "' file not found" },
    Complaint { before: "fatal error: ", after: ": No such file" },
    Complaint { before: "No module named ", after: "\n" },
    Complaint { before: "Cannot find module '", after: "'" },
    Complaint { before: "  symbol: ", after: "\n" },
    Complaint { before: "error: package ", after: " does not exist" },
    Complaint { before: "unresolved reference '", after: "'" },
    Complaint { before: "unresolved reference: ", after: "\n" },
    Complaint { before: "undefined: ", after: "\n" },
];
const DECLARATIONS: [&str; 7] = ["class", "object", "func", "fun", "type", "var", "const"];

/// `words` are those of the compiler.
pub fn for_compile_error(setup: &Setup, source: &Source, words: &str) -> String {
    if let Err(error) = text::utf8(&source.bytes) {
        return format!("{} {error}. Save it as UTF-8.", text::escape(&source.name));
    }
    if let Some(hint) = needs_a_neighbour(source, words) {
        return hint;
    }
    let mut hints = Vec::from_iter(source.language.hint_for(words).map(String::from));
    hints.extend(relies_on_online_judge(source, setup.terms.site));
    let standard = setup.standard(source.language).unwrap_or_default();
    if let Some((option, value)) = standard.split_once('=') {
        let value = text::escape(value);
        hints.push(format!(
            "It was built with {option}={value}. For another standard, add: --flag {option}=…"
        ));
    }
    hints.join(" ")
}

pub fn relies_on_online_judge(source: &Source, site: &Site) -> Option<String> {
    let relies = source.tokens().iter().any(|token| token.contains("ONLINE_JUDGE"));
    (relies && !site.defines_online_judge).then(|| {
        format!(
            "The source relies on ONLINE_JUDGE. {} does not define it, so neither does hanoi.",
            site.name
        )
    })
}

/// What to change in a Java source that runs here, for a judge that starts one fixed class.
pub fn refused_by_the_site(source: &Source, site: &Site) -> Option<String> {
    let wanted = site.java_class.filter(|_| source.language.kind == Kind::Java)?;
    let classes = Classes::of(source);
    let mut changes = Vec::new();
    let mut named = [classes.entry(true), classes.public.as_deref()].into_iter().flatten();
    if let Some(class) = named.find(|&class| class != wanted) {
        changes.push(format!("rename the class {}", text::escape(class)));
    }
    if source.package().is_some() {
        changes.push("remove the package line".into());
    }
    let rule = format!("{} runs the class {wanted}, outside any package", site.name);
    (!changes.is_empty()).then(|| format!("{rule}: {}", changes.join(" and ")))
}

/// For a source that needs a file beside it. `errors` are from its build or from a run.
pub fn needs_a_neighbour(source: &Source, errors: &str) -> Option<String> {
    let neighbour = needed_neighbour(source, errors)?;
    let language = source.language;
    let Typed { build, run } = language.by_hand.typed(language.tool.as_ref(), source.name.as_ref());
    let first = if build.is_some() { "build it yourself" } else { "leave out the file's name" };
    Some(format!(
        "A solution is one file, as on a judge, so {neighbour} is not there. Copy in what you need. \
         Or, to run it in place, {first} and end the call with: -- {run}"
    ))
}

fn needed_neighbour(source: &Source, errors: &str) -> Option<String> {
    let own = source.path.as_ref()?;
    let mut missing = Vec::new();
    for Complaint { before, after } in COMPLAINTS {
        for rest in errors.split(before).skip(1) {
            let name = rest.split_once(after).and_then(|(name, _)| name.split("  ").last());
            missing.extend(name.map(bare));
        }
    }
    let mut neighbours = own.parent()?.read_dir().ok()?.flatten().map(|entry| entry.path());
    let needed = neighbours
        .find(|path| path != own && missing.iter().any(|name| provides(path, name, source)))?;
    Some(text::path(needed.file_name()?))
}

/// Without quotes, parameters, or the kind of a Java symbol.
fn bare(name: &str) -> &str {
    let name = name.split('(').next().unwrap_or(name).trim().trim_matches('\'');
    let name = name.strip_prefix("class ").or(name.strip_prefix("variable ")).unwrap_or(name);
    name.trim_start_matches("./")
}

fn provides(path: &Path, name: &str, source: &Source) -> bool {
    let is_alike =
        table::of_file(path).is_some_and(|language| language.kind == source.language.kind);
    let first_part = name.split(['/', '.']).next().unwrap_or(name);
    if path.file_name() == Some(name.as_ref())
        || ((is_alike || path.is_dir()) && path.file_stem() == Some(first_part.as_ref()))
    {
        return true;
    }
    // In these languages the files of one folder see each other without an import.
    let shares_names =
        is_alike && matches!(source.language.kind, Kind::Java | Kind::Kotlin | Kind::Go);
    let declares = |other: Source| {
        other.tokens().windows(2).any(|pair| DECLARATIONS.contains(&pair[0]) && pair[1] == name)
    };
    shares_names && Source::read(source.language, path).is_ok_and(declares)
}
