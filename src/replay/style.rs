//! Learns from the start of an output how it writes its moves.
//!
//! For each choice of names, the lines fall into wordings. The moves' wording is the one whose pegs
//! change, with any others that go with it. The names that give the most such lines are the pegs'.

use super::column;
use super::groups::{self, Group, Unread};
use super::layout::Layout;
use super::sample::Sample;
use super::scan::{Naming, Scan, NUMBER, PEG};
use super::words::{self, describe};
use super::{names, vocabulary};
use crate::puzzle::Move;
use crate::util::text::{self, Line};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// A lone move among more lines than this is more likely the title of a drawing.
const LINES_AROUND_A_LONE_MOVE: usize = 12;
/// Among more moves than a tower of two takes, both pegs change.
const MOVES_OF_TWO_DISKS: usize = 3;
const LONGEST_LINE_MB: usize = 4;
const NO_MOVES: &str = "there are no moves to be found. A move names the peg that it leaves and \
    the one that it goes to, and --pegs START,SPARE,GOAL tells what they are called. \
    Drawings of the pegs cannot be read";

#[derive(Clone)]
pub struct Style {
    pub scan: Scan,
    /// The wordings of the moves, with the main one first.
    pub wordings: Vec<Known>,
    pub shares_lines: bool,
}

#[derive(Clone)]
pub struct Known {
    pub wording: String,
    pub layout: Layout,
}

impl Style {
    /// The same style with the numbers that may be disks taken for disks, if there are any.
    pub fn with_possible_disks(&self) -> Option<Style> {
        if self.wordings.iter().all(|known| known.layout.possible_disk.is_none()) {
            return None;
        }
        let mut style = self.clone();
        for Known { layout, .. } in &mut style.wordings {
            layout.disk = layout.disk.or(layout.possible_disk);
        }
        Some(style)
    }
}

/// Ranks the choices of names. Earlier fields weigh more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    pegs_change: bool,
    /// Drawings are full of numbers, and have neither arrows nor changing names.
    is_unlike_a_drawing: bool,
    /// The sum of `Group::varied_moves`.
    varied_moves: isize,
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

/// `pegs` are the names of the start, spare and goal peg, if the user gave them.
pub fn learn(bytes: &[u8], pegs: Option<[&str; 3]>) -> Result<Style, String> {
    if bytes.trim_ascii().is_empty() {
        return Err("there are no moves, because the program printed nothing".into());
    }
    if text::is_utf16(bytes) {
        text::utf8(bytes).map_err(|error| format!("the move list {error}"))?;
    }
    if let Some(Line { number, .. }) = too_long_line(bytes) {
        return Err(format!("line {number} is longer than the limit of {LONGEST_LINE_MB} MB"));
    }
    best_style(bytes, pegs).map_err(|unread| why_unread(unread, bytes))
}

fn too_long_line(bytes: &[u8]) -> Option<Line<'_>> {
    // Going through every line is slow, and such a line fills a whole chunk of half its length.
    if bytes.chunks(LONGEST_LINE_MB << 19).all(|chunk| chunk.contains(&b'\n')) {
        return None;
    }
    words::lines(bytes).find(|line| line.text.len() > LONGEST_LINE_MB << 20)
}

fn describe_line(bytes: &[u8], number: usize) -> String {
    words::lines(bytes).find(|line| line.number == number).map(describe).unwrap_or_default()
}

fn why_unread(unread: Unread, bytes: &[u8]) -> String {
    match unread {
        Unread::Nothing => NO_MOVES.into(),
        Unread::OnePeg(number) => format!(
            "as far as can be told, the lines name one peg, such as {}. A move must also name the \
             other, as in \"A -> C\". If it does, give --pegs START,SPARE,GOAL",
            describe_line(bytes, number)
        ),
        Unread::ThreePegs(number) => format!(
            "the lines name three pegs, such as {}, and no word tells which is only the helper. \
             Print the move as \"A -> C\"",
            describe_line(bytes, number)
        ),
    }
}

fn best_style(bytes: &[u8], given: Option<[&str; 3]>) -> Result<Style, Unread> {
    let sample = Sample::of(bytes);
    let mut attempts = Vec::new();
    if let Some(names) = given {
        attempts.push(learn_with(&sample, Scan::new(names, Naming::Given)));
    } else {
        for names in names::USUAL {
            attempts.push(learn_with(&sample, Scan::new(names, Naming::Customary)));
        }
        if !attempts.iter().flatten().any(is_beyond_doubt) {
            for names in names::likeliest(sample.lines.iter().map(|line| &*line.text)) {
                attempts.push(learn_with(&sample, Scan::new(names, Naming::Guessed)));
            }
        }
    }
    let unread = attempts.iter().filter_map(|attempt| attempt.as_ref().err()).max().copied();
    let best =
        attempts.into_iter().flatten().rev().max_by(|one, other| one.evidence.cmp(&other.evidence));
    let unread = unread.unwrap_or(Unread::Nothing);
    let best = best.ok_or(unread)?;
    // Lines that name three pegs look like moves if one of the names is left out.
    let Evidence { pegs_used, is_customary, is_cued, .. } = best.evidence;
    if matches!(unread, Unread::ThreePegs(_)) && (pegs_used < 3 || !is_customary) && !is_cued {
        return Err(unread);
    }
    best.style
}

