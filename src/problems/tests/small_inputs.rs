//! Compares submissions and references with a plain search or simulation.

use super::case;
use super::judge;
use crate::problems::find;
use crate::puzzle::tests::search;
use crate::puzzle::{Move, Position};
use crate::util::random::Random;
use crate::util::text;

/// The output on which the file's own `solve` and the reference must agree.
macro_rules! agreed {
    ($id:literal, $input:expr) => {{
        #[allow(dead_code)]
        mod file {
            include!(concat!("../../../bin/", $id, ".rs"));

            pub fn run(input: &str) -> Vec<u8> {
                let mut out = Vec::new();
                solve(&mut input.as_bytes(), &mut out).unwrap();
                out
            }
        }
        let case = case($id, &$input);
        let output = file::run(&case.input);
        let difference = || judge(&case, &output, true).1.message();
        let is_same = output == case.answer_text().as_bytes();
        assert!(is_same, "{} on\n{}{}", $id, case.input, difference());
        case.answer_text().to_string()
    }};
}

fn all_positions(disks: usize) -> impl Iterator<Item = Position> {
    search::distances(&Position::tower(disks, 1, 3)).into_keys()
}

#[test]
fn cf392b_matches_a_search_over_all_positions() {
    for index in 0..600 {
        let mut random = Random::new(3, index);
        let disks = 1 + index % 5;
        let mut prices = random.picks(9, &[1, 2, 3, 7, 20, 150, 10_000]);
        prices.iter_mut().step_by(4).for_each(|diagonal| *diagonal = 0);
        let price = |step: Move| prices[usize::from(3 * step.from + step.to - 4)];
        let least =
            search::cheapest(&Position::tower(disks, 1, 3), price)[&Position::tower(disks, 3, 3)];
        assert_eq!(
            agreed!("cf392b", format!("{} {disks}", text::join(&prices, " "))),
            format!("{least}\n")
        );
    }
}

#[test]
fn kattis_thathanoi_matches_a_search_from_both_ends() {
    for disks in 1..=7 {
        let [made, left] = [1, 3].map(|peg| search::distances(&Position::tower(disks, peg, 3)));
        for position in all_positions(disks) {
            let on_path = made[&position] + left[&position] == (1 << disks) - 1;
            let expected = if on_path { left[&position].to_string() } else { "No".into() };
            assert_eq!(agreed!("kattis_thathanoi", position.text()), expected + "\n");
        }
    }
}

#[test]
fn luogu1242_matches_a_search_between_all_positions() {
    luogu1242_matches_a_search(1..=4);
}

#[test]
#[ignore = "tries 59,049 pairs of positions"]
fn luogu1242_matches_a_search_between_all_positions_of_five_disks() {
    luogu1242_matches_a_search(5..=5);
}

fn luogu1242_matches_a_search(sizes: std::ops::RangeInclusive<usize>) {
    for disks in sizes {
        for start in all_positions(disks) {
            for (goal, distance) in search::distances(&start) {
                let answer =
                    agreed!("luogu1242", format!("{disks} {}{}", start.text(), goal.text()));
                assert_eq!(answer.lines().last(), Some(&*distance.to_string()));
                let mut position = start.clone();
                for line in answer.lines().take(distance) {
                    let peg = |word| {
                        u16::from(line.split(' ').nth(word).unwrap().as_bytes()[0] - b'A' + 1)
                    };
                    position.play(Move::new(peg(3), peg(5))).unwrap();
                }
                assert_eq!(position, goal);
            }
        }
    }
}

#[test]
fn luogu1760_matches_doubling_digit_by_digit() {
    let mut digits = vec![0];
    for n in 0..=1500 {
        assert_eq!(agreed!("luogu1760", n.to_string()), text::join(digits.iter().rev(), "") + "\n");
        let mut carry = 1;
        for digit in &mut digits {
            (*digit, carry) = ((2 * *digit + carry) % 10, *digit / 5);
        }
        digits.extend((carry > 0).then_some(carry));
    }
}

