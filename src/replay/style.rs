//! Learns from the start of an output how it writes its moves.
//!
//! For each choice of names, the lines fall into wordings. The moves' wording is the one whose pegs
//! change, with any others that go with it. The names that give the most such lines are the pegs'.

use super::groups::{self, Group, SampleLine, Unread};
use super::layout::{self, Layout};
use super::scan::{Scan, NUMBER, PEG};
use super::words::{self, describe};
use super::{names, vocabulary};
use crate::puzzle::Move;
use crate::text::{self, Line};
use crate::Result;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// A lone move among more lines than this is more likely the title of a drawing.
const LINES_AROUND_A_LONE_MOVE: usize = 12;
/// Among more moves than a tower of two takes, both pegs change.
const MOVES_OF_TWO_DISKS: usize = 3;
const LONGEST_LINE_MB: usize = 4;
const NO_MOVES: &str = "there are no moves to be found. A move names the peg that it leaves and \
    the one that it goes to, and --pegs START,SPARE,GOAL tells what they are called";

#[derive(Clone)]
pub struct Style {
    pub scan: Scan,
    /// Whether the first name is the start by custom, or because the user says so.
    pub knows_start: bool,
    /// The wordings of the moves, with the main one first.
    pub wordings: Vec<Known>,
    pub shares_lines: bool,
}

#[derive(Clone)]
pub struct Known {
    pub wording: String,
    pub layout: Layout,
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
pub fn learn(bytes: &[u8], pegs: Option<[&str; 3]>) -> Result<Style> {
    if bytes.trim_ascii().is_empty() {
        return Err("there are no moves, because the program printed nothing".into());
    }
    if text::is_utf16(bytes) {
        text::utf8(bytes).map_err(|error| format!("the move list {error}"))?;
    }
    let may_have_a_long_line =
        bytes.chunks(LONGEST_LINE_MB << 19).any(|chunk| !chunk.contains(&b'\n'));
    let mut suspects = words::lines(if may_have_a_long_line { bytes } else { &[] });
    if let Some(Line { number, .. }) = suspects.find(|it| it.text.len() > LONGEST_LINE_MB << 20) {
        return Err(format!("line {number} is longer than the limit of {LONGEST_LINE_MB} MB"));
    }
    let line = |number| {
        words::lines(bytes).find(|line| line.number == number).map(describe).unwrap_or_default()
    };
    best_style(bytes, pegs).map_err(|unread| match unread {
        Unread::Nothing => NO_MOVES.into(),
        Unread::OnePeg(number) => format!(
            "as far as can be told, the lines name one peg, such as {}. A move must also name the \
             other, as in \"A -> C\". If it does, give --pegs START,SPARE,GOAL",
            line(number)
        ),
        Unread::ThreePegs(number) => format!(
            "the lines name three pegs, such as {}, and no word tells which is only the helper. \
             Print the move as \"A -> C\"",
            line(number)
        ),
    })
}

fn best_style(bytes: &[u8], given: Option<[&str; 3]>) -> Result<Style, Unread> {
    let sample = groups::sample(bytes);
    let mut attempts = Vec::new();
    for names in given.map_or(names::USUAL.to_vec(), |names| vec![names]) {
        attempts.push(learn_with(&sample, Scan::new(names, given.is_some()), true));
    }
    let is_settled = attempts.iter().flatten().any(is_beyond_doubt);
    if given.is_none() && !is_settled {
        for names in names::likeliest(sample.iter().map(|line| &*line.text)) {
            attempts.push(learn_with(&sample, Scan::new(names, false), false));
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

fn learn_with(sample: &[SampleLine], mut scan: Scan, knows_start: bool) -> Result<Learned, Unread> {
    let groups = groups::groups(sample, &mut scan);
    let unread = || groups.iter().map(Group::unread).max().unwrap_or(Unread::Nothing);
    let numbered: usize =
        groups.iter().filter(|group| group.lines[0].len() > 1).map(|group| group.lines.len()).sum();
    let candidates =
        groups.iter().filter(|group| group.may_be_the_moves(scan.is_numeric, numbered));
    let Some(main) = candidates.rev().max_by_key(|group| group.rank()) else {
        return Err(unread());
    };
    let is_whole_output = groups::is_whole_output(sample);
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
    let varied_moves = chosen.iter().map(|group| group.varied_moves()).sum();
    // Any word can pass for a peg that never changes.
    let is_thin = !has_a_spare || (varied_moves <= 0 && moves.len() > MOVES_OF_TWO_DISKS);
    if !knows_start && !main.is_spelled_out() && is_thin {
        return Err(Unread::Nothing);
    }
    if moves.len() < 2 {
        let after_prompt = main.wording.rsplit([':', '?', '：']).next().unwrap_or_default();
        let is_a_title = vocabulary::speaks_of_a_tower(after_prompt, "")
            || sample.len() > LINES_AROUND_A_LONE_MOVE;
        if is_a_title || !knows_start {
            return Err(unread());
        }
    }
    let lengths = scan.names.each_ref().map(|name| name.chars().count());
    let evidence = Evidence {
        pegs_change: moves.iter().any(|step| *step != moves[0]),
        is_unlike_a_drawing: is_cued || (!scan.is_numeric && main.changes()),
        is_cued,
        varied_moves,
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
    let mut wordings = Vec::from_iter(chosen.iter().filter_map(known));
    let last_group = chosen.iter().max_by_key(|group| group.places.last());
    if let Some(last) = last_group.and_then(|it| it.moves().last()).filter(|_| is_whole_output) {
        let first =
            groups.iter().find_map(|it| first_move_after_words(it, &chosen, &wordings, last));
        wordings.extend(first);
    }
    let style = Style { scan, knows_start, wordings, shares_lines: main.shares_lines };
    Ok(Learned { evidence, style: half_moves.map_or(Ok(style), |group| Err(group.unread())) })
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
    let known = wordings.iter().find(|known| {
        is_first && known.layout.is_cued && group.wording.ends_with(&known.wording)
    })?;
    let before = &group.wording[..group.wording.len() - known.wording.len()];
    let layout = known.layout.shifted(layout::gaps(before).len() - 1);
    let is_a_prompt = before.ends_with(": ")
        && !before.contains([PEG, NUMBER])
        && layout.pegs_in(&group.lines[0]).to != last.to;
    is_a_prompt.then(|| Known { wording: group.wording.clone(), layout })
}
