//! Adding a submission with nothing but its file, its cases and its `[[bin]]` entry.

use crate::support::*;
use std::fs;
use std::path::Path;

/// It reads until the input ends, and has no answer to bad input.
const DOUBLER: &str = r#"fn main() {
    for word in std::io::read_to_string(std::io::stdin()).unwrap().split_terminator('\n') {
        println!("{}", 2 * word.parse::<i32>().unwrap());
    }
}"#;
const ENTRY: &str = "\n[[bin]]\nname = \"2x\"\npath = \"bin/2x.rs\"\n";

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

#[test]
#[ignore = "builds and tests a copy of the project"]
fn a_file_and_its_cases_are_enough() {
    let folder = Folder::new();
    for name in ["Cargo.toml", "Cargo.lock", "README.md", "bin", "src", "testdata"] {
        copy(&project(name), &folder.path(name));
    }
    let cargo = |arguments: &str| {
        let mut cargo = folder.command(env!("CARGO"));
        cargo.env("CARGO_TARGET_DIR", folder.path("target")).args(arguments.split(' ')).run()
    };
    let fails_once = |parts: &[&str]| {
        cargo("test 2x").expect(101, parts).expect(101, &["0 passed; 1 failed"]).lacks(&["unwrap"]);
    };
    folder.write("bin/2x.rs", DOUBLER);
    fails_once(&["bin/2x.rs has no [[bin]] entry", "name = \"2x\""]);
    folder.write("Cargo.toml", read("Cargo.toml") + ENTRY);
    fails_once(&["testdata/2x/ holds no cases", "NAME.in"]);
    folder.write("testdata/2x/first.in", "\u{feff}1\r\n21");
    fails_once(&["testdata/2x/first.out is missing"]);
    folder.write("testdata/2x/first.out", "\u{feff}2\r\n42");
    cargo("test").expect(0, &["golden::on_2x ... ok"]);

    for call in ["info 2x", "test 2x", "stress 2x bin/2x.rs", "test 2x bin/2x.rs --input 1"] {
        cargo(&format!("run --quiet -- {call}")).expect(2, &["no reference", "src/README.md"]);
    }
    cargo("run --quiet -- test 2x bin/2x.rs").expect(0, &["1 of 1", "no reference"]);

    folder.write("bin/2x.rs", DOUBLER.replace("2 *", "1 +"));
    fails_once(&["WA  on 2x first", "42", "≠ 22"]);
    folder.write("Cargo.toml", read("Cargo.toml") + &ENTRY.replace('\n', "\n# "));
    fails_once(&["no [[bin]] entry"]);
    fs::remove_file(folder.path("bin/2x.rs")).unwrap();
    fails_once(&["testdata/2x/ has no submission"]);
    folder.write("bin/two-x.rs", DOUBLER);
    cargo("test two-x").expect(101, &["rename the ID two-x"]);
}
