//! `hanoi stress` with a generator and a brute force, beside the usual shell loop and `stressed`.

use crate::measure::{self, own_peak_mb, race};
use crate::table::Table;
use crate::table::Target::{AtLeast, AtMost};
use std::{env, fs};

const CASES: &str = "1000";

/// The three programs of a call.
#[derive(Clone, Copy)]
struct Programs {
    solution: &'static str,
    generator: &'static str,
    brute: &'static str,
}

const RUST: Programs =
    Programs { solution: "own/mine.rs", generator: "own/gen.rs", brute: "own/brute.rs" };
const CPP: Programs =
    Programs { solution: "own/mine.cpp", generator: "own/gen.cpp", brute: "own/brute.cpp" };
const PYTHON: Programs =
    Programs { solution: "./mine", generator: "./gen.py", brute: "./brute.py" };
const EXECUTABLES: Programs = Programs { solution: "./mine", generator: "./gen", brute: "./brute" };

/// Three sources, and how a user of `stressed` builds them.
#[derive(Clone, Copy)]
struct Sources {
    language: &'static str,
    compiler: &'static str,
    programs: Programs,
}

const IN_RUST: Sources =
    Sources { language: "Rust", compiler: "rustc -O --edition=2021", programs: RUST };
const IN_CPP: Sources = Sources { language: "C++", compiler: "g++ -O2", programs: CPP };

pub fn run(rounds: usize, table: &mut Table) {
    // A launcher such as pyenv's starts slowly, which would flatter batches.
    env::set_var("PATH", format!("/usr/bin:/bin:{}", env::var("PATH").unwrap()));
    let rounds = rounds.div_ceil(70);
    table.start("Stress with tools, on 1,000 cases");
    from_sources(IN_RUST, 2.0, 4 * rounds - 1, table);
    from_sources(IN_CPP, 1.7, 4 * rounds - 1, table);
    after_an_edit(IN_RUST, 2.1, 4 * rounds - 1, table);
    after_an_edit(IN_CPP, 1.7, 4 * rounds - 1, table);
    failures(4 * rounds - 1, table);
    ready_made("Python tools", PYTHON, 8.0, rounds, table);
    ready_made("Three executables", EXECUTABLES, 1.0, rounds, table);
    for (cases, shown) in [("1000", "1,000"), ("20000", "20,000")] {
        let peak = own_peak_mb(&RUST.call(cases));
        table.row(&format!("Three Rust sources, peak at {shown} cases"), peak, "MB", AtMost(20.0));
    }
}

/// The whole way to a verdict, with the three builds.
fn from_sources(sources: Sources, least: f64, rounds: usize, table: &mut Table) {
    let Sources { language, programs, .. } = sources;
    let by_hand = || sources.build_the_tools() + sources.build_the_solution_and_run_stressed();
    let turn = race(|| programs.time_uncached(), by_hand, rounds);
    let label = format!("Three {language} sources to the verdict, {:.2} s", turn.millis / 1e3);
    table.row(&label, 1.0 / turn.ratio, "× the rate of the builds and `stressed`", AtLeast(least));
}

/// Only the solution is built, on both sides.
fn after_an_edit(sources: Sources, least: f64, rounds: usize, table: &mut Table) {
    let Sources { language, programs, .. } = sources;
    sources.build_the_tools();
    programs.time();
    let turn = race(
        || programs.time_after_an_edit(),
        || sources.build_the_solution_and_run_stressed(),
        rounds,
    );
    let label = format!("{language} after an edit of the solution, {:.2} s", turn.millis / 1e3);
    table.row(&label, 1.0 / turn.ratio, "× the rate of one build and `stressed`", AtLeast(least));
}

/// Both solutions fail on the first case. Each call follows an edit, as it does for a user.
fn failures(rounds: usize, table: &mut Table) {
    let right = fs::read_to_string(RUST.solution).unwrap();
    fs::write("own/wrong.rs", right.replace("{best}", "{best}0")).unwrap();
    let wrong = Programs { solution: "own/wrong.rs", ..RUST };
    let fail = || {
        measure::edit(wrong.solution);
        measure::run_failing(&wrong.call(CASES))
    };
    let turn = race(fail, || RUST.time_after_an_edit(), rounds);
    let label = format!("A WA on the first case, {:.2} s", turn.millis / 1e3);
    table.row(&label, turn.ratio, "× the time of a pass", AtMost(1.6));

    fs::write("own/hangs.rs", right.replace("println!", "while best < 1 << 30 {} println!"))
        .unwrap();
    let hangs = Programs { solution: "own/hangs.rs", ..RUST };
    for limit in [1, 6] {
        measure::edit(hangs.solution);
        let option = format!("--time-limit={limit}");
        let seconds = measure::run_failing(&[&hangs.call(CASES)[..], &[&option]].concat()) / 1e3;
        let label = format!("A hang on the first case, with a limit of {limit} s");
        table.row(&label, seconds, "s", AtMost(f64::from(limit + 5)));
    }
}

fn ready_made(label: &str, programs: Programs, least: f64, rounds: usize, table: &mut Table) {
    let Programs { solution, generator, brute } = programs;
    let shell_loop = format!(
        "for i in $(seq {CASES}); do {generator} $i > in; {solution} < in > out; \
         {brute} < in > ans; cmp out ans || exit 1; done"
    );
    let to_loop = race(|| programs.time(), || measure::run(&["sh", "-c", &shell_loop]), rounds);
    let to_stressed = race(|| programs.time(), || programs.time_with_stressed(), rounds);
    let timed = format!("{label}, {:.2} s", to_loop.millis / 1e3);
    table.row(&timed, 1.0 / to_loop.ratio, "× the shell loop's rate", AtLeast(least));
    table.row(label, 1.0 / to_stressed.ratio, "× the rate of `stressed`", AtLeast(1.0));
}

impl Sources {
    fn build_the_tools(self) -> f64 {
        self.build(self.programs.generator, "own/gen")
            + self.build(self.programs.brute, "own/brute")
    }

    fn build_the_solution_and_run_stressed(self) -> f64 {
        let built = Programs { solution: "own/mine", generator: "own/gen", brute: "own/brute" };
        self.build(self.programs.solution, built.solution) + built.time_with_stressed()
    }

    fn build(self, source: &str, executable: &str) -> f64 {
        let mut words = Vec::from_iter(self.compiler.split(' '));
        words.extend([source, "-o", executable]);
        measure::run(&words)
    }
}

impl Programs {
    fn call(self, cases: &'static str) -> [&'static str; 9] {
        let Programs { solution, generator, brute } = self;
        ["./hanoi", "stress", solution, "--gen", generator, "--against", brute, "--cases", cases]
    }

    fn time(self) -> f64 {
        measure::run(&self.call(CASES))
    }

    fn time_with_stressed(self) -> f64 {
        let Programs { solution, generator, brute } = self;
        measure::run(&[
            "./stressed",
            "--no-progress",
            "-n",
            CASES,
            "-s",
            generator,
            "-c",
            brute,
            solution,
        ])
    }

    fn time_uncached(self) -> f64 {
        measure::clear_the_cache();
        self.time()
    }

    fn time_after_an_edit(self) -> f64 {
        measure::edit(self.solution);
        self.time()
    }
}
