//! What `hanoi test` prints: a line for each case, one explanation, and the summary.

use super::{story, terminal, Call, Json};
use crate::golden::{Judged, Plan};
use crate::judge::{self, Diagnoses, Judge, Report, Verdict};
use crate::text::{self, Notes};
use crate::Result;

const OUTPUT_LINES: usize = 40;

#[derive(Default)]
pub struct Table {
    is_json: bool,
    /// The user picked one case, and wants to see the program at work on it.
    shows_output: bool,
    id_width: usize,
    name_width: usize,
    planned: usize,
    rows: Vec<Row>,
    skipped_files: Vec<String>,
    notes: Notes,
    diagnoses: Diagnoses,
    /// The smallest failing case so far, and its place among the rows.
    smallest: Option<(usize, Judged)>,
}

struct Row {
    id: &'static str,
    name: String,
    notes: Vec<String>,
    report: Report,
    /// The time limit in seconds and the memory limit in megabytes.
    limits: Option<(f64, u64)>,
}

impl Table {
    pub fn new(call: &Call, plans: &[Plan]) -> Table {
        let entries = || plans.iter().flat_map(|plan| &plan.entries);
        Table {
            is_json: call.has("--json"),
            shows_output: call.has("--case") || call.has("--input"),
            id_width: plans.iter().map(|plan| plan.problem.id.len()).max().unwrap_or(0),
            name_width: entries().map(|entry| entry.name.chars().count()).max().unwrap_or(0),
            planned: entries().count(),
            skipped_files: plans.iter().flat_map(|plan| plan.notes.clone()).collect(),
            ..Table::default()
        }
    }

    pub fn cases_run(&self) -> usize {
        self.rows.len()
    }

    pub fn has_failed(&self) -> bool {
        self.verdict() != Verdict::Accepted
    }

    /// That of the first failure.
    fn verdict(&self) -> Verdict {
        let failure = self.rows.iter().find(|row| !row.report.accepted());
        failure.map_or(Verdict::Accepted, |row| row.report.verdict)
    }

    pub fn add_compile_error(&mut self, id: &'static str, report: Report) -> Result<()> {
        let message = report.message();
        let details = message.split_once('\n').map_or("", |(_, details)| details);
        self.add_row(Row { id, name: "build".into(), notes: Vec::new(), report, limits: None })?;
        self.print(&format!("{details}\n\n"))
    }

    pub fn add(&mut self, id: &'static str, judge: &Judge, judged: Judged) -> Result<()> {
        let Judged { name, case, notes, trial } = &judged;
        let limits = Some((judge.limits.time.as_secs_f64(), judge.limits.memory_mb));
        self.notes.add(&trial.report.notes);
        self.diagnoses.add(case, &trial.report);
        self.add_row(Row {
            id,
            name: name.clone(),
            notes: notes.clone(),
            report: trial.report.clone(),
            limits,
        })?;
        if !trial.report.accepted() {
            if self.smallest.as_ref().is_none_or(|(_, smallest)| case.size() < smallest.case.size())
            {
                self.smallest = Some((self.rows.len() - 1, judged));
            }
        } else if self.shows_output {
            let output = text::indent(&text::excerpt(&trial.output, OUTPUT_LINES));
            self.print(&format!("\n{}  Output:\n{output}{}\n", story::input(case), trial.stderr))?;
        }
        Ok(())
    }

    pub fn add_notes_of(&mut self, judge: &Judge) {
        self.notes.add(&judge.notes);
        if !self.has_failed() {
            self.notes.add(&judge.notes_if_accepted);
        }
    }

