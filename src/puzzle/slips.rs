//! Recognises the moves of the textbook recursion with one mistake (a "slip") in it.
//!
//! Every such recursion is played and compared. A slip is named only if it gives exactly the same
//! moves, and no slip in another place does. The order of the learner's parameters is not known,
//! so every peg is named by its role.

use super::{routes, Move, MoveIterator, Peg, PegNames};
use crate::messages::explanation::Diagnosis;
use crate::util::text;
use std::iter;

const TITLE: &str =
    "  Your moves are exactly those of this recursion, which is one step from right:\n";
/// With fewer disks, too many mistakes look alike.
pub const LEAST_DISKS: usize = 3;

/// The start, spare and goal peg of a call.
pub type Roles = [Peg; 3];
const ROLE_NAMES: [&str; 4] = ["", "START", "SPARE", "GOAL"];
pub const ORDERS: [Roles; 6] = [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]];

#[derive(Clone, Copy, PartialEq)]
enum Statement {
    Call(Roles),
    Move(Peg, Peg),
    Missing,
}

const MIDDLE: Statement = Statement::Move(1, 3);

struct RightStep {
    step: Statement,
    /// The step's name in JSON.
    place: &'static str,
    purpose: &'static str,
}

const STEPS: [RightStep; 3] = [
    RightStep {
        step: Statement::Call([1, 3, 2]),
        place: "first-call",
        purpose: "take the small disks out of the way",
    },
    RightStep {
        step: MIDDLE,
        place: "middle-move",
        purpose: "take the largest disk to where the tower is to go",
    },
    RightStep {
        step: Statement::Call([2, 1, 3]),
        place: "second-call",
        purpose: "bring the small disks onto the largest",
    },
];

#[derive(Clone, Copy, PartialEq)]
struct Base {
    n: usize,
    line: Statement,
    returns: bool,
}

const AT_ZERO: Base = Base { n: 0, line: Statement::Missing, returns: true };
const AT_ONE: Base = Base { n: 1, line: MIDDLE, returns: true };

/// The textbook recursion as data, so that it can be changed, played and printed.
#[derive(Clone, Copy)]
struct Recursion {
    outer: Roles,
    base: Base,
    steps: [Statement; 3],
}

const RIGHT: Recursion = Recursion {
    outer: ORDERS[0],
    base: AT_ZERO,
    steps: [STEPS[0].step, STEPS[1].step, STEPS[2].step],
};

struct Slip {
    place: &'static str,
    recursion: Recursion,
    advice: String,
}

/// `meant` lists the possible choices of start, spare and goal that the author had in mind.
pub fn diagnose(moves: impl MoveIterator, disks: usize, meant: &[Roles]) -> Option<Diagnosis> {
    // No moves at all are no evidence of any recursion.
    if disks < LEAST_DISKS || moves.clone().next().is_none() {
        return None;
    }
    let mut fitting = all_slips();
    fitting.retain(|Slip { recursion, .. }| {
        meant.iter().any(|&pegs| recursion.gives(moves.clone(), disks, pick(pegs, recursion.outer)))
    });
    let slip = fitting.first()?;
    if fitting.iter().any(|other| other.place != slip.place) {
        return None;
    }
    let moves_one_disk =
        Move::ALL.into_iter().any(|step| slip.recursion.gives(iter::once(step), 1, ORDERS[0]));
    let fails_on_one_disk = slip.place == "base-case" && !moves_one_disk;
    Some(Diagnosis { place: Some(slip.place), text: slip.describe(), fails_on_one_disk })
}

/// Names the first move that is on no shortest way from peg 1 to a goal.
pub fn first_wrong(
    moves: impl MoveIterator,
    disks: usize,
    goals: &[Peg],
    names: PegNames,
) -> Option<String> {
    let mut number = 0;
    let mut due = Move::NOWHERE;
    for &goal in goals {
        let index =
            moves.clone().zip(routes::transfer(disks, goal)).position(|(got, due)| got != due)?;
        if index >= number {
            number = index + 1;
            due = routes::kth_move(disks, goal, number as u64);
        }
    }
    let [from, to] = [due.from, due.to].map(|peg| names.of(peg));
    Some(format!("The first wrong move is move {number}: it must go from {from} to {to}."))
}

fn pick(pegs: Roles, roles: Roles) -> Roles {
    roles.map(|role| pegs[usize::from(role) - 1])
}

impl Recursion {
    /// Whether these are exactly the moves of this call.
    fn gives(&self, mut moves: impl Iterator<Item = Move>, n: usize, pegs: Roles) -> bool {
        self.follows(n, pegs, &mut moves) && moves.next().is_none()
    }

