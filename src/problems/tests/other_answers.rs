//! The problems with several right answers.

use super::case;
use super::{judge, lines};
use crate::harness::Verdict;
use crate::puzzle::tests::search;
use crate::puzzle::{PegNames, Position};

/// Every way of exactly this many moves, as the lines of luogu1242.
fn ways(start: &Position, goal: &Position, moves: usize) -> Vec<String> {
    if moves == 0 {
        return Vec::from_iter((start == goal).then(String::new));
    }
    let ways = search::neighbours(start).into_iter().flat_map(|(step, next)| {
        let disk = start.top(step.from).unwrap();
        let from = PegNames::Letters.of(step.from);
        let to = PegNames::Letters.of(step.to);
        ways(&next, goal, moves - 1)
            .into_iter()
            .map(move |rest| format!("move {disk} from {from} to {to}\n{rest}"))
    });
    ways.collect()
}

#[test]
fn luogu1242_accepts_every_shortest_way_and_no_longer_one() {
    let start = Position::new(&[3, 2, 1], 3);
    let mut others = 0;
    for (goal, shortest) in search::distances(&start) {
        let case = case("luogu1242", &format!("3 {}{}", start.text(), goal.text()));
        for moves in [shortest, shortest + 1] {
            for way in ways(&start, &goal, moves) {
                let output = format!("{way}{moves}\n");
                let (verdict, report) = judge(&case, &output, true);
                let is_accepted = verdict == Verdict::Accepted;
                assert_eq!(is_accepted, moves == shortest, "{output}");
                assert_eq!(
                    report.headline.contains("legal but not shortest"),
                    moves > shortest,
                    "{output}"
                );
                others += usize::from(is_accepted && output != case.answer_text());
            }
        }
    }
    assert!(others > 0, "no tie was tried");
}

#[test]
fn sgu202_accepts_other_pegs_and_other_splits() {
    let verdict = |output: &str| judge(&case("sgu202", "3 4"), lines(output), false).0;
    let other = "5 / move 1 from 1 to 3 / move 2 from 1 to 2 / move 3 from 1 to 4 / move 2 from 2 to 4 atop 3 / move 1 from 3 to 4 atop 2";
    assert_ne!(lines(other), case("sgu202", "3 4").answer_text().to_string());
    assert_eq!(verdict(other), Verdict::Accepted);
    assert_eq!(verdict(&other.replace(" / ", " \r\n")), Verdict::Accepted);
    assert_eq!(verdict(&other.replace(" / ", " ")), Verdict::PresentationError);
    assert_eq!(verdict(&other.replace("5 / ", "05 / ")), Verdict::WrongAnswer);

    // Three disks are parked here, and two in the sample.
    let moves = "114 213 312 232.3 142.2 413 514 434.5 121 223 324.4 234.3 114.2";
    let line = |code: &str| {
        let [disk, from, to] = [0, 1, 2].map(|at| &code[at..=at]);
        format!("move {disk} from {from} to {to}{}\n", code[3..].replace('.', " atop "))
    };
    let output = format!("13\n{}", moves.split(' ').map(line).collect::<String>());
    assert_eq!(judge(&case("sgu202", "5 4"), output, true).0, Verdict::Accepted);
}
