//! The task of a problem that asks for the moves of a whole tower on three pegs.

use super::move_list::{Format, MoveList};
use super::one_number::Task;
use crate::problems::Fault;
use crate::puzzle::{routes, Peg, Position};

pub struct Transfer {
    pub to: Peg,
    pub format: &'static Format,
}

impl Transfer {
    fn list(&self, disks: usize) -> MoveList {
        let [start, goal] = [1, self.to].map(|peg| Position::tower(disks, peg, 3));
        MoveList { format: self.format, start, goal }
    }
}

impl Task for Transfer {
    fn answer(&self, disks: usize) -> String {
        if self.format.neighbours_only {
            return self.list(disks).write(routes::neighbour_transfer(disks));
        }
        self.list(disks).write(routes::transfer(disks, self.to))
    }

    fn explain(&self, disks: usize, output: &[u8], answer: &str) -> Option<Fault> {
        self.list(disks).explain(output, answer)
    }
}
