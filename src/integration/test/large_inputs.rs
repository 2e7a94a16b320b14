//! `max.*`, and other inputs that are too large for a brute force.

use crate::support::{read, Folder, Ran};

/// The task is to count lines. The brute force leaves a mark if it gets more than a few.
fn checkout() -> Folder {
    let folder = Folder::new();
    folder.write("Cargo.toml", read("Cargo.toml")).script("mine", "wc -l | tr -d ' '");
    folder.write("testdata/lines/1.in", "a\nb").write("testdata/lines/1.out", "2");
    folder.script("testdata/lines/max.sh", "[ $1 = 1 ] && seq 5000");
    folder.script("testdata/lines/brute.sh", "n=$(wc -l); [ $n -lt 9 ] || kill -SEGV $$; echo $n");
    folder
}

/// Such as "1 AC, max RAN".
fn cases(ran: Ran) -> String {
    let cases = ran.stdout.split("\"name\":\"").skip(1).map(|case| {
        let words = Vec::from_iter(case.split('"'));
        format!("{} {}", words[0], words[4])
    });
    Vec::from_iter(cases).join(", ")
}

#[test]
fn each_runs_after_the_files_and_leaves_the_verdict_to_the_compared_cases() {
    let folder = checkout();
    folder.script("testdata/lines/max_one.sh", "echo x");
    assert_eq!(
        cases(folder.hanoi("test lines mine --json").gives("AC")),
        "1 AC, max RAN, max_one RAN"
    );
    folder
        .hanoi("test lines mine --time-limit 9")
        .expect(0, &["max: 0.", " s of 9 s, ", " MB of 512 MB"])
        .has_no_notes();
    assert_eq!(cases(folder.hanoi("test lines mine --case max --json").gives("RAN")), "max RAN");
    folder.hanoi("test lines mine --case max").expect(0, &["max: 0."]).hides(&["    7\n", "5000"]);
    assert_eq!(cases(folder.hanoi("test lines mine --case 1 --json")), "1 AC");
}

#[test]
fn any_name_that_starts_with_the_word_max_is_run_and_a_longer_word_is_reported() {
    let folder = checkout();
    folder
        .script("testdata/lines/max2.sh", "echo x")
        .script("testdata/lines/MAX-tree.sh", "echo x");
    folder.write("testdata/lines/maxflow.rs", "").write("testdata/lines/maxpath.rs", "");
    folder.write("testdata/lines/gen.rs", "mod maxflow;");
    let ran = folder.hanoi("test lines mine --json").expect(0, &["maxpath.rs"]).hides(&["maxflow"]);
    assert_eq!(cases(ran), "1 AC, max RAN, max-tree RAN, max2 RAN");
}

#[test]
fn a_failure_on_it_fails_the_test_and_its_input_can_be_had() {
    let folder = checkout();
    folder.script("mine", "n=$(wc -l); [ $n -lt 9 ] && echo $n");
    assert_eq!(cases(folder.hanoi("test lines mine --json").gives("RE")), "1 AC, max RE");
    let report = folder.hanoi("test lines mine").stdout;
    let (file, command) = report.split_once("as the file ").unwrap().1.split_once(": ").unwrap();
    folder.shell(command).expect(0, &[]);
    assert_eq!(folder.read(file).lines().count(), 5000);
}

#[test]
fn a_checker_judges_it_only_where_there_is_no_brute_force() {
    let folder = checkout();
    folder
        .script("testdata/lines/checker.sh", r#"[ "$(cat "$2")" = $(wc -l < "$1") ]"#)
        .script("two", "echo 2");
    assert_eq!(cases(folder.hanoi("test lines two --json")), "1 AC, max RAN");
    std::fs::remove_file(folder.path("testdata/lines/brute.sh")).unwrap();
    assert_eq!(cases(folder.hanoi("test lines two --json").gives("WA")), "1 AC, max WA");
    assert_eq!(cases(folder.hanoi("test lines mine --json")), "1 AC, max AC");
}

#[test]
fn a_reference_judges_it() {
    let folder = checkout();
    folder.script("testdata/luogu1760/max.sh", "echo 14999");
    folder.hanoi_on_reference("test luogu1760 --case max --json", "luogu1760").gives("AC");
    folder.hanoi("test luogu1760 mine --case max --json").gives("WA");
}

#[test]
fn files_of_that_name_stay_a_case_and_a_failing_tool_is_named() {
    let folder = checkout();
    for name in ["max", "max_1"] {
        folder
            .write(&format!("testdata/lines/{name}.in"), "#!")
            .write(&format!("testdata/lines/{name}.out"), "1");
    }
    assert_eq!(cases(folder.hanoi("test lines mine --json")), "1 AC, max AC, max_1 AC, max.sh RAN");
    folder.script("testdata/lines/max.sh", "exit 4");
    folder.hanoi("test lines mine").expect(2, &["testdata/lines/max.sh is at fault"]);
}

#[test]
#[ignore = "writes 60 MB"]
fn an_input_and_an_output_of_60_mb_fit() {
    let folder = checkout();
    folder.script("testdata/lines/max.sh", "yes 123456789 | head -n 6000000");
    folder.hanoi("test lines --case max --json -- cat").gives("RAN");
    folder.script("testdata/lines/max.sh", "yes 123456789 | head -n 7000000");
    folder.hanoi("test lines mine").expect(2, &["max.sh is at fault", "64 MB"]);
}

#[test]
#[ignore = "builds several programs"]
fn the_sanitizer_finds_an_overflow_that_only_a_large_input_reaches() {
    let folder = checkout();
    let count = "fn main() { let ones = Vec::from_iter(std::io::stdin().lines().map(|_| 1u8));
        println!(\"{}\", ones.iter().sum::<u8>()); }";
    folder.write("bin/lines.rs", count).hanoi("test lines --json").gives("AC");
    folder
        .hanoi("test lines --case max --sanitize --json")
        .gives("RE")
        .expect(1, &["panic at lines.rs:2"]);
}

#[test]
fn a_brute_force_that_breaks_a_limit_does_not_hide_the_solution() {
    let folder = checkout();
    folder.script("testdata/lines/brute.sh", "exec yes").write("own/a.in", "x");
    folder.script("testdata/lines/checker.sh", r#"cmp -s "$2" "$3""#);
    for cases in ["--input x", "--dir own"] {
        folder
            .hanoi(&format!("test lines mine {cases} --json"))
            .gives("RAN")
            .expect(0, &["brute.sh", "printed more than"]);
    }
    folder.hanoi("test lines --input x --json -- false").gives("RE");
    folder
        .script("testdata/lines/brute.sh", "exit 4")
        .hanoi("test lines mine --input x")
        .expect(2, &["is at fault"]);
}
