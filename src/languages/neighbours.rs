//! Tells when a source has failed for want of a file beside it.

use super::source::Source;
use super::table;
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

/// The name of that file or folder. `errors` are from the build or from a run.
pub fn needed_neighbour(source: &Source, errors: &str) -> Option<String> {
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
        table::of_file(path).is_some_and(|language| language.name == source.language.name);
    let first_part = name.split(['/', '.']).next().unwrap_or(name);
    if path.file_name() == Some(name.as_ref())
        || ((is_alike || path.is_dir()) && path.file_stem() == Some(first_part.as_ref()))
    {
        return true;
    }
    // In these languages the files of one folder see each other without an import.
    let shares_names = is_alike && ["java", "kt", "go"].contains(&source.language.extensions[0]);
    let declares = |other: Source| {
        other.tokens().windows(2).any(|pair| DECLARATIONS.contains(&pair[0]) && pair[1] == name)
    };
    shares_names && Source::read(source.language, path).is_ok_and(declares)
}
