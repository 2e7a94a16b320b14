//! Finds the reading of an output from its first lines.
//!
//! The pegs are the words that change from one move to the next. Every plausible choice of three
//! such words, of two places in a line and of a main wording is tried, and the best one wins.

use super::reading::{Main, Reading, Step, NO_NUMBER};
use super::scan::{self, Scan};
use super::shortest_start;
use super::Transcript;
use crate::puzzle::{third, Move, Peg};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

const SAMPLE_BYTES: usize = 12_000;
/// These count even where nothing changes, and their first is the start.
const USUAL_NAMES: [[&str; 3]; 4] =
    [["A", "B", "C"], ["a", "b", "c"], ["1", "2", "3"], ["0", "1", "2"]];
const PLACES: [[isize; 2]; 7] = [[-2, -1], [0, 1], [-3, -2], [1, 2], [-3, -1], [0, 2], [-4, -3]];
const ARROWS: [&str; 6] = ["to", ">", "→", "到", "至", "へ"];

/// Each wording, with the moves of its lines.
type Groups = BTreeMap<Main, Vec<Move>>;

pub fn reading(bytes: &[u8], given: Option<[&str; 3]>) -> Option<Reading> {
    let sample = sample(bytes);
    let mut scored = Vec::new();
    for names in given.map_or(USUAL_NAMES.to_vec(), |names| vec![names]) {
        scored.extend(scored_readings(&sample, Scan::new(names, given.is_some()), true));
    }
    for names in if given.is_none() { changing_names(&sample) } else { Vec::new() } {
        scored.extend(scored_readings(&sample, Scan::new(names, false), false));
    }
    let (_, mut reading) = scored.into_iter().min_by_key(|(score, _)| Reverse(*score))?;
    if !reading.knows_start {
        let moves = Vec::from_iter(transcript(&reading, &sample).steps().iter().map(Step::pegs));
        let start = moves.iter().find(|step| step.is_between_pegs())?.from;
        let goal = moves.iter().map(|step| step.to).rfind(|&peg| peg != start && peg != 0)?;
        let name = |peg| whole_name(&reading.scan.names[usize::from(peg) - 1], &sample);
        reading.scan.names = [start, third(start, goal), goal].map(name);
    }
    reading.disk_column = disk_column(&reading, &sample);
    Some(reading)
}

/// The first lines that have a word or a number. The others are left blank.
fn sample(bytes: &[u8]) -> String {
    let mut sample = String::new();
    for (_, line) in scan::lines(bytes).skip_while(|(_, line)| line.is_empty()) {
        let line = scan::readable(line);
        if line.contains(char::is_alphanumeric) || line.contains(scan::stands_alone) {
            sample.extend(line.chars().take(SAMPLE_BYTES / 4));
        }
        sample.push('\n');
        if sample.len() > SAMPLE_BYTES {
            break;
        }
    }
    sample
}

/// The likeliest names among the words and numbers that take turns after one and the same word.
fn changing_names(sample: &str) -> Vec<[&str; 3]> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    let mut followers: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    let is_number = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
    for mut rest in sample.lines() {
        let mut before = "";
        while let Some(first) = rest.chars().next() {
            let word = scan::first_word(rest);
            rest = &rest[word.len()..];
            if first.is_alphanumeric() || scan::stands_alone(first) {
                *counts.entry(word).or_default() += 1;
                followers.entry(before).or_default().insert(word);
                before = if is_number(word) { "0" } else { word };
            }
        }
    }
    let changing = followers.into_values().filter(|words| words.len() > 1).flatten();
    let mut changing = Vec::from_iter(changing.collect::<BTreeSet<&str>>());
    changing.sort_by_key(|word| Reverse(counts[word]));
    let (numbers, words): (Vec<&str>, Vec<&str>) =
        changing.iter().partition(|word| is_number(word));
    // A faulty program may never name its third peg.
    let mut choices = threes(&[&["(unused)"], &words[..words.len().min(12)]].concat());
    let least = choices.iter().map(|&names| variety(sample, names)).min();
    choices.retain(|&names| Some(variety(sample, names)) == least);
    [choices, threes(&numbers[..numbers.len().min(4)])].concat()
}

