//! `hanoi replay` on a program.

use crate::support::{Folder, Ran};

const LEARNER: &str = "def hanoi(n, source, to, spare):
    if n == 0: return
    hanoi(n - 1, source, spare, to)
    print(f'Move disk {n} from {source} to {to}')
    hanoi(n - 1, spare, to, source)
hanoi(int(input('How many disks? ')), 'left', 'right', 'middle')";

fn replay_source(options: &str, name: &str, code: &str) -> Ran {
    Folder::new().write(name, code).hanoi(&format!("replay {name} {options}"))
}

#[test]
#[ignore = "needs python3"]
fn replay_runs_a_program_with_the_number_of_disks_on_stdin() {
    replay_source("", "a.py", LEARNER).expect(0, &["7 moves on the pegs left, middle and right"]);
    replay_source("--disks 5", "a.py", LEARNER).expect(0, &["31 moves"]);
    let own_number = LEARNER.replace("int(input('How many disks? '))", "4");
    replay_source("", "a.py", &own_number).expect(0, &["Shortest: for 4 disks"]).has_no_notes();
    replay_source("--disks 2", "a.py", &own_number).expect(1, &[]);
    // From the list alone, these would be four disks that are counted from 0.
    let moves_at_zero =
        LEARNER.replace("0: return", "0: return print(f'Move disk 0 from {source} to {to}')");
    assert_eq!(
        replay_source("--json", "a.py", &moves_at_zero).expect(1, &[]).field("slip"),
        "base-case"
    );
    replay_source("", "a.py", &LEARNER.replace("n == 0", "n == 1"))
        .expect(1, &["prints nothing at n = 1"]);
}

#[test]
#[ignore = "needs python3"]
fn the_fix_is_true_in_any_order_of_parameters() {
    let slip = LEARNER.replace("spare, to, source)", "spare, source, to)");
    let marked = ">     transfer n - 1 disks from SPARE to START, using GOAL";
    let fix = "largest:\n          transfer n - 1 disks from SPARE to GOAL, using START";
    replay_source("", "a.py", &slip).expect(1, &[marked, fix]).hides(&["tower("]);
    let two_slips = slip
        .replace("1, source, spare, to)", "1, source, to, spare)")
        .replace("'left', 'right', 'middle'", "1, 3, 2");
    replay_source("--disks 4", "a.py", &two_slips).expect(1, &["The first wrong move is move 2"]);
    assert_eq!(replay_source("--json", "a.py", &two_slips).field("disks"), "2");
}

#[test]
#[ignore = "needs python3 and gcc"]
fn replay_explains_a_program_that_fails() {
    assert_eq!(
        replay_source("--json", "a.c", "int main() { oops; }")
            .expect(1, &["oops"])
            .field("verdict"),
        "CE"
    );
    replay_source("", "a.py", "1 / 0").expect(1, &["RE ", "ZeroDivisionError"]);
    replay_source("", "a.py", &LEARNER.replace("n == 0", "n == 9"))
        .expect(1, &["recursion that never ends"]);
    replay_source("", "a.py", "print('hello')").expect(2, &["no moves"]);
}

