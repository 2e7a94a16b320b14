//! `cargo test`, in a copy of the project.

use crate::measure::{self, median};
use crate::Misses;
use std::fs;

pub fn run(rounds: usize, misses: &mut Misses) {
    let fresh = |_| {
        _ = fs::remove_dir_all("current/target");
        measure::run(&["cargo", "test", "--manifest-path", "current/Cargo.toml"])
    };
    let seconds = median((0..rounds.div_ceil(100)).map(fresh)) / 1e3;
    println!("| The tests | Measured |\n|---|--:|");
    println!("| `cargo test` on a fresh copy, with the build | {seconds:.0} s |");
    misses.at_most("a fresh cargo test, seconds", seconds, 45.0);

    for id in ["boj11729", "zoj2954"] {
        let after_an_edit = |_| {
            let path = format!("current/bin/{id}.rs");
            fs::write(&path, "// edited\n".to_string() + &fs::read_to_string(&path).unwrap())
                .unwrap();
            measure::run(&["cargo", "test", "--manifest-path", "current/Cargo.toml", id])
        };
        let seconds = median((0..3).map(after_an_edit)) / 1e3;
        println!("| `cargo test {id}` after an edit to its file | {seconds:.1} s |");
        misses.at_most(&format!("cargo test {id}, seconds"), seconds, 6.0);
    }
}
