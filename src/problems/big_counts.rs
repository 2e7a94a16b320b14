//! The problems that count the moves of a tall tower, however many digits that takes.

use super::shared::review::transfer;
use super::shared::{word, Bound, FewNumbers, Reference};
use super::transfers::COUNTED;
use crate::judge::Answer;
use crate::messages::explanation::Explanation;
use crate::site::{ours, published, second_hand, Site, SiteLimits};
use crate::util::text;

pub const LUOGU1760: Reference = Reference {
    id: "luogu1760",
    title: "the count for a huge tower",
    site_limits: SiteLimits { site: &Site::LUOGU, seconds: published(1), megabytes: ours(128) },
    rules: &FewNumbers::of_n(&[Bound::new("n", 0..=15_000, 0..=48_000)], |n| answer(n[0], 1)),
};

pub const LUOGU1096: Reference = Reference {
    id: "luogu1096",
    title: "two disks of every size",
    site_limits: SiteLimits {
        site: &Site::LUOGU,
        seconds: second_hand(1),
        megabytes: second_hand(125),
    },
    rules: &FewNumbers::of_n(&[Bound::new("n", 1..=200, 0..=10_000)], |n| answer(n[0] + 1, 2)),
};

pub const BOJ1914: Reference = Reference {
    id: "boj1914",
    title: "a big count, then moves if they are few",
    site_limits: SiteLimits { site: &Site::BOJ, seconds: published(6), megabytes: published(128) },
    rules: &FewNumbers::of_n(&[Bound::new("n", 1..=100, 0..=127)], |n| count_or_moves(n[0])),
};

const BASE: u64 = 1_000_000_000;
const DISKS_AT_ONCE: u64 = 30;

fn count_or_moves(disks: u64) -> Answer {
    let answer = if disks <= 20 { transfer(&COUNTED, disks, 3) } else { answer(disks, 1) };
    Answer { rule: "The moves are printed if n is 20 or less.", ..answer }
}

/// 2^disks - 1 in decimal, by adding disks thirty at a time.
fn moves_for(disks: u64) -> String {
    let mut limbs = vec![0];
    for stacked in (0..disks).step_by(DISKS_AT_ONCE as usize) {
        // One more disk turns T moves into 2T + 1, and k more into 2^k T + 2^k - 1.
        let added = DISKS_AT_ONCE.min(disks - stacked);
        let mut carry = (1 << added) - 1;
        for limb in &mut limbs {
            carry += *limb << added;
            (*limb, carry) = (carry % BASE, carry / BASE);
        }
        while carry > 0 {
            limbs.push(carry % BASE);
            carry /= BASE;
        }
    }
    let highest = limbs.pop().unwrap_or(0);
    format!("{highest}{}", text::join(limbs.iter().rev().map(|limb| format!("{limb:09}")), ""))
}

fn shifted(bits: u64, less: u8) -> String {
    ((1i128 << bits) - i128::from(less)).to_string()
}

/// The answer 2^exponent - less, where `less` is 2 for a tower of twins, and otherwise 1.
fn answer(exponent: u64, less: u8) -> Answer {
    // A power of two ends in 2, 4, 6 or 8, so only the last digit depends on `less`.
    let mut start = moves_for(exponent);
    let last = start.pop().map_or(0, |digit| digit as u8 - b'0') + 1;
    let power = format!("{start}{last}");
    let digits = format!("{start}{}", last - less);
    let formula = format!("2^{exponent} - {less}");
    word::answer(digits.clone(), move |word| {
        Explanation::new(if word == power {
            format!("this is 2^{exponent}, not {formula}: was the {less} subtracted?")
        } else if [32, 64]
            .iter()
            .any(|&bits| exponent >= bits && word == shifted(exponent % bits, less))
        {
            format!("{word} is what a shift by {exponent} gives in too narrow an integer")
        } else if less == 2 && word == moves_for(exponent - 1) {
            "this is the count for one disk of every size, but both twins make each move".into()
        } else if word.len() < digits.len() && word.replace('0', "") == digits.replace('0', "") {
            format!("zeros are missing from {formula}: is every part but the first padded?")
        } else if word.len() != digits.len() && digits.len() > 9 {
            format!("{formula} has {} digits, not {}", digits.len(), word.len())
        } else {
            format!("the count must be {formula}")
        })
    })
}
