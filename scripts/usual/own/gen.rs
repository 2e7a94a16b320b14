// A few small numbers, for the problem of the largest sum of a stretch.
use std::hash::{BuildHasher, RandomState};

fn main() {
    let mut state: u64 = match std::env::args().nth(1) {
        Some(seed) => seed.parse().unwrap(),
        None => RandomState::new().hash_one(0),
    };
    let mut below = |end: u64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        ((state >> 33) % end) as i64
    };
    let n = 1 + below(20);
    let numbers: Vec<String> = (0..n).map(|_| (below(199) - 99).to_string()).collect();
    println!("{n}\n{}", numbers.join(" "));
}
