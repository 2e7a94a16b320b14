//! `hanoi gen`

use super::{terminal, Call};
use crate::problems::Size;
use crate::random::Random;
use crate::Result;

pub fn run(call: &Call) -> Result<u8> {
    let problem = call.problem()?;
    let seed = call.seed()?;
    if !call.has("--seed") {
        terminal::warn(&format!("seed {seed}\n"));
    }
    let mut random = Random::new(seed, 0);
    let size = Size::at(random.within(0..=Size::FULL));
    terminal::print(&problem.rules.generate(&mut random, size)).map(|()| 0)
}
