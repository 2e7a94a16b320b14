//! Replays a list of moves and names its first real fault.

use super::move_list::{Frame, MoveList};
use super::one_word;
use super::pattern::{Line, Pattern};
use crate::problems::Fault;
use crate::puzzle::Position;
use crate::text::{self, count, Row};

impl MoveList {
    /// `None` if the output is a legal way to the goal, as short as `answer`, in the right format.
    pub fn explain(&self, output: &[u8], answer: &str) -> Option<Fault> {
        let (opening, closing) = self.frame(0);
        let frame_lines = opening.lines().count() + closing.lines().count();
        let shortest = answer.lines().count().saturating_sub(frame_lines);
        let mut replay = Replay {
            list: self,
            patterns: self.format.patterns(),
            shortest,
            position: self.start.clone(),
            played: 0,
            departure: None,
        };
        replay.run(output, answer.lines().skip(opening.lines().count())).err()
    }
}

struct Replay<'a> {
    list: &'a MoveList,
    patterns: [Pattern; 2],
    shortest: usize,
    position: Position,
    played: usize,
    /// The first move that is not the reference's: its line, its number, the position before it.
    departure: Option<(usize, usize, Position)>,
}

type Checked = Result<(), Fault>;

impl Replay<'_> {
    fn run<'a>(&mut self, output: &[u8], mut reference: impl Iterator<Item = &'a str>) -> Checked {
        let (opening, closing) = self.list.frame(self.shortest);
        let mut rows = text::rows(output).peekable();
        let Some(&first) = rows.peek() else {
            return self.fail(None, "there is no output".into());
        };
        let a_move_follows = text::rows(output).nth(1).is_some_and(|row| self.read(row).is_some());
        if opening.is_empty() && self.closes(first, &closing) && a_move_follows {
            return self.fail(Some(first), "the count must come after the moves".into());
        }
        // A count that fits the moves after it is not the mistake: the moves are.
        let count_fits = matches!(self.list.format.frame, Frame::CountFirst)
            && first.says((text::rows(output).count() - 1).to_string());
        if count_fits {
            rows.next();
        } else {
            opening.lines().try_for_each(|expected| self.frame_line(rows.next(), expected))?;
        }
        while let Some(row) = rows.next_if(|&row| !self.closes(row, &closing)) {
            if !row.says(reference.next().unwrap_or("")) && self.departure.is_none() {
                self.departure = Some((row.line, self.played + 1, self.position.clone()));
            }
            self.play(row).or_else(|reason| self.fail(Some(row), reason))?;
        }
        self.arrival()?;
        closing.lines().try_for_each(|expected| self.frame_line(rows.next(), expected))?;
        rows.next()
            .map_or(Ok(()), |row| self.fail(Some(row), "the output should have ended".into()))
    }

    fn fail(&self, row: Option<Row>, reason: String) -> Checked {
        let picture = self.position.draw(self.list.format.names);
        Err(Fault { line: row.map(|row| row.line), reason, picture })
    }

    fn read(&self, row: Row) -> Option<Line> {
        self.patterns.iter().find_map(|pattern| pattern.read(row.text))
    }

    /// Whether the moves are over and the closing lines begin.
    fn closes(&self, row: Row, closing: &str) -> bool {
        match self.list.format.frame {
            Frame::CountLast => text::whole_number(row.text.trim_ascii()).is_some(),
            _ => closing.lines().next().is_some_and(|first| row.says(first)),
        }
    }

    fn frame_line(&self, row: Option<Row>, expected: &str) -> Checked {
        let is_count = !matches!(self.list.format.frame, Frame::Positions(_));
        let what =
            if is_count { format!("the count, {expected},") } else { format!("\"{expected}\"") };
        let reason = match row {
            Some(row) if row.says(expected) => return Ok(()),
            None => format!("the output ends where {what} is due"),
            Some(row) if self.read(row).is_some() => format!("{what} must come before the moves"),
            Some(row) if is_count => {
                let got = text::preview(row.text.trim_ascii());
                match one_word::symptom(&got, expected) {
                    Some(symptom) => format!("the count {got} {symptom}"),
                    None => format!(
                        "wrong count {got}: the shortest way has {}",
                        count(self.shortest, "move")
                    ),
                }
            }
            Some(_) => format!("the stacks are shown wrongly: {what} is due"),
        };
        self.fail(row, reason)
    }

    fn play(&mut self, row: Row) -> Result<(), String> {
        let (format, number) = (self.list.format, self.played + 1);
        let finished = self.played == self.shortest && self.position == self.list.goal;
        let line = match self.read(row) {
            Some(line) if !finished => line,
            Some(_) => {
                return Err(format!(
                    "too many moves: the goal was reached after {}",
                    count(self.played, "move")
                ))
            }
            None if finished => {
                return Err(format!(
                    "\"{}\" does not belong after the last move",
                    text::preview(row.text)
                ))
            }
            None => {
                let (got, expected) = (text::preview(row.text), format.line.trim_end());
                return Err(format!(
                    "move {number} is in the wrong format: \"{got}\" is not \"{expected}\""
                ));
            }
        };
        self.check(&line).map_err(|reason| format!("move {number} {reason}"))?;
        self.played += usize::from(self.position.play(line.pegs).is_ok());
        Ok(())
    }

    /// An error completes the sentence "move 3 …".
    fn check(&self, line: &Line) -> Result<(), String> {
        let format = self.list.format;
        let name = |peg| format.names.of(peg);
        let (from, to) = (line.pegs.from, line.pegs.to);
        if let Some(step) = line.step.filter(|&step| step != self.played + 1) {
            return Err(format!(
                "has the wrong step number {step}: steps are numbered from 1, one by one"
            ));
        }
        let disk =
            self.position.check(line.pegs).map_err(|illegal| illegal.describe(format.names))?;
        if format.neighbours_only && from.abs_diff(to) > 1 {
            return Err(format!("jumps from peg {from} to peg {to}, which are not neighbours"));
        }
        if let Some(named) = line.disk.filter(|&named| named != disk) {
            return Err(format!(
                "names disk {named}, but the top of peg {} is disk {disk}",
                name(from)
            ));
        }
        match (line.covered, format.covering_line.and(self.position.top(to))) {
            (named, top) if named == top => Ok(()),
            (_, Some(top)) => Err(format!("must say that it covers disk {top}")),
            (_, None) => Err(format!("claims to cover a disk, but peg {} is empty", name(to))),
        }
    }

    /// Judges where the moves have led.
    fn arrival(&self) -> Checked {
        let (names, goal) = (self.list.format.names, &self.list.goal);
        let (played, shortest) = (count(self.played, "move"), self.shortest);
        let reason = match (self.position.tower_peg(), goal.tower_peg()) {
            _ if self.position == *goal && self.played == shortest => return Ok(()),
            _ if self.position == *goal => return self.detour(),
            (Some(peg), Some(expected)) if self.played > 0 => {
                format!(
                    "the tower ends on the wrong peg: {} instead of {}",
                    names.of(peg),
                    names.of(expected)
                )
            }
            _ if self.played < shortest => {
                format!("too few moves: they stop after {} of {shortest}", self.played)
            }
            _ => format!(
                "the goal is not reached after {played}, and the shortest way has {shortest}"
            ),
        };
        self.fail(None, reason)
    }

    fn detour(&self) -> Checked {
        let (played, shortest) = (count(self.played, "move"), self.shortest);
        let reason = format!("legal but not shortest: {played} instead of {shortest}");
        let Some((line, number, position)) = &self.departure else {
            return self.fail(None, reason);
        };
        let reason = format!("{reason}, parting from the reference at move {number}");
        Err(Fault { line: Some(*line), reason, picture: position.draw(self.list.format.names) })
    }
}
