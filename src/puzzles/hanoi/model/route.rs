//! A solution as a short list of legs, in which any move or position is found without playing.

use std::ops::RangeInclusive;

use super::{Move, Peg, Position};

/// The most disks whose moves can be numbered in 64 bits.
pub const MAX_ROUTE_DISKS: u32 = 64;

/// The pegs that `disk` visits, round and round, while a tower of `disks` goes `from` one peg
/// `to` another. The largest disk goes straight there, and each smaller one turns the other way.
pub fn cycle(disk: u32, disks: u32, from: Peg, to: Peg) -> [Peg; 3] {
    let spare = from.third(to);
    if (disks - disk).is_multiple_of(2) { [from, to, spare] } else { [from, spare, to] }
}

#[derive(Debug, Clone, Copy)]
pub enum Leg {
    Single(Move),
    /// Disks 1 to `disks` change pegs by the shortest way.
    Tower {
        disks: u32,
        from: Peg,
        to: Peg,
    },
}

impl Leg {
    /// The leg that undoes this one.
    pub fn backwards(self) -> Self {
        match self {
            Self::Single(step) => Self::Single(Move { from: step.to, to: step.from, ..step }),
            Self::Tower { disks, from, to } => Self::Tower { disks, from: to, to: from },
        }
    }

    fn len(self) -> u64 {
        match self {
            Self::Single(_) => 1,
            Self::Tower { disks, .. } => ((1u128 << disks) - 1) as u64,
        }
    }

    /// Move `number` of this leg, counted from 1.
    #[inline]
    fn nth(self, number: u64) -> Move {
        match self {
            Self::Single(step) => step,
            Self::Tower { disks, from, to } => {
                let disk = number.trailing_zeros() + 1;
                let pegs = cycle(disk, disks, from, to);
                let turn = (turns(disk, number - 1) % 3) as usize;
                Move { disk, from: pegs[turn], to: pegs[(turn + 1) % 3] }
            }
        }
    }

    /// Makes the first `moves` moves of this leg, one or more, all at once.
    fn play(self, moves: u64, position: &mut Position) {
        match self {
            Self::Single(step) => position.put(step.disk, step.to),
            Self::Tower { disks, from, to } => (1..=disks).for_each(|disk| {
                position.put(disk, cycle(disk, disks, from, to)[(turns(disk, moves) % 3) as usize]);
            }),
        }
    }
}

/// How many of a tower's first `moves` moves are made by `disk`: the odd multiples of 2^(disk−1).
fn turns(disk: u32, moves: u64) -> u64 {
    (moves >> (disk - 1)).div_ceil(2)
}

#[derive(Debug, Clone)]
pub struct Route {
    start: Position,
    /// Each leg, after the number of moves that come before it.
    legs: Vec<(u64, Leg)>,
    len: u64,
}

impl Route {
    /// `None` when there are too many disks or moves to number.
    pub fn new(start: &Position, legs: impl Iterator<Item = Leg>) -> Option<Self> {
        if start.disks() > MAX_ROUTE_DISKS {
            return None;
        }
        let mut route = Self { start: start.clone(), legs: Vec::new(), len: 0 };
        for leg in legs.filter(|leg| leg.len() > 0) {
            route.legs.push((route.len, leg));
            route.len = route.len.checked_add(leg.len())?;
        }
        Some(route)
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// The moves with these numbers, counted from 1, each after its number.
    pub fn moves(&self, numbers: RangeInclusive<u64>) -> impl Iterator<Item = (u64, Move)> {
        let (first, last) = numbers.into_inner();
        self.legs.iter().flat_map(move |&(earlier, leg)| {
            let within = first.max(earlier + 1)..=last.min(earlier + leg.len());
            within.map(move |number| (number, leg.nth(number - earlier)))
        })
    }

    /// Move `number`, if there is one.
    pub fn nth(&self, number: u64) -> Option<Move> {
        self.moves(number..=number).next().map(|(_, step)| step)
    }

    /// The first move after move `number` that is made by a disk larger than `disk`.
    pub fn next_larger(&self, number: u64, disk: u32) -> Option<Move> {
        self.legs.iter().find_map(|&(earlier, leg)| {
            let made = u128::from(number.saturating_sub(earlier));
            let next = match leg {
                Leg::Single(_) => made + 1,
                Leg::Tower { .. } => ((made >> disk) + 1) << disk,
            };
            let next = u64::try_from(next).ok().filter(|next| *next <= leg.len())?;
            Some(leg.nth(next)).filter(|step| step.disk > disk)
        })
    }

    pub fn position_after(&self, moves: u64) -> Position {
        let mut position = self.start.clone();
        for (earlier, leg) in self.legs.iter().take_while(|(earlier, _)| *earlier < moves) {
            leg.play(leg.len().min(moves - earlier), &mut position);
        }
        position
    }

    /// The number of the first move of the largest disk that moves at all.
    pub fn middle(&self) -> Option<u64> {
        let peaks = self.legs.iter().map(|(earlier, leg)| {
            let peak = leg.len().div_ceil(2);
            (leg.nth(peak).disk, earlier + peak)
        });
        peaks.rev().max_by_key(|(disk, _)| *disk).map(|(_, number)| number)
    }
}
