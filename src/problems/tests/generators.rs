use super::case;
use crate::judge::{Problem, SamplingOptions};
use crate::problems::shared::Size;
use crate::problems::{find, ALL};
use crate::util::random::Random;
use std::collections::{BTreeSet, HashSet};

fn generated(id: &str, count: usize) -> impl Iterator<Item = String> {
    let rules = find(id).unwrap().rules;
    (0..count)
        .map(move |index| rules.generate(&mut Random::new(1, index), Size::of_case(index, count)))
}

#[test]
fn every_input_is_inside_the_statement_and_in_the_usual_layout() {
    for problem in ALL {
        let fixed = problem.rules.test_inputs().into_iter().map(|input| input.content);
        let listed = Vec::from_iter(problem.rules.every_input(usize::MAX).take(22_000));
        let ends = [listed.first().cloned(), listed.last().cloned()];
        let inputs: HashSet<_> =
            generated(problem.id, 500).chain(fixed).chain(ends.into_iter().flatten()).collect();
        for input in inputs {
            let parsed = problem.read(&input).unwrap();
            assert_eq!(parsed.case.beyond_statement, None, "{}", problem.id);
            assert!(parsed.input.text() == input, "{}: {input}", problem.id);
        }
    }
}

#[test]
fn a_whole_space_has_no_input_twice() {
    let every = |id, max_n| find(id).unwrap().rules.every_input(max_n);
    for (id, count) in [("boj11729", 20), ("luogu4285", 30 * 720), ("sgu202", 64 * 62)] {
        assert_eq!(every(id, usize::MAX).count(), count, "{id}");
        assert_eq!(every(id, usize::MAX).collect::<HashSet<_>>().len(), count, "{id}");
    }
    assert_eq!(
        every("boj23250", 3).collect::<String>().replace('\n', ","),
        "1 1,2 1,2 2,2 3,3 1,3 2,3 3,3 4,3 5,3 6,3 7,"
    );
    let count = (4usize.pow(7) - 4) / 3;
    assert_eq!(every("hackerrank_gena", 6).count(), count);
    assert_eq!(every("hackerrank_gena", 6).collect::<HashSet<_>>().len(), count);
}

#[test]
fn every_large_input_offers_a_valid_shorter_one() {
    for problem in ALL {
        let text = generated(problem.id, 2).last().unwrap();
        let large = problem.read(&text).unwrap().input;
        let mut shorter = large.smaller().filter(|input| input.len() < text.len());
        let is_valid =
            |input| problem.typed(input).is_ok_and(|case| case.beyond_statement.is_none());
        assert!(shorter.any(is_valid), "{}", problem.id);
    }
}

#[test]
fn games_reach_every_kind_of_ending() {
    let mut seen = BTreeSet::new();
    for input in generated("zoj2954", 1000) {
        let answer = case("zoj2954", &input).answer_text().to_string();
        let mut lines = input.lines().skip(1);
        for answer in answer.lines().map(|answer| answer.parse::<i32>().unwrap()) {
            let (n, m) = lines.next().unwrap().split_once(' ').unwrap();
            let (n, m): (i32, i32) = (n.parse().unwrap(), m.parse().unwrap());
            lines.nth(m as usize - 1);
            let when = match answer.abs() {
                0 => "open",
                12_000 => "at the limit",
                step if step == m => "last move",
                _ => "moves follow",
            };
            seen.insert(format!("{when}, sign {}", answer.signum()));
            seen.insert(format!(
                "n {n}, sign {}, shortest {}",
                answer.signum(),
                answer == (1 << n) - 1
            ));
        }
    }
    // Open, or won and lost at three times each; and four endings for each of ten n.
    assert_eq!(seen.len(), 7 + 4 * 10, "{seen:#?}");
}

#[test]
fn journeys_move_huge_disks_and_make_long_answers() {
    let inputs: Vec<_> = generated("luogu1242", 500).collect();
    let answers =
        || inputs.iter().rev().map(|input| case("luogu1242", input).answer_text().to_string());
    assert!(answers().any(|answer| answer.contains("move 40 ")));
    assert!(answers().any(|answer| answer.lines().count() > 16_384));
    assert!(answers().any(|answer| answer == "0\n"));
}

#[test]
fn no_input_of_a_stress_run_has_an_n_above_the_cap() {
    for problem in ALL {
        for max_n in [1, 4] {
            let inputs = problem
                .generator(SamplingOptions { seed: 1, cases: 400, max_n: Some(max_n) })
                .unwrap();
            // The last one is skipped only because it can take long to read.
            for index in (0..inputs.count().min(399)).step_by(3) {
                let input = inputs.input(index);
                let parsed = problem.read(&input).expect(problem.id);
                assert_eq!(parsed.case.beyond_statement, None, "{}", problem.id);
                assert!(parsed.case.n <= max_n, "{}: {input}", problem.id);
            }
        }
    }
}
