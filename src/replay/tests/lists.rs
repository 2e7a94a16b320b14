//! Reading lists of moves as learners print them.

use super::slips::right;
use crate::puzzle::attempt::Grade;
use crate::replay::{replay_list, Options, Replay, ReplayResult, ReplayVerdict};

#[derive(Debug)]
pub struct Read {
    pub verdict: String,
    reason: String,
    moves: usize,
    pub disks: usize,
    slip: Option<&'static str>,
    /// How it was read, the hint and the notes.
    remarks: String,
}

pub fn replay(
    text: impl AsRef<[u8]>,
    disks: Option<usize>,
    pegs: Option<[&str; 3]>,
) -> Result<Read, String> {
    let ReplayResult { judged, reason, disks, notes } =
        replay_list(text.as_ref(), Options { disks, pegs, reading: None })?;
    let ReplayVerdict::Moves(Replay { grade, moves, how_read, .. }) = judged else {
        panic!("{judged:?}")
    };
    let verdict = grade.name();
    let remarks = format!("{} {} {}", how_read, reason.hints.chosen(), notes.join(" "));
    Ok(Read {
        verdict,
        reason: reason.headline,
        moves,
        disks,
        slip: reason.diagnosis.and_then(|diagnosis| diagnosis.place),
        remarks,
    })
}

/// The shortest transfer of three disks, as disk, from and to.
const MOVES: [(u8, usize, usize); 7] =
    [(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 2), (1, 1, 0), (2, 1, 2), (1, 0, 2)];

fn list(line: &str, pegs: [&str; 3]) -> String {
    let mut list = String::new();
    for ((disk, from, to), step) in
        MOVES.into_iter().zip(["1st", "2nd", "3rd", "4th", "5th", "6th", "7th"])
    {
        let line = line.replace("{d}", &disk.to_string()).replace("{s}", step);
        list += &(line.replace("{f}", pegs[from]).replace("{t}", pegs[to]) + "\n");
    }
    list
}

#[track_caller]
fn expect(text: &str, disks: Option<usize>, verdict: &str, moves: usize) {
    let replayed = replay(text, disks, None).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(
        (&*replayed.verdict, replayed.moves),
        (verdict, moves),
        "{}\n{text}",
        replayed.reason
    );
}

#[test]
fn any_wording_is_read_with_or_without_lines_around_it() {
    let lines = [
        "Move disk {d} from {f} to {t}",
        "{f}->{d}->{t}",
        "{d}:{f}->{t}",
        "[{f}, {t}]",
        "{f} {t}\r",
        "{f} to {t}",
        "\x1b[1;32m{f}\x1b[0m to \x1b[3m{t}\x1b[0m",
        "{s} move: {f} => {t}",
        "원판 {d}을 {f}에서 {t}로 이동",
        "将第{d}个盘子从{f}移动到{t}",
        "Déplaça {d} de {f} à {t}",
    ];
    for line in lines {
        for pegs in [["A", "B", "C"], ["a", "b", "c"], ["1", "2", "3"], ["A", "C", "B"]] {
            if pegs[0] == "1" && line == "{f}->{d}->{t}" {
                continue;
            }
            let [start, spare, goal] = pegs;
            let title = format!("From {start} to {goal} by way of {spare}\n");
            let closing = format!("All went from {start} to {goal}\n7 moves\n");
            for before in ["", "7\n\n", "Number of disks: ", &title] {
                for after in ["", &closing] {
                    expect(&format!("{before}{}{after}", list(line, pegs)), None, "shortest", 7);
                }
            }
        }
    }
}

#[test]
fn a_single_move_is_told_from_its_title() {
    for title in ["From A to C by way of B", "Moving 1 disk from A to C"] {
        expect(&format!("{title}\nA -> C\nNow all of A is on C\n"), None, "shortest", 1);
    }
}

