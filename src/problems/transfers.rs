//! The problems that ask for the moves of a whole tower on three pegs. Only their formats differ.

use super::shared::review::transfer;
use super::shared::{Bound, FewNumbers, Format, Frame, Reference};
use crate::puzzle::{PegNames, Position};
use crate::site::{ours, published, Site, SiteLimits};
use crate::util::text;

pub const TIOJ1355: Reference = Reference {
    id: "tioj1355",
    title: "the classic transfer, numbered",
    site_limits: SiteLimits { site: &Site::TIOJ, seconds: published(1), megabytes: published(64) },
    rules: &FewNumbers::of_n(&[TEN_DISKS], |n| transfer(&NUMBERED, n[0], 3)),
};

pub const TIOJ1356: Reference = Reference {
    id: "tioj1356",
    title: "neighbouring pegs only",
    rules: &FewNumbers::of_n(&[Bound::new("n", 1..=10, 0..=13)], |n| {
        transfer(&NEIGHBOURS, n[0], 3)
    }),
    ..TIOJ1355
};

pub const BOJ11729: Reference = Reference {
    id: "boj11729",
    title: "the count, then the moves",
    site_limits: SiteLimits { site: &Site::BOJ, seconds: published(1), megabytes: published(256) },
    rules: &FewNumbers::of_n(&[Bound::new("n", 1..=20, 0..=24)], |n| transfer(&COUNTED, n[0], 3)),
};

pub const CSES2165: Reference = Reference {
    id: "cses2165",
    title: "boj11729 on another judge",
    site_limits: SiteLimits {
        site: &Site::USUAL,
        seconds: published(1),
        megabytes: published(512),
    },
    rules: &FewNumbers::of_n(&[Bound::new("n", 1..=16, 0..=24)], |n| transfer(&COUNTED, n[0], 3)),
};

pub const DEMO_ABC: Reference = Reference {
    id: "demo_abc",
    title: "teaching format: name the disk",
    site_limits: SiteLimits { site: &Site::USUAL, seconds: ours(1), megabytes: ours(256) },
    rules: &FewNumbers::of_n(&[TEN_DISKS], |n| transfer(&WITH_DISK, n[0], 3)),
};

pub const DEMO_STACKS: Reference = Reference {
    id: "demo_stacks",
    title: "teaching format: show the stacks",
    rules: &FewNumbers::of_n(&[TEN_DISKS], |n| transfer(&WITH_STACKS, n[0], 2)),
    ..DEMO_ABC
};

const TEN_DISKS: Bound = Bound::new("n", 1..=10, 0..=20);

const NUMBERED: Format =
    Format::new("#{step} : move the dish from #{from} to #{to}", PegNames::Numbers, Frame::Nothing);
const NEIGHBOURS: Format = Format { neighbours_only: true, ..NUMBERED };
pub const COUNTED: Format = Format::new("{from} {to}", PegNames::Numbers, Frame::CountFirst);
/// The lines of this format end in a space.
const WITH_DISK: Format =
    Format::new("원판 {disk}을 {from}에서 {to}로 이동 ", PegNames::Letters, Frame::Nothing);
const WITH_STACKS: Format =
    Format::new("{from}에서 {to}으로 옮김.", PegNames::Letters, Frame::Positions(show_stacks));

fn show_stacks(position: &Position) -> String {
    let stacks = position.stacks.iter().map(|stack| format!("[{}]\n", text::join(stack, ", ")));
    format!("== 현재 상황 ==\n{}==============\n", stacks.collect::<String>())
}
