//! `hanoi stress` with a generator and a brute force, beside the usual shell loop and `stressed`.

use crate::measure::{self, peak_mb, race};
use crate::Misses;

const CASES: usize = 1000;

struct Tools {
    label: &'static str,
    generator: &'static str,
    brute: &'static str,
    /// How many times the others' rate is the target.
    least_of_the_loop: f64,
    least_of_stressed: f64,
}

const TOOLS: [Tools; 2] = [
    Tools {
        label: "Python",
        generator: "./gen.py",
        brute: "./brute.py",
        least_of_the_loop: 8.0,
        least_of_stressed: 1.0,
    },
    Tools {
        label: "Native",
        generator: "./gen",
        brute: "./brute",
        least_of_the_loop: 1.0,
        least_of_stressed: 1.0,
    },
];

pub fn run(rounds: usize, misses: &mut Misses) {
    // A launcher such as pyenv's starts slowly, which would flatter batches.
    std::env::set_var("PATH", "/usr/bin:/bin");
    let rounds = rounds.div_ceil(70);
    let cases = &CASES.to_string();
    println!("| Generator and brute force | Cases a second | × the shell loop | × `stressed` |");
    println!("|---|--:|--:|--:|");
    for Tools { label, generator, brute, least_of_the_loop, least_of_stressed } in TOOLS {
        let ours = || measure::run(&call(generator, brute, cases));
        let shell_loop = format!(
            "for i in $(seq {CASES}); do {generator} $i > in; ./mine < in > out; {brute} < in > ans; \
             cmp out ans || exit 1; done"
        );
        let stressed =
            ["./stressed", "--no-progress", "-n", cases, "-s", generator, "-c", brute, "./mine"];
        let to_loop = race(ours, || measure::run(&["sh", "-c", &shell_loop]), rounds);
        let to_stressed = race(ours, || measure::run(&stressed), rounds);
        let rate = CASES as f64 * 1e3 / to_loop.millis;
        println!(
            "| {label} | {rate:.0} | {:.1} | {:.2} |",
            1.0 / to_loop.ratio,
            1.0 / to_stressed.ratio
        );
        misses.at_most(
            &format!("{label} tools, time × the loop"),
            to_loop.ratio,
            1.0 / least_of_the_loop,
        );
        misses.at_most(
            &format!("{label} tools, time × stressed"),
            to_stressed.ratio,
            1.0 / least_of_stressed,
        );
    }
    from_sources(rounds, misses);
    let [few, many] = ["1000", "20000"].map(|cases| peak_mb(&call("./gen", "./brute", cases)));
    println!("\nThe peak is {few:.1} MB for 1,000 cases, and {many:.1} MB for 20,000.");
    misses.at_most("own tools, growth of the peak in MB", many - few, 1.0);
    misses.at_most("own tools, peak in MB", many, 10.0);
}

/// The whole way to a verdict, with the three builds.
fn from_sources(rounds: usize, misses: &mut Misses) {
    let call =
        ["./hanoi", "stress", "own/mine.cpp", "--gen", "own/gen.cpp", "--against", "own/brute.cpp"];
    let by_hand = format!(
        "for name in gen brute mine; do g++ -O2 own/$name.cpp -o own/$name || exit 1; done; \
         ./stressed --no-progress -n {CASES} -s own/gen -c own/brute own/mine"
    );
    let turn =
        race(|| measure::run(&call), || measure::run(&["sh", "-c", &by_hand]), 2 * rounds + 1);
    let rate = CASES as f64 * 1e3 / turn.millis;
    println!("| C++, with the three builds | {rate:.0} | | {:.2} |", 1.0 / turn.ratio);
    misses.at_most("C++ sources, time × g++ and stressed", turn.ratio, 1.0 / 1.4);
}

fn call<'a>(generator: &'a str, brute: &'a str, cases: &'a str) -> [&'a str; 9] {
    ["./hanoi", "stress", "./mine", "--gen", generator, "--against", brute, "--cases", cases]
}
