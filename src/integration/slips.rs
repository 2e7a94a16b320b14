//! The diagnosis of a recursion through every command, and `hanoi replay`.

use crate::support::*;

/// Three disks, with the last two pegs of the second call swapped.
const SECOND_CALL: &str = "1 3\n1 2\n3 1\n1 3\n2 3\n2 1\n3 2\n";

#[test]
fn check_names_the_slip_beside_a_wrong_count() {
    let folder = Folder::new();
    folder.write("in", "3").write("out", format!("8\n{SECOND_CALL}"));
    folder
        .hanoi("check boj11729 in out")
        .expect(1, &["wrong count", ">     transfer n - 1 disks from SPARE to START"]);
}

#[test]
fn the_classic_transfer_is_recognised_where_neighbours_are_wanted() {
    for command in ["test", "stress --out cases"] {
        let ran =
            Folder::new().hanoi_on_reference(&format!("{command} tioj1356 --json"), "tioj1355");
        assert_eq!(ran.expect(1, &["plain classic transfer"]).field("slip"), "null");
    }
}

#[test]
#[cfg(unix)]
fn a_slip_is_named_only_if_the_other_cases_agree() {
    let folder = Folder::new();
    // At n = 4 the two print the same.
    folder.script("one_less", r#"read n; echo $((n - 1)) | "$HANOI" answer tioj1355 2> /dev/null"#);
    folder.script("fixed", r#"echo 3 | "$HANOI" answer tioj1355"#);
    for command in ["test", "stress"] {
        let judge = |name| folder.hanoi(&format!("{command} tioj1355 {name} --json {PATIENT}"));
        assert_eq!(
            judge("one_less").expect(1, &["prints nothing at n = 1"]).field("slip"),
            "base-case"
        );
        let fixed = judge("fixed").expect(1, &["the answer for n = 3", "read from the input"]);
        assert_eq!(fixed.lacks(&["recursion"]).field("slip"), "null");
    }
}

#[test]
fn replay_draws_the_moves_and_ends_with_the_verdict() {
    let folder = Folder::new();
    let ran = folder.feed(&mut folder.call("replay"), "\u{feff}A -> B\r\n").expect(0, &[]);
    let expected = "\
Read 1 move on the pegs A, B and C, and took 1 disk (the fewest that need so
many) on A. The first move is A -> B, from line 1, \"A -> B\".

  start          1: A -> B
  ===  |   |      |  ###  |
   A   B   C      A   B   C

Shortest: for 1 disk, the goal is reached in 1 move, and no way is shorter
";
    assert_eq!(ran.stdout, expected);

    folder.write("moves", SECOND_CALL);
    folder
        .hanoi("replay moves")
        .expect(1, &["Illegal: line 5, \"2 3\"", "one step from right"])
        .lacks(&["\x1b"]);
    let ran = folder.hanoi("replay moves --json").expect(1, &["\"notes\":[]"]);
    let fields = ["verdict", "disks", "moves", "slip"].map(|key| ran.field(key));
    assert_eq!(fields, ["illegal", "3", "7", "second-call"]);
}

#[test]
fn a_long_replay_shows_its_start_and_its_fault() {
    let folder = Folder::new();
    let moves = folder.feed(&mut folder.call("answer demo_abc"), "9").stdout;
    let ran = folder.feed(&mut folder.call("replay"), moves.replace("9을 A에서 C", "9을 A에서 B"));
    let ran = ran.expect(1, &["start", "255: ", ">  256  원판 9을 A에서 B로 이동", "puts disk 9"]);
    assert!(ran.stdout.lines().count() <= 40, "{}", ran.stdout);
}

#[test]
fn replay_refuses_a_bad_call_and_a_list_without_moves() {
    let folder = Folder::new();
    folder
        .write("one-line", "A->B ".repeat(1 << 20))
        .write("words", "hello")
        .write("utf16", b"\xff\xfeA\0 \0C\0");
    std::fs::File::create(folder.path("huge")).unwrap().set_len(257 << 20).unwrap();
    let calls = [
        ("words", "no moves"),
        ("utf16", "UTF-16"),
        ("utf16", "Out-File -Encoding utf8"),
        ("one-line", "longer than the limit of 4 MB"),
        ("huge", "256 MB"),
        ("missing", "cannot read"),
        ("words --disks 0", "--disks must be"),
        ("words --pegs a,b,A", "three different names"),
    ];
    for (call, fault) in calls {
        folder.hanoi(&format!("replay {call}")).expect(2, &[fault]);
    }
}
