//! What `cargo test` builds, and what it makes of its arguments.

use super::project_copy::{cargo, copy_of_the_project};
use crate::support::{Folder, Run};
use std::fs;

fn add_problem(folder: &Folder, id: &str) {
    folder.hanoi(&format!("new {id}")).expect(0, &[]);
    folder.write(&format!("testdata/{id}/1.in"), "7").write(&format!("testdata/{id}/1.out"), "7");
}

#[test]
#[ignore = "builds a copy of the project"]
fn each_call_is_about_the_submissions_that_it_names() {
    let folder = copy_of_the_project();
    let cargo = |arguments: &str| cargo(&folder, arguments);
    add_problem(&folder, "a");
    cargo("test a").expect(0, &["Building the judge", "golden::a ... ok", "1 passed; 0 failed"]);
    let judge = folder.path(&format!("target/debug/hanoi{}", std::env::consts::EXE_SUFFIX));
    let built = fs::metadata(&judge).unwrap().modified().unwrap();

    // One file has an entry in Cargo.toml and one has none. Neither compiles.
    for id in ["c", "ab", "e"] {
        add_problem(&folder, id);
    }
    folder.write("bin/c.rs", "fn main( {").write("bin/d.rs", "fn main( {");
    folder.write("testdata/d/1.in", "").write("testdata/d/1.out", "");
    for filter in ["a", "e", "golden::a", "a -- --exact", "golden::a -- --exact --nocapture"] {
        let ran = cargo(&format!("test {filter}")).expect(0, &["1 passed; 0 failed"]);
        let ran = ran.hides(&["Building", "Compiling"]);
        assert!(ran.stdout.trim().lines().count() <= 6, "{}", ran.stdout);
    }
    cargo("test -- a c d").expect(101, &["golden::a ... ok", "CE  on c", "CE  on d", "2 failed"]);
    cargo("test tioj").expect(0, &["2 passed"]);
    cargo("test -- a ab --skip a").expect(0, &["golden::ab ... ok", "1 passed"]);
    assert_eq!(fs::metadata(&judge).unwrap().modified().unwrap(), built);

    for arguments in ["maen", "-- a maen", "tioj -- --exact", "old"] {
        cargo(&format!("test {arguments}")).expect(101, &["no submission matches"]);
    }
    for arguments in ["--exatc", "--exact=1", "--skip", "--test-threads 0"] {
        cargo(&format!("test a -- {arguments}")).expect(101, &["error: "]).hides(&["running"]);
    }
    cargo("test -- --help").expect(0, &["Usage"]).hides(&["running"]);
    // cargo-nextest makes these two calls.
    cargo("test -- --list --format terse").expect(0, &["golden::a: test\n"]);
    assert_eq!(cargo("test -- --list --format terse --ignored").expect(0, &[]).stdout, "");

    folder.write("bin/a.rs", "fn main() {\n    debug_assert!(false);\n}");
    let mut run = folder.command(env!("CARGO"));
    run.args(["run", "--bin", "a"]).env("CARGO_TARGET_DIR", folder.path("target"));
    run.env("RUST_BACKTRACE", "1").run().expect(101, &["debuginfo", "a::main"]);
}
