//! The `#[test]` functions in a submission are a part of its golden test.

use crate::support::{read, Folder, Ran};

fn golden_test(tests: &str) -> Ran {
    let folder = Folder::new();
    folder.write("Cargo.toml", read("Cargo.toml"));
    folder.write("testdata/one/1.in", "").write("testdata/one/1.out", "1");
    folder.write("bin/one.rs", format!("fn main() {{ println!(\"1\") }}\n{tests}"));
    folder.hanoi("--golden one")
}

#[test]
fn they_run_as_under_cargo() {
    let tests = r#"#[cfg(test)] mod tests {
        #[test] fn at_the_top() { assert_eq!(std::fs::read("testdata/one/1.out").unwrap(), b"1"); }
        #[test] fn knows_the_top() { assert!(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("bin").is_dir()); }
        #[test] fn includes() { assert_eq!(include_str!("../testdata/one/1.out"), "1"); }
        #[test] #[should_panic] fn has_checks() { debug_assert!(false); }
        #[test] #[ignore] fn is_ignored() { panic!(); } }"#;
    let ran = golden_test(tests).expect(0, &["1 case and 4 #[test] functions passed"]);
    assert_eq!(ran.stdout.lines().count(), 2, "{}", ran.stdout);
}

#[test]
fn a_failure_shows_its_name_and_its_message() {
    let tests =
        "#[test] fn right() {}\n#[test] fn sums() { assert_eq!(1 + 1, 3, \"two \\x1b ones\"); }";
    golden_test(tests).expect(1, &["failed: sums", "one.rs:3", r"two \x1b ones", "right: 3"]);
    golden_test("#[test] fn dies() { std::process::abort() }").expect(1, &["test dies"]);
    golden_test("#[test] fn quits() { std::process::exit(0) }").expect(1, &["test quits"]);
    golden_test("#[test] fn typo() { oops }").expect(1, &["CE", "#[test] functions", "oops"]);
}

#[test]
fn a_file_without_any_is_not_built_for_them() {
    golden_test("// #[test]\n#[cfg(test)] compile_error!(\"built\");")
        .expect(0, &["1 case passed"]);
}
