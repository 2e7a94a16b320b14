use crate::messages::explanation::Diagnosis;
use crate::puzzle::slips;
use crate::puzzle::{third, Move, Peg};
use crate::util::random::Random;

/// A learner's program, written out apart from the code under test. Its steps use the letters of
/// `tower(n, a, b, c)`: three are a call, and two a move.
#[derive(Clone)]
pub struct Program {
    outer: &'static str,
    /// The n of the base case, its move if any, and whether it returns.
    base: (usize, &'static str, bool),
    steps: Vec<&'static str>,
}

const CALLS: [&str; 6] = ["abc", "acb", "bac", "bca", "cab", "cba"];
const MOVES: [&str; 6] = ["ab", "ac", "ba", "bc", "ca", "cb"];

impl Program {
    pub fn moves(&self, disks: usize, pegs: [Peg; 3]) -> Vec<Move> {
        let mut moves = Vec::new();
        self.step(self.outer, disks + 1, &pegs, &mut moves);
        moves
    }

    fn step(&self, step: &str, n: usize, pegs: &[Peg], moves: &mut Vec<Move>) {
        let pegs: Vec<Peg> = step.bytes().map(|letter| pegs[usize::from(letter - b'a')]).collect();
        match pegs[..] {
            [from, to] => moves.push(Move::new(from, to)),
            [_, _, _] => self.call(n - 1, &pegs, moves),
            _ => {}
        }
    }

    fn call(&self, n: usize, pegs: &[Peg], moves: &mut Vec<Move>) {
        let (base_n, base_move, returns) = self.base;
        if n == base_n {
            self.step(base_move, n, pegs, moves);
        }
        if n > 0 && !(n == base_n && returns) {
            for step in &self.steps {
                self.step(step, n, pegs, moves);
            }
        }
    }
}

pub fn right(base: (usize, &'static str, bool)) -> Program {
    Program { outer: "abc", base, steps: vec!["acb", "ac", "bac"] }
}

pub fn single_slips() -> Vec<(&'static str, Program)> {
    let mut bases = vec![(1, "", true), (0, "ac", true), (1, "ac", false)];
    bases.extend(MOVES.iter().filter(|&&step| step != "ac").map(|&step| (1, step, true)));
    let mut slips: Vec<_> = bases.into_iter().map(|base| ("base-case", right(base))).collect();
    for right in [right((0, "", true)), right((1, "ac", true))] {
        for &order in &CALLS[1..] {
            slips.push(("outer-call", Program { outer: order, ..right.clone() }));
            let steps =
                order.bytes().map(|letter| right.steps[usize::from(letter - b'a')]).collect();
            slips.push(("order", Program { steps, ..right.clone() }));
        }
        for (index, place, choices) in
            [(0, "first-call", CALLS), (1, "middle-move", MOVES), (2, "second-call", CALLS)]
        {
            for step in choices.into_iter().chain([""]).filter(|&step| step != right.steps[index]) {
                let mut program = right.clone();
                program.steps[index] = step;
                slips.push((place, program));
            }
        }
    }
    slips
}

fn diagnose(moves: &[Move], disks: usize, goals: &[Peg]) -> Option<Diagnosis> {
    let meant = Vec::from_iter(goals.iter().map(|&goal| [1, third(1, goal), goal]));
    slips::diagnose(moves.iter().copied(), disks, &meant)
}

#[test]
fn every_single_slip_is_named_from_three_disks_on() {
    assert_eq!(single_slips().len(), 64);
    let mut undecided = 0;
    for (place, program) in single_slips() {
        for (disks, pegs) in [(2, [1, 2, 3]), (3, [1, 2, 3]), (4, [1, 3, 2]), (6, [1, 2, 3])] {
            let moves = program.moves(disks, pegs);
            let expected = (disks > 2 && !moves.is_empty()).then_some(place);
            let named =
                |goals: &[Peg]| diagnose(&moves, disks, goals).and_then(|found| found.place);
            assert_eq!(named(&[pegs[2]]), expected, "{:?} {:?}", program.base, program.steps);
            // Where the goal is not known, a few slips look like others with the other goal.
            let either = named(&[3, 2]);
            assert!(
                either == expected || either.is_none(),
                "{:?} {:?}",
                program.base,
                program.steps
            );
            undecided += usize::from(disks == 3 && either != expected);
        }
    }
    assert!(undecided <= 3, "{undecided}");
}

#[test]
fn a_damaged_list_that_is_no_slip_gets_no_diagnosis() {
    let programs: Vec<Program> = single_slips().into_iter().map(|(_, program)| program).collect();
    let slips: Vec<Vec<Move>> =
        programs.iter().map(|program| program.moves(4, [1, 2, 3])).collect();
    let right = right((0, "", true)).moves(4, [1, 2, 3]);
    for seed in 0..500 {
        let mut random = Random::new(1, seed);
        let mut moves =
            if random.one_in(2) { right.clone() } else { slips[random.below(slips.len())].clone() };
        moves.push(random.pick(&Move::ALL));
        let one = random.below(moves.len());
        let other = random.below(moves.len());
        match random.below(3) {
            0 => _ = moves.remove(one),
            1 => _ = moves.swap_remove(one),
            _ => moves.swap(one, other),
        }
        assert_eq!(
            diagnose(&moves, 4, &[3]).is_some(),
            slips.contains(&moves) && !moves.is_empty(),
            "{moves:?}"
        );
    }
}

#[test]
fn the_diagnosis_marks_the_line_and_says_what_it_should_do() {
    let program = Program { steps: vec!["acb", "ac", "bca"], ..right((0, "", true)) };
    let expected = "  Your moves are exactly those of this recursion, which is one step from right:
      to transfer n disks from START to GOAL, using SPARE:
          if n == 0: return
          transfer n - 1 disks from START to SPARE, using GOAL
          move disk n from START to GOAL
    >     transfer n - 1 disks from SPARE to START, using GOAL
  The marked step should bring the small disks onto the largest:
          transfer n - 1 disks from SPARE to GOAL, using START
";
    assert_eq!(diagnose(&program.moves(3, [1, 2, 3]), 3, &[3]).unwrap().text, expected);
}
