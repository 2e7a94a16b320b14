//! `hanoi replay` on a list of moves.

use crate::support::{Folder, SECOND_CALL};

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
        .hides(&["\x1b"]);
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
