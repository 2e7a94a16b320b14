//! The values of a range at which programs tend to go wrong.

use super::bound::Bound;
use crate::random::Random;

/// Past the n at which 2^n leaves 64 bits.
pub const SMALL: u64 = 66;
/// A lone n with no more values than this is tried on all of them.
const FEW: u64 = 300;
/// Where signed and unsigned integers and doubles stop being exact.
const WIDTHS: [u64; 5] = [31, 32, 53, 63, 64];

/// Fewer values are taken where each comes with further numbers.
pub fn values_of_n(bound: Bound, is_alone: bool) -> Vec<u64> {
    let mut values = Vec::new();
    if is_alone {
        values.extend(0..=if bound.most <= FEW { FEW } else { SMALL });
        values.extend(126..=129);
        values.extend((1..14).flat_map(|bits| [(1 << bits) - 1, 1 << bits]));
        values.extend((16..64).step_by(4).map(|bits| 1 << bits));
    } else {
        values.extend((0..=16).chain([bound.most - 1]));
        values.extend(WIDTHS.iter().flat_map(|&bits| [bits, bits + 1]));
    }
    values.push(bound.most);
    inside(bound, values)
}

/// Both ends, the middle, and values just past each width, round and not.
pub fn landmarks(bound: Bound) -> Vec<u64> {
    let Bound { least, most, .. } = bound;
    let middle = least + (most - least) / 2;
    let mut values = vec![
        least,
        least + 1,
        middle.saturating_sub(1),
        middle,
        middle + 1,
        most.saturating_sub(1),
        most,
    ];
    for power in WIDTHS.iter().filter_map(|&bits| 1u64.checked_shl(bits as u32)) {
        values.extend([power, power + 1, power + 12_346]);
    }
    inside(bound, values)
}

fn inside(bound: Bound, mut values: Vec<u64>) -> Vec<u64> {
    values.retain(|value| (bound.least..=bound.most).contains(value));
    values.sort();
    values.dedup();
    values
}

/// A value from anywhere, from near either end, or with many zeros at its low end.
pub fn any(bound: Bound, random: &mut Random) -> u64 {
    let Bound { least, most, .. } = bound;
    let offset = random.up_to(most - least);
    let bits = random.up_to((most - least).max(1).ilog2().into());
    match random.below(4) {
        0 => least + offset,
        1 => least + (offset >> bits),
        2 => most - (offset >> bits),
        _ => ((least + offset) >> bits << bits).max(least),
    }
}
