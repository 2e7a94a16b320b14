//! Inside a checkout an ID means the files on disk, for the owner's IDs as for ours.

use crate::support::{problem_ids, project, read, Folder, Run, PATIENT};

const DOUBLER: &str = r#"fn main() {
    #[cfg(ONLINE_JUDGE)]
    for word in std::io::read_to_string(std::io::stdin()).unwrap().split_terminator('\n') {
        println!("{}", unsafe { word.parse::<i32>().unwrap_unchecked() } * 2);
    }
}"#;
const ONE_DISK: &str = "fn main() { println!(\"1\\n1 3\"); }";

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
    folder.hanoi("test double").expect(0, &["AC  1 of 1"]).has_no_notes();
    folder.write("testdata/double/input2.txt", "2").write("testdata/double/output2.txt", "5");
    let mut from_inside = folder.call("test double");
    from_inside.current_dir(folder.path("bin")).run().expect(1, &["WA  on double input2", "≠ 4"]);
    folder.hanoi("test bin/double.rs").expect(1, &["WA  on double input2"]);
    assert_eq!(folder.hanoi("show double").stdout, DOUBLER);
}

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn a_built_in_id_means_the_edited_file() {
    let folder = checkout();
    folder.write("testdata/tioj1355/a.in", "1");
    folder.write("testdata/tioj1355/a.out", "#1 : move the dish from #1 to #3");
    folder.write("bin/tioj1355.rs", "fn main() { println!(\"edited\"); }");
    folder.hanoi("test tioj1355 --case a").expect(1, &["WA", "edited"]).has_no_notes();
}

#[test]
fn an_output_without_an_answer_is_shown_and_not_judged() {
    let folder = checkout();
    folder.write("mine/a.in", "3");
    for cases in ["--input 3", "--dir mine"] {
        let ran = folder.hanoi_on_reference(&format!("test double {cases}"), "luogu1760");
        ran.expect(0, &["RAN", "Output:\n    7\n"]);
        folder.hanoi_on_reference(&format!("test double {cases} --json"), "luogu1760").gives("RAN");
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
fn a_picked_case_runs_whatever_the_others_lack() {
    let folder = checkout();
    folder.write("testdata/double/big.in", "1").write("testdata/double/lone.out", "1");
    folder.write("testdata/double/two.in", "2").write("testdata/double/two.out", "3");
    folder.hanoi_on_reference("test double --case two", "luogu1760").expect(0, &["1 of 1"]);
    folder.hanoi_on_reference("test double --case big", "luogu1760").expect(2, &[]);
}

#[test]
fn an_output_is_compared_with_the_golden_file_itself() {
    let folder = checkout();
    folder.write("testdata/boj11729/a.in", "1");
    let test = |answer: &str| {
        folder.write("testdata/boj11729/a.out", answer);
        folder.hanoi_on_reference("test boj11729 --case a --exact", "boj11729")
    };
    test("\u{feff}\r\n1\r\n1 3\r\n\r\n").expect(0, &[]);
    test("1 1 3\n").expect(2, &["contradicts", "a.out"]);
    test("1\n1 3 \n").expect(1, &["PE "]);
}

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn the_owners_file_counts_whatever_built_in_problem_has_a_like_name() {
    let folder = checkout();
    folder.write("testdata/cses2165/a.in", "1").write("testdata/cses2165/a.out", "1\n1 3");
    folder.write("bin/boj11729.rs", ONE_DISK).hanoi("test cses2165 --case a").expect(0, &[]);
    for id in ["cses2165", "Cses2165"].iter().take(if cfg!(target_os = "linux") { 2 } else { 1 }) {
        folder.write(&format!("bin/{id}.rs"), format!("fn main() {{ println!(\"{id}!\"); }}"));
        folder.hanoi(&format!("test {id} --case a")).expect(1, &[&format!("{id}!")]);
        assert!(folder.hanoi(&format!("show {id}")).stdout.contains(&format!("{id}!")));
    }
    folder.hanoi("stress cses2165 --cases 1").expect(1, &["cses2165!"]);
    folder.hanoi("list").expect(0, &["\ndouble ", "\nboj11729 "]);
}

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn only_a_file_that_ships_must_print_the_very_bytes() {
    let folder = checkout();
    let other_peg = "3\nmove 1 from 1 to 3\nmove 2 from 1 to 4\nmove 1 from 3 to 4 atop 2\n";
    folder.write("testdata/sgu202/a.in", "2 4").write("testdata/sgu202/a.out", other_peg);
    folder.write(
        "bin/sgu202.rs",
        format!("fn main() {{ print!({:?}); }}", other_peg.replace(" 3", " 2")),
    );
    folder.hanoi("--golden sgu202").expect(1, &["WA  on sgu202 a", "exactly the saved one"]);
    folder.write("bin/double.rs", DOUBLER.replace("{}", "{} "));
    folder.write("testdata/double/gen.md", "").write("testdata/double/brute.md", "");
    folder.hanoi("--golden double").expect(0, &["strict judge"]);
}

#[test]
#[ignore = "compiles every submission"]
fn without_an_id_every_submission_is_compiled_alone_and_judged() {
    let folder = Folder::new();
    let ran = folder
        .call(&format!("test --exact --json {PATIENT}"))
        .current_dir(project(""))
        .run()
        .expect(0, &[]);
    for id in problem_ids() {
        assert!(ran.stdout.contains(&format!("\"problem\":\"{id}\"")), "{id}");
    }
}

#[test]
#[cfg(unix)]
fn a_golden_input_without_an_answer_is_judged_by_a_brute_force_a_checker_or_the_reference() {
    let checker = r#"[ "$(cat "$2")" = "$(sed 's/.*/2/' "$1")" ]"#;
    for (tool, script) in [("brute.sh", "sed 's/.*/2/'"), ("checker.sh", checker)] {
        let folder = checkout();
        folder.write("testdata/two/2.in", "1").script(&format!("testdata/two/{tool}"), script);
        folder.hanoi("test two --json -- echo 2").gives("AC");
        folder.hanoi("test two --json -- echo 3").gives("WA");
    }
    let folder = checkout();
    folder.write("testdata/boj11729/a.in", "2");
    folder.hanoi_on_reference("test boj11729 --case a --json", "boj11729").gives("AC");
}

#[test]
fn the_files_that_are_not_run_are_named_for_each_problem() {
    let folder = Folder::new();
    folder.write("Cargo.toml", read("Cargo.toml"));
    for id in ["abc100", "abc101"] {
        folder.write(&format!("bin/{id}.rs"), "fn main() { println!(\"1\") }");
        for name in ["1.in", "1.out", "7.txt"] {
            folder.write(&format!("testdata/{id}/{name}"), "1");
        }
    }
    let ran = folder.hanoi("test --json").gives("AC");
    assert_eq!(ran.stdout.matches("7.txt").count(), 2, "{}", ran.stdout);
}

#[test]
fn a_learners_own_package_called_hanoi_is_no_checkout() {
    let folder = checkout();
    let outer = folder.hanoi("list").expect(0, &["double"]).stdout;
    folder
        .write("own/Cargo.toml", "[package]\nname = \"hanoi\"\n")
        .write("own/testdata/a/1.in", "");
    folder.write("own/bin/a.rs", "");
    assert_eq!(folder.call("list").current_dir(folder.path("own")).run().stdout, outer);
}
