//! The whole game, one step at a time.

use super::places::Places;

/// How many steps are worked out together.
const BATCH: u64 = 256;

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
    /// The rest of the batch.
    ready: std::vec::IntoIter<Elimination>,
}

impl Eliminations {
    pub(super) fn new(people: u32, every: u64, start: u64) -> Self {
        let (places, people) = (Places::new(people), people.into());
        let ready = Default::default();
        Self { people, every, start, places, remaining: people, round: 1, spoken: 0, ready }
    }

    fn batch(&mut self) -> Vec<Elimination> {
        let counts: Vec<_> = (0..BATCH.min(self.remaining - 1)).map(|_| self.count_off()).collect();
        let places = self.places.free(counts.iter().map(|(rank, ..)| *rank));
        let step = |((_, round, remaining), place)| {
            let seat = (place + self.start - 1) % self.people + 1;
            Elimination { step: self.people - remaining, round, seat, remaining }
        };
        counts.into_iter().zip(places).map(step).collect()
    }

    /// The next leaver's rank among those in the circle, the round, and how many then remain.
    fn count_off(&mut self) -> (u32, u64, u64) {
        let reach = self.spoken + self.every - 1;
        self.round += reach / self.remaining;
        self.spoken = reach % self.remaining;
        self.remaining -= 1;
        (self.spoken as u32, self.round, self.remaining)
    }
}

impl Iterator for Eliminations {
    type Item = Elimination;

    fn next(&mut self) -> Option<Elimination> {
        self.ready.next().or_else(|| {
            self.ready = self.batch().into_iter();
            self.ready.next()
        })
    }
}
