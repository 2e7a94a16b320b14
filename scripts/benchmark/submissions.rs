//! Each submission against the floor and the usual C program.

use crate::measure::{self, output, peak_mb, race, run_into_pipe, run_on};
use crate::workloads::{self, Target, Workload};
use crate::Misses;
use std::fs;
use std::path::Path;

pub fn run(rounds: usize, misses: &mut Misses) {
    println!("| Program | Input | Time | × floor | Usual C takes | Peak |");
    println!("|---|---|--:|--:|--:|--:|");
    let mut bytes_before = 0;
    for workload in workloads::all() {
        bytes_before = into_a_file(&workload, rounds, bytes_before, misses);
        fs::rename("input", "input-before").unwrap();
    }
    println!("\n| Into a pipe | Input | Time | × floor |\n|---|---|--:|--:|");
    for (id, n) in [("boj11729", "20"), ("tioj1356", "10")] {
        fs::write("input", n).unwrap();
        let ours = || run_into_pipe(&[&format!("./{id}")]);
        let size = output(&["./hanoi", "answer", id]).len().to_string();
        let floor = race(ours, || run_into_pipe(&["./floor", &size]), rounds);
        println!("| {id} | n = {n} | {:.1} ms | {:.2} |", floor.millis, floor.ratio);
        misses.at_most(&format!("{id} into a pipe, × floor"), floor.ratio, 1.25);
    }
}

/// Prints one row and returns how many bytes its work was.
fn into_a_file(
    workload: &Workload,
    rounds: usize,
    bytes_before: usize,
    misses: &mut Misses,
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
    let rounds = if matches!(target, Target::Scales) { rounds.div_ceil(5) } else { rounds };
    let time = || measure::run(&[&ours]);
    let to_floor = race(time, || measure::run(floor), rounds);
    let speed_up =
        has_usual.then(|| race(|| measure::run(&[&usual]), time, rounds.div_ceil(5)).ratio);
    let peak = peak_mb(&[&ours]);
    let mut check =
        |what, measured, most| misses.at_most(&format!("{id}, {label}, {what}"), measured, most);
    check("MB", peak, if *id == "hackerrank_gena" { 16.0 } else { 4.0 });
    match *target {
        Target::Floor(most) => check("× floor", to_floor.ratio, most),
        Target::Faster(least) => check("× usual C", 1.0 / speed_up.unwrap(), 1.0 / least),
        Target::Scales => {
            let longer = race(time, || run_on("input-before", &[&ours]), rounds).ratio;
            check(
                "time for each byte, × the row before",
                longer * bytes_before as f64 / bytes as f64,
                1.0,
            );
        }
    }
    let speed_up = speed_up.map_or(String::new(), |ratio| format!("{ratio:.1} ×"));
    println!(
        "| {id} | {label} | {:.1} ms | {:.2} | {speed_up} | {peak:.1} MB |",
        to_floor.millis, to_floor.ratio
    );
    bytes
}
