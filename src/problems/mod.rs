//! The built-in problems. Each has its limits, a reader for its input, a reference solution, a
//! generator, and its own explanations of a wrong output.

mod problem;
mod shared;
#[cfg(test)]
mod tests;

mod big_counts;
mod boj23250;
mod cf392b;
mod hackerrank_gena;
mod kattis_thathanoi;
mod leetcode509;
mod luogu1242;
mod luogu1573;
mod luogu4285;
mod sgu202;
mod transfers;
mod zoj2954;

pub use shared::{Reference, Size};

pub static ALL: &[&Reference] = &[
    &transfers::TIOJ1355,
    &transfers::TIOJ1356,
    &transfers::BOJ11729,
    &zoj2954::PROBLEM,
    &leetcode509::PROBLEM,
    &transfers::DEMO_STACKS,
    &transfers::DEMO_ABC,
    &transfers::CSES2165,
    &cf392b::PROBLEM,
    &kattis_thathanoi::PROBLEM,
    &luogu1242::PROBLEM,
    &big_counts::LUOGU1760,
    &luogu4285::PROBLEM,
    &sgu202::PROBLEM,
    &hackerrank_gena::PROBLEM,
    &big_counts::BOJ1914,
    &big_counts::LUOGU1096,
    &boj23250::PROBLEM,
    &luogu1573::PROBLEM,
];

pub fn find(id: &str) -> Option<&'static Reference> {
    ALL.iter().find(|problem| problem.id.eq_ignore_ascii_case(id)).copied()
}

/// The name of the file in `bin/` that ships for this problem, without `.rs`.
pub fn submission(reference: &Reference) -> &'static str {
    if reference.id == transfers::CSES2165.id {
        return transfers::BOJ11729.id;
    }
    reference.id
}
