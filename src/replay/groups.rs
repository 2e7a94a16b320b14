//! The lines at the start of an output, sorted by their wording.

use super::column::{self, is_most, Brackets, Column};
use super::layout::Layout;
use super::sample::{Sample, SampleLine};
use super::scan::{Phrase, Scan, Slot, PEG};
use super::vocabulary::{self, Cue};
use super::wording::{after_words, differing_words, link, Standing};
use crate::puzzle::{Move, Peg, THREE_PEGS};
use std::cmp::Reverse;

/// Bare pairs that start on peg 1 count as moves if they are 1 in this many numbered lines.
const MOVES_AMONG_DRAWINGS: usize = 5;
/// Two wordings of the moves may differ in this many words, as with "small disk" and "large disk".
const SWAPPED_WORDS: usize = 2;

/// Why no moves were found, with the number of a line that shows it. Later variants tell more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unread {
    Nothing,
    ThreePegs(usize),
    OnePeg(usize),
}

/// The phrases of the sample that have one wording.
pub struct Group {
    pub wording: String,
    pub lines: Vec<Vec<Slot>>,
    /// The position of each of these phrases among all phrases of the sample.
    pub places: Vec<usize>,
    first_line: usize,
    pub shares_lines: bool,
    pub layout: Option<Layout>,
}

/// Ranks the wordings that could be the moves. Earlier fields weigh more. A trace of the calls also
/// has changing pegs, but ranks lower because it names three, or speaks of a tower.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pegs_change: bool,
    comes_again: bool,
    is_cued: bool,
    has_two_pegs: bool,
    is_one_move: bool,
    lines: usize,
    brevity: Reverse<usize>,
}

pub fn groups(sample: &Sample, scan: &mut Scan) -> Vec<Group> {
    let sample = &sample.lines;
    let mut groups: Vec<Group> = Vec::new();
    let mut place = 0;
    for SampleLine { number, text } in sample {
        scan.read(text);
        for phrase in scan.phrases().filter(|phrase| phrase.wording.contains(PEG)) {
            match groups.iter_mut().find(|group| group.wording == phrase.wording) {
                Some(group) => {
                    group.lines.push(phrase.slots.to_vec());
                    group.places.push(place);
                }
                None => groups.push(Group::new(&phrase, place, *number)),
            }
            place += 1;
        }
    }
    take_off_prompts(&mut groups);
    for group in &mut groups {
        let mut columns = column::columns(&group.wording, &group.lines);
        let may_be_a_table = group.lines.len() > sample.len() / 2;
        if may_be_a_table {
            let heading = sample.iter().rfind(|line| line.number < group.first_line);
            take_cues_from(heading.map_or("", |heading| &heading.text), &mut columns);
        }
        group.layout = Layout::of(&group.wording, &columns);
    }
    drop_stacks(&mut groups);
    groups
}

/// "Move from [3, 1] to []" prints stacks for pegs. Then so does "Move from [1] to [2]".
fn drop_stacks(groups: &mut Vec<Group>) {
    let lists =
        groups.iter().filter(|group| group.brackets_at_its_pegs().contains(&Brackets::OfAList));
    let wordings = Vec::from_iter(lists.map(|group| group.wording.clone()));
    groups.retain(|group| {
        let is_alike = wordings.iter().any(|other| differing_words(&group.wording, other) == 0);
        !is_alike || group.brackets_at_its_pegs().is_empty()
    });
}

/// The rows of a table have no words such as "from" and "to", so they are taken from its heading.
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

/// The first move may share its line with a prompt. This puts it in the group of the later moves.
fn take_off_prompts(groups: &mut Vec<Group>) {
    for early in 0..groups.len() {
        if groups[early].lines.len() > 1 {
            continue;
        }
        let fitting = (early + 1..groups.len())
            .filter(|&later| follows_a_prompt(&groups[later].wording, &groups[early].wording));
        if let Some(later) = fitting.max_by_key(|&later| groups[later].wording.len()) {
            let Group { lines, places, .. } = groups.remove(early);
            let group = &mut groups[later - 1];
            group.lines.insert(0, lines[0][lines[0].len() - group.lines[0].len()..].to_vec());
            group.places.insert(0, places[0]);
            return;
        }
    }
}

/// Whether `whole` is a prompt, and then a move in this wording.
fn follows_a_prompt(wording: &str, whole: &str) -> bool {
    let Some(prompt) = whole.strip_suffix(wording) else { return false };
    prompt.ends_with(' ')
        && wording.matches(PEG).count() > 1
        && after_words(prompt, wording).is_some_and(Standing::may_follow_a_prompt)
}

impl Group {
    fn new(first: &Phrase, place: usize, first_line: usize) -> Group {
        Group {
            wording: first.wording.into(),
            lines: vec![first.slots.to_vec()],
            places: vec![place],
            first_line,
            shares_lines: first.shares_its_line,
            layout: None,
        }
    }
    /// The brackets of the numbers that stand where a word or an arrow announces a peg.
    fn brackets_at_its_pegs(&self) -> Vec<Brackets> {
        let mut pegs = column::columns(&self.wording, &self.lines);
        match self.layout {
            Some(Layout { from, to, is_cued: true, .. }) => {
                pegs.retain(|column| [from, to].contains(&column.place));
            }
            _ => pegs.retain(|column| matches!(column.cue, Some(Cue::From | Cue::To))),
        }
        pegs.retain(|column| column.brackets != Brackets::None);
        pegs.iter().map(|column| column.brackets).collect()
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.lines.iter().filter_map(|slots| Some(self.layout?.pegs_in(slots)))
    }

