pub mod search;

use super::{PegNames, Position};

#[test]
fn draws_disks_to_scale() {
    let expected = [
        "     |       |       |",
        "     |      ===      |",
        "  =======  =====     |",
        "     A       B       C",
        "",
    ];
    assert_eq!(Position::new(&[2, 2, 1], 3).draw(PegNames::Letters), expected.join("\n"));
}

#[test]
fn lists_what_is_too_wide_to_draw() {
    let list = Position::new(&[65, 2, 2], 65).draw(PegNames::Numbers);
    assert_eq!(list, "  peg 2: 3 2\n  peg 65: 1\n");
}
