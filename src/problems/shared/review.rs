//! An answer that lists moves. It goes through a wrong output, and names its first real fault.

use super::move_list::{Format, Frame, FrameText, Listing, MoveList, PrintedMove};
use super::word;
use crate::judge::Answer;
use crate::messages::explanation::{Diagnosis, Explanation};
use crate::messages::hints::HintRank;
use crate::puzzle::attempt::{Attempt, Grade, GradeWithReason};
use crate::puzzle::slips::{self, LEAST_DISKS};
use crate::puzzle::{drawing, routes, third, Move, Peg, Position, THREE_PEGS};
use crate::replay;
use crate::util::text::{self, preview, Line};
use std::sync::Arc;

const CLASSIC: &str = "Your moves are exactly those of the plain classic transfer. \
    In this problem no disk may go straight between pegs 1 and 3, so each must stop on peg 2.";
const OWN_WORDING: &str =
    "the moves are right, but the judge wants exactly its own wording, and no prompt or title";

pub fn answer(
    format: &'static Format,
    start: Position,
    goal: Position,
    moves: impl IntoIterator<Item = Move>,
) -> Answer {
    let list = MoveList { format, start, goal, shortest: 0 };
    let Listing { text, moves: shortest } = list.write(moves);
    let list = Arc::new(MoveList { shortest, ..list });
    let shared = list.clone();
    let mut answer =
        Answer::explained(text, move |output, answer| fault(&shared, output.as_bytes(), answer));
    if !format.is_transfer {
        answer.other_answer = Some(Arc::new(move |output, _| list.in_proper_layout(output)));
    } else if list.start.disks() >= LEAST_DISKS {
        answer.diagnose = Some(Arc::new(move |output, _| diagnose(&list, output.as_bytes())));
    }
    answer.inputs_for_a_diagnosis = if format.is_transfer { &["1\n", "3\n", "4\n"] } else { &[] };
    answer
}

/// The shortest transfer from peg 1.
pub fn transfer(format: &'static Format, disks: u64, to: Peg) -> Answer {
    let disks = disks as usize;
    let [start, goal] = [1, to].map(|peg| Position::tower(disks, peg, 3));
    if format.neighbours_only {
        return answer(format, start, goal, routes::neighbour_transfer(disks));
    }
    answer(format, start, goal, routes::transfer(disks, to))
}

/// `None` if the output is a legal way to the goal, as short as the answer, in the right format.
fn fault(list: &MoveList, output: &[u8], answer: &Answer) -> Option<Explanation> {
    if let Some(other) = answered_size(list, output) {
        let asked = list.start.disks();
        let hint = "Is n read from the input, and used as it is?";
        let reason = format!("this is the answer for n = {other}, not for n = {asked}");
        return Some(Explanation::new(reason).with_hint(HintRank::Output, hint));
    }
    let position = list.start.clone();
    let goal = list.goal.clone();
    let shortest = list.shortest as u64;
    let names = list.format.names;
    let attempt = Attempt { position, goal, shortest, played: 0, names };
    let mut review = Review { list, patterns: list.format.patterns(), output, answer, attempt };
    let fault = *review.run().err()?;
    Some(with_what_the_pegs_show(fault, list, output, answer))
}

/// The pegs alone may show that only the wording is wrong, or which move is the first wrong one.
fn with_what_the_pegs_show(
    fault: Explanation,
    list: &MoveList,
    output: &[u8],
    answer: &Answer,
) -> Explanation {
    let Some(goal) = list.goal_of_a_transfer() else { return fault };
    let Some(Printed { moves, own_names }) = moves_in(list, output) else { return fault };
    let names = list.format.names;
    let mut renamed = String::new();
    if let Some(own_names) = own_names {
        let wanted @ [a, b, c] = &THREE_PEGS.map(|peg| names.of(peg));
        if own_names != *wanted {
            renamed = format!("The pegs are called {a}, {b} and {c} here.");
        }
        if moves_in(list, answer.text.as_bytes()).is_some_and(|right| right.moves == moves) {
            return Explanation::new(OWN_WORDING).with_hint(HintRank::Output, renamed);
        }
    }
    if list.format.neighbours_only || !renamed.is_empty() {
        return fault.with_hint(HintRank::Output, renamed);
    }
    let first_wrong = slips::first_wrong(moves.into_iter(), list.start.disks(), &[goal], names);
    fault.with_hint(HintRank::Output, first_wrong.unwrap_or_default())
}

/// The moves of a transfer. Only the pegs count, so that a wrong count or disk number hides nothing.
struct Printed {
    moves: Vec<Move>,
    /// Set if the moves are in a wording of the program's own.
    own_names: Option<[String; 3]>,
}

