//! The part of the board that a picture shows.

use crate::puzzles::life::model::{Board, Cell, Topology};

/// A rectangle of cells, both corners included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Viewport {
    pub first: Cell,
    pub last: Cell,
}

impl Viewport {
    /// The live cells and one ring of dead cells round them; `None` for an empty board.
    pub fn around(board: &Board) -> Option<Self> {
        board.bounds().map(Self::ringing)
    }

    /// The cells between two corners, and one ring round them.
    pub fn ringing(((left, top), (right, bottom)): (Cell, Cell)) -> Self {
        Self { first: (left - 1, top - 1), last: (right + 1, bottom + 1) }
    }

    /// The whole of a board that has edges.
    pub fn whole(topology: Topology) -> Option<Self> {
        topology.size().map(|size| Self::sized(size.width.into(), size.height.into()))
    }

    pub const fn sized(columns: i64, rows: i64) -> Self {
        Self { first: (0, 0), last: (columns - 1, rows - 1) }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            first: (self.first.0.min(other.first.0), self.first.1.min(other.first.1)),
            last: (self.last.0.max(other.last.0), self.last.1.max(other.last.1)),
        }
    }

    /// At most `side` cells each way of this viewport, as nearly centred on `centre` as fits.
    pub fn cropped(self, centre: Cell, side: i64) -> Self {
        let crop = |first: i64, last: i64, centre: i64| {
            let from = (centre - side / 2).min(last - side + 1).max(first);
            (from, last.min(from + side - 1))
        };
        let (left, right) = crop(self.first.0, self.last.0, centre.0);
        let (top, bottom) = crop(self.first.1, self.last.1, centre.1);
        Self { first: (left, top), last: (right, bottom) }
    }

    pub fn columns(self) -> u64 {
        self.last.0.abs_diff(self.first.0) + 1
    }

    pub fn rows(self) -> u64 {
        self.last.1.abs_diff(self.first.1) + 1
    }

    pub fn longer_side(self) -> u64 {
        self.columns().max(self.rows())
    }

    /// The column and row of a cell within the viewport, from 0.
    pub fn place(self, (x, y): Cell) -> (u64, u64) {
        (x.abs_diff(self.first.0), y.abs_diff(self.first.1))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.first.1..=self.last.1)
            .flat_map(move |y| (self.first.0..=self.last.0).map(move |x| (x, y)))
    }
}
