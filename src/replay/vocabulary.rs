//! The few words whose meaning the reader knows. They are spelled as in a wording: in lower case,
//! and with a space after each Chinese, Japanese or Korean letter.

use super::words;
use std::ops::Range;

/// What the words around a peg say that it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    From,
    To,
    Via,
}

struct Cues {
    cue: Cue,
    /// Words that come before the peg, and words that come after it.
    before: &'static [&'static str],
    after: &'static [&'static str],
}

#[rustfmt::skip]
const CUES: [Cues; 3] = [
    Cues {
        cue: Cue::From,
        before: &[
            "←", "from", "off", "leaves", "source", "src",
            "desde", "depuis", "von", "vom", "dari", "từ",
            "из", "с", "со", "от", "من", "从", "從", "自", "由",
        ],
        after: &["에 서", "부 터", "か ら"],
    },
    Cues {
        cue: Cue::To,
        before: &[
            "→", "to", "onto", "into", "on", "towards", "destination", "dest", "dst", "target",
            "a", "à", "al", "para", "hacia", "vers", "nach", "auf", "zu", "naar", "na", "ke", "sang",
            "на", "в", "إلى", "到", "至", "向",
        ],
        after: &["로", "까 지", "へ", "に", "ま で"],
    },
    Cues {
        cue: Cue::Via,
        before: &[
            "via", "using", "through", "with", "by", "over",
            "help", "helper", "aux", "auxiliary", "spare", "temp",
            "usando", "por", "par", "über", "через", "借", "经", "通 过",
        ],
        after: &["거 쳐", "이 용", "経 由", "を 使"],
    },
];

#[rustfmt::skip]
const DISK: &[&str] = &[
    "disk", "disc", "ring", "plate", "dish",
    "disco", "disque", "scheibe", "диск", "盘", "盤", "원 판", "원 반", "디 스 크",
];
const DISK_AFTER_ITS_NUMBER: &[&str] = &["号 盘", "号 圆 盘", "번 원 판", "번 원 반"];

/// A line with one of these speaks of a whole tower.
#[rustfmt::skip]
const WHOLE: &[&str] = &[
    "all", "tower from", "tower is", "tower was", "tower moved", "tower of №",
    "disks", "discs", "rings", "plates", "dishes", "hanoi", "solve", "solving", "solution",
    "discos", "disques", "dischi", "scheiben", "дисков", "汉 诺", "하 노 이",
];

#[rustfmt::skip]
const PROMPT: &[&str] = &[
    "?", "？", "enter", "input", "many", "number", "count", "height", "amount",
    "digite", "ingrese", "quantos", "cuantos", "cuántos", "cantidad", "numero", "número",
    "combien", "anzahl", "jumlah", "masukkan", "nhập",
    "введите", "сколько", "количество", "数", "개 수", "输 入", "輸 入", "入 力", "입 력",
];

/// Where the last of these words stands in the text.
fn last_of(list: &[&str], text: &str) -> Option<usize> {
    if text.is_empty() {
        return None;
    }
    let mut last = None;
    for &word in list.iter().filter(|&word| text.contains(word)) {
        let mut places = text.rmatch_indices(word).map(|(at, _)| at);
        last = last.max(places.find(|&at| stands_apart(text, at..at + word.len())));
    }
    last
}

fn stands_apart(text: &str, word: Range<usize>) -> bool {
    let starts = word.start == 0 || text[..word.start].ends_with(' ');
    let ends = word.end == text.len() || text[word.end..].starts_with(' ');
    starts && ends
}

/// The cue of a peg that stands between these two pieces of a wording.
pub fn cue(before: &str, after: &str) -> Option<Cue> {
    let follows = CUES.iter().filter_map(|cues| Some((last_of(cues.after, after)?, cues.cue)));
    let precedes = CUES.iter().filter_map(|cues| Some((last_of(cues.before, before)?, cues.cue)));
    let nearest =
        follows.min_by_key(|(place, _)| *place).or(precedes.max_by_key(|(place, _)| *place));
    nearest.map(|(_, cue)| cue)
}

/// Whether the number between these two pieces is called a disk's.
pub fn labels_a_disk(before: &str, after: &str) -> bool {
    let mut label = Vec::from_iter(before.split(' ').filter(|word| words::is_word(word)));
    label.retain(|word| !["no", "number", "nr"].contains(word));
    let label = format!(" {}", label.join(" "));
    DISK.iter().any(|word| label.ends_with(&format!(" {word}")))
        || DISK_AFTER_ITS_NUMBER.iter().any(|words| after.starts_with(words))
}

/// Whether the number before this piece says how many disks move, as in "1 small disk from".
pub fn counts_disks(after: &str) -> bool {
    let names_disks = last_of(DISK, after).is_some() || speaks_of_a_tower(after, "");
    words::is_word(after) && names_disks
}

/// Whether the text speaks of a whole tower. A word that the moves also use does not count.
pub fn speaks_of_a_tower(text: &str, moves: &str) -> bool {
    WHOLE.iter().any(|&word| last_of(&[word], text).is_some() && last_of(&[word], moves).is_none())
}

pub fn asks(text: &str) -> bool {
    last_of(PROMPT, text).is_some()
}
