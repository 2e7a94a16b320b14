//! `hanoi show`

use super::{terminal, Call};
use crate::Result;

pub fn run(call: &Call) -> Result<u8> {
    terminal::print(call.problem()?.source).map(|()| 0)
}