    fn add_row(&mut self, row: Row) -> Result<()> {
        let Row { id, name, report, .. } = &row;
        let badge = terminal::badge(report.verdict);
        let mut line = format!("{id:0$}  {name:1$}  {badge}", self.id_width, self.name_width);
        if row.limits.is_some() {
            line += &format!("  {:.3} s", report.usage.time.as_secs_f64());
            if judge::MEASURES_USAGE {
                line += &format!("  {:5.1} MB", megabytes(report));
            }
        }
        let mut remarks = row.notes.clone();
        if !report.accepted() {
            let earlier = self
                .rows
                .iter()
                .find(|other| text::alike(&other.report.headline, &report.headline));
            remarks.insert(
                0,
                earlier.map_or(report.headline.clone(), |other| format!("like {}", other.name)),
            );
        }
        self.rows.push(row);
        self.print(&(format!("{line}  {}", remarks.join("; ")).trim_end().to_string() + "\n"))
    }

    fn print(&self, text: &str) -> Result<()> {
        if self.is_json {
            return Ok(());
        }
        terminal::print(text)
    }

    /// After Ctrl-C there is no verdict on the whole, but a failure so far is still explained.
    pub fn interrupt(&self) -> Result<()> {
        self.print(&self.story())
    }

    pub fn finish(self) -> Result<u8> {
        let notes = [&self.skipped_files[..], &self.notes.0].concat();
        if self.is_json {
            terminal::notes(&notes);
            self.json(&notes).print()?;
        }
        self.print(&format!("{}{}{}", self.story(), terminal::note_lines(&notes), self.summary()))?;
        Ok(self.has_failed().into())
    }

    fn story(&self) -> String {
        let Some((index, Judged { name, case, trial, .. })) = &self.smallest else {
            return String::new();
        };
        let mut title = format!("on {} {name}", self.rows[*index].id);
        if self.rows.iter().filter(|row| !row.report.accepted()).count() > 1 {
            title += ", the smallest failing case";
        }
        format!("\n{}\n", story::tell(&title, case, &self.diagnoses.added_to(&trial.report)))
    }

    fn summary(&self) -> String {
        let badge = terminal::badge(self.verdict());
        let ran = || self.rows.iter().filter_map(|row| Some((row, row.limits?)));
        let slowest = ran().max_by_key(|(row, _)| row.report.usage.time);
        let largest = ran().max_by_key(|(row, _)| row.report.usage.memory_kb);
        let (Some((slowest, (seconds, _))), Some((largest, (_, memory_mb)))) = (slowest, largest)
        else {
            return format!("{badge} no case was run\n");
        };
        let time = slowest.report.usage.time.as_secs_f64();
        let mut usage = format!("Slowest: {}, {time:.3} s of {seconds} s.", slowest.name);
        if judge::MEASURES_USAGE {
            usage +=
                &format!(" Peak memory: {:.1} MB of {memory_mb} MB.", megabytes(&largest.report));
        }
        let accepted = self.rows.iter().filter(|row| row.report.accepted()).count();
        let mut count = format!("{accepted} of {} accepted", text::count(self.rows.len(), "case"));
        if self.planned > self.rows.len() {
            count += &format!(", {} not run", self.planned - self.rows.len());
        }
        format!("{usage}\n{badge} {count}\n")
    }

    fn json(&self, notes: &[String]) -> Json {
        let mut cases = Vec::new();
        for (index, Row { id, name, notes, report, .. }) in self.rows.iter().enumerate() {
            let is_explained =
                self.smallest.as_ref().is_some_and(|(smallest, _)| *smallest == index);
            let message = if is_explained {
                self.diagnoses.added_to(report).message()
            } else {
                report.message()
            };
            let message = format!("{message}\n{}", notes.join("\n"));
            cases.push(Json::Object(vec![
                ("problem", (*id).into()),
                ("name", name.into()),
                ("verdict", report.verdict.to_string().into()),
                ("time_ms", Json::Number(report.usage.time.as_millis() as u64)),
                ("memory_kb", Json::Number(report.usage.memory_kb)),
                ("message", message.trim().into()),
            ]));
        }
        Json::Object(vec![
            ("verdict", self.verdict().to_string().into()),
            ("cases", Json::List(cases)),
            ("notes", Json::texts(notes)),
            ("slip", self.diagnoses.slip().map_or(Json::Null, Json::from)),
        ])
    }
}

fn megabytes(report: &Report) -> f64 {
    report.usage.memory_kb as f64 / 1024.0
}
