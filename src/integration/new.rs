//! `hanoi new`.

use crate::support::{names_in, read, Folder};

const MANIFEST: &str = "[[example]]\nname = \"golden\"\npath = \"src/golden/main.rs\"\n";
const ENTRY: &str = "\n[[bin]]\nname = \"a\"\npath = \"bin/a.rs\"\ntest = false\n";

fn checkout() -> Folder {
    let folder = Folder::new();
    folder.write("Cargo.toml", MANIFEST).write("testdata/template.rs", "// mine\r\n");
    folder
}

#[test]
fn it_adds_only_what_is_missing() {
    let folder = checkout();
    folder.hanoi("new a").expect(0, &["sample.in", "cargo test a"]);
    assert_eq!(folder.read("bin/a.rs"), "// mine\r\n");
    assert!(names_in(folder.path("testdata/a")).is_empty());
    assert_eq!(folder.read("Cargo.toml"), format!("{MANIFEST}{ENTRY}"));

    folder.write("bin/a.rs", "edited").write("testdata/a/1.in", "1");
    folder.hanoi("new a").expect(0, &["nothing was changed"]);
    assert_eq!(folder.read("Cargo.toml"), format!("{MANIFEST}{ENTRY}"));
    folder.write("Cargo.toml", MANIFEST).hanoi("new a").expect(0, &["Added"]).lacks(&["Created"]);
    assert_eq!([folder.read("bin/a.rs"), folder.read("testdata/a/1.in")], ["edited", "1"]);
}

#[test]
fn the_manifest_may_be_written_in_any_usual_way() {
    let folder = checkout();
    for entry in ["[[bin]] # x\nname='a'", "[[ bin ]]\n  name = \"b\"\n  path = \"bin/a.rs\" # x"] {
        folder.write("Cargo.toml", format!("{MANIFEST}{entry}")).hanoi("new a").expect(0, &[]);
        assert_eq!(folder.read("Cargo.toml"), format!("{MANIFEST}{entry}"));
    }
    let others = "[[test]]\nname = \"a\"\n[[bin]]\nname = \"ab\"\n# name = \"a\"";
    let saved_on_windows = format!("\u{feff}{MANIFEST}{others}").replace('\n', "\r\n");
    folder.write("Cargo.toml", &saved_on_windows).hanoi("new a").expect(0, &[]);
    assert_eq!(
        folder.read("Cargo.toml"),
        saved_on_windows + &format!("\n{ENTRY}").replace('\n', "\r\n")
    );
}

#[test]
fn a_refusal_changes_nothing() {
    let folder = checkout();
    folder.write("testdata/taken", "");
    let long = "a".repeat(101);
    for id in
        ["a.rs", "../a", "a\"b", "a+b", "-", "deps", "build", "Hanoi", "golden", "taken", &long]
    {
        folder.hanoi(&format!("new {id}")).expect(2, &[]).lacks(&["Did you mean"]);
    }
    std::fs::remove_file(folder.path("testdata/template.rs")).unwrap();
    folder.hanoi("new a").expect(2, &["template.rs"]);
    assert_eq!(names_in(folder.path("")), ["Cargo.toml", "testdata", "tmp"]);
    assert_eq!(folder.read("Cargo.toml"), MANIFEST);
}

#[test]
fn the_judges_own_targets_are_refused() {
    let folder = checkout();
    for entry in read("Cargo.toml").split("\nname = \"").skip(1) {
        let (name, rest) = entry.split_once("\"\n").unwrap();
        if rest.starts_with("path = \"src/") && name != "leetcode509" {
            folder.hanoi(&format!("new {name}")).expect(2, &["is taken"]);
        }
    }
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_no_half_of_an_entry() {
    let folder = checkout();
    let almost_full = format!("{MANIFEST}{}\n", "#".repeat(400 * 512 - MANIFEST.len() - 9));
    folder.write("Cargo.toml", &almost_full).with_little_room("new a").expect(2, &["Cargo.toml"]);
    assert!(folder.read("Cargo.toml") == almost_full);
}
