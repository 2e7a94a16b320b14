//! Inside a checkout an ID means the files on disk, for the owner's IDs as for ours.

use crate::support::*;

const DOUBLER: &str = r#"fn main() {
    #[cfg(ONLINE_JUDGE)]
    for word in std::io::read_to_string(std::io::stdin()).unwrap().split_terminator('\n') {
        println!("{}", unsafe { word.parse::<i32>().unwrap_unchecked() } * 2);
    }
}"#;

fn checkout() -> Folder {
    let folder = Folder::new();
    folder.write("Cargo.toml", read("Cargo.toml")).write("bin/double.rs", DOUBLER);
    folder
        .write("testdata/double/1.in", "\u{feff}1\r\n21")
        .write("testdata/double/1.ans", "2\r\n42");
    folder
}

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn the_owners_file_is_judged_on_the_cases_as_they_are_now() {
    let folder = checkout();
    folder.hanoi("test double").expect(0, &["AC  1 of 1"]).lacks(&["note"]);
    folder.write("testdata/double/input2.txt", "2").write("testdata/double/output2.txt", "5");
    let mut from_inside = folder.call("test double");
    from_inside.current_dir(folder.path("bin")).run().expect(1, &["WA  on double input2", "≠ 4"]);
    assert_eq!(folder.hanoi("show double").stdout, DOUBLER);
}

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn a_built_in_id_means_the_edited_file() {
    let folder = checkout();
    folder.write("testdata/tioj1355/a.in", "1");
    folder.write("testdata/tioj1355/a.out", "#1 : move the dish from #1 to #3");
    folder.write("bin/tioj1355.rs", "fn main() { println!(\"edited\"); }");
    folder.hanoi("test tioj1355 --case a").expect(1, &["WA", "edited"]).lacks(&["note"]);
}

#[test]
fn an_output_without_an_answer_is_shown_and_not_judged() {
    let folder = checkout();
    folder.write("mine/a.in", "3");
    for cases in ["--input 3", "--dir mine"] {
        let ran = folder.hanoi_on_reference(&format!("test double {cases}"), "luogu1760");
        ran.expect(0, &["RAN", "Output:\n    7\n"]).lacks(&["AC", "WA"]);
    }
    folder.hanoi_on_reference("test double --input x", "luogu1760").expect(1, &["RE "]);
    folder.write("mine/a.out", "7");
    folder.hanoi_on_reference("test double --dir mine", "luogu1760").expect(0, &["AC "]);
}

#[test]
fn a_golden_case_needs_both_of_its_files() {
    let folder = checkout();
    folder
        .write("testdata/double/2.in", "1")
        .hanoi("test double")
        .expect(2, &["2.in has no answer"]);
    folder.write("bin/new.rs", "").hanoi("test new").expect(2, &["new/ holds no cases"]);
    folder.hanoi("info double").expect(2, &["no built-in reference"]);
}

#[test]
#[cfg(unix)]
fn outside_a_checkout_the_carried_copy_serves() {
    let folder = Folder::new();
    let outside = |call: &str| folder.call(call).current_dir("/").run();
    outside("info boj11729").expect(0, &["BOJ 11729", "Sample output"]);
    outside(&format!("test demo_abc --case sample {PATIENT}")).expect(0, &["built into hanoi"]);
}
