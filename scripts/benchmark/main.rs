//! Prints the tables of `scripts/README.md`. `scripts/bench` builds what it runs.

mod judge;
mod measure;
mod own_tools;
mod submissions;
mod table;
mod tests;
mod workloads;

use table::Table;

type Part = fn(usize, &mut Table);

const PARTS: [(&str, Part); 4] = [
    ("submissions", submissions::run),
    ("judge", judge::run),
    ("tests", tests::run),
    ("tools", own_tools::run),
];

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let wanted = arguments[2].as_str();
    let mut parts = PARTS.to_vec();
    parts.retain(|&(name, _)| wanted == name || wanted == "all");
    let rounds: usize = arguments[1].parse().unwrap_or(0);
    if rounds == 0 || parts.is_empty() {
        eprintln!("usage: scripts/bench [ROUNDS [submissions | judge | tests | tools]]");
        std::process::exit(2);
    }
    let mut table = Table::default();
    for (_, run) in parts {
        std::fs::write("input", "").unwrap();
        run(rounds, &mut table);
        println!();
    }
    for miss in &table.misses {
        println!("MISSED  {miss}");
    }
    println!("Targets missed: {}", table.misses.len());
}
