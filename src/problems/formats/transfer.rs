//! The task of a problem that asks for the moves of a whole tower on three pegs.

use super::move_list::{Format, MoveList};
use super::numbers::Task;
use crate::problems::Fault;
use crate::puzzle::slips::{self, Diagnosis};
use crate::puzzle::{routes, Move, Peg, Position};
use crate::text;

const CLASSIC: &str =
    "Your moves are exactly those of the plain classic transfer. In this problem \
    no disk may go straight between pegs 1 and 3, so each must stop on peg 2.";

pub struct Transfer {
    pub to: Peg,
    pub format: &'static Format,
}

impl Transfer {
    fn list(&self, disks: usize) -> MoveList {
        let [start, goal] = [1, self.to].map(|peg| Position::tower(disks, peg, 3));
        MoveList { format: self.format, start, goal }
    }

    /// Another number of disks for which this output would be right.
    fn answered_size(&self, asked: usize, output: &[u8]) -> Option<usize> {
        let (opening, closing) = self.list(0).frame(0);
        let moves = text::rows(output).count().checked_sub((opening + &closing).lines().count())?;
        let growth = if self.format.neighbours_only { 3 } else { 2 };
        let disks = (moves + 1).ilog(growth);
        let fits = disks > 0 && disks as usize != asked && growth.pow(disks) == moves + 1;
        let is_answer =
            || text::words(output).eq(text::words(self.answer(&[disks.into()]).as_bytes()));
        (fits && is_answer()).then_some(disks as usize)
    }
}

impl Task for Transfer {
    fn answer(&self, numbers: &[u64]) -> String {
        let disks = numbers[0] as usize;
        if self.format.neighbours_only {
            return self.list(disks).write(routes::neighbour_transfer(disks));
        }
        self.list(disks).write(routes::transfer(disks, self.to))
    }

    fn explain(&self, numbers: &[u64], output: &[u8], answer: &str) -> Option<Fault> {
        let disks = numbers[0] as usize;
        let Some(other) = self.answered_size(disks, output) else {
            return self.list(disks).explain(output, answer);
        };
        let reason = format!("this is the answer for n = {other}, not for n = {disks}");
        Some(Fault {
            hint: "Is n read from the input, and used as it is?",
            ..Fault::new(None, reason)
        })
    }

    fn is_transfer(&self, _numbers: &[u64]) -> bool {
        true
    }

    fn diagnose(&self, numbers: &[u64], output: &[u8]) -> Option<Diagnosis> {
        let disks = numbers[0] as usize;
        // Only the pegs count, so that a wrong count or disk number hides nothing.
        let [pattern, _] = self.format.patterns();
        let moves: Vec<Move> =
            text::rows(output).filter_map(|row| Some(pattern.read(row.text)?.pegs)).collect();
        if !self.format.neighbours_only {
            return slips::diagnose(&moves, disks, &[self.to]);
        }
        let is_classic =
            disks >= slips::LEAST_DISKS && moves.into_iter().eq(routes::transfer(disks, self.to));
        is_classic.then(|| Diagnosis { place: None, text: text::paragraph(CLASSIC) })
    }
}
