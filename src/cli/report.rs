//! Prints an outcome, as text or as JSON.

use super::terminal::badge;
use super::*;

const SCREEN_LINES: usize = 40;

/// Returns the exit status.
pub fn print(outcome: Outcome, call: &Call) -> Result<u8> {
    let notes = terminal::note_lines(&outcome.notes);
    let (text, mut fields, explained) = match &outcome.findings {
        Findings::Test(tested) if tested.is_interrupted => {
            if !call.has(JSON) {
                terminal::print(&test_text(tested, "", call))?;
            }
            return Err(format!("interrupted after {}", text::count(tested.rows.len(), "case")));
        }
        Findings::Test(tested) => {
            let explained = tested.smallest_failure().map(|row| &row.judged);
            (test_text(tested, &notes, call), test_fields(tested), explained)
        }
        Findings::Stress(stressed) => {
            (stress_text(stressed, &notes, call), stress_fields(stressed), Some(&stressed.judged))
        }
        Findings::Replay(replayed) => {
            (replay_text(replayed, &notes), replay_fields(replayed), Some(&replayed.judged))
        }
    };
    if call.has(JSON) {
        let slip = explained.and_then(|judged| judged.explanation.diagnosis.place);
        fields.push(("notes", json::list(outcome.notes.iter().map(json::string))));
        fields.push(("slip", json::string_or_null(slip)));
        terminal::warn(&notes);
        terminal::print(&(json::object(&fields) + "\n"))?;
    } else {
        terminal::print(&text)?;
    }
    Ok(explained.is_some_and(|judged| !judged.is_accepted()).into())
}