fn moves_in(list: &MoveList, output: &[u8]) -> Option<Printed> {
    let patterns = list.format.patterns();
    let lines = text::filled_lines(output).filter_map(|it| list.format.read(&patterns, it.text));
    let moves = Vec::from_iter(lines.map(|line| line.pegs));
    if !moves.is_empty() {
        return Some(Printed { moves, own_names: None });
    }
    let (moves, names) = replay::only_tower(output)?;
    Some(Printed { moves, own_names: Some(names) })
}

/// Another number of disks for which this output would be right.
fn answered_size(list: &MoveList, output: &[u8]) -> Option<u32> {
    let goal = list.goal_of_a_transfer()?;
    let FrameText { opening, closing } = list.frame(0);
    let moves =
        text::filled_lines(output).count().checked_sub((opening + &closing).lines().count())?;
    let growth = if list.format.neighbours_only { 3 } else { 2 };
    let disks = (moves + 1).ilog(growth);
    if disks == 0 || moves == list.shortest || growth.pow(disks) != moves + 1 {
        return None;
    }
    let answer = transfer(list.format, disks.into(), goal).text;
    text::words(output).eq(text::words(answer.as_bytes())).then_some(disks)
}

/// Which mistake in the textbook recursion gives this wrong transfer, if that can be told.
fn diagnose(list: &MoveList, output: &[u8]) -> Option<Diagnosis> {
    let disks = list.start.disks();
    let goal = list.goal.tower_peg()?;
    let Printed { moves, own_names } = moves_in(list, output)?;
    if !list.format.neighbours_only {
        // In names of its own, the output does not tell which peg was meant to be the goal.
        let meant =
            if own_names.is_some() { &slips::ORDERS[..] } else { &[[1, third(1, goal), goal]] };
        let diagnosis = slips::diagnose(moves.iter().copied(), disks, meant)?;
        let is_certain = own_names.is_none() || diagnosis.place != Some("outer-call");
        return is_certain.then_some(diagnosis);
    }
    if !moves.into_iter().eq(routes::transfer(disks, goal)) {
        return None;
    }
    Some(Diagnosis { place: None, text: text::paragraph(CLASSIC), fails_on_one_disk: false })
}

struct Review<'a> {
    list: &'a MoveList,
    patterns: [Vec<&'static str>; 2],
    output: &'a [u8],
    answer: &'a Answer,
    attempt: Attempt,
}

type Checked = Result<(), Box<Explanation>>;

