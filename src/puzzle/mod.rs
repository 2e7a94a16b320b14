//! Pegs, disks and legal moves. Both are numbered from 1, and disk 1 is the smallest. No I/O.

pub mod attempt;
pub mod drawing;
pub mod routes;
pub mod slips;
#[cfg(test)]
pub mod tests;

use crate::util::text;

pub type Peg = u16;

pub const THREE_PEGS: [Peg; 3] = [1, 2, 3];

/// Of three pegs, the one that is neither of these.
pub fn third(one: Peg, other: Peg) -> Peg {
    6 - one - other
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub from: Peg,
    pub to: Peg,
}

impl Move {
    /// The moves of a game with three pegs.
    pub const ALL: [Move; 6] = [
        Move::new(1, 2),
        Move::new(1, 3),
        Move::new(2, 1),
        Move::new(2, 3),
        Move::new(3, 1),
        Move::new(3, 2),
    ];

    /// Peg 0 stands for a word that names no peg.
    pub const NOWHERE: Move = Move::new(0, 0);

    pub const fn new(from: Peg, to: Peg) -> Move {
        Move { from, to }
    }

    /// Whether it goes from one of three pegs to another.
    pub fn is_between_pegs(&self) -> bool {
        Move::ALL.contains(self)
    }

    pub fn reversed(self) -> Move {
        Move::new(self.to, self.from)
    }
}

/// A list of moves that can be gone through several times, without being held in memory.
pub trait MoveIterator: Iterator<Item = Move> + Clone {}

impl<T: Iterator<Item = Move> + Clone> MoveIterator for T {}

/// What a problem calls its pegs.
#[derive(Clone, Copy)]
pub enum PegNames {
    Numbers,
    Letters,
    /// The user's names for three pegs, escaped for printing.
    Given(&'static [String]),
}

impl PegNames {
    pub fn push(self, out: &mut String, peg: Peg) {
        match self {
            PegNames::Numbers => text::push_number(out, peg.into()),
            PegNames::Letters => out.push(char::from(b'A' + peg as u8 - 1)),
            PegNames::Given(names) => out.push_str(&names[usize::from(peg) - 1]),
        }
    }

    pub fn of(self, peg: Peg) -> String {
        let mut name = String::new();
        self.push(&mut name, peg);
        name
    }

    pub fn parse(self, name: &str) -> Option<Peg> {
        match (self, name.as_bytes()) {
            (PegNames::Numbers, _) => name.parse().ok(),
            (PegNames::Letters, &[letter @ b'A'..=b'Z']) => Some(Peg::from(letter - b'A') + 1),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Illegal {
    NoSuchPeg(Peg),
    SamePeg(Peg),
    EmptyPeg(Peg),
    OnSmaller { disk: usize, smaller: usize },
}

impl Illegal {
    /// Completes the sentence "move 3 …".
    pub fn describe(self, names: PegNames) -> String {
        let has_three_names = matches!(names, PegNames::Given(_));
        match self {
            Illegal::NoSuchPeg(_) if has_three_names => "names a fourth peg".into(),
            Illegal::NoSuchPeg(peg) => format!("names peg {}, which does not exist", names.of(peg)),
            Illegal::SamePeg(peg) => format!("goes from peg {} to itself", names.of(peg)),
            Illegal::EmptyPeg(peg) => format!("takes from the empty peg {}", names.of(peg)),
            Illegal::OnSmaller { disk, smaller } => {
                format!("puts disk {disk} on the smaller disk {smaller}")
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The disks of each peg, from the bottom up.
    pub stacks: Vec<Vec<usize>>,
}

impl Position {
    /// `places` lists the peg of disk 1, of disk 2, and so on.
    pub fn new(places: &[Peg], pegs: Peg) -> Position {
        let mut stacks = vec![Vec::new(); pegs.into()];
        for (index, &peg) in places.iter().enumerate().rev() {
            stacks[usize::from(peg) - 1].push(index + 1);
        }
        Position { stacks }
    }

    pub fn tower(disks: usize, peg: Peg, pegs: Peg) -> Position {
        Position::new(&vec![peg; disks], pegs)
    }

    pub fn places(&self) -> Vec<Peg> {
        let mut places = vec![0; self.disks()];
        for (stack, peg) in self.stacks.iter().zip(1..) {
            for disk in stack {
                places[disk - 1] = peg;
            }
        }
        places
    }

    pub fn disks(&self) -> usize {
        self.stacks.iter().map(Vec::len).sum()
    }

    fn stack(&self, peg: Peg) -> Option<&[usize]> {
        Some(self.stacks.get((peg as usize).checked_sub(1)?)?)
    }

    pub fn top(&self, peg: Peg) -> Option<usize> {
        self.stack(peg)?.last().copied()
    }

    pub fn height(&self, peg: Peg) -> usize {
        self.stack(peg).map_or(0, <[usize]>::len)
    }

    /// The peg that holds every disk, if one does.
    pub fn tower_peg(&self) -> Option<Peg> {
        (1..=self.stacks.len() as Peg).find(|&peg| self.height(peg) == self.disks())
    }

    /// The disk that the move would take.
    #[inline]
    pub fn check(&self, Move { from, to }: Move) -> Result<usize, Illegal> {
        match (self.stack(from), self.stack(to)) {
            (None, _) => Err(Illegal::NoSuchPeg(from)),
            (_, None) => Err(Illegal::NoSuchPeg(to)),
            _ if from == to => Err(Illegal::SamePeg(from)),
            (Some([]), _) => Err(Illegal::EmptyPeg(from)),
            (Some(&[.., disk]), Some(&[.., smaller])) if smaller < disk => {
                Err(Illegal::OnSmaller { disk, smaller })
            }
            (Some(&[.., disk]), _) => Ok(disk),
        }
    }

    /// Returns the disk that moved. An illegal move changes nothing.
    #[inline]
    pub fn play(&mut self, step: Move) -> Result<usize, Illegal> {
        let disk = self.check(step)?;
        let stacks = self.stacks.as_mut_slice();
        stacks[step.from as usize - 1].pop();
        stacks[step.to as usize - 1].push(disk);
        Ok(disk)
    }

    /// The only legal move between two pegs, unless both are empty.
    pub fn move_between(&self, one: Peg, other: Peg) -> Option<Move> {
        match self.check(Move::new(one, other)) {
            Ok(_) => Some(Move::new(one, other)),
            Err(_) if self.height(other) > 0 => Some(Move::new(other, one)),
            Err(_) => None,
        }
    }

    /// A line for each peg: the count of its disks, and then the disks.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for stack in &self.stacks {
            text += &text::join([stack.len()].iter().chain(stack), " ");
            text.push('\n');
        }
        text
    }

    /// Names a disk that lies on a smaller one, if any does.
    pub fn disorder(&self) -> Option<String> {
        let mut pairs = self.stacks.iter().flat_map(|stack| stack.windows(2));
        let pair = pairs.find(|pair| pair[0] < pair[1])?;
        Some(format!("disk {} lies on the smaller disk {}", pair[1], pair[0]))
    }

    /// The same position without one disk. The larger disks are renumbered.
    pub fn without(&self, gone: usize) -> Position {
        let mut position = self.clone();
        for stack in &mut position.stacks {
            stack.retain(|&disk| disk != gone);
            for disk in stack.iter_mut().filter(|disk| **disk > gone) {
                *disk -= 1;
            }
        }
        position
    }
}
