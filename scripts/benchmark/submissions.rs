//! Each submission against the floor and the usual C program.

use crate::measure::{self, output, peak_mb, race, run_into_pipe, run_on};
use crate::table::Table;
use crate::table::Target::{AtLeast, AtMost};
use crate::workloads::{self, Goal, Workload};
use std::fs;
use std::path::Path;

pub fn run(rounds: usize, table: &mut Table) {
    println!("| Program | Input | Time | × floor | Usual C takes | Peak | Target |");
    println!("|---|---|--:|--:|--:|--:|---|");
    let mut bytes_before = 0;
    for workload in workloads::all() {
        bytes_before = into_a_file(&workload, rounds, bytes_before, table);
        fs::rename("input", "input-before").unwrap();
    }
    println!("\n| Into a pipe | Input | Time | × floor | Target |\n|---|---|--:|--:|--:|");
    for (id, n) in [("boj11729", "20"), ("tioj1356", "10")] {
        fs::write("input", n).unwrap();
        let ours = || run_into_pipe(&[&format!("./{id}")]);
        let size = output(&["./hanoi", "answer", id]).len().to_string();
        let floor = race(ours, || run_into_pipe(&["./floor", &size]), rounds);
        let target = table.hold(&format!("{id} into a pipe"), floor.ratio, AtMost(1.25));
        println!("| {id} | n = {n} | {:.1} ms | {:.2} | {target} |", floor.millis, floor.ratio);
    }
}

/// Prints one row and returns how many bytes its work was.
fn into_a_file(
    workload: &Workload,
    rounds: usize,
    bytes_before: usize,
    table: &mut Table,
) -> usize {
    let Workload { id, label, input, target } = workload;
    fs::write("input", input).unwrap();
    let ours = format!("./{id}");
    let usual = format!("./usual-{id}");
    let has_usual = Path::new(&usual).exists();
    let answer = output(&["./hanoi", "answer", id]);
    for program in [&ours].into_iter().chain(has_usual.then_some(&usual)) {
        assert!(output(&[program]) == answer, "{program} is wrong on {label}");
    }

    let size = answer.len().to_string();
    let bytes = answer.len().max(input.len());
    let reads_most = input.len() > 1000 * answer.len();
    let floor: &[&str] = if reads_most { &["./floor"] } else { &["./floor", &size] };
    let rounds = if matches!(target, Goal::Scales) { rounds.div_ceil(5) } else { rounds };
    let time = || measure::run(&[&ours]);
    let to_floor = race(time, || measure::run(floor), rounds);
    let speed_up =
        has_usual.then(|| race(|| measure::run(&[&usual]), time, rounds.div_ceil(5)).ratio);
    let peak = peak_mb(&[&ours]);
    let name = format!("{id}, {label}");
    table.hold(
        &format!("{name}, MB"),
        peak,
        AtMost(if *id == "hackerrank_gena" { 16.0 } else { 4.0 }),
    );
    let target = match *target {
        Goal::Floor(most) => table.hold(&name, to_floor.ratio, AtMost(most)) + " × floor",
        Goal::Faster(least) => {
            format!("C takes {} ×", table.hold(&name, speed_up.unwrap(), AtLeast(least)))
        }
        Goal::Scales => {
            let longer = race(time, || run_on("input-before", &[&ours]), rounds).ratio;
            let per_byte = longer * bytes_before as f64 / bytes as f64;
            let target = table.hold(&name, per_byte, AtMost(1.0));
            format!("{target} × the time a byte of the row above: {per_byte:.2}")
        }
    };
    let speed_up = speed_up.map_or(String::new(), |ratio| format!("{ratio:.1} ×"));
    println!(
        "| {id} | {label} | {:.1} ms | {:.2} | {speed_up} | {peak:.1} MB | {target} |",
        to_floor.millis, to_floor.ratio
    );
    bytes
}
