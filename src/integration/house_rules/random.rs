//! `testdata/random.rs`. It is the owner's file, so only the house rules look at it.

#[path = "../../../testdata/random.rs"]
mod owners;

use owners::Random;
use std::collections::BTreeMap;

/// Asserts that `draw` gives this many different values, each about as often as the others.
fn assert_even<T: Ord + std::fmt::Debug>(kinds: usize, mut draw: impl FnMut(&mut Random) -> T) {
    let mut counts = BTreeMap::new();
    // Each seed gives its first draw, as in a stress run.
    for seed in 0..2000 * kinds as u64 {
        *counts.entry(draw(&mut Random::new(seed))).or_insert(0) += 1;
    }
    assert!(
        counts.len() == kinds && counts.values().all(|count| (1800..2200).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_range_of_any_integer_type_has_no_bias() {
    assert_even(6, |random| random.range(1..=6));
    assert_even(5, |random| random.range(-2i8..3));
    assert_even(1, |random| random.range(usize::MAX..=usize::MAX));
    assert_even(256, |random| random.range::<u8>(..));
    // A remainder would make the first third twice as likely here.
    assert_even(3, |random| random.range(0..3u64 << 62) >> 62);
    assert_even(3, |random| random.range(0..3u128 << 126) >> 126);
    assert_even(4, |random| random.range(i128::MIN..=i128::MAX) >> 126);
}

#[test]
fn a_range_keeps_to_its_ends() {
    let mut random = Random::new(1);
    for _ in 0..1000 {
        assert!((-2..3).contains(&random.range(-2i64..3)));
        assert!(random.range(i128::MIN..=i128::MIN + 1) <= i128::MIN + 1);
    }
}

#[test]
fn every_choice_and_every_order_is_as_likely() {
    assert_even(3, |random| *random.choice(&['a', 'b', 'c']));
    assert_even(24, |random| {
        let mut items = [1, 2, 3, 4];
        random.shuffle(&mut items);
        items
    });
}

#[test]
#[should_panic = "the range is empty"]
fn an_empty_range_is_named() {
    Random::new(1).range(0usize..0);
}