#[test]
fn luogu4285_matches_playing_every_ranking() {
    let inputs = Vec::from_iter(find("luogu4285").unwrap().rules.every_input(7));
    assert_eq!(inputs.len(), 7 * 720);
    for input in inputs {
        let (disks, ranking) = input.split_once('\n').unwrap();
        let peg = |letter: u8| u16::from(letter - b'A' + 1);
        let ranking =
            text::words(ranking.as_bytes()).map(|name| Move::new(peg(name[0]), peg(name[1])));
        let ranking: Vec<Move> = ranking.collect();
        let mut position = Position::tower(disks.parse().unwrap(), 1, 3);
        let mut landed = 0;
        let mut moves = 0;
        while !matches!(position.tower_peg(), Some(2 | 3)) {
            let played =
                ranking.iter().find(|&&step| step.from != landed && position.play(step).is_ok());
            (landed, moves) = (played.unwrap().to, moves + 1);
        }
        assert_eq!(agreed!("luogu4285", input), format!("{moves}\n"));
    }
}

#[test]
fn sgu202_is_as_short_as_a_search_finds() {
    for (pegs, most_disks) in [(4, 7), (5, 6), (6, 5), (7, 4)] {
        for disks in 1..=most_disks {
            let [start, goal] = [1, pegs].map(|peg| Position::tower(disks, peg, pegs));
            let answer = agreed!("sgu202", format!("{disks} {pegs}"));
            assert_eq!(answer.lines().next(), Some(&*search::distances(&start)[&goal].to_string()));
            let known = case("sgu202", &format!("{disks} {pegs}")).answer.unwrap();
            let replayed = known.other_answer_in(answer.as_bytes());
            assert!(replayed.is_some(), "not a legal way to the goal");
        }
    }
    assert!(agreed!("sgu202", "64 4").starts_with("18433\n"));
}

#[test]
fn hackerrank_gena_matches_a_search_over_all_positions() {
    for disks in 1..=6 {
        for (position, distance) in search::distances(&Position::tower(disks, 1, 4)) {
            let input = format!("{disks} {}", text::join(position.places(), " "));
            assert_eq!(agreed!("hackerrank_gena", input), format!("{distance}\n"));
        }
    }
}

/// The one shortest way of a tower from peg 1 to peg 3, found by walking down the distances.
fn searched_transfer(disks: usize) -> Vec<String> {
    let distances = search::distances(&Position::tower(disks, 3, 3));
    let mut position = Position::tower(disks, 1, 3);
    let mut lines = Vec::new();
    while distances[&position] > 0 {
        let (step, next) = search::neighbours(&position)
            .into_iter()
            .min_by_key(|(_, next)| distances[next])
            .unwrap();
        lines.push(format!("{} {}\n", step.from, step.to));
        position = next;
    }
    lines
}

#[test]
fn boj1914_matches_a_search() {
    for disks in 1..=6 {
        let lines = searched_transfer(disks);
        assert_eq!(
            agreed!("boj1914", disks.to_string()),
            format!("{}\n{}", lines.len(), lines.concat())
        );
    }
}

#[test]
fn boj23250_matches_a_search() {
    for disks in 1..=6 {
        for (line, k) in searched_transfer(disks).into_iter().zip(1..) {
            assert_eq!(agreed!("boj23250", format!("{disks} {k}")), line);
        }
    }
}

#[test]
fn luogu1096_matches_a_search_with_twins() {
    for sizes in 1..=4 {
        let tower: Vec<usize> = (1..=sizes).rev().flat_map(|size| [size, size]).collect();
        // The search only asks that no disk lies on a smaller one, so equal disks work too.
        let on_peg = |peg| Position {
            stacks: (0..3).map(|index| tower.repeat(usize::from(index == peg))).collect(),
        };
        let fewest = search::distances(&on_peg(0))[&on_peg(2)];
        assert_eq!(agreed!("luogu1096", sizes.to_string()), format!("{fewest}\n"));
    }
}

#[test]
fn luogu1573_matches_a_search_and_then_the_best_of_all_splits() {
    let mut fewest: Vec<u128> = vec![0];
    for disks in 1..=300 {
        let splits =
            (1..=disks.min(100)).map(|bottom| 2 * fewest[disks - bottom] + (1 << bottom) - 1);
        fewest.push(splits.min().unwrap());
        if disks <= 5 {
            let [start, goal] = [1, 4].map(|peg| Position::tower(disks, peg, 4));
            assert_eq!(fewest[disks], search::distances(&start)[&goal] as u128);
        }
        assert_eq!(
            agreed!("luogu1573", disks.to_string()),
            format!("{}\n", fewest[disks] % 1_000_007)
        );
    }
}
