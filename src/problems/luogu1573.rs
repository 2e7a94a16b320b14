//! Luogu P1573: four pegs and two billion disks. The reference adds up the steps, run by run.

use super::shared::{word, Bound, FewNumbers, Reference, Trap};
use crate::judge::Answer;
use crate::messages::explanation::Explanation;
use crate::site::{published, Site, SiteLimits};

pub const PROBLEM: Reference = Reference {
    id: "luogu1573",
    title: "four pegs and two billion disks",
    site_limits: SiteLimits {
        site: &Site::LUOGU,
        seconds: published(1),
        megabytes: published(128),
    },
    rules: &FewNumbers {
        bounds: &[Bound::new("n", 1..=2_000_000_000, 0..=4_000_000_000)],
        traps: TRAPS,
        answer: |n| answer(n[0]),
    },
};

const MODULUS: u64 = 1_000_007;
const USUAL_MODULUS: u64 = 1_000_000_007;
const STEPS: &str = "each further disk adds 1, 2, 2, 4, 4, 4, 8, … moves";
const TRAPS: &[Trap] = &[
    Trap { name: "below-the-modulus", numbers: &[136] },
    Trap { name: "past-the-modulus", numbers: &[137] },
    Trap { name: "answer-is-zero", numbers: &[4900] },
    Trap { name: "largest-answer", numbers: &[4998] },
    Trap { name: "before-the-last-run-ends", numbers: &[1_999_996_634] },
    Trap { name: "last-run-ends", numbers: &[1_999_996_635] },
    Trap { name: "after-the-last-run", numbers: &[1_999_996_636] },
];

/// Each further disk adds a step, and the step 2^j comes j + 1 times in a row.
fn fewest_moves(mut disks: u64, modulus: u64) -> u64 {
    let mut moves = 0;
    let mut step = 1;
    let mut run = 1;
    while disks > run {
        moves = (moves + run * step) % modulus;
        step = 2 * step % modulus;
        disks -= run;
        run += 1;
    }
    (moves + disks * step) % modulus
}

fn answer(disks: u64) -> Answer {
    let right = fewest_moves(disks, MODULUS);
    word::answer(right, move |word| match word.parse::<i128>() {
        Ok(got) if got.rem_euclid(MODULUS.into()) == right.into() => {
            let range = format!("the range 0..{}, modulo {MODULUS}", MODULUS - 1);
            Explanation::new(format!("{got} is not reduced to {range}"))
        }
        Ok(got) if got == fewest_moves(disks, USUAL_MODULUS).into() => {
            Explanation::new(format!("the modulus is {MODULUS}, not {USUAL_MODULUS}"))
        }
        Ok(got @ ..0) => {
            Explanation::symptom(format!("{got} is negative: did a product overflow?"))
        }
        _ => Explanation::new(format!("{STEPS}, which makes {right} modulo {MODULUS}")),
    })
}
