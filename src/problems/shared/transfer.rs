//! The input of a problem that asks for the moves of a whole tower on three pegs.

use super::move_list::{Format, MoveList};
use super::one_number;
use crate::problems::{Candidates, Fault, Input};
use crate::puzzle::{routes, Peg, Position};
use std::fmt;

pub struct Transfer {
    pub disks: usize,
    pub to: Peg,
    pub format: &'static Format,
}

impl Transfer {
    fn list(&self) -> MoveList {
        let [start, goal] = [1, self.to].map(|peg| Position::tower(self.disks, peg, 3));
        MoveList { format: self.format, start, goal }
    }
}

impl fmt::Display for Transfer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.disks)
    }
}

impl Input for Transfer {
    fn answer(&self) -> String {
        if self.format.neighbours_only {
            return self.list().write(routes::neighbour_transfer(self.disks));
        }
        self.list().write(routes::transfer(self.disks, self.to))
    }

    fn explain(&self, output: &[u8], answer: &str) -> Option<Fault> {
        self.list().explain(output, answer)
    }

    fn smaller(&self) -> Candidates<'_> {
        one_number::smaller(self.disks)
    }
}
