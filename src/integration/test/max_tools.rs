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

const COUNTS_THE_LINES: &str = r#"[ "$(cat "$2")" = $(wc -l < "$1") ]"#;

#[test]
fn a_checker_judges_it_if_it_needs_no_answer() {
    let accepts_equal_files_at_once = format!(r#"cmp -s "$2" "$3" || {COUNTS_THE_LINES}"#);
    let in_testlibs_style = format!("{COUNTS_THE_LINES} || exit 1; echo ok fine >&2");
    for checker in [COUNTS_THE_LINES, &accepts_equal_files_at_once, &in_testlibs_style] {
        let folder = checkout();
        folder.script("testdata/lines/checker.sh", checker).script("two", "echo 2");
        for _ in ["with a brute force", "without one"] {
            assert_eq!(cases(folder.hanoi("test lines two --json").gives("WA")), "1 AC, max WA");
            assert_eq!(cases(folder.hanoi("test lines mine --json")), "1 AC, max AC");
            folder.hanoi("test lines two --case max --json").gives("WA");
            _ = std::fs::remove_file(folder.path("testdata/lines/brute.sh"));
        }
        folder.script("silent", "[ $(wc -l) = 2 ] && echo 2; true");
        assert_ne!(cases(folder.hanoi("test lines silent --json")), "1 AC, max AC");
    }
}

#[test]
fn a_checker_that_reads_the_answer_does_not_judge_it() {
    let checkers = [
        r#"cmp -s "$2" "$3""#,
        // It reads only the best value.
        r#"read best < "$3"; read got < "$2"; [ "$got" -le "$best" ] 2> /dev/null || exit 1"#,
        // As with testlib, an answer that ends early is the jury's fault.
        r#"read right < "$3" || { echo FAIL no number >&2; exit 3; }; grep -qx $right "$2""#,
        // With an empty answer this accepts anything, and the next one never ends.
        r#"for word in $(cat "$3"); do grep -qx $word "$2" || exit 1; done"#,
        r#"until [ -s "$3" ]; do :; done; cmp -s "$2" "$3""#,
    ];
    for checker in checkers {
        let folder = checkout();
        std::fs::remove_file(folder.path("testdata/lines/brute.sh")).unwrap();
        folder.script("testdata/lines/checker.sh", checker).script("nine", "echo 9");
        assert_eq!(cases(folder.hanoi("test lines mine --json").gives("AC")), "1 AC, max RAN");
        folder.hanoi("test lines mine --case max --json").gives("RAN");
        assert_eq!(cases(folder.hanoi("test lines nine --json")), "1 WA, max RAN");
    }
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
fn an_input_and_an_output_of_60_mb_fit() {
    let folder = checkout();
    folder.script("testdata/lines/max.sh", "yes 123456789 | head -n 6000000");
    folder.hanoi("test lines --case max --json -- cat").gives("RAN");
    folder.script("testdata/lines/max.sh", "yes 123456789 | head -n 7000000");
    folder.hanoi("test lines mine").expect(2, &["max.sh is at fault", "64 MB"]);
}

/// The code starts on line 2, and `n` is the number of lines.
fn counting(code: &str) -> String {
    format!("fn main() {{ let n = std::io::stdin().lines().count();\n{code} }}")
}

#[test]
fn an_overflow_that_only_it_reaches_fails_a_rust_solution_with_its_line() {
    let folder = checkout();
    for sum in
        ["let mut sum = 0u8; for _ in 0..n { sum += 1 }", "let sum: u8 = vec![1; n].iter().sum();"]
    {
        folder.write("bin/lines.rs", counting(&format!("{sum}\nprintln!(\"{{sum}}\");")));
        for options in ["", "--case max", "--sanitize"] {
            let ran = folder.hanoi(&format!("test lines {options} --json")).gives("RE");
            ran.expect(1, &["panic at lines.rs:2", "overflow"]);
        }
    }
    folder.hanoi("--golden lines").expect(1, &["RE  on lines max", "lines.rs:2", "wrapping_add"]);
    let wraps =
        "let mut sum = 0u8; for _ in 0..n { sum = sum.wrapping_add(1) } println!(\"{sum}\");";
    folder
        .write("bin/lines.rs", counting(wraps))
        .hanoi("test lines")
        .expect(0, &[])
        .lacks(&["overflow"]);
}

#[test]
fn an_overflow_passes_if_an_accepted_case_has_one_too_or_the_output_is_judged() {
    let folder = checkout();
    let hash = "std::hint::black_box(n as u8 * 200); println!(\"{n}\");";
    folder.write("bin/lines.rs", counting(hash));
    for call in ["test lines", "test lines --case max", "--golden lines"] {
        folder.hanoi(call).expect(0, &["overflow was not checked", "wrapping_add"]);
    }
    folder.write("bin/lines.rs", counting(&hash.replace("200", "100")));
    folder.hanoi("test lines --json").gives("RE");
    folder.script("testdata/lines/checker.sh", COUNTS_THE_LINES);
    assert_eq!(cases(folder.hanoi("test lines --json")), "1 AC, max AC");
}

#[test]
fn its_time_and_memory_come_from_the_plain_build_under_the_real_limits() {
    let folder = checkout();
    let takes = |condition: &str| {
        counting(&format!(
            "if n > 9 && {condition} {{ std::hint::black_box(vec![1u8; 50 << 20]); }} println!(\"{{n}}\");"
        ))
    };
    let call = "test lines --sanitize --memory-limit 32 --json";
    folder.write("bin/lines.rs", takes("true")).hanoi(call).gives("MLE");
    folder.write("bin/lines.rs", takes("cfg!(debug_assertions)"));
    let ran = folder.hanoi(&format!("{call} --case max")).gives("RAN");
    assert!(ran.field("memory_kb").parse::<u32>().unwrap() < 32 << 10, "{}", ran.stdout);
    folder
        .write("bin/lines.rs", counting("while std::hint::black_box(n) > 9 {} println!(\"{n}\");"));
    folder.hanoi("test lines --sanitize --time-limit 0.3").expect(1, &["TLE", "more than 0.3 s"]);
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