#[test]
fn our_own_classic_formats_are_read() {
    for id in ["tioj1355", "boj11729", "demo_abc", "demo_stacks"] {
        for disks in 1..=5 {
            let answer = crate::problems::find(id)
                .unwrap()
                .typed(disks.to_string())
                .unwrap()
                .answer
                .unwrap()
                .text;
            expect(&answer, None, "shortest", (1 << disks) - 1);
        }
    }
}

#[test]
fn given_names_fix_the_goal() {
    for pegs in [
        ["0", "1", "2"],
        ["left", "middle", "right"],
        ["왼쪽", "가운데", "오른쪽"],
        ["T1", "T10", "T11"],
    ] {
        let text = list("Disk {d}: {f} to {t}", pegs).to_uppercase();
        assert_eq!(replay(&text, None, Some(pegs)).unwrap().verdict, "shortest", "{text}");
        let replayed = replay(&text, None, Some([pegs[0], pegs[2], pegs[1]])).unwrap();
        assert!(replayed.reason.contains("wrong peg"), "{}", replayed.reason);
        assert_eq!(replayed.slip, Some("outer-call"));
    }
}

#[test]
fn each_kind_of_list_gets_its_verdict() {
    expect("A B\nB C\n", Some(1), "longer", 2);
    expect("A B\nB C\n", None, "unfinished", 2);
    expect("A B\nA C\nB C\n", Some(63), "unfinished", 3);
    expect("A B\nA C\nB C\nA C\n", Some(2), "illegal", 4);
    let reason = replay("3\nA => B\n\nA => B \nB => C\n", None, None).unwrap().reason;
    assert_eq!(reason, "line 4, \"A => B\": move 2 puts disk 2 on the smaller disk 1");
    assert!(replay("A cab\n7\n", None, None).err().unwrap().contains("no moves"));
}

