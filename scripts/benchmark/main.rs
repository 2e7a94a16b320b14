//! Prints the tables of `scripts/README.md`. `scripts/bench` builds what it runs.

mod judge;
mod measure;
mod own_tools;
mod submissions;
mod tests;
mod workloads;

/// The targets that were missed.
#[derive(Default)]
struct Misses(Vec<String>);

impl Misses {
    fn at_most(&mut self, what: &str, measured: f64, most: f64) {
        if measured > most {
            self.0.push(format!("{what}: {measured:.2}, and the target is at most {most:.2}"));
        }
    }
}

type Part = fn(usize, &mut Misses);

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
    let mut misses = Misses::default();
    for (_, run) in parts {
        std::fs::write("input", "").unwrap();
        run(rounds, &mut misses);
        println!();
    }
    for miss in &misses.0 {
        println!("MISSED  {miss}");
    }
    println!("Targets missed: {}", misses.0.len());
}
