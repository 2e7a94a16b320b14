//! The `hanoi` command itself.

use crate::measure::{self, median, output, own_peak_mb, peak_mb, race};
use crate::table::Table;
use crate::table::Target::{AtLeast, AtMost};
use std::fs;
use std::path::Path;

pub fn run(rounds: usize, table: &mut Table) {
    table.start("The judge");
    let rounds = rounds.div_ceil(20);
    test(rounds, table);
    after_an_edit(rounds, table);
    stress(rounds, table);
    stress_from_the_source(rounds, table);
    batches(rounds.div_ceil(4), table);
    replay(rounds, table);
    tolerance(rounds, table);
}

fn seconds(words: &[&str], rounds: usize) -> f64 {
    median((0..rounds).map(|_| measure::run(words))) / 1e3
}

fn test(rounds: usize, table: &mut Table) {
    let list = String::from_utf8(output(&["./hanoi", "list"])).unwrap();
    let mut slowest_id = "";
    let mut slowest = 0.0;
    for id in list.lines().filter_map(|line| line.split(' ').next()) {
        let binary = format!("./{id}");
        if Path::new(&binary).exists() {
            let time = seconds(&["./hanoi", "test", id, &binary], rounds);
            if time > slowest {
                slowest_id = id;
                slowest = time;
            }
        }
    }
    let label = format!("`test` on our own binary, for the slowest problem ({slowest_id})");
    table.row(&label, slowest, "s", AtMost(0.5));
    let peak = peak_mb(&["./hanoi", "test", "boj11729", "./boj11729"]);
    table.row("`test boj11729` on our own binary, peak", peak, "MB", AtMost(64.0));
}

fn edit_and_test() -> f64 {
    measure::edit("cses2165.cpp");
    measure::run(&["./hanoi", "test", "cses2165", "cses2165.cpp"])
}

fn after_an_edit(rounds: usize, table: &mut Table) {
    edit_and_test();
    let turn = race(edit_and_test, || measure::run(&["g++", "-O2", "cses2165.cpp"]), rounds);
    let label = "`test cses2165` on an edited C++ file";
    table.row(label, turn.ratio, "× the time of `g++ -O2`", AtMost(0.33));
}

fn stress_call<'a>(solution: &'a str, cases: &'a str) -> [&'a str; 8] {
    ["./hanoi", "stress", "zoj2954", solution, "--seed", "1", "--cases", cases]
}

fn stress(rounds: usize, table: &mut Table) {
    let shell_loop = "i=0; while [ $i -lt 1000 ]; do ./zoj2954 < sample.in; i=$((i + 1)); done";
    let turn = race(
        || measure::run(&stress_call("./zoj2954", "1000")),
        || measure::run(&["sh", "-c", shell_loop]),
        rounds,
    );
    let label = "`stress zoj2954` on our own binary";
    table.row(label, 1.0 / turn.ratio, "× the shell loop's rate", AtLeast(1.0));
    let [few, many] = ["1000", "20000"].map(|cases| peak_mb(&stress_call("./zoj2954", cases)));
    table.row("The same, peak at 20,000 cases", many / few, "× that at 1,000", AtMost(1.25));
}

/// An executable gets a process for each case, so that is the rate without batches.
fn stress_from_the_source(rounds: usize, table: &mut Table) {
    let source = "current/bin/zoj2954.rs";
    let build = ["rustc", "-O", "--edition=2021", source, "-o", "compiled"];
    let turn = race(
        || {
            measure::clear_the_cache();
            measure::run(&stress_call(source, "1000"))
        },
        || measure::run(&build) + measure::run(&stress_call("./compiled", "1000")),
        rounds,
    );
    let label =
        format!("`stress zoj2954` from its source, {:.0} cases a second", 1e6 / turn.millis);
    table.row(&label, 1.0 / turn.ratio, "× the rate of fresh starts", AtLeast(1.8));
    for (cases, shown) in [("1000", "1,000"), ("20000", "20,000")] {
        let peak = own_peak_mb(&stress_call(source, cases));
        table.row(&format!("The same, peak at {shown} cases"), peak, "MB", AtMost(20.0));
    }
}

/// A file left in its folder keeps a solution out of batches, which gives the rate of fresh starts.
fn batches(rounds: usize, table: &mut Table) {
    let leave_a_file = [
        ("kth.py", "n, k =", "open('kept', 'w')\nn, k =", 5.0),
        ("Kth.java", "int n =", "new java.io.File(\"kept\").createNewFile(); int n =", 10.0),
    ];
    for (name, place, instead, least) in leave_a_file {
        let unbatched = format!("fresh-{name}");
        fs::write(&unbatched, fs::read_to_string(name).unwrap().replace(place, instead)).unwrap();
        let turn = race(|| stress_the_kth_move(name), || stress_the_kth_move(&unbatched), rounds);
        let label = format!("`stress boj23250 {name}`, {:.1} s", turn.millis / 1e3);
        table.row(&label, 1.0 / turn.ratio, "× the rate of fresh starts", AtLeast(least));
    }
}

fn stress_the_kth_move(file: &str) -> f64 {
    measure::run(&["./hanoi", "stress", "boj23250", file, "--seed", "1"])
}

fn replay(rounds: usize, table: &mut Table) {
    fs::write("input", "20").unwrap();
    fs::write("moves", output(&["./tioj1355"])).unwrap();
    let time = seconds(&["./hanoi", "replay", "moves"], rounds);
    table.row("`replay` of a million moves in the wording of tioj1355", time, "s", AtMost(1.0));
}

fn sevenths(digits: usize) -> String {
    (1..=1_000_000).map(|n| format!("{:.digits$}\n", f64::from(n) / 7.0)).collect()
}

/// No number of the output is written as in the answer, so each of them is parsed.
fn tolerance(rounds: usize, table: &mut Table) {
    fs::create_dir_all("numbers").unwrap();
    fs::write("numbers/1.in", sevenths(7)).unwrap();
    fs::write("numbers/1.out", sevenths(9)).unwrap();
    let call = ["./hanoi", "test", "--dir", "numbers", "--tolerance", "1e-6", "--", "cat"];
    let label = "`test --tolerance 1e-6` on a million numbers";
    table.row(label, seconds(&call, rounds), "s", AtMost(0.5));
}
