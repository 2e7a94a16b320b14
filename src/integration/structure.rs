//! The shape of `src/`, as `CONTRIBUTING.md` describes it.

use crate::support::{names_in, project, read};
use std::collections::{BTreeMap, BTreeSet};

/// A folder may import only those after it, and `site.rs`.
const LAYERS: [&str; 8] =
    ["cli", "problems", "replay", "judge", "languages", "harness", "messages", "util"];

type Module = Vec<String>;

/// The text of each module outside the tests.
fn modules(folder: &str, found: &mut BTreeMap<Module, String>) {
    for name in names_in(project(folder)) {
        let path = format!("{folder}/{name}");
        if project(&path).is_dir() && !["tests", "integration", "golden"].contains(&&*name) {
            modules(&path, found);
        } else if let Some(module) = path.strip_suffix(".rs") {
            let parts = module.split('/').skip(1).filter(|&part| part != "mod");
            found.insert(parts.map(String::from).collect(), read(&path));
        }
    }
}

/// Every path that a `use` line names, from the top of the crate.
fn used_paths(module: &Module, text: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    for line in text.split("\nuse ").skip(1).chain(text.split("\npub use ").skip(1)) {
        let line = line.split(';').next().unwrap().replace([' ', '\n', '}'], "");
        let (start, items) = line.split_once('{').unwrap_or(("", &line));
        for item in items.split(',').filter(|item| !item.is_empty()) {
            let mut path = module.clone();
            for part in format!("{start}{item}").split("::") {
                match part {
                    "crate" => path.clear(),
                    "super" => _ = path.pop(),
                    _ => path.push(part.into()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut texts = BTreeMap::new();
    modules("src", &mut texts);
    let file_of = |mut path: Module| {
        while !texts.contains_key(&path) {
            path.pop()?;
        }
        Some(path)
    };
    let mut imports = BTreeMap::new();
    for (module, text) in &texts {
        let files = used_paths(module, text).into_iter().filter_map(file_of);
        // `os::flavour` stands for the file of one system, and `std` for no file at all.
        let is_a_file = |file: &Module| {
            file != module && !(module.starts_with(file) && text.contains("super::flavour"))
        };
        imports.insert(module.clone(), files.filter(is_a_file).collect());
    }
    imports
}

#[test]
fn imports_point_down_the_layers() {
    let layer = |module: &Module| LAYERS.iter().position(|&name| name == module[0]);
    let imports = imports();
    assert!(
        imports[&vec!["judge".to_string(), "judging".into()]].contains(&vec!["languages".into()])
    );
    for (module, imported) in &imports {
        for other in imported {
            // `puzzle/` and `site.rs` are not in the list. They may use only its last two folders.
            let own = layer(module).unwrap_or(LAYERS.len() - 2);
            let points_up = layer(other).is_some_and(|its| own > its);
            let knows_the_puzzle = other[0] == "puzzle" && layer(module) > Some(2);
            assert!(!points_up && !knows_the_puzzle, "{module:?} imports {other:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    loop {
        let before = BTreeSet::from_iter(left.keys().cloned());
        left.retain(|_, imported| !imported.is_disjoint(&before));
        if left.len() == before.len() {
            break;
        }
    }
    assert!(left.is_empty(), "these are in a circle, or import one: {left:?}");
}

#[test]
fn no_two_types_have_the_same_name_or_differ_only_by_an_ending() {
    let mut texts = BTreeMap::new();
    modules("src", &mut texts);
    // These define one name for each system, or for each solution.
    texts.retain(|module, _| {
        !["portable", "macos", "binary", "driver"].contains(&&**module.last().unwrap())
    });
    let mut types: Vec<(&str, &Module)> = Vec::new();
    for (module, text) in &texts {
        for line in text.lines().map(|line| line.trim_start_matches("pub ")) {
            if let Some(("struct" | "enum" | "trait", rest)) = line.split_once(' ') {
                types.push((
                    rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap(),
                    module,
                ));
            }
        }
    }
    assert!(types.len() > 100, "{types:?}");
    let mut clashes = Vec::new();
    for (index, (name, module)) in types.iter().enumerate() {
        for (other, place) in &types[..index] {
            let stems = [name, other]
                .map(|it| it.trim_end_matches("ing").trim_end_matches(['s', 'd', 'e']));
            // The names inside one of these folders are those of the puzzle, and are left to it.
            let are_local =
                module[0] == place[0] && ["replay", "problems", "puzzle"].contains(&&*module[0]);
            if name == other || (stems[0] == stems[1] && !are_local) {
                clashes.push(format!("{name} in {module:?}, and {other} in {place:?}"));
            }
        }
    }
    assert!(clashes.is_empty(), "{clashes:#?}");
}
