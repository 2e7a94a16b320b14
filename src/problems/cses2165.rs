//! CSES 2165: BOJ 11729 with other limits, solved by the same file.

use super::formats::numbers::Numbers;
use super::{boj11729, Bound, Limit, Problem, Site};

pub const PROBLEM: Problem = Problem {
    id: "cses2165",
    title: "boj11729 on another judge",
    site: &Site::USUAL,
    megabytes: Limit::Published(512),
    rules: &Numbers {
        bounds: &[Bound { most: 16, ..boj11729::N }],
        traps: &[],
        task: &boj11729::TRANSFER,
    },
    ..boj11729::PROBLEM
};
