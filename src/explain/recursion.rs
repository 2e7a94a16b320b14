//! The textbook recursion as data, so that it can be changed, played and printed.

use crate::puzzle::{third, Move, Peg};
use crate::text;

/// A role is the place of a peg among the parameters `from`, `spare` and `to`.
pub type Role = usize;
pub const FROM: Role = 0;
const SPARE: Role = 1;
pub const TO: Role = 2;
pub const ROLE_NAMES: [&str; 3] = ["from", "spare", "to"];
pub const ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub const PARK: Step = Step::Call([FROM, TO, SPARE]);
pub const MIDDLE: Step = Step::Move(FROM, TO);
pub const FETCH: Step = Step::Call([SPARE, FROM, TO]);

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Call([Role; 3]),
    Move(Role, Role),
    Missing,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Base {
    pub n: usize,
    pub step: Option<Step>,
    pub returns: bool,
}

pub const AT_ZERO: Base = Base { n: 0, step: None, returns: true };
pub const AT_ONE: Base = Base { n: 1, step: Some(MIDDLE), returns: true };

#[derive(Clone)]
pub struct Recursion {
    pub outer: [Role; 3],
    pub base: Base,
    pub steps: Vec<Step>,
}

impl Recursion {
    pub fn gives(&self, moves: &[Move], disks: usize, goal: Peg) -> bool {
        let pegs = [1, third(1, goal), goal];
        // Counting first keeps a tall tower from being played for nothing.
        self.count(disks) == moves.len() as u128
            && self.follows(disks, self.outer.map(|role| pegs[role]), &mut moves.iter())
    }

    /// What a call with this n does.
    fn steps_at(&self, n: usize) -> impl Iterator<Item = Step> + '_ {
        let at_base = self.base.step.filter(|_| n == self.base.n);
        let stops = n == 0 || (n == self.base.n && self.base.returns);
        at_base.into_iter().chain(if stops { &[][..] } else { &self.steps }.iter().copied())
    }

    fn count(&self, disks: usize) -> u128 {
        let mut count = 0;
        for n in 0..=disks {
            let smaller = count;
            count = 0;
            for step in self.steps_at(n) {
                match step {
                    Step::Call(_) => count += smaller,
                    Step::Move(..) => count += 1,
                    Step::Missing => {}
                }
            }
        }
        count
    }

    /// Whether the next moves are those of this call.
    fn follows(&self, n: usize, pegs: [Peg; 3], moves: &mut std::slice::Iter<Move>) -> bool {
        self.steps_at(n).all(|step| match step {
            Step::Call(roles) => self.follows(n - 1, roles.map(|role| pegs[role]), moves),
            Step::Move(from, to) => moves.next() == Some(&Move::new(pegs[from], pegs[to])),
            Step::Missing => true,
        })
    }
}

impl Step {
    pub fn with_other_pegs(self) -> Vec<Step> {
        let mut steps = Vec::from(ORDERS.map(|roles| match self {
            Step::Call(_) => Step::Call(roles),
            _ => Step::Move(roles[FROM], roles[TO]),
        }));
        steps.retain(|&step| step != self);
        steps
    }

    pub fn effect(self, disk: &str) -> String {
        match self {
            Step::Call([from, _, to]) => {
                format!("takes the small disks from `{}` to `{}`", ROLE_NAMES[from], ROLE_NAMES[to])
            }
            Step::Move(from, to) => {
                format!("moves {disk} from `{}` to `{}`", ROLE_NAMES[from], ROLE_NAMES[to])
            }
            Step::Missing => "is missing".into(),
        }
    }

    pub fn code(self) -> String {
        match self {
            Step::Call(roles) => format!("tower(n - 1, {})", role_list(roles)),
            Step::Move(from, to) => format!("move {} -> {}", ROLE_NAMES[from], ROLE_NAMES[to]),
            Step::Missing => "(nothing)".into(),
        }
    }
}

impl Base {
    pub fn code(self) -> String {
        let actions =
            self.step.map(Step::code).into_iter().chain(self.returns.then(|| "return".into()));
        format!("if n == {}: {}", self.n, text::join(actions, "; "))
    }
}

pub fn role_list(roles: [Role; 3]) -> String {
    text::join(roles.map(|role| ROLE_NAMES[role]), ", ")
}
