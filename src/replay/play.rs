//! Plays the moves of one tower.

use super::disks::{self, Height, Misnamed};
use super::reading::{Reading, Tower};
use super::result::{Options, Replay, ReplayResult, ReplayVerdict};
use super::words;
use crate::messages::explanation::Explanation;
use crate::messages::hints::HintRank;
use crate::puzzle::attempt::{Attempt, Grade, GradeWithReason};
use crate::puzzle::routes::{self, is_between_neighbours, MOST_DISKS};
use crate::puzzle::{drawing, slips, Move, Peg, PegNames, Position};
use crate::util::text::{count, Line};

const LINES_AROUND: usize = 2;
const OTHER_NUMBERS: &str =
    "no number in the lines stands out as the disk's, so the numbers were not judged";
const SEVERAL_FIT: &str = "several mistakes fit. To learn which it is, name the pegs with --pegs";
const NEIGHBOURS: &str = "This is the shortest transfer between neighbouring pegs, where no disk \
    may go straight from the start to the goal. In the classic puzzle it may.";

/// How the moves of one tower went.
pub struct Played {
    pub grade: Grade,
    /// For an illegal move, this does not name its line yet.
    headline: String,
    legal_moves: usize,
    goal: Peg,
    /// The moves are the shortest transfer, though a line may give its disk the wrong number.
    are_pegs_right: bool,
}

/// Unless the user names the goal, either other peg will do.
fn goals(options: Options) -> &'static [Peg] {
    match options.pegs {
        Some(_) => &[3],
        None => &[3, 2],
    }
}

pub fn play(reading: &Reading, tower: &Tower, disks: usize, options: Options) -> Played {
    let names = names(reading, tower);
    let [position, goal] = [1, 3].map(|peg| Position::tower(disks, peg, 3));
    let mut attempt = Attempt { position, goal, shortest: (1 << disks) - 1, played: 0, names };
    let illegal = reading.moves_of(tower).find_map(|step| attempt.play(step).err());
    let goal = attempt.position.tower_peg().filter(|peg| goals(options).contains(peg)).unwrap_or(3);
    attempt.goal = Position::tower(disks, goal, 3);
    let GradeWithReason { grade, reason: headline } = match illegal {
        Some(reason) => GradeWithReason { grade: Grade::Illegal, reason },
        None => attempt.grade(),
    };
    let are_pegs_right = grade == Grade::Shortest;
    let played =
        Played { grade, headline, legal_moves: attempt.played as usize, goal, are_pegs_right };
    let written = &reading.moves[tower.moves.clone()];
    if !are_pegs_right {
        return played;
    }
    let Some(Misnamed { index, named, on_top }) = disks::first_misnamed(written, disks) else {
        return played;
    };
    let number = index as u64 + 1;
    let from = names.of(routes::kth_move(disks, goal, number).from);
    let headline =
        format!("move {number} names disk {named}, but the top of peg {from} is disk {on_top}");
    Played { grade: Grade::Illegal, headline, legal_moves: index, ..played }
}

/// Plays the tower, and describes what happened. That takes another look at the text.
pub fn describe(reading: &Reading, tower: &Tower, options: Options) -> ReplayResult {
    let written = &reading.moves[tower.moves.clone()];
    let mut notes = Vec::new();
    let height = match options.disks {
        Some(disks) => Height { disks, source: "as given" },
        None => disks::height(written, reading.moves_of(tower), &mut notes),
    };
    let disks = height.disks;
    let game = Game { reading, tower, disks, options };
    let played = play(reading, tower, disks, options);
    let Played { grade, legal_moves, .. } = played;

    let mut reason = Explanation::new(&played.headline);
    let mut lines = String::new();
    if grade == Grade::Illegal {
        reason.headline = format!("{}: {}", game.line_of(legal_moves), played.headline);
        lines = game.lines_around(legal_moves);
    } else if grade == Grade::Shortest && options.disks.is_none() {
        reason.headline = format!("for {}, {}", count(disks, "disk"), played.headline);
    }
    if grade == Grade::Shortest && reading.style.wordings[0].layout.has_other_numbers {
        notes.push(OTHER_NUMBERS.into());
    }
    if options.disks.is_none() && notes.is_empty() && game.depends_on_its_height(&played) {
        let guess = format!("the verdict is for {}, a guess from the moves", count(disks, "disk"));
        notes.push(format!("{guess}. If there are more, give --disks"));
    }
    if !played.are_pegs_right {
        game.diagnose(&played, &mut reason, &mut notes);
    }
    let replay = Replay {
        grade,
        moves: written.len(),
        towers: reading.towers.len(),
        stops_early: grade == Grade::Unfinished && game.may_go_on(),
        how_read: game.how_read(&height),
        drawing: drawing::game(reading.moves_of(tower), legal_moves, disks, names(reading, tower)),
        lines,
    };
    ReplayResult { judged: ReplayVerdict::Moves(replay), reason, disks, notes }
}

