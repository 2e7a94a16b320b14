//! What `hanoi test` prints, and in which order.

#[cfg(unix)]
use crate::support::problem_ids;
use crate::support::{hanoi, Folder, PATIENT};

#[test]
fn json_has_the_promised_fields() {
    let ran = Folder::new()
        .hanoi_on_reference("test boj11729 --case sample --json", "leetcode509")
        .expect(1, &[]);
    assert!(ran.stdout.starts_with(r#"{"verdict":"WA","cases":[{"problem":"boj11729","name":"sample","verdict":"WA","time_ms":"#));
    assert_eq!(ran.field("memory_kb").parse::<u32>().unwrap() > 0, cfg!(unix));
    assert!(ran.field("message").starts_with("line 1: wrong count 2"));
    assert_eq!(ran.stdout.lines().count(), 1);
}

#[test]
fn like_verdicts_are_folded_and_the_smallest_failure_is_explained_last() {
    let ran = Folder::new().hanoi_on_reference("test tioj1356", "tioj1355").expect(1, &[]);
    let (rows, failure) = ran.stdout.split_once("\n\n").unwrap();
    assert!(rows.starts_with("tioj1356  WA   13 cases") && rows.lines().count() == 3, "{rows}");
    assert!(rows.contains(" s of 30 s.") && rows.ends_with("WA  0 of 13 cases accepted"), "{rows}");
    assert!(
        failure.starts_with("WA  on tioj1356 one-disk, the smallest failing case"),
        "{failure}"
    );
    assert_eq!(ran.stdout.matches("jumps from peg 1 to peg 3").count(), 1, "{rows}");
    assert!(ran.stdout.lines().all(|line| line.chars().count() <= 80), "{}", ran.stdout);
}

#[test]
#[cfg(unix)]
#[ignore = "runs every case of every problem"]
fn every_report_fits_one_screen() {
    let folder = Folder::new();
    // Large inputs fail with a long output and a long stderr, in one of three ways.
    let spoil = r#"cat > "$TMPDIR/in"; "$HANOI" answer $1 < "$TMPDIR/in" > "$TMPDIR/out"; seq 99 >&2
        size=$(cat "$TMPDIR/in" "$TMPDIR/out" | wc -c); [ $size -lt $2 ] && exec cat "$TMPDIR/out"
        case $((size % 3)) in 0) echo;; 1) head -n 9 "$TMPDIR/out"; exit 1;; esac; sed '$s/.$/x/' "$TMPDIR/out""#;
    folder.script("mine", spoil);
    for id in problem_ids() {
        for from_size in [0, 150, 1 << 30] {
            let ran =
                folder.hanoi(&format!("test {id} --sanitize {PATIENT} -- ./mine {id} {from_size}"));
            // An input of up to 60 lines is shown whole, and only its start counts here.
            let input = ran.stdout.lines().skip_while(|line| *line != "  Input:");
            let beyond = input.take_while(|line| !line.is_empty()).skip(10).count();
            assert!(
                ran.status < 2 && ran.stdout.lines().count() - beyond <= 40,
                "{}{}",
                ran.stdout,
                ran.stderr
            );
        }
    }
}

#[test]
#[cfg(unix)]
#[ignore = "waits for seconds"]
fn a_slow_solution_is_stopped_after_three_cases_except_for_json() {
    let folder = Folder::new();
    folder.script("mine", "read n; [ $n = 1 ] && echo 1 && echo 1 3 && exit; while :; do :; done");
    for (index, n) in [1, 2, 3, 4, 5].iter().enumerate() {
        folder.write(&format!("cases/c{index}.in"), n.to_string());
    }
    let call = "test boj11729 mine --dir cases --time-limit 1";
    folder.hanoi(call).expect(1, &["TLE   3 cases", "1 not run. Largest passed: c0"]);
    assert_eq!(folder.hanoi(&format!("{call} --json")).stdout.matches("\"name\"").count(), 5);
}

#[test]
#[cfg(unix)]
fn one_input_shows_all_of_its_stderr() {
    let folder = Folder::new();
    folder.script("mine", "seq 101 160 >&2; exit 1");
    folder
        .hanoi("test leetcode509 mine --input 25")
        .expect(1, &["129\n    130\n"])
        .lacks(&["more lines"]);
    folder.hanoi("test leetcode509 mine --fail-fast").expect(1, &["101\n", "more lines", "160\n"]);

    folder.script("mine", "{ seq 1001 1500; yes same | head -n 100; seq 1601 2000; } >&2; exit 1");
    let report = folder.hanoi("test leetcode509 mine --fail-fast").stdout;
    let shown = report.lines().filter(|line| line.trim().parse::<u32>().is_ok()).count();
    assert!(report.contains(&format!("… {} more lines", 1000 - shown)), "{report}");
}

#[test]
fn fail_fast_stops_at_the_first_failure() {
    let ran = Folder::new().hanoi_on_reference("test tioj1356 --fail-fast", "tioj1355");
    ran.expect(1, &["0 of 1 case accepted, 12 not run"]);
}

#[test]
fn an_input_of_ones_own_is_judged_and_its_output_shown() {
    let folder = Folder::new();
    let test = |input: &str| {
        let mut call = folder.call("test hackerrank_gena --input");
        call.args([input, PATIENT, "--", hanoi(), "answer", "hackerrank_gena"]);
        folder.feed(&mut call, "\u{feff}3\r\n1 4 1")
    };
    for input in [" 3 1  4 1", "-"] {
        test(input).expect(0, &["    3\n    1 4 1\n  Output:\n    3\n"]);
    }
    test("0").expect(0, &["Stderr:\n    note: ", "beyond the statement"]);
    test("3 1 4").expect(2, &["bad input", "the end of the input"]);
    test("failures/a-1.in").expect(2, &["takes the text itself", "--input - < failures/a-1.in"]);
    folder.hanoi("test boj11729 --input 1 --case sample").expect(2, &["cannot be combined"]);
}

#[test]
#[cfg(unix)]
fn a_failure_is_still_explained_after_ctrl_c() {
    let folder = Folder::new();
    folder.script("mine", "read n; [ $n = 3 ] && echo 9 && exit; echo $$ > child; sleep 600");
    let child = folder.call(&format!("test boj11729 mine {PATIENT}")).spawn().unwrap();
    folder
        .interrupt(child, "child")
        .expect(130, &["WA  on boj11729 sample", "interrupted after 1 case"]);
}

#[test]
fn every_command_prints_its_notes_with_its_report() {
    let folder = Folder::new();
    folder.write("moves", "A B\nA C\n");
    let runs = [
        folder.hanoi_on_reference("test tioj1355 --sanitize", "tioj1355"),
        folder.hanoi_on_reference("stress tioj1355 --sanitize", "tioj1355"),
        folder.hanoi("replay moves"),
    ];
    for ran in runs {
        assert!(ran.stdout.contains("note: ") && ran.stderr.is_empty(), "{}", ran.stderr);
    }
}

#[test]
#[cfg(unix)]
fn an_input_of_up_to_sixty_lines_is_shown_whole_and_the_reason_with_it() {
    let folder = Folder::new();
    let numbers =
        |count: u32| String::from_iter((101..=100 + count).map(|number| format!("{number}\n")));
    folder.write("t/1.in", numbers(60)).write("t/1.out", "right").script("mine", "echo wrong");
    folder.hanoi("test mine --dir t").expect(1, &["    159\n    160\n", "≠ wrong"]);
    folder.write("t/1.in", numbers(61)).hanoi("test mine --dir t").expect(1, &["53 more lines"]);
}
