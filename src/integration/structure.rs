//! The shape of `src/`, as `CONTRIBUTING.md` describes it.

use crate::support::{names_in, project, read};
use std::collections::{BTreeMap, BTreeSet};

/// A folder may import only those after it, and the files at the top of `src/`.
const LAYERS: [&str; 6] = ["cli", "problems", "replay", "judge", "languages", "harness"];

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
    assert!(imports[&vec!["judge".to_string(), "built".into()]].contains(&vec!["languages".into()]));
    for (module, imported) in &imports {
        for other in imported {
            let points_up =
                layer(other).is_some_and(|its| layer(module).is_none_or(|own| own > its));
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