type Fields = Vec<(&'static str, String)>;

/// `title` follows the verdict. All but a compiler's message is made to fit the room.
fn failure_text(title: &str, failure: &Judged, room: usize) -> String {
    let Judged { verdict, input, explanation } = failure;
    let start =
        format!("{} {title}\n{}{input}", badge(*verdict), text::paragraph(&explanation.headline));
    let room = if *verdict == Verdict::CompileError { usize::MAX } else { room };
    let body = explanation.clone().within(room.saturating_sub(start.lines().count())).body();
    start + &body
}

fn test_text(tested @ Tested { streams, .. }: &Tested, notes: &str, call: &Call) -> String {
    let streams = if streams.is_empty() { "" } else { &format!("\n{streams}\n") };
    let summary = if tested.is_interrupted { String::new() } else { summary(tested) };
    let page = format!("{}{streams}{notes}{summary}", folded_rows(tested));
    let Some(Row { problem, name, judged, .. }) = tested.smallest_failure() else { return page };
    let mut title = format!("on {problem} {name}");
    if tested.failures().count() > 1 {
        title += ", the smallest failing case";
    }
    // Who picks one case wants to see all of it.
    let screen = if call.has(CASE) || call.has(INPUT) { usize::MAX } else { SCREEN_LINES };
    let room = screen.saturating_sub(page.lines().count() + 1);
    format!("{page}\n{}", failure_text(&title, judged, room))
}

/// One line for all cases of a problem that have the same verdict, and one for each kind of remark.
fn folded_rows(tested @ Tested { rows, .. }: &Tested) -> String {
    let explained = tested.smallest_failure().map(|row| row.judged.verdict);
    let id_width = rows.iter().map(|row| row.problem.len()).max().unwrap_or(0);
    let mut lines = String::new();
    for (index, Row { problem, judged, .. }) in rows.iter().enumerate() {
        let is_like = |row: &&Row| (row.problem, row.judged.verdict) == (problem, judged.verdict);
        if rows[..index].iter().any(|row| is_like(&row)) {
            continue;
        }
        let group = || rows.iter().filter(is_like);
        let cases = text::count(group().count(), "case");
        let time = group().map(|row| row.usage.time).max().unwrap_or_default().as_secs_f64();
        let names = text::join(group().map(|row| &row.name), ", ");
        let names = text::cut(names.as_bytes(), 48usize.saturating_sub(id_width));
        let badge = badge(judged.verdict);
        lines += &format!("{problem:id_width$}  {badge} {cases:>9}  {time:.3} s  {names}\n");
        if !judged.is_accepted() && explained != Some(judged.verdict) {
            lines += &format!("  {}\n", text::cut(judged.explanation.headline.as_bytes(), 77));
        }
    }
    let remarks =
        rows.iter().flat_map(|row| row.remarks.iter().map(move |remark| (remark, &row.name)));
    let mut remarks = Vec::from_iter(remarks);
    remarks.sort_by_key(|(remark, _)| remark.contains(char::is_numeric));
    for alike in remarks.chunk_by(|one, other| text::alike(one.0, other.0)).take(3) {
        let more = if alike.len() > 1 { &format!(" and {} more", alike.len() - 1) } else { "" };
        lines += &format!("  {}{more}: {}\n", alike[0].1, alike[0].0);
    }
    lines
}

fn summary(tested @ Tested { rows, planned, .. }: &Tested) -> String {
    let ran = || rows.iter().filter_map(|row| Some((row, row.limits.as_ref()?)));
    let Some((slowest, limits)) = ran().max_by_key(|(row, _)| row.usage.time) else {
        return String::new();
    };
    let [time, limit] = [slowest.usage.time, limits.time].map(|time| time.as_secs_f64());
    let mut usage = format!("Slowest: {}, {time:.3} s of {limit} s.", slowest.name);
    let largest = ran().max_by_key(|(row, _)| row.usage.memory_kb);
    if let Some((row, limits)) = largest.filter(|_| os::MEASURES_USAGE) {
        let megabytes = row.usage.memory_kb as f64 / 1024.0;
        usage += &format!(" Peak memory: {megabytes:.1} MB of {} MB.", limits.memory_mb);
    }
    let passed = rows.iter().filter(|row| row.judged.is_accepted());
    let accepted = passed.clone().count();
    let mut count = format!("{accepted} of {} accepted", text::count(rows.len(), "case"));
    if *planned > rows.len() {
        count += &format!(", {} not run", planned - rows.len());
        let largest = passed.max_by_key(|row| row.size);
        count.extend(largest.map(|row| format!(". Largest passed: {}", row.name)));
    }
    format!("{usage}\n{} {count}\n", badge(tested.verdict()))
}

fn test_fields(tested: &Tested) -> Fields {
    let case = |row: &Row| {
        let message = row.judged.explanation.clone().within(SCREEN_LINES).message();
        let message = format!("{message}\n{}", row.remarks.join("\n"));
        json::object(&[
            ("problem", json::string(row.problem)),
            ("name", json::string(&row.name)),
            ("verdict", json::string(row.judged.verdict)),
            ("time_ms", row.usage.time.as_millis().to_string()),
            ("memory_kb", row.usage.memory_kb.to_string()),
            ("message", json::string(message.trim())),
        ])
    };
    let cases = json::list(tested.rows.iter().map(case));
    vec![("verdict", json::string(tested.verdict())), ("cases", cases)]
}

fn stress_text(stressed: &Stressed, notes: &str, call: &Call) -> String {
    let Stressed { problem, seed, cases_run, judged, found_bytes, is_finished, .. } = stressed;
    if judged.is_accepted() {
        return notes.to_string() + &stress_pass(stressed, call);
    }
    let Some(input) = &stressed.input else {
        return notes.to_string() + &failure_text(&format!("on {problem}"), judged, SCREEN_LINES);
    };
    let title = format!("on {problem}, found at case {cases_run} with seed {seed}");
    let mut text = format!("{}\n{notes}", failure_text(&title, judged, SCREEN_LINES - 6));
    if !is_finished || input.len() < *found_bytes {
        let end = if *is_finished { "" } else { ", until shrinking was cut short" };
        text += &format!("Shrunk from {found_bytes} to {} bytes{end}.\n", input.len());
    }
    if let Some(path) = &stressed.saved {
        let [folder, name] =
            [path.parent().map(OsStr::new), path.file_stem()].map(Option::unwrap_or_default);
        let case =
            call.retyped("test", &[DIR.name.as_ref(), folder, CASE.name.as_ref(), name], SETTINGS);
        text += &format!("Saved as {} and .out\nRepeat the case: {case}\n", text::path(path));
    }
    let (seed, flags) = (seed.to_string(), [&[CASES, MAX_N, AGAINST, OUT], SETTINGS].concat());
    let run = call.retyped("stress", &[SEED.name.as_ref(), seed.as_ref()], &flags);
    format!("{text}Repeat the run:  {run}\n")
}

fn stress_pass(stressed: &Stressed, call: &Call) -> String {
    let Stressed { problem, seed, cases_run, .. } = stressed;
    let scope = match stressed.all_up_to {
        None => String::new(),
        Some(usize::MAX) => ": that is the whole input space".into(),
        Some(max_n) => format!(": every input with n up to {max_n}"),
    };
    let (badge, cases) = (badge(Verdict::Accepted), text::count(*cases_run, "case"));
    let mut text = format!("{problem}  {badge} {cases} passed with seed {seed}{scope}\n");
    if let Some(other) = call.path(AGAINST).map(text::path) {
        let [own, others] = stressed.slowest.map(|time| time.as_secs_f64());
        text += &format!("Slowest case: {own:.3} s for the solution, {others:.3} s for {other}\n");
    }
    text
}

fn stress_fields(Stressed { seed, cases_run, judged, input, saved, .. }: &Stressed) -> Fields {
    let mut fields = vec![
        ("verdict", json::string(judged.verdict)),
        ("seed", seed.to_string()),
        ("cases_run", cases_run.to_string()),
    ];
    if !judged.is_accepted() {
        fields.push(("input", json::string_or_null(input.as_ref())));
        fields.push(("message", json::string(judged.explanation.message())));
        fields.push(("saved", json::string_or_null(saved.as_ref().map(|path| path.display()))));
    }
    fields
}

fn replay_text(replayed: &Replayed, notes: &str) -> String {
    let Replayed { grade, judged, disks, reading, lines, drawing, .. } = replayed;
    let Some(grade) = grade else {
        let title = format!("with {disks} on stdin");
        return notes.to_string() + &failure_text(&title, judged, SCREEN_LINES);
    };
    let [reading, drawing] =
        [text::paragraph(reading).replace("\n  ", "\n"), terminal::highlight(drawing)];
    let lines = if lines.is_empty() { "" } else { &format!("{lines}\n") };
    let verdict = text::paragraph(&format!("{grade:?}: {}", judged.explanation.headline));
    let (verdict, body) = (verdict.trim_start(), judged.explanation.body());
    format!("{}\n{drawing}\n{lines}{notes}{verdict}{body}", reading.trim_start())
}

fn replay_fields(Replayed { grade, judged, disks, moves, .. }: &Replayed) -> Fields {
    let grade = grade.map(|grade| format!("{grade:?}").to_lowercase());
    vec![
        ("verdict", json::string(grade.unwrap_or(judged.verdict.to_string()))),
        ("disks", disks.to_string()),
        ("moves", moves.to_string()),
        ("message", json::string(judged.explanation.message())),
    ]
}
