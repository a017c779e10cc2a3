//! The whole game, one step at a time.

use std::hint::select_unpredictable;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Elimination {
    pub step: u64,
    /// The lap of the circle in which the count reached this seat.
    pub round: u64,
    pub seat: u64,
    pub remaining: u64,
}

/// Each step costs log(people), however large `every` is.
pub struct Eliminations {
    people: u64,
    every: u64,
    start: u64,
    places: Places,
    remaining: u64,
    round: u64,
    /// How many of those who remain have already spoken in this round.
    spoken: u64,
}

impl Eliminations {
    pub(super) fn new(people: u32, every: u64, start: u64) -> Self {
        let (places, people) = (Places::new(people), people.into());
        Self { people, every, start, places, remaining: people, round: 1, spoken: 0 }
    }
}

/// The places still taken, a bit each, so that millions of them stay in the processor's cache.
struct Places {
    words: Vec<u64>,
    /// A Fenwick tree that counts the bits of the words.
    counts: Vec<u32>,
}

impl Places {
    /// Spare places fill the tree to a power of two. They come last, so no rank reaches them.
    fn new(people: u32) -> Self {
        let words = people.div_ceil(u64::BITS);
        let nodes = 0..words.next_power_of_two();
        let counts = nodes.map(|node| (node & node.wrapping_neg()) * u64::BITS).collect();
        Self { words: vec![u64::MAX; words as usize], counts }
    }

    /// Frees the place that has `rank` taken places before it. Places count from 0 here.
    /// Each choice of a half is arithmetic, as a branch on it could not be predicted.
    fn free(&mut self, mut rank: u32) -> u64 {
        let (mut index, mut span) = (0, self.counts.len() / 2);
        while span > 0 {
            let count = &mut self.counts[index + span];
            let is_past = rank >= *count;
            rank -= select_unpredictable(is_past, *count, 0);
            index += select_unpredictable(is_past, span, 0);
            *count -= u32::from(!is_past);
            span /= 2;
        }
        let (word, mut bit) = (&mut self.words[index], 0);
        for span in [32, 16, 8, 4, 2, 1] {
            let count = (*word >> bit & ((1 << span) - 1)).count_ones();
            let is_past = rank >= count;
            rank -= select_unpredictable(is_past, count, 0);
            bit += select_unpredictable(is_past, span, 0);
        }
        *word ^= 1 << bit;
        index as u64 * u64::from(u64::BITS) + bit
    }
}

impl Iterator for Eliminations {
    type Item = Elimination;

    fn next(&mut self) -> Option<Elimination> {
        if self.remaining == 1 {
            return None;
        }
        let reach = self.spoken + self.every - 1;
        self.round += reach / self.remaining;
        self.spoken = reach % self.remaining;
        self.remaining -= 1;
        let seat = (self.places.free(self.spoken as u32) + self.start - 1) % self.people + 1;
        let (round, remaining) = (self.round, self.remaining);
        Some(Elimination { step: self.people - remaining, round, seat, remaining })
    }
}
