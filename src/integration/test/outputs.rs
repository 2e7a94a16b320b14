//! Outputs that local judges get wrong: odd line ends, odd bytes and floods.

use super::scripts::{judge_sample, judge_script, RIGHT};
use crate::support::{Folder, PATIENT};

#[test]
fn loose_line_ends_pass_with_one_note_unless_exact() {
    let changes = [
        r#"| awk '{ printf "%s\r\n", $0 }'"#,
        "| sed 's/$/ /'",
        "; echo; echo",
        r#"| { printf %s "$(cat)"; }"#,
    ];
    for change in changes {
        let folder = Folder::new();
        folder
            .write("cases/1.in", "1")
            .write("cases/2.in", "2")
            .script("mine", &format!("{RIGHT} {change}"));
        let call = format!("test cses2165 mine --dir cases {PATIENT}");
        assert_eq!(
            folder
                .hanoi(&call)
                .expect(0, &["strict judge may say PE"])
                .stdout
                .matches("note:")
                .count(),
            1
        );
        folder
            .hanoi(&format!("stress cses2165 mine --cases 1 {PATIENT}"))
            .expect(0, &["strict judge may say PE"]);
        folder.hanoi(&format!("{call} --exact")).expect(1, &[" PE "]);
    }
}

#[test]
fn right_words_in_the_wrong_layout_are_a_presentation_error() {
    judge_sample(&format!("echo; {RIGHT}")).expect(1, &[" PE ", "line 1", "blank line"]);
    judge_sample(&format!("{RIGHT} | tr '\\n' ' '")).expect(1, &[" PE ", "line 1"]);
    judge_sample(&format!("{RIGHT} | sed '4s/ /  /'")).expect(1, &[" PE ", "line 4"]);
}

#[test]
fn strange_bytes_get_a_short_and_harmless_preview() {
    let ran = judge_sample(r"printf '\377\033[2J\n'; printf '\033]0;title\007' >&2")
        .expect(1, &[" WA ", r"\xff\x1b[2J", r"\x1b]0;title"]);
    assert!(!ran.stdout.contains(['\x1b', '\x07']));
    let ran = judge_sample("yes 원판 | head -n 100000 | tr -d '\\n'").expect(1, &[" WA ", "원판…"]);
    assert!(ran.stdout.len() < 2000 && !ran.stdout.contains("\\x"));
}

#[test]
fn a_byte_order_mark_counts_in_a_programs_output_and_not_in_a_saved_file() {
    judge_sample(&format!(r"printf '\357\273\277'; {RIGHT}"))
        .expect(1, &[" WA ", "byte-order mark"]);
    let folder = Folder::new();
    folder.write("in", "1").write("out", "\u{feff}1\n1 3\n");
    folder.hanoi("check boj11729 in out").expect(0, &[]);
}

#[test]
fn large_streams_cause_no_deadlock_and_no_false_verdict() {
    judge_script(RIGHT, &format!("--case n-20 {PATIENT}")).expect(0, &[]);
    let flood = r#"yes "$(printf %0999d 0)" | head -c 60000000 >&2"#;
    judge_sample(&format!("{flood}; {RIGHT}")).expect(0, &[]);
    judge_sample(&format!("{flood}; echo last words >&2; exit 1"))
        .expect(1, &[" RE ", "last words"]);
    Folder::new()
        .script("deaf", "echo 0")
        .hanoi(&format!("test zoj2954 deaf --case largest {PATIENT}"))
        .expect(1, &[" WA ", "game 1"]);
}

#[test]
fn endless_output_is_cut_off() {
    judge_sample("exec yes").expect(1, &[" OLE "]);
    let folder = Folder::new();
    folder.script("mine", r#"exec yes > "$OUTPUT_PATH""#);
    folder
        .hanoi(&format!("test hackerrank_gena mine --case sample {PATIENT}"))
        .expect(1, &[" OLE "]);
}

#[test]
fn stderr_keeps_its_start_its_end_and_its_exception() {
    let noise = "seq 1 50; echo KeyError: 4; seq 51 99; yes 'at f\nat g' | head -n 2000; echo last";
    judge_sample(&format!("{{ echo opening; {noise}; }} >&2; exit 1"))
        .expect(1, &["opening", "KeyError: 4", "the 2 lines above, 999 more times", "last"]);
}

#[test]
fn a_wrong_program_is_rejected_and_the_other_cases_still_run() {
    let folder = Folder::new();
    let spoil = "if [ $n = 3 ]; then sed '3s/#2$/#1/'; else cat; fi";
    folder.script("wrong", &format!(r#"read n; echo $n | "$HANOI" answer tioj1355 | {spoil}"#));
    let ran = folder.hanoi(&format!("test tioj1355 wrong --exact {PATIENT}")).expect(
        1,
        &[
            "WA    2 cases",
            "sample, n-03",
            "line 6: move 6 takes from the empty peg 2",
            "3  #3 : move the dish from #3 to #2 ≠ #3 : move the dish from #3 to #1",
            "AC   11 cases",
        ],
    );
    assert_eq!(ran.stdout.matches("expected  ").count(), 1, "only one is shown in full");
}

#[test]
fn the_output_file_counts_where_the_site_has_one() {
    for (script, status) in [
        (r#"echo 3 > "$OUTPUT_PATH"; echo debug"#, 0),
        ("echo 3", 0),
        (r#"echo 4 > "$OUTPUT_PATH"; echo 3"#, 1),
    ] {
        Folder::new()
            .script("mine", script)
            .hanoi(&format!("test hackerrank_gena mine --case sample {PATIENT}"))
            .expect(status, &[]);
    }
}