fn threes<'a>(words: &[&'a str]) -> Vec<[&'a str; 3]> {
    let mut threes = Vec::new();
    for (last, &c) in words.iter().enumerate() {
        for (middle, &b) in words[..last].iter().enumerate() {
            threes.extend(words[..middle].iter().map(|&a| [a, b, c]));
        }
    }
    threes
}

/// How many different wordings there are. With the true names, few are left.
fn variety(sample: &str, names: [&str; 3]) -> usize {
    let mut scan = Scan::new(names, false);
    let mut wordings = BTreeSet::new();
    for line in sample.lines().filter(|line| !line.is_empty()).take(60) {
        scan.read(line);
        wordings.insert(scan.words(scan.records().next().unwrap_or_default()).to_string());
    }
    wordings.len()
}

/// Whether all moves are on a shortest way, how much speaks for them, how many start right, and
/// whether the two pegs stand next to each other.
type Score = (bool, usize, usize, bool);

fn scored_readings(sample: &str, mut scan: Scan, knows_start: bool) -> Vec<(Score, Reading)> {
    let blank = Reading { scan: scan.clone(), knows_start, ..Reading::default() };
    let mut readings = PLACES.map(|places| (Reading { places, ..blank.clone() }, Groups::new()));
    let mut records = 0;
    for line in sample.lines() {
        scan.read(line);
        for slots in scan.records().filter(|slots| slots.len() > 1) {
            records += 1;
            for (reading, groups) in &mut readings {
                let Some(record) = reading.record(&scan, slots.clone()) else { continue };
                let wording = record.wording.into();
                let arrow = record.arrow.into();
                let main = Main { wording, arrow, slots: record.slots };
                groups.entry(main).or_default().push(record.pegs);
            }
        }
    }
    let mut scored = Vec::new();
    for (reading, groups) in readings {
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_key(|(main, all)| (!changes(all), Reverse(all.len()), main.wording.len()));
        // Lines that never change are the last resort.
        let changing = groups.iter().filter(|group| changes(&group.1)).count();
        for (main, moves) in groups.iter().take(changing.clamp(1, 3)) {
            let mut reading = Reading { main: main.clone(), ..reading.clone() };
            for (other, pegs) in groups.iter().filter(|group| group.1.len() > 1) {
                // Headings and the labels of drawings name the same pegs every time.
                let is_like_main = pegs.len() >= moves.len() && other.slots == main.slots;
                reading.others.push((other.wording.clone(), changes(pegs) || is_like_main));
            }
            let score = score(&reading, sample, moves.len(), records);
            scored.extend(score.map(|score| (score, reading)));
        }
    }
    scored
}

fn changes(moves: &[Move]) -> bool {
    moves.iter().any(|step| *step != moves[0])
}

/// Where a line is in doubt, the reading that is a shortest transfer.
fn transcript<'a>(reading: &Reading, sample: &'a str) -> Transcript<'a> {
    let (mut transcript, _) = Transcript::new(sample.as_bytes(), reading.clone());
    transcript.doubt.take().map_or(transcript, |(_, other)| *other)
}