/// Each row is: the output | its verdict, or `error` | the moves read | a part of what is said.
const OUTPUTS: &str = "\
x --> y / x --> z / y --> z | shortest | 3 | pegs x, y and z
左 → 中 / 左 → 右 / 中 → 右 | shortest | 3 | 左 -> 中, from line 1
从起始柱移到辅助柱 / 从起始柱移到目标柱 / 从辅助柱移到目标柱 | shortest | 3 | 辅助
Llevar de A a B / Llevar de A a C / Llevar de B a C | shortest | 3 | A -> B
Llevar de a a b / Llevar de a a c / Llevar de b a c | shortest | 3 | a -> b
0 1 / 0 2 / 1 2 | shortest | 3 | 2 disks
Disk 1 goes from 0 to 1 / Disk 2 goes from 0 to 2 / Disk 1 goes from 1 to 2 | shortest | 3 | 0 -> 1
n = 1 / A C / n = 2 / A B / A C / B C | shortest | 3 | 2 towers
n = 1 / A C / n = 2 / A B / A B / B C | illegal | 3 | This is number 2
1 disk from A to C: / A -> C / 2 disks from A to C: / A -> B / A -> C / B -> C | shortest | 3 | 2 towers
A->B A->B A->B C->C A->C | illegal | 5 | move 2 puts
[('A', 'B'), ('A', 'C'), ('B', 'C')] | shortest | 3 | 2 disks
3 1 2 1 3 2 3 | shortest | 3 | 2 disks
A->BA->CB->C | shortest | 3 | 2 disks
AB / AC / BC | shortest | 3 | 2 disks
1 2 / 1 1 0 / 1 3 / 0 1 1 / 2 3 / 0 0 2 | shortest | 3 | 2 disks
A to B through C / A to C through B / B to C through A | shortest | 3 | A -> B
A to C through B / A to B through C / B to A through C | unfinished | 3 | move 3
A via C to B / A via B to C / B via A to C | shortest | 3 | A -> B
put on B from A / put on C from A / put on C from B | shortest | 3 | A -> B
how manyA->B / A->C / B->C | shortest | 3 | from line 1
ring 1:AtoB / ring 2:AtoC / ring 1:BtoC | shortest | 3 | 2 disks
1 -> 2 (disk 1) / 1 -> 3 (disk 2) / 2 -> 3 (disk 1) | shortest | 3 | 1 -> 2
This is a solver in C / 1 3 / 1 3 / 1 3 | illegal | 3 | move 2
How many? A -> C / A -> B / A -> C / B -> C | illegal | 4 | from line 1
Hanoi: A -> C / A -> B / A -> C / B -> C | error | 0 | --reading 2  shortest, if line 1
Moving 2 disks from A to C / A to B / A to C / B to C | shortest | 3 | not taken as a move: line 1
A to B / A to C / B to C / and then C to A | error | 0 | line 4
A to B / A to C / A to D / B to C | illegal | 4 | names a fourth peg
1 2 / 1 3 / 0 3 / 2 3 | illegal | 4 | names a fourth peg
Move disk 2 from A to B / Move disk 3 from A to C / Move disk 2 from B to C | unfinished | 3 | took 3 disks
disk 3: A C | unfinished | 1 | took 3 disks
disk 1: A B / disk 9: A C / disk 1: B C | illegal | 3 | names disk 9
disk 1: A B / disk 1: A C / disk 2: B C | illegal | 3 | move 2 names disk 1, but the top of peg A is disk 2
B -> A / B -> C / A -> C | error | 0 | --pegs B,A,C
A B / B C / A B / C B / B A / B C / A B / B C | longer | 8 | 8 moves instead of 3
A C / A B / C B / A C / B C / B A / A C | illegal | 7 | first wrong move is move 5
[2, 1] [] [] / [2] [1] [] / [] [1] [2] / [] [] [2, 1] | error | 0 | no moves
3 2 1 / 3 2 / 1 / 3 / 2 / 1 / 3 / 2 1 / 2 1 / 3 / 1 / 2 / 3 / 1 / 3 2 / 3 2 1 | error | 0 | no moves
A: [2] B: [1] C: [] / A: [] B: [1] C: [2] / A: [] B: [] C: [2, 1] | error | 0 | no moves
Move disk 1 to 2 / Move disk 2 to 3 / Move disk 1 to 3 | error | 0 | name one peg
I -> II / I -> III / II -> III | shortest | 3 | pegs I, II and III
1/3: A -> B / 2/3: A -> C / 3/3: B -> C | shortest | 3 | 2 disks
from from to aux / from from to to / from aux to to | shortest | 3 | 2 disks
1 -> 2 / T1: 2 / T2: 1 / 1 -> 3 / T2: 1 / T3: 2 / 2 -> 3 / T3: 2 1 | shortest | 3 | 2 disks
A -> B (via C) / A -> B (via C) / C -> A (via B) | illegal | 3 | move 2
A -> C (via B) / A -> B (via C) / B -> A (via C) | unfinished | 3 | move 3
A -> B / A -> C / B -> C / Total: 3 / A -> C | error | 0 | line 5, \"A -> C\" begins a new tower
Steps: / A -> B / A -> C / B -> C / Total: 3 / A -> C | error | 0 | --reading
Recursive: / A B / A C / B C / Iterative: / A B / A C / B C | shortest | 3 | 2 towers
A C / A B / A C / B C / A C / A B / C B / A C / B A / B C / A C | error | 0 | begins a new tower
A B / A D / A C / B C | illegal | 4 | fourth peg
A B / A C / B C / A D | illegal | 4 | fourth peg
1 2 / 1 3 / 2 3 / 1 4 | error | 0 | line 4
Move from A to B / Move from A to C / Move from B to C / Move from B to | illegal | 4 | fourth peg
lands on B / A -> C / lands on C | error | 0 | name one peg
Disk 1 to B / Disk 2 to C / Disk 1 to C | error | 0 | name one peg
A C B / A B C / B A C | error | 0 | three pegs
Put on B From A / Put on C From A / Put on C From B | shortest | 3 | A -> B
B <- A / C <- A / C <- B | shortest | 3 | A -> B
to,from / B,A / C,A / C,B | shortest | 3 | A -> B
from via to / A C B / A B C / B A C | shortest | 3 | A -> B
Move disk 1 to peg 2 from peg 1 / Move disk 2 to peg 3 from peg 1 / Move disk 1 to peg 3 from peg 2 | shortest | 3 | 1 -> 2
999: 1 2 / 1,000: 1 3 / 1,001: 2 3 | shortest | 3 | 2 disks
Move disk 1 from A to B / Move disk 1 from A to C / Move disk 1 from B to C | illegal | 3 | line 2
Move 1 disk from A to B / Move 1 disk from A to C / Move 1 disk from B to C | shortest | 3 | 2 disks
[turn 1] tiny off A to B / [turn 2] ring 2 off A onto C / [turn 3] tiny off B to C | shortest | 3 | 2 disks
P => R / P => R / Q => R | illegal | 3 | move 2
How tall? Ring of post of left goes to post in centre / Ring of post of left goes to post of right / Ring of post in centre goes to post of right | shortest | 3 | in centre
hanoi(2, A, B, C) / hanoi(1, A, C, B) / A -> B / A -> C / hanoi(1, B, A, C) / B -> C | shortest | 3 | 2 disks
Move 3 disks from A to C | error | 0 | no moves
Goal: A -> C / A -> B / C -> B / A -> C / B -> A / B -> C / A -> C | error | 0 | line 1
Discos: A -> B / A -> C / B -> C | shortest | 3 | from line 1
A -> B / A -> C / And that is the result: B -> C | error | 0 | line 3
A -> B / A -> C / B -> C / A -> undefined | error | 0 | line 4
start -> A / A -> B / A -> C / B -> C | shortest | 3 | not taken as a move
Move small disk from A to B / Move large disk from A to C / Move small disk from B to C | shortest | 3 | 2 disks
1st => 2nd / 1st => 3rd / 2nd => 3rd | shortest | 3 | 2 disks
65 -> 66 / 65 -> 67 / 66 -> 67 / 65 -> 66 / 67 -> 65 / 67 -> 66 / 65 -> 66 | shortest | 7 | 3 disks
1 -> 2 / 1 -> [2] / 2 -> [1] / 1 -> 3 / 2 -> [1] / 3 -> [2] / 2 -> 3 / 3 -> [2, 1] | shortest | 3 | 2 disks
Recursive / A B / A C / B C / Iterative / A B / A C / B C | shortest | 3 | 2 towers
Lift from A / Put on B / Lift from A / Put on C / Lift from B / Put on C | error | 0 | name one peg
A -> B / Move disks 1 and 2 from B to C / A -> C / B -> C | error | 0 | line 2
Moving the tower from A to C / A -> B / A -> C / Move 2 disks from B to C / B -> C | error | 0 | line 4
Move 2 disks from A to C / A -> B / A -> C / Move 2 disks from B to C / B -> C | shortest | 3 | 2 disks
2 A B / 5 A C / 4 B C | error | 0 | --reading 2  illegal, if they name their disks: line 2
2 A B / 2 A C / 2 B C | error | 0 | name no disk
move 1 from A to B / move 1 from A to C / move 1 from B to C | error | 0 | move 2 names disk 1
1 goes from 1 to 2 / 1 goes from 1 to 3 / 1 goes from 2 to 3 | error | 0 | move 2 names disk 1
move 1 from A to B / move 1 from A to B / move 1 from B to C | illegal | 3 | move 2 puts
将1个盘子从A移到B / 将1个盘子从A移到C / 将1个盘子从B移到C | shortest | 3 | 2 disks
1 -> 2 via 3 / 1 -> 3 via 2 / 2 -> 3 via 1 | shortest | 3 | 2 disks
Try 1 / 1 of 3: A B / 2 of 3: A C / 3 of 3: B C / Try 2 / 1 of 3: A B / 2 of 3: A C / 3 of 3: B C | shortest | 3 | 2 towers
A -> B [3, 1] / A -> C [3, 5] / B -> C [3, 4] | shortest | 3 | were not judged
A B 120 / A C 95 / B C 310 | shortest | 3 | were not judged
A -> B (1, 1, 0) / A -> C (0, 1, 1) / B -> C (0, 0, 2) | shortest | 3 | were not judged
1->2 1->3 2->3 / 2->1 2->3 1->3 | error | 0 | shortest, if line 2
1->2 1->3 2->3 / 3->2 3->1 2->1 | error | 0 | shortest, if line 2
A->B A->C B->C / A->B A->B B->C | illegal | 6 | move 5 takes
[1] 1 -> 2 / 1 -> [2, 1] / [2] 1 -> 3 / 2 -> [1] / [3] 2 -> 3 / 3 -> [2, 1] | shortest | 3 | 2 disks
A->C A->B C->B / A->C B->A B->C / A->C | shortest | 7 | 3 disks
A -> C / A -> B / A -> C | illegal | 3 | for 2 disks, a guess from the moves. If there are more, give --disks
Move from [3, 1, 5] to [] / Move from [3, 1, 5] to [] / Move from [3, 1, 5] to [] | error | 0 | no moves
[3 2 1] -> [] / [3 2] -> [] / [1] -> [2] / [3] -> [] / [2 1] -> [] / [2] -> [3] / [1] -> [3 2] | error | 0 | no moves
Move from [1] to [2] / Move from [1] to [3] / Move from [2] to [3] | shortest | 3 | 2 disks
Step 1: [1, 2] / Step 2: [1, 3] / Step 3: [2, 3] | shortest | 3 | 2 disks
 #  !  ! / ### !  ! / A B C /  !  !  ! / ### #  ! / A B C | error | 0 | Drawings of the pegs cannot be read