/// Whether these names fit so well that no others need to be tried.
fn is_beyond_doubt(Learned { evidence, style }: &Learned) -> bool {
    let has_letters = style.as_ref().is_ok_and(|style| !style.scan.is_numeric);
    has_letters && evidence.is_cued && evidence.pegs_used == 3
}

fn learn_with(sample: &Sample, mut scan: Scan) -> Result<Learned, Unread> {
    let groups = groups::groups(sample, &mut scan);
    let Some(chosen) = groups_of_moves(&groups, &scan, sample) else { return Err(unread(&groups)) };
    let main = chosen[0];
    let mut moves = Vec::from_iter(chosen.iter().flat_map(|group| group.moves()));
    moves.retain(Move::is_between_pegs);
    let evidence = Evidence::of(&chosen, &moves, &scan);

    // Any word can pass for a peg that never changes.
    let has_a_spare = moves.iter().any(|one| moves.iter().any(|other| one.to == other.from));
    let is_thin = !has_a_spare || (evidence.varied_moves <= 0 && moves.len() > MOVES_OF_TWO_DISKS);
    if !scan.knows_start() && !main.is_spelled_out() && is_thin {
        return Err(Unread::Nothing);
    }
    if moves.len() < 2 && (!scan.knows_start() || may_be_a_title(main, sample)) {
        return Err(unread(&groups));
    }
    for group in &groups {
        let is_half_of_the_moves = matches!(group.unread(), Unread::OnePeg(_));
        if is_half_of_the_moves && group.takes_turns_with(main, sample) {
            return Ok(Learned { evidence, style: Err(group.unread()) });
        }
    }
    let wordings = wordings(&groups, &chosen, sample);
    Ok(Learned { evidence, style: Ok(Style { scan, wordings, shares_lines: main.shares_lines }) })
}

fn unread(groups: &[Group]) -> Unread {
    groups.iter().map(Group::unread).max().unwrap_or(Unread::Nothing)
}

/// The group that is likeliest to be the moves, and then those that go with it.
fn groups_of_moves<'a>(
    groups: &'a [Group],
    scan: &Scan,
    sample: &Sample,
) -> Option<Vec<&'a Group>> {
    let with_two_slots = groups.iter().filter(|group| group.lines[0].len() > 1);
    let numbered = with_two_slots.map(|group| group.lines.len()).sum();
    let candidates = groups.iter().filter(|group| group.may_be_the_moves(scan, numbered));
    let main = candidates.rev().max_by_key(|group| group.rank())?;
    let mut chosen = vec![main];
    for group in groups {
        if group.wording != main.wording && group.goes_with(main, scan, sample) {
            chosen.push(group);
        }
    }
    Some(chosen)
}

fn may_be_a_title(lone_move: &Group, sample: &Sample) -> bool {
    let after_prompt = lone_move.wording.rsplit([':', '?', '：']).next().unwrap_or_default();
    vocabulary::speaks_of_a_tower(after_prompt, "") || sample.lines.len() > LINES_AROUND_A_LONE_MOVE
}

impl Evidence {
    /// `moves` are those of the chosen groups that go from one peg to another.
    fn of(chosen: &[&Group], moves: &[Move], scan: &Scan) -> Evidence {
        let is_cued = chosen.iter().any(|group| group.is_cued());
        let pegs = BTreeSet::from_iter(moves.iter().flat_map(|step| [step.from, step.to]));
        let [a, b, c] = scan.names.each_ref().map(|name| name.chars().count());
        Evidence {
            pegs_change: moves.iter().any(|step| *step != moves[0]),
            is_unlike_a_drawing: is_cued || (!scan.is_numeric && chosen[0].changes()),
            varied_moves: chosen.iter().map(|group| group.varied_moves()).sum(),
            moves: moves.len(),
            is_cued,
            is_customary: scan.knows_start(),
            pegs_used: pegs.len(),
            few_wordings: Reverse(chosen.len()),
            alike_names: Reverse(a.abs_diff(b) + b.abs_diff(c)),
        }
    }
}

fn wordings(groups: &[Group], chosen: &[&Group], sample: &Sample) -> Vec<Known> {
    let mut wordings = Vec::new();
    for group in chosen {
        if let Some(layout) = group.layout {
            wordings.push(Known { wording: group.wording.clone(), layout });
        }
    }
    let last_group = chosen.iter().max_by_key(|group| group.places.last());
    let last_move = last_group.and_then(|group| group.moves().last());
    if let (Some(last), true) = (last_move, sample.is_whole_output) {
        let first =
            groups.iter().find_map(|group| first_move_after_words(group, chosen, &wordings, last));
        wordings.extend(first);
    }
    wordings
}

/// A first line such as "Moves: A -> B" could be a title. It is a move after all if the tower does
/// not end on the peg that it names.
fn first_move_after_words(
    group: &Group,
    chosen: &[&Group],
    wordings: &[Known],
    last: Move,
) -> Option<Known> {
    let is_first =
        group.lines.len() == 1 && chosen.iter().all(|moves| group.places[0] < moves.places[0]);
    if !is_first {
        return None;
    }
    let known = wordings
        .iter()
        .find(|known| known.layout.is_cued && group.wording.ends_with(&known.wording))?;
    let before = &group.wording[..group.wording.len() - known.wording.len()];
    let layout = known.layout.shifted(column::gaps(before).len() - 1);
    let is_a_prompt = before.ends_with(": ")
        && !before.contains([PEG, NUMBER])
        && layout.pegs_in(&group.lines[0]).to != last.to;
    is_a_prompt.then(|| Known { wording: group.wording.clone(), layout })
}
