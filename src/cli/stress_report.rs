//! What `hanoi stress` prints at its end.

use super::{shell, story, terminal, Call, Json};
use crate::judge::{Diagnoses, Report, Verdict};
use crate::stress::{self, Failure, Inputs, Shrunk, Tester};
use crate::{text, Result};
use std::ffi::OsStr;
use std::path::Path;

const RUN_OPTIONS: [&str; 4] = ["--cases", "--max-n", "--against", "--out"];
const JUDGE_OPTIONS: [&str; 6] =
    ["--exact", "--time-limit", "--memory-limit", "--compiler", "--flag", "--sanitize"];

pub struct StressReport<'a> {
    pub call: &'a Call,
    pub inputs: &'a Inputs,
    pub cases_run: usize,
    pub notes: Vec<String>,
    pub diagnoses: Diagnoses,
}

impl StressReport<'_> {
    pub fn passed(mut self, tester: &Tester) -> Result<u8> {
        let record = tester.record();
        self.notes.extend(record.notes.0.iter().chain(&tester.solution.notes_if_accepted).cloned());
        let scope = match (&self.inputs.space, self.call.has("--max-n")) {
            (None, _) => String::new(),
            (Some(_), false) => ": that is the whole input space".into(),
            (Some(_), true) => format!(": every input with n up to {}", self.inputs.max_n),
        };
        let cases = text::count(self.cases_run, "case");
        let badge = terminal::badge(Verdict::Accepted);
        let mut text = format!(
            "{}  {badge} {cases} passed with seed {}{scope}\n",
            self.inputs.problem.id, self.inputs.seed
        );
        if let Some(other) = self.call.path("--against") {
            let own = record.slowest.as_secs_f64();
            let others = record.slowest_against.as_secs_f64();
            text += &format!(
                "Slowest case: {own:.3} s for the solution, {others:.3} s for {}\n",
                text::path(other)
            );
        }
        self.print(Verdict::Accepted, &text, Vec::new())
    }

    pub fn not_compiled(self, report: &Report) -> Result<u8> {
        let fields = vec![
            ("input", Json::Null),
            ("message", report.message().into()),
            ("saved", Json::Null),
        ];
        let text = format!(
            "{}  {} {}\n",
            self.inputs.problem.id,
            terminal::badge(report.verdict),
            report.message()
        );
        self.print(report.verdict, &text, fields)
    }

    pub fn failed(self, shrunk: &Shrunk) -> Result<u8> {
        let Failure { case, report } = &shrunk.failure;
        let report = &self.diagnoses.added_to(report);
        let id = self.inputs.problem.id;
        let seed = self.inputs.seed.to_string();
        let mut text = story::tell(
            &format!("on {id}, found at case {} with seed {seed}", self.cases_run),
            case,
            report,
        );
        text.push('\n');
        let sizes = format!("Shrunk from {} to {} bytes", shrunk.found_bytes, case.text.len());
        if !shrunk.finished {
            text += &format!("{sizes}, until shrinking was cut short.\n");
        } else if case.text.len() < shrunk.found_bytes {
            text += &format!("{sizes}.\n");
        }
        let folder = self.call.path("--out").unwrap_or(Path::new("failures"));
        let saved = stress::save(folder, id, case);
        match &saved {
            Ok(path) => {
                let case = [
                    "--dir".as_ref(),
                    folder.as_os_str(),
                    "--case".as_ref(),
                    path.file_stem().unwrap_or_default(),
                ];
                text += &format!("Saved as {} and .out\n", text::path(path));
                text += &format!("Replay the case: {}\n", self.command("test", &case, &[]));
            }
            Err(error) => terminal::warn(&format!("hanoi: the case was not saved: {error}\n")),
        }
        let again = self.command("stress", &["--seed".as_ref(), seed.as_ref()], &RUN_OPTIONS);
        text += &format!("Replay the run:  {again}\n");
        let fields = vec![
            ("input", case.text.clone().into()),
            ("message", report.message().into()),
            ("saved", saved.map_or(Json::Null, |path| path.to_string_lossy().into())),
        ];
        self.print(report.verdict, &text, fields)
    }

    fn print(
        &self,
        verdict: Verdict,
        text: &str,
        more_fields: Vec<(&'static str, Json)>,
    ) -> Result<u8> {
        if self.call.has("--json") {
            let mut fields = vec![
                ("verdict", verdict.to_string().into()),
                ("seed", Json::Number(self.inputs.seed)),
                ("cases_run", Json::Number(self.cases_run as u64)),
            ];
            fields.extend(more_fields);
            fields.push(("notes", Json::texts(&self.notes)));
            fields.push(("slip", self.diagnoses.slip().map_or(Json::Null, Json::from)));
            Json::Object(fields).print()?;
        } else {
            terminal::print(text)?;
        }
        terminal::notes(&self.notes);
        Ok((verdict != Verdict::Accepted).into())
    }

    /// A command line for the same problem and solution, with the options that were given.
    fn command(&self, name: &str, extra: &[&OsStr], options: &[&str]) -> String {
        let mut words: Vec<&OsStr> = ["hanoi", name, self.inputs.problem.id].map(OsStr::new).into();
        words.extend(self.call.operands.get(1).map(|solution| solution.as_os_str()));
        words.extend(extra);
        words.extend(self.call.retyped(&[options, &JUDGE_OPTIONS].concat()));
        shell::command_line(&words)
    }
}
