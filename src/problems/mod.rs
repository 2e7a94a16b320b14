//! The problems. Each file holds one: its facts, input, reference, generator and explanation.

mod bound;
mod formats;
mod problem;
mod reader;
mod site;
#[cfg(test)]
mod tests;

mod boj11729;
mod boj1914;
mod boj23250;
mod cf392b;
mod cses2165;
mod demo_abc;
mod demo_stacks;
mod hackerrank_gena;
mod kattis_thathanoi;
mod leetcode509;
mod luogu1096;
mod luogu1242;
mod luogu1573;
mod luogu1760;
mod luogu4285;
mod sgu202;
mod tioj1355;
mod tioj1356;
mod zoj2954;

pub use bound::Bound;
pub use problem::*;
use reader::Reader;
pub use site::{Convention, Driver, Limit, Site};

pub static ALL: &[&Problem] = &[
    &tioj1355::PROBLEM,
    &tioj1356::PROBLEM,
    &boj11729::PROBLEM,
    &zoj2954::PROBLEM,
    &leetcode509::PROBLEM,
    &demo_stacks::PROBLEM,
    &demo_abc::PROBLEM,
    &cses2165::PROBLEM,
    &cf392b::PROBLEM,
    &kattis_thathanoi::PROBLEM,
    &luogu1242::PROBLEM,
    &luogu1760::PROBLEM,
    &luogu4285::PROBLEM,
    &sgu202::PROBLEM,
    &hackerrank_gena::PROBLEM,
    &boj1914::PROBLEM,
    &luogu1096::PROBLEM,
    &boj23250::PROBLEM,
    &luogu1573::PROBLEM,
];

pub fn find(id: &str) -> crate::Result<&'static Problem> {
    let found = ALL.iter().find(|problem| problem.id.eq_ignore_ascii_case(id));
    found.copied().ok_or_else(|| {
        let ids = crate::text::join(ALL.iter().map(|problem| problem.id), ", ");
        format!("there is no problem \"{}\". The IDs are: {ids}", crate::text::preview(id))
    })
}
