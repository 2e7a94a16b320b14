//! Smaller sets of games. Cutting moves mostly breaks a game, so games are also retold:
//! with fewer disks, or along a shorter way to the same position.

use super::game::{GameResult, RefereedGame, MOVES};
use crate::puzzle::routes::{self, Route};
use crate::puzzle::{Move, Position};
use std::ops::Range;

type Variants<'a> = Box<dyn Iterator<Item = RefereedGame> + 'a>;

/// The largest changes come first, for every game, before the finer ones.
pub fn smaller(games: &[RefereedGame]) -> impl Iterator<Item = Vec<RefereedGame>> + '_ {
    let alone = games.iter().map(|game| vec![game.clone()]);
    let fewer = pieces(games.len()).map(|piece| spliced(games, piece, &[]));
    let all_tiny = tiny(1).map(|tiny| vec![tiny; games.len()]);
    let changes: [fn(&RefereedGame) -> Variants<'_>; 5] =
        [retold, fewer_disks, |_| Box::new(tiny(1).chain(tiny(2))), cut, simpler_moves];
    let changed = changes.into_iter().flat_map(move |change| {
        games.iter().enumerate().flat_map(move |(index, game)| {
            change(game).map(move |game| spliced(games, index..index + 1, &[game]))
        })
    });
    alone.chain(all_tiny).chain(fewer).chain(changed)
}

/// The whole, its halves, its quarters, and so on down to single items.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        std::iter::successors(Some(length.max(1)), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| {
        (0..length).step_by(size).rev().map(move |at| at..length.min(at + size))
    })
}

fn spliced<T: Clone>(items: &[T], piece: Range<usize>, instead: &[T]) -> Vec<T> {
    [&items[..piece.start], instead, &items[piece.end..]].concat()
}

impl RefereedGame {
    fn with(&self, piece: Range<usize>, instead: &[Move]) -> RefereedGame {
        RefereedGame { disks: self.disks, moves: spliced(&self.moves, piece, instead) }
    }

    fn legal_moves(&self) -> usize {
        let GameResult { answer, played, .. } = self.referee();
        played - usize::from(answer < 0)
    }

    /// The same game with a stretch of its legal moves replaced by the shortest way.
    fn with_shortcut(&self, piece: Range<usize>) -> RefereedGame {
        let [start, end] =
            [piece.start, piece.end].map(|moves| self.with(moves..self.moves.len(), &[]).referee());
        self.with(piece, &Route::new(&start.position.places(), &end.position.places()).moves())
    }
}

/// Every game of this many moves with up to two disks.
fn tiny(moves: u32) -> impl Iterator<Item = RefereedGame> {
    let nth = move |code: usize| {
        (0..moves).rev().map(|digit| Move::ALL[code / 6usize.pow(digit) % 6]).collect()
    };
    (1..=2).flat_map(move |disks| {
        (0..6usize.pow(moves)).map(move |code| RefereedGame { disks, moves: nth(code) })
    })
}

/// The shortest wins, the game's own ending reached directly, and the game broken off early.
fn retold(game: &RefereedGame) -> Variants<'_> {
    let ruling = game.referee();
    let end = game.moves.len();
    let wins = (1..=game.disks).flat_map(move |disks| {
        let win: Vec<Move> = routes::transfer(disks, 3).collect();
        let next = game.moves.get(ruling.played).map(|&next| [&win[..], &[next]].concat());
        [Some(win), next].into_iter().flatten().map(move |moves| RefereedGame { disks, moves })
    });
    let endings = [
        game.with(ruling.played..end, &[]),
        game.with(end.min(ruling.played + 1)..end, &[]),
        game.with_shortcut(0..game.legal_moves()),
        game.with_shortcut(0..ruling.played.saturating_sub(1)),
    ];
    let openings = MOVES.lesser_counts(end).map(move |moves| game.with(moves..end, &[]));
    Box::new(wins.chain(endings).chain(openings))
}

/// Without one disk and its moves, legal moves stay legal and a win stays a win.
fn fewer_disks(game: &RefereedGame) -> Variants<'_> {
    let without = |gone| {
        let mut position = Position::tower(game.disks, 1, 3);
        let moves = game.moves.iter().copied().filter(|&step| position.play(step) != Ok(gone));
        RefereedGame { disks: game.disks - 1, moves: moves.collect() }
    };
    let same_moves = (1..game.disks).map(|disks| RefereedGame { disks, ..game.clone() });
    Box::new(same_moves.chain((1..=game.disks).map(without)))
}

fn cut(game: &RefereedGame) -> Variants<'_> {
    let legal = game.legal_moves();
    Box::new(pieces(game.moves.len()).flat_map(move |piece| {
        // Starting a little early also catches the detours that straddle two pieces.
        let stretch = piece.start.saturating_sub(2).min(legal)..piece.end.min(legal);
        [game.with(piece, &[]), game.with_shortcut(stretch)]
    }))
}

fn simpler_moves(game: &RefereedGame) -> Variants<'_> {
    let last_few = game.moves.len().saturating_sub(8)..game.moves.len();
    Box::new(last_few.flat_map(|at| Move::ALL.map(|step| game.with(at..at + 1, &[step]))))
}