/// `None` if the lines are more likely something else, such as drawings. `main` counts the lines in
/// the main wording, and `records` counts all lines that name two pegs.
fn score(reading: &Reading, sample: &str, main: usize, records: usize) -> Option<Score> {
    let transcript = transcript(reading, sample);
    let steps = transcript.steps();
    let moves: Vec<Move> = steps.iter().map(Step::pegs).collect();
    let Main { wording, arrow, slots } = &reading.main;
    let has_arrow = arrow.split(' ').any(|word| ARROWS.contains(&word));
    let valid = moves.iter().filter(|step| step.is_between_pegs()).count();
    let starts_right = |tower: Range<usize>| shortest_start(&steps[tower.clone()]) == tower.len();
    let is_right = moves.len() > 2 && transcript.towers().into_iter().all(starts_right);
    let evidence = valid + if has_arrow { main } else { 0 };
    let score = (is_right, evidence, shortest_start(steps), !arrow.contains('#'));

    let first = *moves.first()?;
    let is_numeric = reading.scan.is_numeric;
    // Whether the first of the two numbers is always that of the disk, or of the step.
    let from_is = |number: fn(usize) -> usize| {
        let name = |peg: Peg| reading.scan.names.get(usize::from(peg).wrapping_sub(1));
        let fits = |(index, step): (usize, &Move)| {
            name(step.from).is_none_or(|name| *name == number(index).to_string())
        };
        moves.len() > 2 && moves.iter().enumerate().all(fits)
    };
    let has_words = wording.contains(char::is_alphabetic);
    let differs = |peg: fn(&Move) -> Peg| moves.iter().any(|step| peg(step) != peg(&first));
    let is_marked_by_to =
        arrow.rsplit('#').next().is_some_and(|end| end.trim_start().starts_with("to"));
    let is_plausible = match moves.len() {
        // In "A to B through C", only one pair is the move.
        _ if wording.contains("# to ") && !is_marked_by_to && arrow != "from" => false,
        _ if reading.scan.ignores_case => true,
        // Unknown names must change in both places.
        _ if !reading.knows_start && (!differs(|step| step.from) || !differs(|step| step.to)) => {
            false
        }
        // "Move disk 1 to 3" names one peg.
        length
            if (has_words || length > 6) && from_is(|index| index.trailing_ones() as usize + 1) =>
        {
            false
        }
        _ if has_words && from_is(|index| index + 1) => false,
        _ if is_right && (first.from == 1 || has_arrow || !is_numeric || moves.len() > 6) => true,
        // A title is all that can be read of many outputs that have only drawings.
        1 => {
            let numbered =
                sample.lines().filter(|line| line.contains(|sign: char| sign.is_ascii_digit()));
            numbered.count() <= 6 && first.is_between_pegs() && (first.from == 1 || !is_numeric)
        }
        // Without an arrow, three names or numbers in a row are mostly a drawing.
        length if !has_arrow && *slots > 2 && (valid < length || !changes(&moves)) => false,
        _ if is_numeric && 4 * valid < 3 * main => false,
        // A stack of disks is a row of numbers too, and mostly a falling one.
        _ if is_numeric && !has_arrow => {
            let falls = moves.iter().all(|step| step.from > step.to);
            records <= main + main / 3 && !falls
        }
        _ => 3 * main >= records,
    };
    is_plausible.then_some(score)
}

/// Of a name in a script without spaces, one character is found first. This adds the rest.
fn whole_name(start: &str, sample: &str) -> String {
    let mut name = start.to_string();
    while name.starts_with(scan::stands_alone) {
        let mut next = sample.split(&name).skip(1).map(|rest| rest.chars().next());
        match next.next().flatten().filter(|&letter| scan::stands_alone(letter)) {
            Some(letter) if next.clone().count() > 0 && next.all(|other| other == Some(letter)) => {
                name.push(letter)
            }
            _ => break,
        }
    }
    name
}

/// A column of small numbers that does not count the steps, and preferably one that changes.
fn disk_column(reading: &Reading, sample: &str) -> Option<usize> {
    let rank = |column: usize| {
        let transcript =
            transcript(&Reading { disk_column: Some(column), ..reading.clone() }, sample);
        let numbers = transcript.steps().iter().take(60).map(|step| step.disk);
        let numbers: Vec<i32> = numbers.filter(|&disk| disk != NO_NUMBER).map(i32::from).collect();
        let pairs =
            |change: i32| numbers.windows(2).filter(|pair| pair[1] - pair[0] == change).count();
        let counts_steps = 2 * pairs(1).max(pairs(-1)) >= numbers.len();
        (!counts_steps).then(|| (pairs(0) + 1 == numbers.len(), column))
    };
    (0..2).filter_map(rank).min().map(|(_, column)| column)
}
