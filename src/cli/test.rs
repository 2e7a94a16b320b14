//! `hanoi test`

use super::{terminal, Call, Json};
use crate::golden::{self, Judged, Plan};
use crate::judge::{self, Verdict};
use crate::{problems, text, Result};
use std::collections::BTreeSet;

const INPUT_LINES: usize = 12;

pub fn run(call: &Call) -> Result<u8> {
    let solution = call.solution()?;
    let options = call.judge_options()?;
    let plans = plans(call)?;
    let width =
        |length: fn(&Plan) -> Option<usize>| plans.iter().filter_map(length).max().unwrap_or(0);
    let mut table = Table {
        json: call.has("--json").then(Vec::new),
        id_width: width(|plan| Some(plan.problem.id.len())),
        name_width: width(|plan| plan.entries.iter().map(|entry| entry.name.chars().count()).max()),
        notes: plans.iter().flat_map(|plan| plan.notes.clone()).collect(),
        verdicts: Vec::new(),
    };
    judge::catch_signals();
    for plan in &plans {
        let outcome =
            golden::run(plan, &solution, &options, |judged| table.add(plan.problem.id, judged));
        if judge::caught_signal().is_some() {
            return Err(format!("interrupted after {}", text::count(table.verdicts.len(), "case")));
        }
        table.notes.extend(outcome?);
    }
    table.finish()
}

fn plans(call: &Call) -> Result<Vec<Plan>> {
    let only = call.value("--case").map(|name| name.to_string_lossy());
    if !call.operands.is_empty() {
        return Ok(vec![Plan::new(call.problem()?, call.path("--dir"), only.as_deref())?]);
    }
    if call.has("--dir") || only.is_some() || !call.trailing.is_empty() {
        return Err(
            "--dir, --case and -- COMMAND need a problem's ID. `hanoi list` shows the IDs".into()
        );
    }
    problems::ALL.iter().map(|problem| Plan::new(problem, None, None)).collect()
}

struct Table {
    /// Collects the cases instead of printing them.
    json: Option<Vec<Json>>,
    id_width: usize,
    name_width: usize,
    /// Each is said once, at the end.
    notes: BTreeSet<String>,
    verdicts: Vec<Verdict>,
}

impl Table {
    fn first_failure(&self) -> Option<Verdict> {
        self.verdicts.iter().copied().find(|&verdict| verdict != Verdict::Accepted)
    }

    fn add(&mut self, id: &str, Judged { name, case, mut notes, report }: Judged) -> Result<()> {
        let in_full = !report.accepted() && self.first_failure().is_none();
        self.verdicts.push(report.verdict);
        if let Some(cases) = &mut self.json {
            notes.insert(0, report.message());
            cases.push(Json::Object(vec![
                ("problem", id.into()),
                ("name", name.into()),
                ("verdict", report.verdict.to_string().into()),
                ("time_ms", Json::Number(report.usage.time.as_millis() as u64)),
                ("memory_kb", Json::Number(report.usage.memory_kb)),
                ("message", notes.join("\n").trim().into()),
            ]));
            return Ok(());
        }
        self.notes.extend(report.notes.clone());
        if !report.accepted() {
            notes.insert(0, report.headline.clone());
        }
        let mut line = format!(
            "{id:0$}  {name:1$}  {2}",
            self.id_width,
            self.name_width,
            terminal::badge(report.verdict)
        );
        if case.is_some() {
            line += &format!("  {:.3} s", report.usage.time.as_secs_f64());
            if judge::MEASURES_USAGE {
                line += &format!("  {:5.1} MB", report.usage.memory_kb as f64 / 1024.0);
            }
        }
        line = format!("{line}  {}", notes.join("; ")).trim_end().to_string() + "\n";
        if in_full {
            let input = case
                .map(|case| format!("\n  The input:\n{}", text::excerpt(&case.text, INPUT_LINES)));
            line += &format!(
                "{}\n{}{}\n",
                report.details,
                text::paragraph(&report.hint),
                input.unwrap_or_default()
            );
        }
        terminal::print(&line)
    }

    fn finish(self) -> Result<u8> {
        let failure = self.first_failure();
        let verdict = failure.unwrap_or(Verdict::Accepted);
        let notes: String = self.notes.iter().map(|note| format!("note: {note}\n")).collect();
        if let Some(cases) = self.json {
            terminal::warn(&notes);
            Json::Object(vec![
                ("verdict", verdict.to_string().into()),
                ("cases", Json::List(cases)),
            ])
            .print()?;
        } else {
            let accepted =
                self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Accepted).count();
            let summary = match self.verdicts[..] {
                [Verdict::CompileError] => "no case was run".to_string(),
                _ => format!("{accepted} of {} accepted", text::count(self.verdicts.len(), "case")),
            };
            terminal::print(&format!("{notes}{} {summary}\n", terminal::badge(verdict)))?;
        }
        Ok(failure.is_some().into())
    }
}
