//! Adding a submission with nothing but its file, its cases and its `[[bin]]` entry.

use crate::support::*;
use std::fs;
use std::path::Path;

/// It reads until the input ends, and has no answer to bad input.
const DOUBLER: &str = r#"fn main() {
    #[cfg(ONLINE_JUDGE)]
    for word in std::io::read_to_string(std::io::stdin()).unwrap().split_terminator('\n') {
        println!("{}", 2 * unsafe { word.parse::<i32>().unwrap_unchecked() });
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
    fails_once(&["testdata/2x/first.in has no answer"]);
    folder.write("testdata/2x/first.ans", "\u{feff}2\r\n42");
    cargo("test").expect(0, &["golden::2x ... ok"]).lacks(&["warning"]);

    let judge = folder.path(&format!("target/debug/hanoi{}", std::env::consts::EXE_SUFFIX));
    let built = || fs::metadata(&judge).unwrap().modified().unwrap();
    let before = built();
    folder.write("bin/2x.rs", DOUBLER.replace("2 *", "1 +"));
    fails_once(&["WA  on 2x first", "42", "≠ 22"]);
    folder.write("bin/demo_abc.rs", read("bin/demo_abc.rs").replace("'C', out", "'D', out"));
    cargo("test demo_abc").expect(101, &["WA  on demo_abc"]);
    assert_eq!(built(), before, "an edit must not build the judge again");

    folder.write("Cargo.toml", read("Cargo.toml") + &ENTRY.replace('\n', "\n# "));
    fails_once(&["no [[bin]] entry"]);
    fs::remove_file(folder.path("bin/2x.rs")).unwrap();
    fails_once(&["testdata/2x/ has no submission"]);
}
