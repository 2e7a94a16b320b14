//! Prints the tables of `scripts/README.md`. `scripts/bench` builds what it runs.

mod measure;
mod workloads;

use measure::{median, output, peak_mb, race, run, run_on};
use std::fs;
use std::path::Path;
use workloads::{Target, Workload};

fn main() {
    let Some(rounds @ 1..) = std::env::args().nth(1).and_then(|rounds| rounds.parse().ok()) else {
        eprintln!("usage: scripts/bench [ROUNDS], with at least one round");
        std::process::exit(2);
    };
    println!("| Program | Input | Time | × floor | Usual C takes | Peak | Target |");
    println!("|---|---|--:|--:|--:|--:|---|");
    let mut bytes_before = 0;
    for workload in workloads::all() {
        bytes_before = submission(&workload, rounds, bytes_before);
        fs::rename("input", "input-before").unwrap();
    }
    fs::write("input", "").unwrap();
    println!("\n| The judge | Measured | Target |\n|---|--:|---|");
    judge(rounds.div_ceil(20));
}

fn verdict(target: &str, met: bool) -> String {
    format!("{target}: {}", if met { "met" } else { "MISSED" })
}

/// Prints one row and returns how many bytes its work was.
fn submission(
    Workload { id, label, input, target }: &Workload,
    rounds: usize,
    bytes_before: usize,
) -> usize {
    fs::write("input", input).unwrap();
    let (ours, usual) = (format!("./{id}"), format!("./usual-{id}"));
    let has_usual = Path::new(&usual).exists();
    let answer = output(&["./hanoi", "answer", id]);
    for program in [&ours].into_iter().chain(has_usual.then_some(&usual)) {
        assert!(output(&[program]) == answer, "{program} is wrong on {label}");
    }

    let (size, bytes) = (answer.len().to_string(), answer.len().max(input.len()));
    let reads_most = input.len() > 1000 * answer.len();
    let floor: &[&str] = if reads_most { &["./floor"] } else { &["./floor", &size] };
    let rounds = if matches!(target, Target::Scales) { rounds.div_ceil(5) } else { rounds };
    let to_floor = race(|| run(&[&ours]), || run(floor), rounds);
    let speed_up =
        has_usual.then(|| race(|| run(&[&usual]), || run(&[&ours]), rounds.div_ceil(5)).ratio);
    let peak = peak_mb(&[&ours]);
    let target = match *target {
        Target::Floor(most) => {
            verdict(&format!("≤ {most} × floor, < 4 MB"), to_floor.ratio <= most && peak < 4.0)
        }
        Target::Faster(least) => {
            verdict(&format!("C ≥ {least} ×, < 16 MB"), speed_up >= Some(least) && peak < 16.0)
        }
        Target::Scales => {
            let time = race(|| run(&[&ours]), || run_on("input-before", &[&ours]), rounds).ratio;
            let growth = time * bytes_before as f64 / bytes as f64;
            verdict(
                &format!("time a byte {growth:.2} × the above, ≤ 1, < 4 MB"),
                growth <= 1.0 && peak < 4.0,
            )
        }
    };
    println!(
        "| {id} | {label} | {:.1} ms | {:.2} | {} | {peak:.1} MB | {target} |",
        to_floor.millis,
        to_floor.ratio,
        speed_up.map_or(String::new(), |ratio| format!("{ratio:.1} ×")),
    );
    bytes
}

fn judge(rounds: usize) {
    let test = ["./hanoi", "test", "boj11729", "./boj11729"];
    let (seconds, peak) = (median((0..rounds).map(|_| run(&test))) / 1e3, peak_mb(&test));
    println!("| `test boj11729`, time | {seconds:.2} s | {} |", verdict("≤ 0.5 s", seconds <= 0.5));
    println!("| `test boj11729`, peak | {peak:.0} MB | {} |", verdict("< 64 MB", peak < 64.0));

    let stress =
        |cases| ["./hanoi", "stress", "zoj2954", "./zoj2954", "--seed", "1", "--cases", cases];
    let shell_loop = "i=0; while [ $i -lt 1000 ]; do ./zoj2954 < sample.in; i=$((i + 1)); done";
    let rate = race(|| run(&stress("1000")), || run(&["sh", "-c", shell_loop]), rounds);
    println!(
        "| `stress zoj2954`, rate | {:.0} cases/s, {:.2} × the shell loop | {} |",
        1e6 / rate.millis,
        1.0 / rate.ratio,
        verdict("≥ 1 ×", rate.ratio <= 1.0)
    );
    let [few, many] = ["1000", "20000"].map(|cases| peak_mb(&stress(cases)));
    let flat = verdict("within 25%", many <= 1.25 * few);
    println!(
        "| `stress zoj2954`, peak at 1,000 and 20,000 cases | {few:.0} and {many:.0} MB | {flat} |"
    );
}
