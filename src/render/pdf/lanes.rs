//! Making the volumes of long PDFs two at a time, as much of each is made on one thread.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::engine::{forget, free_memory};
use crate::base::{Result, packed};
use crate::content::MEGABYTE;

/// Enough for the usual class, whose key then has no page that a join cuts short.
const VOLUME: u64 = 200 * MEGABYTE;

/// Some sheets, slips or blocks, and the bytes that Typst needs for them.
pub type Volume = (Range<usize>, u64);

/// Joins neighbouring `pieces` for as long as they fit a volume.
pub fn volumes(pieces: impl Iterator<Item = Volume>) -> Vec<Volume> {
    let lots = packed(pieces.collect(), VOLUME as f64, |(_, bytes)| *bytes as f64);
    let whole = |lot: &Vec<Volume>| {
        (lot[0].0.start..lot[lot.len() - 1].0.end, lot.iter().map(|(_, bytes)| bytes).sum())
    };
    lots.iter().map(whole).collect()
}

/// The name of a volume's input to Typst.
pub fn numbered(name: &str, index: usize) -> String {
    format!("{name}-{:03}", index + 1)
}

/// What some PDFs that are made together ask of the memory.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Load {
    /// Each is one volume.
    Short,
    Long,
    /// One piece alone is more than a volume, so there is room for only one lane.
    Heavy,
}

impl Load {
    pub fn of(files: &[&[Volume]]) -> Self {
        if files.iter().copied().flatten().any(|(_, bytes)| *bytes > VOLUME) {
            Self::Heavy
        } else if files.iter().any(|volumes| volumes.len() > 1) {
            Self::Long
        } else {
            Self::Short
        }
    }

    /// Call it before each volume.
    pub fn make_room(self) {
        match self {
            Self::Short => {}
            // This spares what the other lane is still using.
            Self::Long => forget(1),
            Self::Heavy => free_memory(),
        }
    }

    /// Each of `count` volumes, and the result of some `other` work, which one lane does first.
    pub fn make<T: Send>(
        self,
        count: usize,
        set: impl Fn(usize) -> Result<Vec<u8>> + Sync,
        other: impl FnOnce() -> T + Send,
    ) -> (Result<Vec<Vec<u8>>>, T) {
        let next = AtomicUsize::new(0);
        let lane = || {
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let made = taken.take_while(|index| *index < count).map(|index| {
                self.make_room();
                (index, set(index).inspect_err(|_| next.store(count, Ordering::Relaxed)))
            });
            BTreeMap::from_iter(made)
        };
        let (early, (other, mut made)) = match self {
            Self::Heavy => (lane(), (other(), BTreeMap::new())),
            _ => rayon::join(lane, || (other(), lane())),
        };
        made.extend(early);
        (made.into_values().collect(), other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::failure;

    #[test]
    fn only_a_piece_that_overfills_a_volume_is_heavy() {
        let load = |bytes: &[u64]| {
            let pieces = bytes.iter().enumerate().map(|(at, bytes)| (at..at + 1, *bytes));
            Load::of(&[&volumes(pieces)])
        };
        assert_eq!(load(&[VOLUME / 2, VOLUME / 2]), Load::Short);
        assert_eq!(load(&[VOLUME, 1]), Load::Long);
        assert_eq!(load(&[1, VOLUME + 1]), Load::Heavy);
    }

    #[test]
    fn volumes_keep_their_order_and_the_first_error_is_given() {
        let (made, other) = Load::Short.make(50, |index| Ok(vec![index as u8]), || "key");
        assert_eq!((made.unwrap().concat(), other), (Vec::from_iter(0..50), "key"));

        let set = |index: usize| match index {
            0..7 => Ok(Vec::new()),
            _ => Err(failure!("pdf-failed", cause = format!("volume {index}"))),
        };
        let error = Load::Short.make(50, set, || ()).0.unwrap_err();
        assert!(error.to_string().contains("volume 7"));
    }
}
