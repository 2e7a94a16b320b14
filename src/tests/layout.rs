//! The parts of a problem must all be there, and agree.

use crate::support::*;
use std::collections::BTreeSet;
use std::fs;

fn read(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap()
}

#[test]
fn the_registry_the_folders_and_the_manifest_name_the_same_problems() {
    let ids = BTreeSet::from_iter(problem_ids());
    let mut folders = BTreeSet::from_iter(names_in(project("testdata")));
    folders.retain(|name| !name.starts_with('.'));
    assert_eq!(folders, ids);
    assert_eq!(
        BTreeSet::from_iter(ids.iter().map(|id| submission_of(id))),
        BTreeSet::from_iter(submission_names())
    );
    for name in submission_names() {
        assert!(read("Cargo.toml").contains(&format!("name = \"{name}\"")), "{name} is no binary");
    }
    for id in ids {
        assert!(!names_in(project(&format!("testdata/{id}/wrong"))).is_empty(), "{id}");
    }
}

#[test]
fn submissions_stand_alone_and_repeat_their_plumbing_word_for_word() {
    let sources = submission_names().into_iter().map(|name| read(&format!("bin/{name}.rs")));
    let sources: Vec<String> = sources.collect();
    for word in ["unsafe", "std::os", "thread", "hanoi::", "include!"] {
        assert!(sources.iter().all(|source| !source.contains(word)), "{word}");
    }
    for start in ["/// Reads one word and no further", "fn main()"] {
        let copies: BTreeSet<_> =
            sources.iter().filter_map(|source| Some(source.split_once(start)?.1)).collect();
        assert_eq!(copies.len(), 1, "the lines from {start:?} on differ between files");
    }
}
