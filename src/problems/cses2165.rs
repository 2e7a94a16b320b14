//! CSES 2165: BOJ 11729 with other limits, solved by the same file.

use super::formats::one_number::OneNumber;
use super::{boj11729, Bound, Limit, Problem, Site};

pub const PROBLEM: Problem = Problem {
    id: "cses2165",
    title: "boj11729 on another judge",
    site: &Site::USUAL,
    megabytes: Limit::Published(512),
    rules: &OneNumber { n: Bound { max: 16, ..boj11729::RULES.n }, ..boj11729::RULES },
    ..boj11729::PROBLEM
};
