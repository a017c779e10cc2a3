//! What a run costs. Only running it tells, so a copy is run, no further than it takes to know.

use num_traits::ToPrimitive;

use super::start::Source;
use super::{Life, MAX_GENERATIONS};
use crate::puzzles::Ask;

/// A tile is stepped here, in the run itself, and in the search for a repeat.
const TURNS_PER_UPDATE: u64 = 50;
const TURNS_PER_GENERATION: u64 = 10;
const TURNS_PER_LIVE_CELL: u64 = 4;

pub fn of(life: &Life, ask: Ask, most: u64) -> u64 {
    let last_row = match ask {
        Ask::Table(_, Some(window)) => window.end().to_u64().filter(|n| *n <= MAX_GENERATIONS),
        _ => None,
    };
    match (last_row, life.effort.get()) {
        (Some(generations), _) => up_to(life, generations, most),
        (None, Some(known)) => *known,
        (None, None) => match up_to(life, life.generations, most) {
            whole if whole <= most => *life.effort.get_or_init(|| whole),
            part => part,
        },
    }
}

fn up_to(life: &Life, generations: u64, most: u64) -> u64 {
    let mut board = life.start.board.clone();
    let is_soup = matches!(life.start.source, Source::Soup { .. });
    let size = life.start.topology.size().filter(|_| is_soup);
    let sown = size.map_or(0, |size| u64::from(size.width) * u64::from(size.height));
    let mut turns = sown + board.population() * TURNS_PER_LIVE_CELL;
    for _ in 0..generations {
        turns += TURNS_PER_GENERATION + board.awake_tiles() * TURNS_PER_UPDATE;
        // A run that fails says so itself, when it is made in earnest.
        if turns > most || board.step().is_err() {
            break;
        }
    }
    turns
}