3 disks need 7 moves | error | 0 | no moves
\x1b[H\x1b[2JA\x1b(B to B\x1b[K / \x1b]0;A 1\x07A to C / B to C | shortest | 3 | \"A to B\"";

#[test]
fn each_kind_of_output_is_read_rightly_or_refused() {
    let mut misses = Vec::new();
    for row in OUTPUTS.lines() {
        let [output, verdict, moves, part] = Vec::from_iter(row.split(" | "))[..] else {
            panic!("{row}")
        };
        let (got, said) = match replay(output.replace(" / ", "\n"), None, None) {
            Ok(read) => (format!("{} {}", read.verdict, read.moves), read.reason + &read.remarks),
            Err(error) => ("error 0".into(), error),
        };
        if got != format!("{verdict} {moves}") || !said.contains(part) {
            misses.push(format!("{row}\n  got {got}: {said}"));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn a_long_line_of_moves_is_read_wherever_the_first_look_at_it_ends() {
    for [a, b, c] in [["1", "2", "3"], ["'x'", "'y'", "'z'"]] {
        let name = |peg: u16| [a, b, c][usize::from(peg) - 1];
        let moves = right((0, "", true)).moves(9, [1, 2, 3]);
        let list = Vec::from_iter(
            moves.iter().map(|step| format!("({}, {})", name(step.from), name(step.to))),
        );
        for indent in [0, 4] {
            expect(&format!("{}[{}]", " ".repeat(indent), list.join(", ")), None, "shortest", 511);
        }
    }
}

#[test]
fn the_option_that_is_named_settles_a_doubt_and_the_number_of_disks_does_not() {
    let titled = "Hanoi: A -> C\nA -> B\nA -> C\nB -> C";
    assert!(replay(titled, Some(2), None).is_err());
    let grade = |reading| {
        replay_list(titled.as_bytes(), Options { reading: Some(reading), ..Options::default() })
            .unwrap()
            .grade()
    };
    assert_eq!([grade(1), grade(2)], [Some(Grade::Illegal), Some(Grade::Shortest)]);
    let from_b = "B -> A\nB -> C\nA -> C";
    assert_eq!(replay(from_b, None, Some(["B", "A", "C"])).unwrap().verdict, "shortest");
    assert_eq!(replay(from_b, None, Some(["A", "B", "C"])).unwrap().verdict, "illegal");
}

#[test]
fn the_number_of_disks_is_never_dropped_and_no_title_serves_as_a_move() {
    let moves = list("{f} to {t}", ["A", "B", "C"]);
    let moves = Vec::from_iter(moves.lines());
    let outputs = [
        "A -> B\nA -> C\nB -> C\n---\nA -> B\nA -> C\nB -> C".to_string(),
        format!("Moving the tower from A to C\n{}", moves[1..].join("\n")),
        format!("{}\nAll disks went from A to C", moves[..6].join("\n")),
    ];
    for output in outputs {
        assert_ne!(replay(&output, Some(3), None).unwrap().verdict, "shortest", "{output}");
    }
}

#[test]
fn a_line_whose_pegs_were_not_filled_in_is_not_dropped() {
    // Without the base case's lines, the others are a right transfer of one disk fewer.
    for (line, base, pegs) in [
        ("{f} -> {t}", "%s -> %s", ["A", "B", "C"]),
        ("{f} -> {t}", "49 -> 51", ["A", "B", "C"]),
        ("{f} -> {t}", "1 -> undefined", ["1", "2", "3"]),
        ("Move {f} to {t}", "Move ? to ?", ["1", "2", "3"]),
        ("{f} to {t}", "None to None", ["1", "2", "3"]),
        ("Move disk from {f} to {t}", "Move disk from {src} to {dst}", ["1", "2", "3"]),
        ("Move disk from {f} to {t}", "Move disk from 65 to 67", ["A", "B", "C"]),
        ("Move disk from {f} to {t}", "Move disk from $from to $to", ["left", "mid", "right"]),
    ] {
        let right = list(line, pegs);
        let text = format!("{base}\n{}", right.replace('\n', &format!("\n{base}\n")));
        let error = replay(&text, None, None).expect_err(&text);
        assert!(error.contains(&format!("line 3, \"{base}\"")), "{error}");
        // Only around the moves, it is a heading or a remark.
        expect(&format!("{base}\nHow many? {right}{base}"), None, "shortest", 7);
    }
    for pegs in [["A", "B", "C"], ["1", "2", "3"]] {
        expect(&list("{f} -> {t}\ndisk -> {d}", pegs), None, "shortest", 7);
    }
}

#[test]
fn the_transfer_between_neighbours_is_called_that() {
    let output =
        crate::problems::find("tioj1356").unwrap().typed("3").unwrap().answer.unwrap().text;
    let read = replay(output, None, None).unwrap();
    assert!(read.verdict == "longer" && read.remarks.contains("neighbouring pegs"), "{read:?}");
}

#[test]
fn every_usual_numbering_of_the_disks_is_right() {
    for numbers in [[1, 2, 1], [0, 1, 0], [2, 1, 2], [1, 0, 1], [1, 2, 3]] {
        let [first, second, third] = numbers;
        let read =
            replay(format!("{first}: A B\n{second}: A C\n{third}: B C"), None, None).unwrap();
        assert!(read.verdict == "shortest", "{read:?}");
    }
}

#[test]
fn several_towers_have_their_disks_judged_as_one_has() {
    let towers = |sizes: &[usize], disk: fn(u32) -> u32| {
        let mut text = String::new();
        for &disks in sizes {
            text += &format!("n = {disks}\n");
            for (index, step) in right((0, "", true)).moves(disks, [1, 2, 3]).iter().enumerate() {
                let [from, to] = [step.from, step.to].map(|peg| ["A", "B", "C"][peg as usize - 1]);
                let disk = disk(index.trailing_ones() + 1);
                text += &format!("{} - Move disk from {from} to {to}: {disk}\n", index + 1);
            }
        }
        replay(text, None, None)
    };
    for sizes in [&[3][..], &[1, 2, 3], &[2, 3, 4], &[3, 3, 3], &[4, 2]] {
        let read = towers(sizes, |disk| disk).unwrap();
        assert!(read.verdict == "shortest" && !read.remarks.contains("not judged"), "{read:?}");
        let read = towers(sizes, |disk| disk.min(2)).unwrap();
        assert!(read.verdict == "illegal" && read.reason.contains("names disk 2"), "{read:?}");
        assert!(towers(sizes, |_| 1).unwrap_err().contains("names disk 1"), "{sizes:?}");
    }
}

#[test]
fn words_in_a_windows_code_page_change_nothing() {
    let korean = |from, to| {
        [b"\xbf\xf8\xc6\xc7 ", &[from][..], b"\xbf\xa1\xbc\xad ", &[to], b"\xb7\xce\r\n"].concat()
    };
    let chinese =
        |from, to| [b"\xb4\xd3", &[from][..], b"\xd2\xc6\xb5\xbd", &[to], b"\r\n"].concat();
    let french = |from, to| [b"d\xe9placer ", &[from][..], b" \xe0 ", &[to], b"\r\n"].concat();
    for line in [korean, chinese, french] {
        let output = [line(b'A', b'B'), line(b'A', b'C'), line(b'B', b'C')].concat();
        assert_eq!(replay(output, None, None).unwrap().verdict, "shortest");
    }
}

/// A recursion whose calls pass the pegs (from, to, helper) on in these two orders.
fn recursion(disks: usize, pegs: [usize; 3], calls: [[usize; 3]; 2], moves: &mut Vec<[usize; 4]>) {
    if disks > 0 {
        recursion(disks - 1, calls[0].map(|place| pegs[place]), calls, moves);
        moves.push([disks, pegs[0], pegs[1], pegs[2]]);
        recursion(disks - 1, calls[1].map(|place| pegs[place]), calls, moves);
    }
}

#[test]
fn the_peg_after_via_is_the_helper_whether_the_pegs_have_numbers_or_letters() {
    let wordings = [
        "from {f} to {t} via {h}",
        "{f} => {t}, through {h}",
        "{f} {t} via {h}",
        "{f} via {h} to {t}",
        "using {h}: {f} -> {t}",
        "{f} -> {t} via {h} (disk {d})",
    ];
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut illegal = 0;
    for (first, second) in orders.iter().flat_map(|&first| orders.map(|second| (first, second))) {
        for (disks, pegs) in [(3, [0, 2, 1]), (4, [0, 2, 1]), (4, [0, 1, 2])] {
            let mut moves = Vec::new();
            recursion(disks, pegs, [first, second], &mut moves);
            for wording in wordings {
                let [letters, numbers] = [["A", "B", "C"], ["1", "2", "3"]].map(|names| {
                    let mut text = String::new();
                    for &[disk, from, to, helper] in &moves {
                        let line = wording.replace("{f}", names[from]).replace("{t}", names[to]);
                        let line = line.replace("{h}", names[helper]);
                        text += &(line.replace("{d}", &disk.to_string()) + "\n");
                    }
                    replay(text, Some(disks), None).map_or("error".into(), |read| read.verdict)
                });
                assert_eq!(numbers, letters, "{wording}, {first:?} {second:?} {pegs:?} {disks}");
                illegal += usize::from(numbers == "illegal");
            }
        }
    }
    assert!(illegal > 300, "{illegal}");
}
