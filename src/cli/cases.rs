//! `hanoi cases`

use super::{terminal, Call};
use crate::golden::Plan;
use crate::{files, text, Result};
use std::path::Path;

pub fn run(call: &Call) -> Result<u8> {
    let plan = Plan::new(call.problem()?, None, None)?;
    let folder = Path::new(&call.operands[1]);
    let mut contents = Vec::new();
    for entry in &plan.entries {
        let case = entry.load(plan.problem)?;
        contents.push((folder.join(format!("{}.in", entry.name)), case.text));
        contents.push((folder.join(format!("{}.out", entry.name)), case.answer));
    }
    let taken = |path: &Path| {
        format!("{} exists with other contents, and is never overwritten", text::path(path))
    };
    if let Some((path, _)) = contents.iter().find(|(path, text)| files::clashes(path, text)) {
        return Err(format!("{}. Nothing was written", taken(path)));
    }
    files::create_folder(folder)?;
    for (path, text) in &contents {
        if !files::claim(path, text)? {
            return Err(taken(path));
        }
    }
    let cases = text::count(plan.entries.len(), "case");
    terminal::print(&format!("{cases} of {} are in {}\n", plan.problem.id, text::path(folder)))
        .map(|()| 0)
}
