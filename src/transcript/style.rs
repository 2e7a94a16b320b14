//! Learns from the start of an output how it writes its moves.
//!
//! For each choice of names, the lines fall into wordings. The moves' wording is the one whose pegs
//! change, with any others that go with it. The names that give the most such lines are the pegs'.

use super::layout::{self, Column, Layout};
use super::meaning::{self, Standing};
use super::scan::{Phrase, Scan, Slot, PEG};
use super::vocabulary::{self, Cue};
use super::{names, words};
use crate::puzzle::{Move, Peg};
use crate::Result;
use std::cmp::Reverse;
use std::collections::BTreeSet;

const SAMPLE_BYTES: usize = 12_000;
const LONGEST_SAMPLE_LINE: usize = 3000;
/// A lone move among more lines than this is more likely the title of a drawing.
const LINES_AROUND_A_LONE_MOVE: usize = 12;

#[derive(Clone)]
pub struct Style {
    pub scan: Scan,
    /// Whether the first name is the start by custom, or because the user says so.
    pub knows_start: bool,
    /// The main one comes first.
    pub wordings: Vec<Known>,
    pub shares_lines: bool,
}

#[derive(Clone)]
pub struct Known {
    pub wording: String,
    pub layout: Layout,
}

/// Why there are no moves. A line's number comes with it, and the later causes tell more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unread {
    Nothing,
    ThreePegs(usize),
    OnePeg(usize),
}

struct SampleLine {
    number: usize,
    text: String,
}

/// The phrases of the sample that have one wording.
struct Group {
    wording: String,
    lines: Vec<Vec<Slot>>,
    /// Their places among all phrases.
    places: Vec<usize>,
    first_line: usize,
    shares_lines: bool,
    layout: Option<Layout>,
}

/// How much speaks for a choice of names, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    pegs_change: bool,
    /// Drawings are full of numbers, and have neither arrows nor changing names.
    is_unlike_a_drawing: bool,
    /// Of the wordings in which both pegs change, less those that go nowhere.
    lively_moves: isize,
    moves: usize,
    is_cued: bool,
    is_customary: bool,
    pegs_used: usize,
    few_wordings: Reverse<usize>,
    /// The difference between the lengths of the names.
    alike_names: Reverse<usize>,
}

struct Learned {
    evidence: Evidence,
    /// An error if some of the moves cannot be read.
    style: Result<Style, Unread>,
}

/// `given` are the names of the start, spare and goal peg, if the user gave them.
pub fn learn(bytes: &[u8], given: Option<[&str; 3]>) -> Result<Style, Unread> {
    let sample = sample(bytes);
    let mut attempts = Vec::new();
    for names in given.map_or(names::USUAL.to_vec(), |names| vec![names]) {
        attempts.push(learn_with(&sample, Scan::new(names, given.is_some()), true));
    }
    let is_settled = attempts.iter().flatten().any(|learned| {
        learned.evidence.is_cued
            && learned.evidence.pegs_used == 3
            && learned.style.as_ref().is_ok_and(|style| !style.scan.is_numeric)
    });
    if given.is_none() && !is_settled {
        for names in names::likeliest(sample.iter().map(|line| &*line.text)) {
            attempts.push(learn_with(&sample, Scan::new(names, false), false));
        }
    }
    let unread = attempts.iter().filter_map(|attempt| attempt.as_ref().err()).max().copied();
    let best =
        attempts.into_iter().flatten().rev().max_by(|one, other| one.evidence.cmp(&other.evidence));
    match (best, unread.unwrap_or(Unread::Nothing)) {
        // Leaving out one of three names would make a pair of the others.
        (Some(best), Unread::ThreePegs(_))
            if best.evidence.pegs_used == 3 || best.evidence.is_cued =>
        {
            best.style
        }
        (None, unread) | (_, unread @ Unread::ThreePegs(_)) => Err(unread),
        (Some(best), _) => best.style,
    }
}

/// The first lines that have a word or a number.
fn sample(bytes: &[u8]) -> Vec<SampleLine> {
    let mut sample = Vec::new();
    let mut length = 0;
    for line in words::lines(bytes) {
        let text = String::from_iter(words::readable(line.text).chars().take(LONGEST_SAMPLE_LINE));
        if text.contains(char::is_alphanumeric) || text.contains(words::stands_alone) {
            length += text.len();
            sample.push(SampleLine { number: line.number, text });
        }
        if length > SAMPLE_BYTES {
            break;
        }
    }
    sample
}