    pub fn changes(&self) -> bool {
        self.moves().zip(self.moves().skip(1)).any(|(one, next)| one != next)
    }

    /// The number of real moves, minus those that go nowhere. It is 0 unless both pegs change.
    pub fn varied_moves(&self) -> isize {
        if !self.changes_in(|step| step.from) || !self.changes_in(|step| step.to) {
            return 0;
        }
        self.moves().map(|step| if step.is_between_pegs() { 1 } else { -1 }).sum()
    }

    fn changes_in(&self, peg: fn(Move) -> Peg) -> bool {
        self.moves().map(peg).min() != self.moves().map(peg).max()
    }

    pub fn is_cued(&self) -> bool {
        self.layout.is_some_and(|layout| layout.is_cued)
    }

    /// Tells moves from the rows of a drawing. `numbered` counts all phrases with two slots or more.
    pub fn may_be_the_moves(&self, scan: &Scan, numbered: usize) -> bool {
        let count = self.lines.len();
        if self.layout.is_none() || self.is_cued() || !scan.is_numeric {
            return self.layout.is_some();
        }
        let are_pegs = is_most(self.moves().filter(Move::is_between_pegs).count(), count);
        let is_a_stack =
            self.wording.ends_with("# : #") || self.moves().all(|step| step.from > step.to);
        let is_a_remark = count == 1 && self.wording.contains(char::is_alphabetic);
        let starts_at_home = self.moves().next().is_some_and(|first| first.from == 1);
        let stands_out = is_most(count, numbered)
            || (starts_at_home && MOVES_AMONG_DRAWINGS * count >= numbered);
        are_pegs && stands_out && !is_a_stack && !is_a_remark
    }

    pub fn rank(&self) -> Rank {
        Rank {
            pegs_change: self.changes(),
            comes_again: self.lines.len() > 1,
            is_cued: self.is_cued(),
            has_two_pegs: self.layout.is_some_and(|layout| layout.pegs == 2),
            is_one_move: !vocabulary::speaks_of_a_tower(&self.wording, ""),
            lines: self.lines.len(),
            brevity: Reverse(self.wording.len()),
        }
    }

    /// Whether this is a further wording of the moves, such as the one for the smallest disk.
    pub fn goes_with(&self, main: &Group, scan: &Scan, sample: &Sample) -> bool {
        let (Some(own), Some(mains)) = (self.layout, main.layout) else { return false };
        let has_its_link = link(&self.wording, own) == link(&main.wording, mains);
        let is_worded = own.is_cued || (has_its_link && self.wording.contains(char::is_alphabetic));
        if scan.is_numeric && !is_worded {
            return false;
        }
        let is_a_label = self.lines.len() > 1 && !self.changes() && !is_worded;
        let is_a_title = vocabulary::speaks_of_a_tower(&self.wording, &main.wording);
        let takes_turns = self.takes_turns_with(main, sample);
        if takes_turns && !is_a_label && (self.changes() || !is_a_title) {
            return true;
        }
        let is_alike =
            is_worded && (has_its_link || mains.is_cued) && own.pegs == mains.pegs && !is_a_title;
        let overlaps = self.places[0] < main.places[main.places.len() - 1]
            && main.places[0] < self.places[self.places.len() - 1];
        let is_an_echo = overlaps && self.moves().eq(main.moves());
        let differs_in_a_word =
            has_its_link && differing_words(&self.wording, &main.wording) <= SWAPPED_WORDS;
        let is_a_variant = differs_in_a_word && (overlaps || main.lines.len() == 1);
        let both_repeat_one_move = self.lines.len() > 1 && !main.changes();
        is_alike && !is_an_echo && (self.changes() || is_a_variant || both_repeat_one_move)
    }

    /// Whether the two wordings alternate, as the base case and the general step of a recursion do.
    pub fn takes_turns_with(&self, other: &Group, sample: &Sample) -> bool {
        let (outer, inner) =
            if self.places[0] < other.places[0] { (self, other) } else { (other, self) };
        let ends_with_the_outer = outer.places.len() == inner.places.len() + 1;
        let is_cut_off = outer.places.len() == inner.places.len() && !sample.is_whole_output;
        let is_an_echo = self.moves().eq(other.moves());
        let mut gaps = outer.places.windows(2).zip(&inner.places);
        (ends_with_the_outer || (is_cut_off && !is_an_echo))
            && gaps.all(|(pair, &place)| pair[0] < place && place < pair[1])
    }

    /// Whether an arrow, or both "from" and "to", mark the move.
    pub fn is_spelled_out(&self) -> bool {
        let Some(layout) = self.layout else { return false };
        let columns = column::columns(&self.wording, &self.lines);
        columns[layout.to].cue == Some(Cue::To)
            && (columns[layout.from].cue == Some(Cue::From) || self.wording.contains('→'))
    }

    pub fn unread(&self) -> Unread {
        if self.layout.is_some() {
            return Unread::Nothing;
        }
        let mut pegs = column::columns(&self.wording, &self.lines);
        pegs.retain(|column| column.names_only_pegs() && column.changes());
        let is_cued = pegs.iter().any(|column| matches!(column.cue, Some(Cue::From | Cue::To)));
        match pegs.len() {
            1 | 2 if is_cued => Unread::OnePeg(self.first_line),
            3 if self.lines.iter().all(|slots| name_each_peg(slots)) => {
                Unread::ThreePegs(self.first_line)
            }
            _ => Unread::Nothing,
        }
    }
}

fn name_each_peg(slots: &[Slot]) -> bool {
    THREE_PEGS.iter().all(|&peg| slots.iter().any(|slot| slot.peg == peg))
}
