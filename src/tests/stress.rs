//! `hanoi stress`

use crate::support::*;

/// Wrong only where a game is won after more than 100 moves.
const LONG_WIN: &str = r#""$BIN/zoj2954" | awk '{ print ($1 > 100 ? 0 : $1) }'"#;
const RIGHT: &str = r#""$BIN/zoj2954""#;
/// Wrong from n = 4 on.
const FROM_FOUR: &str = r#"read n; [ $n -lt 4 ] && echo $n | "$BIN/tioj1355"; true"#;

#[test]
fn a_small_input_space_is_run_once() {
    let folder = Folder::new();
    folder.script("mine", r#"tee -a inputs | "$BIN/tioj1355""#);
    folder
        .hanoi(&format!("stress tioj1355 mine --jobs 1 {PATIENT}"))
        .expect(0, &["10 cases", "whole input space"]);
    assert_eq!(folder.read("inputs"), "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n");
}

#[test]
fn the_failure_does_not_depend_on_the_number_of_jobs() {
    let folder = Folder::new();
    folder.script("mine", r#""$BIN/kattis_thathanoi" | sed 's/^...$/0/'"#);
    let run = |jobs| {
        folder
            .hanoi(&format!("stress kattis_thathanoi mine --seed 9 --json --jobs {jobs} {PATIENT}"))
            .expect(1, &[])
            .stdout
    };
    assert_eq!([run(2), run(7)], [run(1), run(1)]);
}

#[test]
fn a_bug_that_needs_a_long_win_comes_back_with_the_shortest_that_shows_it() {
    let folder = Folder::new();
    let ran = folder
        .script("mine", LONG_WIN)
        .hanoi(&format!("stress zoj2954 mine --seed 3 --json {PATIENT}"))
        .expect(1, &[]);
    let input = ran.field("input");
    assert!(input.starts_with("1\n") && input.lines().count() <= 2 + 127, "{input}");
    assert_eq!(folder.read(&ran.field("saved")), input);
}

#[test]
fn a_failure_is_saved_and_its_commands_replay_it() {
    let folder = Folder::new();
    folder
        .script("my solution", FROM_FOUR)
        .write("failures/tioj1355-1.in", "9\n")
        .write("failures/tioj1355-2.out", "mine");
    let ran = folder.call(&format!("stress tioj1355 {PATIENT}")).arg("my solution").run();
    let ran = ran.expect(
        1,
        &["Input\n  4\n", "Expected\n", "Got\n", "with seed ", "failures/tioj1355-3.in"],
    );
    let replays: Vec<_> = ran
        .stdout
        .lines()
        .filter_map(|line| Some(line.strip_prefix("Replay")?.split_once(':')?.1))
        .collect();
    assert_eq!(replays.len(), 2);
    for replay in replays {
        folder
            .command("sh")
            .args(["-c", &format!("PATH=$BIN:$PATH; {replay}")])
            .run()
            .expect(1, &["WA", "tioj1355-3"]);
    }
    assert_eq!(
        names_in(folder.path("failures")),
        ["1.in", "2.out", "3.in", "3.out"].map(|end| format!("tioj1355-{end}"))
    );
    assert_eq!(
        [folder.read("failures/tioj1355-1.in"), folder.read("failures/tioj1355-2.out")],
        ["9\n", "mine"]
    );
}

#[test]
fn a_failure_that_cannot_be_saved_is_still_shown() {
    let folder = Folder::new();
    folder
        .script("mine", FROM_FOUR)
        .hanoi(&format!("stress tioj1355 mine --out mine {PATIENT}"))
        .expect(1, &["not saved", "Input\n  4\n"]);
}

#[test]
fn the_program_at_fault_is_blamed() {
    let folder = Folder::new();
    folder
        .script("right", RIGHT)
        .script("crash", "echo broken >&2; exit 9")
        .script("zero", "echo 0")
        .write("typo.rs", "fn main( {}");
    let stress = |programs: &str| {
        folder.hanoi(&format!("stress zoj2954 --seed 1 --cases 20 {PATIENT} {programs}"))
    };
    stress("right --against right").expect(0, &["20 cases passed"]);
    stress("right --against crash").expect(2, &["--against is at fault", "RE", "broken"]);
    stress("right --against zero").expect(2, &["--against is at fault", "WA"]);
    stress("right --against typo.rs").expect(2, &["--against is at fault", "CE"]);
    stress("zero --against zero").expect(0, &["the built-in reference says they are wrong"]);
    assert!(!folder.path("failures").exists());
    stress("zero --against right").expect(1, &["WA"]);
    assert_eq!(stress("typo.rs --json").expect(1, &[]).field("verdict"), "CE");
}