#[test]
#[ignore = "needs python3"]
fn a_program_is_tried_on_five_sizes_and_held_to_each() {
    let ran = replay_source("--json", "a.py", LEARNER).expect(0, &["n = 1, 2, 3, 4, 5"]);
    assert_eq!([ran.field("disks"), ran.field("moves")], ["3", "7"]);
    let from_five = LEARNER.replace("n - 1, spare, to", "min(n - 1, 3), spare, to");
    assert_eq!(replay_source("--json", "a.py", &from_five).expect(1, &[]).field("disks"), "5");
    let asking = "hanoi(int(input('How many disks? '))";
    let silent_for_one = LEARNER.replace(asking, "n = int(input())\nif n > 1: hanoi(n");
    replay_source("", "a.py", &silent_for_one)
        .expect(1, &["for 1 disk, the program prints no moves"]);
    let declines = silent_for_one + "\nelse: print('Two at least, please')";
    replay_source("", "a.py", &declines).expect(0, &["n = 2, 3, 4, 5", "declines"]);

    let ignores_it = LEARNER.replace(asking, "int(input())\nhanoi(3");
    replay_source("", "a.py", &ignores_it).expect(1, &["same moves for every number", "--disks 3"]);
    replay_source("--disks 3", "a.py", &ignores_it).expect(0, &[]);
    let waits_for_a_key = LEARNER.replace(asking, "input()\nhanoi(3");
    replay_source("", "a.py", &waits_for_a_key).expect(2, &["unclear", "--disks 3"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs python3, python2 and gcc"]
fn moves_are_judged_after_a_stray_status_or_with_the_advised_command() {
    let c = "#include <stdio.h>\nvoid main() { printf(\"A -> B\\nA -> C\\nB -> C\\n%d\", 3); }";
    replay_source("--sanitize", "a.c", &c.replace("void", "int")).expect(0, &[]).has_no_notes();
    replay_source("", "a.c", c).expect(0, &["a judge would give RE", "void main"]);
    replay_source("", "a.py", &format!("{LEARNER}\ninput()"))
        .expect(0, &["would give RE", "EOFError"]);
    replay_source("", "a.py", &format!("{LEARNER}\n1 / 0"))
        .expect(1, &["RE ", "ZeroDivisionError"]);
    replay_source("", "a.py", "print 'A -> C'").expect(1, &["--compiler python2"]);
    replay_source("--compiler python2", "a.py", "print 'A -> C'").expect(0, &[]);

    let argument = LEARNER.replace("input('How many disks? ')", "__import__('sys').argv[1]");
    let command = "python3 a.py 3 | hanoi replay";
    let folder = Folder::new();
    folder.write("a.py", argument).hanoi("replay a.py").expect(1, &[command]);
    folder.shell(command).expect(0, &["7 moves"]);

    let command = r"printf 'FIRST\nSECOND\n' | python3 a.py | hanoi replay";
    folder.write("a.py", LEARNER.replace("'left',", "['', 'left'][int(input())],"));
    folder.hanoi("replay a.py").expect(2, &["may want more than one number", command]);
    folder.shell(&command.replace("FIRST", "3").replace("SECOND", "1")).expect(0, &["7 moves"]);
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_asks_again_has_its_moves_judged_unless_they_may_go_on() {
    let in_a_loop = LEARNER.replace("\nhanoi(int", "\nwhile True: hanoi(int");
    replay_source("", "a.py", &in_a_loop).expect(0, &["all are right"]);
    for (right, slip) in [
        ("spare, to, source)", "spare, source, to)"),
        ("n == 0", "n == 1"),
        ("hanoi(n - 1, spare, to, source)", "pass"),
    ] {
        for options in ["", "--disks 3"] {
            replay_source(options, "a.py", &in_a_loop.replace(right, slip))
                .expect(1, &["Read "])
                .lacks(&["may want more"]);
        }
    }
    let pauses = LEARNER.replace("to {to}')", "to {to}'); input()");
    let menu = in_a_loop
        .replace("hanoi(int(input('How many disks? '))", "hanoi([0, 1, 4, 0, 0, 0][int(input())]");
    for code in [pauses, menu] {
        replay_source("", "a.py", &code).expect(2, &["may want more than one number"]);
    }
}

#[test]
#[ignore = "needs python3 and gcc"]
fn a_hint_stands_on_what_the_program_did() {
    let endless = LEARNER
        .replace("n - 1, source", "n, source")
        .replace("0: return", "1: return print(source, '->', to)");
    replay_source("", "a.py", &endless)
        .expect(1, &["recursion that never ends"])
        .hides(&["printf"]);

    let c = "#include <stdio.h>\nvoid go(int n, int a, int b) { if (n == 1) { printf(\"%d %d\\n\", a, b); return; }
        go(n - 1, a, 6 - a - b); go(1, a, b); go(n - 1, 6 - a - b, b); }
        int main() { int item = 0, n = 0; scanf(\"%d\", &item); if (item == 1) scanf(\"%d\", &n); go(item == 1 ? n : 3, 1, 3); }";
    replay_source("", "a.c", c).expect(2, &["may want more than one number"]).lacks(&["recursion"]);

    let early = LEARNER
        .replace("== 0: return", "<= 2: return print(f'Move disk {n} from {source} to {to}')");
    replay_source("", "a.py", &early).expect(1, &["too few moves"]).lacks(&["prints nothing"]);

    let asking = "hanoi(int(input('How many disks? '))";
    let twice = LEARNER.replace(
        asking,
        "n = int(input())\nfor way in 'Top', 'Flop': print('Method', way); hanoi(n",
    );
    replay_source("", "a.py", &twice).expect(0, &["2 towers"]);
    replay_source("--disks 1", "a.py", &twice.replace("'left', 'right', 'middle'", "*'ACB'"))
        .expect(2, &["new tower"]);
    replay_source("", "a.py", "input()").expect(2, &["printed nothing"]).lacks(&["--pegs"]);
}
