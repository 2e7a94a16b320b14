//! Tests of reading moves and naming slips.

use crate::commands::replay::Replayed;
use crate::commands::Findings;

struct Read {
    verdict: String,
    reason: String,
    moves: usize,
    slip: Option<&'static str>,
}

fn replay(text: &str, disks: Option<usize>, pegs: Option<[&str; 3]>) -> Result<Read, String> {
    let outcome = crate::commands::replay::replay(text, disks, pegs)?;
    let Findings::Replay(Replayed { grade, explanation, moves, .. }) = outcome.findings else {
        panic!("these are another command's findings");
    };
    let verdict = format!("{grade:?}").to_lowercase();
    Ok(Read { verdict, reason: explanation.headline, moves, slip: outcome.slip })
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
    let replayed = replay(text, disks, None).unwrap();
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
            let answer =
                crate::problems::find(id).unwrap().case(disks.to_string()).unwrap().answer.text;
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
