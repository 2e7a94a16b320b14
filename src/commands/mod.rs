//! The work of `test`, `stress` and `replay`. Each has one entry function, which prints nothing and
//! returns an `Outcome`.

pub mod plan;
pub mod replay;
pub mod stress;
pub mod test;
#[cfg(test)]
mod tests;

pub struct Outcome {
    pub findings: Findings,
    pub notes: Vec<String>,
}

pub enum Findings {
    Test(test::Tested),
    Stress(stress::Stressed),
    Replay(replay::Replayed),
}

/// Takes a line that says how far the work has got.
pub type Progress = fn(&str);