fn learn_with(sample: &[SampleLine], mut scan: Scan, knows_start: bool) -> Result<Learned, Unread> {
    let groups = groups(sample, &mut scan);
    let numbered: usize =
        groups.iter().filter(|group| group.lines[0].len() > 1).map(|group| group.lines.len()).sum();
    let candidates =
        groups.iter().filter(|group| group.may_be_the_moves(scan.is_numeric, numbered));
    let Some(main) = candidates.rev().max_by_key(|group| group.rank()) else {
        return Err(groups.iter().map(Group::unread).max().unwrap_or(Unread::Nothing));
    };
    let is_whole_output = sample.iter().map(|line| line.text.len()).sum::<usize>() <= SAMPLE_BYTES;
    let mut chosen = vec![main];
    for group in groups.iter().filter(|group| group.wording != main.wording) {
        if group.goes_with(main, scan.is_numeric, is_whole_output) {
            chosen.push(group);
        }
    }
    let moves =
        Vec::from_iter(chosen.iter().flat_map(|group| group.moves()).filter(Move::is_between_pegs));
    let is_cued = chosen.iter().any(|group| group.is_cued());
    let has_a_spare = moves.iter().any(|one| moves.iter().any(|other| one.to == other.from));
    if !knows_start && !is_cued && !has_a_spare {
        return Err(Unread::Nothing);
    }
    if moves.len() < 2 {
        let after_prompt = main.wording.rsplit([':', '?', '：']).next().unwrap_or_default();
        let is_a_title = vocabulary::speaks_of_a_tower(after_prompt, "")
            || sample.len() > LINES_AROUND_A_LONE_MOVE;
        if is_a_title || !knows_start {
            return Err(groups.iter().map(Group::unread).max().unwrap_or(Unread::Nothing));
        }
    }
    let lengths = scan.names.each_ref().map(|name| name.chars().count());
    let evidence = Evidence {
        pegs_change: moves.iter().any(|step| *step != moves[0]),
        is_unlike_a_drawing: is_cued || (!scan.is_numeric && main.changes()),
        is_cued,
        lively_moves: chosen.iter().map(|group| group.lively_moves()).sum(),
        moves: moves.len(),
        is_customary: knows_start,
        pegs_used: BTreeSet::from_iter(moves.iter().flat_map(|step| [step.from, step.to])).len(),
        few_wordings: Reverse(chosen.len()),
        alike_names: Reverse(lengths[0].abs_diff(lengths[1]) + lengths[1].abs_diff(lengths[2])),
    };
    let half_moves = groups.iter().find(|group| {
        matches!(group.unread(), Unread::OnePeg(_)) && group.takes_turns_with(main, is_whole_output)
    });
    let known =
        |group: &&Group| Some(Known { wording: group.wording.clone(), layout: group.layout? });
    let wordings = chosen.iter().filter_map(known).collect();
    let style = Style { scan, knows_start, wordings, shares_lines: main.shares_lines };
    Ok(Learned { evidence, style: half_moves.map_or(Ok(style), |group| Err(group.unread())) })
}

fn groups(sample: &[SampleLine], scan: &mut Scan) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let mut place = 0;
    for SampleLine { number, text } in sample {
        scan.read(text);
        for Phrase { wording, slots, shares_its_line } in
            scan.phrases().filter(|phrase| phrase.wording.contains(PEG))
        {
            let index =
                groups.iter().position(|group| group.wording == wording).unwrap_or(groups.len());
            if index == groups.len() {
                groups.push(Group {
                    wording: wording.into(),
                    lines: Vec::new(),
                    places: Vec::new(),
                    first_line: *number,
                    shares_lines: shares_its_line,
                    layout: None,
                });
            }
            groups[index].lines.push(slots.to_vec());
            groups[index].places.push(place);
            place += 1;
        }
    }
    take_off_prompts(&mut groups);
    for group in &mut groups {
        let mut columns = layout::columns(&group.wording, &group.lines);
        if 2 * group.lines.len() > sample.len() {
            let heading = sample.iter().rfind(|line| line.number < group.first_line);
            take_cues_from(heading.map_or("", |heading| &heading.text), &mut columns);
        }
        group.layout = Layout::of(&group.wording, &columns);
    }
    groups
}

/// The heading of a table has the words that its rows lack.
fn take_cues_from(heading: &str, columns: &mut [Column]) {
    let heading = heading.to_lowercase();
    let titles = heading.split(|sign: char| !sign.is_alphanumeric());
    let titles = Vec::from_iter(titles.filter(|title| !title.is_empty()));
    if titles.len() == columns.len() && titles.iter().all(|title| title.chars().count() > 1) {
        for (column, title) in columns.iter_mut().zip(titles) {
            column.cue = column.cue.or(vocabulary::cue(title, ""));
        }
    }
}

/// A move that follows a prompt on its line joins the later ones.
fn take_off_prompts(groups: &mut Vec<Group>) {
    for early in 0..groups.len() {
        let follows_a_prompt = |later: &usize| {
            let wording = &groups[*later].wording;
            let prompt =
                groups[early].wording.strip_suffix(wording).filter(|prompt| prompt.ends_with(' '));
            wording.matches(PEG).count() > 1
                && prompt.and_then(|prompt| meaning::after_words(prompt, wording))
                    == Some(Standing::Sure)
        };
        let later = (early + 1..groups.len())
            .filter(follows_a_prompt)
            .max_by_key(|&later| groups[later].wording.len());
        if let Some(later) = later.filter(|_| groups[early].lines.len() == 1) {
            let Group { lines, places, .. } = groups.remove(early);
            let group = &mut groups[later - 1];
            group.lines.insert(0, lines[0][lines[0].len() - group.lines[0].len()..].to_vec());
            group.places.insert(0, places[0]);
            return;
        }
    }
}

