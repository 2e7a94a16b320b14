//! The `hanoi` command itself.

use crate::measure::{self, median, output, peak_mb, race};
use crate::Misses;
use std::fs;
use std::path::Path;

pub fn run(rounds: usize, misses: &mut Misses) {
    println!("| The judge | Measured |\n|---|--:|");
    let rounds = rounds.div_ceil(20);
    test(rounds, misses);
    after_an_edit(rounds, misses);
    stress(rounds, misses);
    batches(rounds.div_ceil(4), misses);
    replay(rounds, misses);
    tolerance(rounds, misses);
}

fn seconds(words: &[&str], rounds: usize) -> f64 {
    median((0..rounds).map(|_| measure::run(words))) / 1e3
}

fn test(rounds: usize, misses: &mut Misses) {
    let list = String::from_utf8(output(&["./hanoi", "list"])).unwrap();
    let mut slowest = (0.0, "");
    for id in list.lines().filter_map(|line| line.split(' ').next()) {
        let binary = format!("./{id}");
        if Path::new(&binary).exists() {
            let time = seconds(&["./hanoi", "test", id, &binary], rounds);
            misses.at_most(&format!("test {id}, seconds"), time, 0.5);
            if time > slowest.0 {
                slowest = (time, id);
            }
        }
    }
    println!(
        "| `test` on our own binary, for the slowest problem ({}) | {:.2} s |",
        slowest.1, slowest.0
    );
    let call = ["./hanoi", "test", "boj11729", "./boj11729"];
    let peak = peak_mb(&call);
    println!(
        "| `test boj11729` on our own binary | {:.2} s, {peak:.0} MB |",
        seconds(&call, rounds)
    );
    misses.at_most("test boj11729, MB", peak, 64.0);
}

fn after_an_edit(rounds: usize, misses: &mut Misses) {
    let turn = || {
        fs::write("cses2165.cpp", fs::read_to_string("cses2165.cpp").unwrap() + "// edited\n")
            .unwrap();
        measure::run(&["./hanoi", "test", "cses2165", "cses2165.cpp"])
    };
    turn();
    let turn = race(turn, || measure::run(&["g++", "-O2", "cses2165.cpp"]), rounds);
    println!(
        "| `test cses2165` on an edited C++ file | {:.2} s, {:.2} × `g++ -O2` alone |",
        turn.millis / 1e3,
        turn.ratio
    );
    misses.at_most("an edited C++ file, × g++", turn.ratio, 1.0 / 3.0);
}

fn stress(rounds: usize, misses: &mut Misses) {
    let call =
        |cases| ["./hanoi", "stress", "zoj2954", "./zoj2954", "--seed", "1", "--cases", cases];
    let ours = || measure::run(&call("1000"));
    let shell_loop = "i=0; while [ $i -lt 1000 ]; do ./zoj2954 < sample.in; i=$((i + 1)); done";
    let rate = race(ours, || measure::run(&["sh", "-c", shell_loop]), rounds);
    let cases = 1e6 / rate.millis;
    let ratio = 1.0 / rate.ratio;
    println!("| `stress zoj2954` | {cases:.0} cases/s, {ratio:.2} × the shell loop |");
    misses.at_most("stress, time × the shell loop", rate.ratio, 1.0);
    let [few, many] = ["1000", "20000"].map(|cases| peak_mb(&call(cases)));
    println!(
        "| `stress zoj2954`, peak at 1,000 and at 20,000 cases | {few:.0} MB and {many:.0} MB |"
    );
    misses.at_most("stress, growth of the peak", many / few, 1.25);
}

/// A file left in its folder keeps a solution out of batches, which gives the rate of fresh starts.
fn batches(rounds: usize, misses: &mut Misses) {
    let leave_a_file = [
        ("kth.py", "n, k =", "open('kept', 'w')\nn, k =", 5.0),
        ("Kth.java", "int n =", "new java.io.File(\"kept\").createNewFile(); int n =", 10.0),
    ];
    for (name, place, instead, least) in leave_a_file {
        let unbatched = format!("fresh-{name}");
        fs::write(&unbatched, fs::read_to_string(name).unwrap().replace(place, instead)).unwrap();
        let stress = |file| measure::run(&["./hanoi", "stress", "boj23250", file, "--seed", "1"]);
        let rate = race(|| stress(name), || stress(&unbatched), rounds);
        let seconds = rate.millis / 1e3;
        let ratio = 1.0 / rate.ratio;
        println!(
            "| `stress boj23250 {name}` | {seconds:.1} s, {ratio:.1} × the rate of fresh starts |"
        );
        misses.at_most(&format!("stress {name}, time × fresh starts"), rate.ratio, 1.0 / least);
    }
}

fn replay(rounds: usize, misses: &mut Misses) {
    fs::write("input", "20").unwrap();
    fs::write("moves", output(&["./tioj1355"])).unwrap();
    let time = seconds(&["./hanoi", "replay", "moves"], rounds);
    println!("| `replay` of a million moves in the wording of tioj1355 | {time:.2} s |");
    misses.at_most("replay, seconds", time, 1.0);
}

/// No number of the output is written as in the answer, so each of them is parsed.
fn tolerance(rounds: usize, misses: &mut Misses) {
    let numbers = |digits: usize| {
        String::from_iter((1..=1_000_000).map(|n| format!("{:.digits$}\n", f64::from(n) / 7.0)))
    };
    fs::create_dir_all("numbers").unwrap();
    fs::write("numbers/1.in", numbers(7)).unwrap();
    fs::write("numbers/1.out", numbers(9)).unwrap();
    let time = seconds(
        &["./hanoi", "test", "--dir", "numbers", "--tolerance", "1e-6", "--", "cat"],
        rounds,
    );
    println!("| `test --tolerance 1e-6` on a million numbers | {time:.2} s |");
    misses.at_most("a million numbers, seconds", time, 0.5);
}
