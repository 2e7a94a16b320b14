//! The number of moves for a tower, however many digits it has.

use super::one_word;
use crate::problems::Fault;
use crate::text;

const BASE: u64 = 1_000_000_000;
const DISKS_AT_ONCE: u64 = 30;

/// 2^disks - 1 in decimal.
pub fn moves_for(disks: u64) -> String {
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

/// For an answer of 2^exponent - less.
pub fn explain(exponent: u64, less: u8, output: &[u8], answer: &str) -> Option<Fault> {
    let digits = answer.trim_end();
    let formula = format!("2^{exponent} - {less}");
    one_word::explain(output, answer, String::new(), |word| {
        let after_shift = |bits: u64| {
            exponent >= bits
                && word == ((1i128 << (exponent % bits)) - i128::from(less)).to_string()
        };
        let (start, last) = digits.split_at(digits.len() - 1);
        let power = format!("{start}{}", last.as_bytes()[0] - b'0' + less);
        let without_zeros = |number: &str| number.replace('0', "");
        if word == power {
            format!("this is 2^{exponent}, not {formula}: was the {less} subtracted?")
        } else if after_shift(32) || after_shift(64) {
            format!("{word} is what a shift by {exponent} gives in too narrow an integer")
        } else if word.len() < digits.len() && without_zeros(word) == without_zeros(digits) {
            format!(
                "zeros are missing from {formula}: is every part but the first padded with zeros?"
            )
        } else if word.len() != digits.len() && digits.len() > 9 {
            format!("{formula} has {} digits, not {}", digits.len(), word.len())
        } else {
            format!("the count must be {formula}")
        }
    })
}
