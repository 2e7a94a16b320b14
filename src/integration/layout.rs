//! The parts of a problem must all be there, and agree.

use crate::support::*;
use std::collections::BTreeSet;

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
