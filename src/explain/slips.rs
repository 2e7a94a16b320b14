//! Recognises the moves of the textbook recursion with one slip in it.
//!
//! Every such recursion is played and compared. A slip is named only if it gives exactly the same
//! moves, and no slip in another place does.

use super::recursion::*;
use crate::puzzle::{Move, Peg};
use crate::text;

/// With fewer disks, too many mistakes look alike.
pub const LEAST_DISKS: usize = 3;

/// Each right step, with its place's name and its purpose.
const STEPS: [(Step, &str, &str); 3] = [
    (PARK, "first-call", "take the small disks from `from` to `spare`, out of the way"),
    (MIDDLE, "middle-move", "move the largest disk from `from` to `to`"),
    (FETCH, "second-call", "take the small disks from `spare` to `to`, onto the largest"),
];

#[derive(Clone)]
pub struct Diagnosis {
    /// Where the slip is, as JSON names it.
    pub place: Option<&'static str>,
    pub text: String,
}

struct Slip {
    place: &'static str,
    recursion: Recursion,
    /// The lines to mark: 0 is the base case, then come the steps and the outer call.
    marked: Vec<usize>,
    advice: String,
    /// What the marked line should be.
    right_code: Option<String>,
}

/// `goals` are the pegs to which the tower may have been meant to go from peg 1.
pub fn diagnose(moves: &[Move], disks: usize, goals: &[Peg]) -> Option<Diagnosis> {
    // No moves at all are no evidence of any recursion.
    if disks < LEAST_DISKS || moves.is_empty() {
        return None;
    }
    let mut fitting = all_slips();
    fitting.retain(|slip| goals.iter().any(|&goal| slip.recursion.gives(moves, disks, goal)));
    let slip = fitting.first()?;
    let is_certain = fitting.iter().all(|other| other.place == slip.place);
    is_certain.then(|| Diagnosis { place: Some(slip.place), text: slip.describe() })
}

fn all_slips() -> Vec<Slip> {
    let mut slips = base_slips();
    for base in [AT_ZERO, AT_ONE] {
        let right = Recursion { outer: ORDERS[0], base, steps: vec![PARK, MIDDLE, FETCH] };
        for &order in &ORDERS[1..] {
            let advice = format!(
                "The marked call moves the tower from `{}` to `{}`. \
                 It should move it from `from` to `to`:",
                ROLE_NAMES[order[FROM]], ROLE_NAMES[order[TO]]
            );
            slips.push(Slip {
                place: "outer-call",
                recursion: Recursion { outer: order, ..right.clone() },
                marked: vec![4],
                advice,
                right_code: Some(format!("tower(n, {})", role_list(right.outer))),
            });

            let steps = order.map(|index| right.steps[index]).into();
            let marked = (1..=3).filter(|&line| order[line - 1] != line - 1).collect();
            let advice =
                "The marked steps are in the wrong order. First take the small disks to `spare`, \
                 then move the largest to `to`, and last take the small disks to `to`.";
            slips.push(Slip {
                place: "order",
                recursion: Recursion { steps, ..right.clone() },
                marked,
                advice: advice.into(),
                right_code: None,
            });
        }
        for (index, (step, place, purpose)) in STEPS.into_iter().enumerate() {
            for wrong in step.with_other_pegs().into_iter().chain([Step::Missing]) {
                let mut recursion = right.clone();
                recursion.steps[index] = wrong;
                let advice = format!(
                    "The marked line {}. It should {purpose}:",
                    wrong.effect("the largest disk")
                );
                slips.push(Slip {
                    place,
                    recursion,
                    marked: vec![index + 1],
                    advice,
                    right_code: Some(step.code()),
                });
            }
        }
    }
    slips
}

fn base_slips() -> Vec<Slip> {
    let mut bases = vec![
        (
            Base { step: None, ..AT_ONE },
            "prints nothing at n = 1, so the smallest disk never moves".to_string(),
        ),
        (
            Base { step: Some(MIDDLE), ..AT_ZERO },
            "prints a move at n = 0, where there is no disk".to_string(),
        ),
        (
            Base { returns: false, ..AT_ONE },
            "does not return, so the smallest disk moves twice".to_string(),
        ),
    ];
    for wrong in MIDDLE.with_other_pegs() {
        bases.push((Base { step: Some(wrong), ..AT_ONE }, wrong.effect("the disk")));
    }
    let slip = |(base, fault): (Base, String)| {
        let right = if base.n == 0 {
            "print nothing"
        } else {
            "move the disk from `from` to `to`, and return"
        };
        let right_base = if base.n == 0 { AT_ZERO } else { AT_ONE };
        Slip {
            place: "base-case",
            recursion: Recursion { outer: ORDERS[0], base, steps: vec![PARK, MIDDLE, FETCH] },
            marked: vec![0],
            advice: format!("The base case {fault}. It should {right}:"),
            right_code: Some(right_base.code()),
        }
    };
    bases.into_iter().map(slip).collect()
}

impl Slip {
    fn describe(&self) -> String {
        let Recursion { outer, base, steps } = &self.recursion;
        let mut lines = vec![format!("    {}", base.code())];
        lines.extend(steps.iter().map(|step| format!("    {}", step.code())));
        if self.place == "outer-call" {
            lines.push(format!("tower(n, {})", role_list(*outer)));
        }
        let mut text = text::paragraph(
            "Your moves are exactly those of this recursion, which is one step from right:",
        );
        text += "\n      tower(n, from, spare, to):\n";
        if !base.returns {
            text += &format!("          {}\n", AT_ZERO.code());
        }
        for (index, line) in lines.iter().enumerate() {
            let mark = if self.marked.contains(&index) { '>' } else { ' ' };
            text += &format!("    {mark} {line}\n");
        }
        text += &format!("\n{}", text::paragraph(&self.advice));
        if let Some(code) = &self.right_code {
            text += &format!("          {code}\n");
        }
        text
    }
}