fn names(reading: &Reading, tower: &Tower) -> PegNames {
    PegNames::Given(Vec::from(reading.names_of(tower)).leak())
}

/// One tower of a reading, as it is described. Its moves are counted from 0.
struct Game<'a> {
    reading: &'a Reading<'a>,
    tower: &'a Tower,
    disks: usize,
    options: Options<'a>,
}

impl Game<'_> {
    fn lines_from(&self, index: usize) -> impl Iterator<Item = Line<'_>> {
        self.reading.lines().skip(self.tower.moves.start + index)
    }

    fn line_of(&self, index: usize) -> String {
        self.lines_from(index).next().map(words::describe).unwrap_or_default()
    }

    fn lines_around(&self, marked: usize) -> String {
        let mut lines = String::new();
        let first = marked.saturating_sub(LINES_AROUND);
        for (line, index) in self.lines_from(first).zip(first..=marked + LINES_AROUND) {
            let mark = if index == marked { '>' } else { ' ' };
            lines += &format!("{mark} {:>4}  {}\n", line.number, words::shown(line));
        }
        lines
    }

    /// Whether the failure of a lone tower would be another one with one more disk.
    fn depends_on_its_height(&self, played: &Played) -> bool {
        let Game { reading, tower, disks, options } = *self;
        if played.are_pegs_right || reading.towers.len() > 1 || disks >= MOST_DISKS {
            return false;
        }
        play(reading, tower, disks + 1, options).headline != played.headline
    }

    /// Whether all moves so far are right, and are not just the transfer of a smaller tower.
    fn may_go_on(&self) -> bool {
        let count = self.tower.moves.len();
        if count > 1 && routes::is_full(count) {
            return false;
        }
        goals(self.options).iter().any(|&goal| {
            let mut moves = self.reading.moves_of(self.tower).zip(1..);
            moves.all(|(step, number)| step == routes::kth_move(self.disks, goal, number))
        })
    }

    /// Names the slip behind wrong pegs, or else says what can be said of them.
    fn diagnose(&self, played: &Played, reason: &mut Explanation, notes: &mut Vec<String>) {
        let Game { reading, tower, disks, options } = *self;
        let moves = reading.moves_of(tower);
        let goals = goals(options);
        let knows_start = reading.style.scan.knows_start();
        let meant = if knows_start { &slips::ORDERS[..goals.len()] } else { &slips::ORDERS };
        if let Some(diagnosis) = slips::diagnose(moves.clone(), disks, meant) {
            reason.diagnosis = Some(diagnosis);
        } else if slips::diagnose(moves.clone(), disks, &meant[..1]).is_some() {
            notes.push(SEVERAL_FIT.into());
        } else if played.grade == Grade::Longer
            && is_between_neighbours(moves.clone(), disks, played.goal)
        {
            reason.hints.add(HintRank::Output, NEIGHBOURS);
        } else if let Some(hint) = slips::first_wrong(moves, disks, goals, names(reading, tower)) {
            reason.hints.add(HintRank::Output, hint);
        }
    }

    fn how_read(&self, Height { disks, source }: &Height) -> String {
        let Game { reading, tower, .. } = *self;
        let [a, b, c] = reading.names_of(tower);
        let all = count(tower.moves.len(), "move");
        let height = count(*disks, "disk");
        let mut text = format!(
            "Read {all} on the pegs {a}, {b} and {c}, and took {height} ({source}) on {a}."
        );
        if let Some(first) = reading.moves_of(tower).next().filter(Move::is_between_pegs) {
            let [from, to] = [first.from, first.to].map(|peg| names(reading, tower).of(peg));
            text += &format!(" The first move is {from} -> {to}, from {}.", self.line_of(0));
        }
        text
    }
}
