//! A copy of the project, in which cargo runs as it does for the owner.

use crate::support::{names_in, project, Folder, Ran, Run};
use std::fs;
use std::path::Path;

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for name in names_in(from) {
        copy(&from.join(&name), &to.join(&name));
    }
}

pub fn copy_of_the_project() -> Folder {
    let folder = Folder::new();
    for name in ["Cargo.toml", "Cargo.lock", "README.md", "bin", "src", "testdata"] {
        copy(&project(name), &folder.path(name));
    }
    folder
}

pub fn cargo(folder: &Folder, arguments: &str) -> Ran {
    let mut cargo = folder.command(env!("CARGO"));
    cargo.env("CARGO_TARGET_DIR", folder.path("target")).args(arguments.split(' ')).run()
}
