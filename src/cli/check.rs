//! `hanoi check`

use super::{terminal, Call};
use crate::judge::{self, Diagnoses, Verdict};
use crate::{files, golden, text, Result};
use std::path::Path;

pub fn run(call: &Call) -> Result<u8> {
    let paths: Vec<&Path> = call.operands.iter().map(Path::new).collect();
    let case = golden::read_case(call.problem()?, paths[1], paths.get(3).copied())?;
    terminal::notes(&case.beyond_statement);
    let output = files::read(paths[2], files::LARGEST_OUTPUT_MB)?;
    let report = judge::compare(&case, text::without_bom(&output), false);
    let mut diagnoses = Diagnoses::default();
    diagnoses.add(&case, &report);
    let report = diagnoses.added_to(&report);
    terminal::warn(
        &(format!("{}  {}", report.verdict, report.message()).trim_end().to_string() + "\n"),
    );
    Ok(match report.verdict {
        Verdict::Accepted => 0,
        Verdict::PresentationError => 2,
        _ => 1,
    })
}
