use crate::util::random::Random;
use crate::util::text::{escape, preview};

#[test]
fn matches_the_published_splitmix64_sequence() {
    let mut random = Random(0);
    assert_eq!(random.next(), 0xE220_A839_7B1D_CDAF);
    assert_eq!(random.next(), 0x6E78_9E6A_A1B9_65F4);
}

#[test]
fn escapes_what_a_terminal_would_obey_or_hide() {
    assert_eq!(escape(b"\x1b[2J\0\xff\r"), r"\x1b[2J\x00\xff\r");
    assert_eq!(escape("\u{9b}\u{202e}\u{feff}"), r"\u{9b}\u{202e}\u{feff}");
    assert_eq!(escape(r#"원판 "a\b""#), r#"원판 "a\b""#);
}

#[test]
fn cuts_previews_at_a_character() {
    assert_eq!(preview("원".repeat(100)), "원".repeat(100));
    assert_eq!(preview("원".repeat(101)), "원".repeat(100) + "…");
}