impl Group {
    fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.lines.iter().filter_map(|slots| Some(self.layout?.pegs_in(slots)))
    }

    fn changes(&self) -> bool {
        self.moves().zip(self.moves().skip(1)).any(|(one, next)| one != next)
    }

    fn lively_moves(&self) -> isize {
        let changes =
            |peg: fn(Move) -> Peg| self.moves().map(peg).min() != self.moves().map(peg).max();
        if !changes(|step| step.from) || !changes(|step| step.to) {
            return 0;
        }
        self.moves().map(|step| if step.is_between_pegs() { 1 } else { -1 }).sum()
    }

    fn is_cued(&self) -> bool {
        self.layout.is_some_and(|layout| layout.is_cued)
    }

    /// Drawings are rows of numbers too. `numbered` counts all phrases with two slots or more.
    fn may_be_the_moves(&self, is_numeric: bool, numbered: usize) -> bool {
        let count = self.lines.len();
        if self.layout.is_none() || self.is_cued() || !is_numeric {
            return self.layout.is_some();
        }
        let are_pegs = 4 * self.moves().filter(Move::is_between_pegs).count() >= 3 * count;
        let is_a_stack =
            self.wording.ends_with("# : #") || self.moves().all(|step| step.from > step.to);
        let is_a_remark = count == 1 && self.wording.contains(char::is_alphabetic);
        let starts_at_home = self.moves().next().is_some_and(|first| first.from == 1);
        let stands_out = 4 * count >= 3 * numbered || (starts_at_home && 5 * count >= numbered);
        are_pegs && stands_out && !is_a_stack && !is_a_remark
    }

    /// A trace of the calls changes its pegs as well, but it has three, or speaks of a tower.
    fn rank(&self) -> impl Ord {
        let has_two_pegs = self.layout.is_some_and(|layout| layout.pegs == 2);
        let is_one_move = !vocabulary::speaks_of_a_tower(&self.wording, "");
        let count = self.lines.len();
        (
            self.changes(),
            count > 1,
            self.is_cued(),
            has_two_pegs,
            is_one_move,
            count,
            Reverse(self.wording.len()),
        )
    }

    /// Whether this is a further wording of the moves, such as the one for the smallest disk.
    fn goes_with(&self, main: &Group, is_numeric: bool, is_whole_output: bool) -> bool {
        let (Some(own), Some(mains)) = (self.layout, main.layout) else { return false };
        let has_its_link = meaning::link(&self.wording, own) == meaning::link(&main.wording, mains);
        let is_worded = own.is_cued || (has_its_link && self.wording.contains(char::is_alphabetic));
        if is_numeric && !is_worded {
            return false;
        }
        let is_a_label = self.lines.len() > 1 && !self.changes() && !is_worded;
        let is_a_title = vocabulary::speaks_of_a_tower(&self.wording, &main.wording);
        if self.takes_turns_with(main, is_whole_output)
            && !is_a_label
            && (self.changes() || !is_a_title)
        {
            return true;
        }
        let is_alike =
            is_worded && (has_its_link || mains.is_cued) && own.pegs == mains.pegs && !is_a_title;
        let is_an_echo = self.moves().eq(main.moves()) && self.lines.len() > 1;
        // Where no wording comes twice, as with "first" and "second", the link is all that is shared.
        let is_one_of_many = main.lines.len() == 1
            && has_its_link
            && meaning::differing_words(&self.wording, &main.wording) <= 2;
        is_alike
            && !is_an_echo
            && (self.changes() || is_one_of_many || (self.lines.len() > 1 && !main.changes()))
    }

    /// As the base case and the general step of a recursion do. One of them is first and last.
    fn takes_turns_with(&self, other: &Group, is_whole_output: bool) -> bool {
        let (outer, inner) =
            if self.places[0] < other.places[0] { (self, other) } else { (other, self) };
        let surplus = outer.places.len().wrapping_sub(inner.places.len());
        let is_between = |(pair, place): (&[usize], &usize)| pair[0] < *place && *place < pair[1];
        (surplus == 1 || (surplus == 0 && !is_whole_output && !self.moves().eq(other.moves())))
            && outer.places.windows(2).zip(&inner.places).all(is_between)
    }

    fn unread(&self) -> Unread {
        let mut pegs = layout::columns(&self.wording, &self.lines);
        pegs.retain(|column| column.names_only_pegs() && column.changes());
        let is_cued = |column: &Column| matches!(column.cue, Some(Cue::From | Cue::To));
        match pegs.len() {
            _ if self.layout.is_some() => Unread::Nothing,
            1 | 2 if pegs.iter().any(is_cued) => Unread::OnePeg(self.first_line),
            3 if self
                .lines
                .iter()
                .all(|slots| slots.iter().map(|slot| slot.peg).sum::<Peg>() == 6) =>
            {
                Unread::ThreePegs(self.first_line)
            }
            _ => Unread::Nothing,
        }
    }
}