    /// Whether the next moves are those of this call.
    fn follows(&self, n: usize, pegs: Roles, moves: &mut impl Iterator<Item = Move>) -> bool {
        let at_base = if n == self.base.n { self.base.line } else { Statement::Missing };
        let stops = n == 0 || (n == self.base.n && self.base.returns);
        let steps = if stops { &[][..] } else { &self.steps };
        [at_base].iter().chain(steps).all(|&line| match line {
            Statement::Call(roles) => self.follows(n - 1, pick(pegs, roles), moves),
            Statement::Move(from, to) => {
                let [from, _, to] = pick(pegs, [from, from, to]);
                moves.next() == Some(Move::new(from, to))
            }
            Statement::Missing => true,
        })
    }
}

impl Statement {
    fn with_other_pegs(self) -> impl Iterator<Item = Statement> {
        let lines = ORDERS.map(|roles| match self {
            Statement::Call(_) => Statement::Call(roles),
            _ => Statement::Move(roles[0], roles[2]),
        });
        lines.into_iter().filter(move |&line| line != self)
    }

    fn words(self) -> String {
        let name = |role: Peg| ROLE_NAMES[usize::from(role)];
        match self {
            Statement::Call(roles) => call("n - 1", roles),
            Statement::Move(from, to) => format!("move disk n from {} to {}", name(from), name(to)),
            Statement::Missing => "(nothing)".into(),
        }
    }
}

fn call(disks: &str, roles: Roles) -> String {
    let [from, by, to] = roles.map(|role| ROLE_NAMES[usize::from(role)]);
    format!("transfer {disks} disks from {from} to {to}, using {by}")
}

impl Base {
    fn words(self) -> String {
        let mut actions = Vec::new();
        if self.line != Statement::Missing {
            actions.push(self.line.words());
        }
        if self.returns {
            actions.push("return".into());
        }
        format!("if n == {}: {}", self.n, actions.join("; "))
    }
}

fn all_slips() -> Vec<Slip> {
    let mut slips = Vec::new();
    let silent = Base { line: Statement::Missing, ..AT_ONE };
    let mut bases = vec![
        (silent, "prints nothing at n = 1, so disk 1 never moves"),
        (Base { line: MIDDLE, ..AT_ZERO }, "prints a move at n = 0, where there is no disk"),
        (Base { returns: false, ..AT_ONE }, "does not return, so disk 1 moves twice"),
    ];
    bases.extend(MIDDLE.with_other_pegs().map(|line| (Base { line, ..AT_ONE }, "has wrong pegs")));
    for (base, fault) in bases {
        let advice = format!("In it, the base case {fault}. It should be:");
        let fix = [AT_ZERO, AT_ONE][base.n].words();
        slips.push(Slip::new("base-case", Recursion { base, ..RIGHT }, &advice).with_fix(&fix));
    }
    for right in [RIGHT, Recursion { base: AT_ONE, ..RIGHT }] {
        for &order in &ORDERS[1..] {
            let advice = "The function is right, but the call that starts it should be:";
            let fix = call("all", right.outer);
            let recursion = Recursion { outer: order, ..right };
            slips.push(Slip::new("outer-call", recursion, advice).with_fix(&fix));
            let steps = order.map(|number| right.steps[usize::from(number) - 1]);
            let advice = "The marked steps are in the wrong order. First take the small disks to \
                SPARE, then move the largest to GOAL, and last take the small disks to GOAL.";
            slips.push(Slip::new("order", Recursion { steps, ..right }, advice));
        }
        for (index, RightStep { step, place, purpose }) in STEPS.into_iter().enumerate() {
            // A recursion that never moves a disk gives no evidence, and may take ages to play.
            let missing = (step != MIDDLE || right.base == AT_ONE).then_some(Statement::Missing);
            for wrong in step.with_other_pegs().chain(missing) {
                let mut recursion = right;
                recursion.steps[index] = wrong;
                let advice = format!("The marked step should {purpose}:");
                slips.push(Slip::new(place, recursion, &advice).with_fix(&step.words()));
            }
        }
    }
    slips
}

impl Slip {
    fn new(place: &'static str, recursion: Recursion, advice: &str) -> Slip {
        Slip { place, recursion, advice: text::paragraph(advice) }
    }

    fn with_fix(self, line: &str) -> Slip {
        Slip { advice: format!("{}          {line}\n", self.advice), ..self }
    }

    fn describe(&self) -> String {
        let Recursion { outer, base, steps } = self.recursion;
        let mut text = format!("{TITLE}      to {}:\n", call("n", RIGHT.outer));
        if !base.returns {
            text += &format!("          {}\n", AT_ZERO.words());
        }
        let mark = if self.place == "base-case" { '>' } else { ' ' };
        text += &format!("    {mark}     {}\n", base.words());
        for (step, right) in steps.into_iter().zip(RIGHT.steps) {
            let mark = if step == right { ' ' } else { '>' };
            text += &format!("    {mark}     {}\n", step.words());
        }
        if outer != RIGHT.outer {
            text += &format!("    > {}\n", call("all", outer));
        }
        text + &self.advice
    }
}
