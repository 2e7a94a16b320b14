//! What `hanoi test` prints, and in which order.

use crate::support::*;

#[test]
fn the_smallest_failure_is_explained_last_and_a_reason_is_given_once() {
    let ran =
        Folder::new().hanoi_on_reference("test tioj1356", "tioj1355").expect(1, &["like sample"]);
    let (rows, failure) = ran.stdout.split_once("\n\n").unwrap();
    assert_eq!(rows.lines().count(), 13 + 2);
    assert_eq!(rows.matches("jumps from peg 1 to peg 3").count(), 1, "{rows}");
    assert!(rows.contains(" s of 30 s.") && rows.ends_with("WA  0 of 13 cases accepted"), "{rows}");
    assert!(
        failure.starts_with("WA  on tioj1356 one-disk, the smallest failing case"),
        "{failure}"
    );
    assert!(
        failure.lines().count() < 40 && failure.lines().all(|line| line.chars().count() <= 80),
        "{failure}"
    );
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
        call.args([input, PATIENT, "--", HANOI, "answer", "hackerrank_gena"]);
        folder.feed(&mut call, "\u{feff}3\r\n1 4 1")
    };
    for input in [" 3 1  4 1", "-"] {
        test(input).expect(0, &["    3\n    1 4 1\n  Output:\n    3\n"]);
    }
    test("0").expect(0, &["Stderr:\n    note: ", "beyond the statement"]);
    test("3 1 4").expect(2, &["bad input", "the end of the input"]);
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
