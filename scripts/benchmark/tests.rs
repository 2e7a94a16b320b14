//! Running and testing after an edit, in a copy of the project, side by side with `rustc -O` on the same file.

use crate::measure::{self, median, race, Race};
use crate::table::Table;
use crate::table::Target::{AtLeast, AtMost};
use std::fs;

const OWN_FILE: &str = r#"// The owner's own file.
use std::io::{self, Read};
fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    for word in input.split_whitespace() {
        println!("{}", 3u64.pow(word.parse().unwrap()) - 1);
    }
}
"#;

pub fn run(rounds: usize, table: &mut Table) {
    let rounds = rounds.div_ceil(40);
    table.start("Running and testing");
    fs::write("input", "3\n").unwrap();
    let run = ["run", "--release", "--bin", "boj11729"];
    let turn = beside_rustc("boj11729", || fresh(&run), rounds);
    row(table, "`cargo run --release --bin boj11729`, fresh", turn, 5.0);
    let turn = beside_rustc("boj11729", || after_an_edit("boj11729", &run), rounds);
    row(table, "The same after an edit", turn, 3.0);

    let turn = race(|| fresh(&["test"]), || fresh(&["build", "--release"]), rounds.div_ceil(2));
    let label = format!("`cargo test`, fresh, {:.0} s", turn.millis / 1e3);
    table.row(&label, turn.ratio, "× the time of `cargo build --release`", AtMost(0.8));
    cargo(&["test", "tioj1355"]);

    add_the_owners_file();
    for id in ["tioj1355", "tioj1356", "boj11729", "demo_abc", "demo_stacks", "hdu2064", "zoj2954"]
    {
        let label = format!("`cargo test {id}` after an edit");
        let most = match id {
            "tioj1355" => 1.6,
            "zoj2954" => 6.0,
            _ => 3.5,
        };
        row(table, &label, beside_rustc(id, || after_an_edit(id, &["test", id]), rounds), most);
    }
    add_the_guides_problem("mean");
    cargo(&["test", "mean"]);
    let turn = beside_rustc("mean", || after_an_edit("mean", &["test", "mean"]), rounds);
    row(
        table,
        "`cargo test mean` after an edit, with `gen.rs`, `brute.rs` and `max.rs`",
        turn,
        3.0,
    );
    twenty_problems(rounds.div_ceil(2), table);
}

fn twenty_problems(rounds: usize, table: &mut Table) {
    for number in 1..=20 {
        add_the_guides_problem(&format!("copy{number}"));
    }
    let mut first_times = Vec::new();
    let mut ratios = Vec::new();
    for _ in 0..rounds {
        measure::clear_the_cache();
        let first = cargo(&["test", "copy"]);
        first_times.push(first);
        ratios.push(first / cargo(&["test", "copy"]));
    }
    let first = median(first_times.into_iter()) / 1e3;
    let label =
        format!("A second `cargo test` on twenty such problems, after {first:.1} s for the first");
    table.row(&label, median(ratios.into_iter()), "× as fast", AtLeast(3.0));
}

fn beside_rustc(id: &str, turn: impl Fn() -> f64, rounds: usize) -> Race {
    let source = format!("current/bin/{id}.rs");
    race(
        turn,
        || measure::run(&["rustc", "-O", "--edition=2021", &source, "-o", "compiled"]),
        rounds,
    )
}

fn row(table: &mut Table, label: &str, turn: Race, most: f64) {
    let label = format!("{label}, {:.1} s", turn.millis / 1e3);
    table.row(&label, turn.ratio, "× the time of `rustc -O`", AtMost(most));
}

fn cargo(arguments: &[&str]) -> f64 {
    measure::run(&[&["cargo"], arguments, &["--manifest-path", "current/Cargo.toml"]].concat())
}

fn fresh(arguments: &[&str]) -> f64 {
    _ = fs::remove_dir_all("current/target");
    measure::clear_the_cache();
    cargo(arguments)
}

fn after_an_edit(id: &str, arguments: &[&str]) -> f64 {
    measure::edit(&format!("current/bin/{id}.rs"));
    cargo(arguments)
}

/// The files are the listings of `testdata/README.md`, in their order.
fn add_the_guides_problem(id: &str) {
    let page = fs::read_to_string("current/testdata/README.md").unwrap();
    let mut listings = page.split("```").filter_map(|block| block.strip_prefix("rust\n"));
    // The comment keeps the copies from sharing one entry of the cache.
    let solution = format!("{}// {id}\n", listings.next().unwrap());
    fs::write(format!("current/bin/{id}.rs"), solution).unwrap();
    fs::create_dir_all(format!("current/testdata/{id}")).unwrap();
    let mut files = Vec::from_iter(["gen.rs", "brute.rs", "max.rs"].into_iter().zip(listings));
    files.extend([("sample.in", "3\n1 2 3\n"), ("sample.out", "3.6666667\n")]);
    files.push(("options.txt", "--time-limit 1 --tolerance 1e-6\n"));
    for (name, text) in files {
        fs::write(format!("current/testdata/{id}/{name}"), text).unwrap();
    }
}

fn add_the_owners_file() {
    fs::write("current/bin/hdu2064.rs", OWN_FILE).unwrap();
    fs::create_dir_all("current/testdata/hdu2064").unwrap();
    fs::write("current/testdata/hdu2064/sample.in", "1\n3\n").unwrap();
    fs::write("current/testdata/hdu2064/sample.out", "2\n26\n").unwrap();
}
