//! The geometry of a circle of seats, for lessons and exercises alike.

use std::f64::consts::TAU;

use crate::content::{Font, Point, Role, Scene, Segment};

/// A square scene, addressed by fractions of a turn clockwise from the top.
pub struct Dial {
    pub scene: Scene,
    pub radius: f64,
}

impl Dial {
    pub fn new(radius: f64, margin: f64) -> Self {
        let side = 2.0 * (radius + margin);
        Self { scene: Scene::new(side, side), radius }
    }

    /// The point `outside` beyond the ring. Rounding hides how machines differ in their sines.
    pub fn at(&self, turn: f64, outside: f64) -> Point {
        let (centre, reach) = (self.scene.width / 2.0, self.radius + outside);
        let tenth = |value: f64| (value * 10.0).round() / 10.0;
        (tenth(centre + reach * (turn * TAU).sin()), tenth(centre - reach * (turn * TAU).cos()))
    }

    pub fn rim(&mut self, role: Role) {
        let (top, bottom, radius) = (self.at(0.0, 0.0), self.at(0.5, 0.0), self.radius);
        let half = |to| Segment::Arc { radius, to };
        self.scene.path(role, vec![Segment::Move(top), half(bottom), half(top)]);
    }

    pub fn label(&mut self, role: Role, turn: f64, outside: f64, number: u64, font: Font) {
        self.scene.text(role, self.at(turn, outside), number, font);
    }

    pub fn middle(&mut self, role: Role, below: f64, text: &str, font: Font) {
        let centre = self.scene.width / 2.0;
        self.scene.text(role, (centre, centre + below), text, font);
    }

    pub fn pointer(&mut self, turn: f64, gap: f64) {
        self.scene.arrow(Role::ActiveLine, &[self.at(turn, gap + 15.0), self.at(turn, gap)]);
    }

    /// An arrow inside the ring that shows which way the count goes.
    pub fn clockwise(&mut self, turn: f64) {
        let (inside, end) = (-26.0, turn + 0.2);
        let (radius, to) = (self.radius + inside, self.at(end, inside));
        let arc = vec![Segment::Move(self.at(turn, inside)), Segment::Arc { radius, to }];
        self.scene.path(Role::MutedLine, arc);
        self.scene.arrowhead(Role::MutedLine, self.at(end - 1.2 / radius, inside), to);
    }
}

/// A stroke through `(x, y)` that reaches `(dx, dy)` each way.
pub fn slash((x, y): Point, dx: f64, dy: f64) -> [Segment; 2] {
    [Segment::Move((x - dx, y - dy)), Segment::Line((x + dx, y + dy))]
}