impl Review<'_> {
    fn run(&mut self) -> Checked {
        let FrameText { opening, closing } = self.list.frame(self.list.shortest);
        let mut lines = text::filled_lines(self.output).peekable();
        let Some(&first) = lines.peek() else { return Ok(()) };
        let a_move_follows = lines.clone().nth(1).is_some_and(|line| self.read(line).is_some());
        if opening.is_empty() && self.closes(first, &closing) && a_move_follows {
            return self.fail(Some(first), "the count must come after the moves".into(), None);
        }
        // A wrong count that fits the moves after it is not the mistake: the moves are.
        let has_count = matches!(self.list.format.frame, Frame::CountFirst);
        if has_count && first.says((lines.clone().count() - 1).to_string()) {
            lines.next();
        } else {
            for expected in opening.lines() {
                self.frame_line(lines.next(), expected)?;
            }
        }
        let mut last_move = None;
        while let Some(line) = lines.next_if(|&line| !self.closes(line, &closing)) {
            self.play(line)?;
            last_move = Some(line);
        }
        self.arrival(last_move, lines.peek().copied())?;
        for expected in closing.lines() {
            self.frame_line(lines.next(), expected)?;
        }
        match lines.next() {
            Some(line) => self.fail(Some(line), "the output should have ended".into(), None),
            None => Ok(()),
        }
    }

    /// Without a line, the fault is at the end of the output. `now` is the position at the fault, where
    /// a drawing helps. The start and the goal are drawn too, unless both are plain towers.
    fn fail(&self, line: Option<Line>, reason: String, now: Option<&Position>) -> Checked {
        let MoveList { start, goal, format, .. } = self.list;
        let mut shown = Vec::from_iter(now.map(|now| ("", now)));
        if start.stacks.len() == 3 && !format.is_transfer {
            shown = vec![("start", start), ("goal", goal)];
            shown.extend(now.map(|now| ("by then", now)));
        }
        let pictures = shown.iter().map(|(caption, it)| it.picture(caption, None, format.names));
        let drawing = drawing::side_by_side(&Vec::from_iter(pictures));
        let line = line.map_or_else(|| text::line_after(self.output), |line| line.number);
        Err(Box::new(Explanation::new(reason).at(Some(line)).with(drawing)))
    }

    fn read(&self, line: Line) -> Option<PrintedMove> {
        self.list.format.read(&self.patterns, line.text)
    }

    /// Whether the moves are over and the closing lines begin.
    fn closes(&self, line: Line, closing: &str) -> bool {
        match self.list.format.frame {
            Frame::CountLast => text::whole_number(line.text.trim_ascii()).is_some(),
            Frame::Positions(_) => closing.lines().next().is_some_and(|first| line.says(first)),
            Frame::CountFirst | Frame::Nothing => false,
        }
    }

    fn frame_line(&self, line: Option<Line>, expected: &str) -> Checked {
        let is_count = !matches!(self.list.format.frame, Frame::Positions(_));
        let what =
            if is_count { format!("the count, {expected},") } else { format!("\"{expected}\"") };
        let reason = match line {
            Some(line) if line.says(expected) => return Ok(()),
            None => format!("the output ends where {what} is expected"),
            Some(line) if self.read(line).is_some() => format!("{what} must come before the moves"),
            Some(line) if is_count => word::wrong_count(line, expected),
            Some(_) => format!("the stacks are shown wrongly: {what} is expected"),
        };
        self.fail(line, reason, None)
    }

    fn play(&mut self, line: Line) -> Checked {
        let number = self.attempt.played + 1;
        let is_done = self.attempt.has_arrived_in_time();
        let reason = match self.read(line) {
            None if is_done => {
                format!("\"{}\" does not belong after the last move", preview(line.text))
            }
            None => {
                let expected = self.list.format.line.trim_end();
                format!(
                    "move {number} is in the wrong format: \"{}\" is not \"{expected}\"",
                    preview(line.text)
                )
            }
            Some(_) if is_done => {
                let moves = text::count(self.list.shortest, "move");
                format!("too many moves: the goal was reached after {moves}")
            }
            Some(PrintedMove { step: Some(step), .. }) if step as u64 != number => {
                format!("move {number} has the wrong step number {step}: steps count up from 1")
            }
            Some(written) => {
                let reason = if let Some(rule) = self.broken_rule(&written) {
                    format!("move {number} {rule}")
                } else {
                    let Err(illegal) = self.attempt.play(written.pegs) else { return Ok(()) };
                    illegal + &self.too_many()
                };
                return self.fail(Some(line), reason, Some(&self.attempt.position));
            }
        };
        self.fail(Some(line), reason, None)
    }

    /// The problem's own rules for a move that is legal. Completes the sentence "move 3 …".
    fn broken_rule(&self, line: &PrintedMove) -> Option<String> {
        let format = self.list.format;
        let Move { from, to } = line.pegs;
        let disk = self.attempt.position.check(line.pegs).ok()?;
        if format.neighbours_only && from.abs_diff(to) > 1 {
            return Some(format!("jumps from peg {from} to peg {to}, which are not neighbours"));
        }
        if let Some(named) = line.disk.filter(|&named| named != disk) {
            let from = format.names.of(from);
            return Some(format!("names disk {named}, but the top of peg {from} is disk {disk}"));
        }
        let target = format.names.of(to);
        match (line.covered, format.atop_line.and(self.attempt.position.top(to))) {
            (named, top) if named == top => None,
            (_, Some(top)) => Some(format!("must say that it covers disk {top}")),
            (_, None) => Some(format!("claims to cover a disk, but peg {target} is empty")),
        }
    }

    /// An illegal move is often only the first sign of a list that is too long.
    fn too_many(&self) -> String {
        let moves = text::filled_lines(self.output).filter_map(|line| self.read(line)).count();
        let shortest = self.list.shortest;
        if moves <= shortest {
            return String::new();
        }
        format!(", and there are too many moves: {moves} instead of {shortest}")
    }

    fn arrival(&self, last_move: Option<Line>, after_moves: Option<Line>) -> Checked {
        let Attempt { position, played, shortest, .. } = &self.attempt;
        let GradeWithReason { grade, reason } = self.attempt.grade();
        let Format { is_transfer, frame, .. } = self.list.format;
        let first = text::filled_lines(self.output).next();
        match grade {
            Grade::Shortest => Ok(()),
            // In a transfer, every move that is not the reference's is a detour.
            Grade::Longer if *is_transfer => {
                Err(Explanation::new(reason).at(self.first_detour()).into())
            }
            // Otherwise no single move is to blame, so point at the count.
            Grade::Longer if matches!(frame, Frame::CountFirst) => self.fail(first, reason, None),
            Grade::Longer => self.fail(after_moves, reason, None),
            Grade::Unfinished | Grade::Illegal => {
                if *played == 0 {
                    let missing = self.fail(after_moves, "the moves are missing".into(), None);
                    return missing.map_err(|fault| {
                        fault.with_hint(HintRank::Statement, self.answer.rule).into()
                    });
                }
                let line = if played < shortest { after_moves } else { last_move };
                self.fail(line, reason, Some(position))
            }
        }
    }

    fn first_detour(&self) -> Option<usize> {
        let answer = text::filled_lines(self.answer.text.as_bytes());
        let mut expected = answer.filter_map(|line| self.read(line));
        for line in text::filled_lines(self.output) {
            let Some(got) = self.read(line) else { continue };
            if got.pegs != expected.next()?.pegs {
                return Some(line.number);
            }
        }
        None
    }
}
