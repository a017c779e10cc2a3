//! The places that are still taken, from which any can be freed by its rank.

use std::hint::{black_box, select_unpredictable};

/// A bit for each place, so that ten million of them nearly fit the processor's cache.
pub struct Places {
    words: Vec<u64>,
    /// A tree over the words. Node `i` counts the bits under `2i`; its other child is `2i + 1`.
    counts: Vec<u32>,
}

impl Places {
    /// Spare places fill the tree to a power of two. They come last, so no rank reaches them.
    pub fn new(people: u32) -> Self {
        let words = people.div_ceil(u64::BITS).next_power_of_two();
        let count = |node: u32| (words * (u64::BITS / 2)) >> node.max(1).ilog2();
        Self { words: vec![u64::MAX; words as usize], counts: (0..words).map(count).collect() }
    }

    /// For each rank in turn, frees the place with that many taken places before it, and gives
    /// its number from 0. The ranks go down the tree together, so their waits for memory overlap.
    pub fn free(&mut self, ranks: impl Iterator<Item = u32>) -> Vec<u64> {
        let mut walks: Vec<(usize, u32)> = ranks.map(|rank| (1, rank)).collect();
        let leaves = self.words.len();
        for _ in 0..leaves.ilog2() {
            for (node, rank) in &mut walks {
                let count = &mut self.counts[*node];
                let is_past = pass(rank, *count);
                *count -= u32::from(!is_past);
                *node = 2 * *node + usize::from(is_past);
            }
        }
        // Reading the words only fetches them all at once.
        black_box(walks.iter().fold(0, |bits, (node, _)| bits ^ self.words[node - leaves]));
        let free = |(node, rank): (usize, u32)| {
            let index = node - leaves;
            index as u64 * u64::from(u64::BITS) + clear_bit(&mut self.words[index], rank)
        };
        walks.into_iter().map(free).collect()
    }
}

/// Whether `rank` lies past `count` places, in which case it now counts from there.
fn pass(rank: &mut u32, count: u32) -> bool {
    let is_past = *rank >= count;
    *rank -= select_unpredictable(is_past, count, 0);
    is_past
}

/// Clears the set bit that has `rank` others below it, and says which that was.
fn clear_bit(word: &mut u64, mut rank: u32) -> u64 {
    let mut bit = 0;
    for span in [32, 16, 8, 4, 2, 1] {
        let count = (*word >> bit & ((1 << span) - 1)).count_ones();
        bit += span * u64::from(pass(&mut rank, count));
    }
    *word ^= 1 << bit;
    bit
}
