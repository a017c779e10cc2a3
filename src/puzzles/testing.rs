//! What the tests of every puzzle's exercises check alike.

use crate::content::{Art, Block, Cell, Exercise, Place};

/// Each gap and each answer has its field, and each picture is at most `height` high.
pub fn assert_well_formed(Exercise { question, solution }: &Exercise, height: f64) {
    assert!(solution.steps.len() >= 2 && !solution.brief.is_empty());
    assert_eq!(question.fields.len(), solution.expected.len());
    assert!(solution.mistakes.iter().all(|slip| slip.given.len() == question.fields.len()));
    let mut blanks = 0;
    for aid in &question.aids {
        match aid {
            Block::Table { grid, .. } => {
                let cells = grid.rows.iter().flat_map(|row| &row.cells);
                blanks += cells.filter(|cell| **cell == Cell::Blank).count();
            }
            Block::Figure { figure, .. } => {
                let Art::Scene(scene) = &figure.art else { panic!("a chart as an aid") };
                assert!(scene.width <= 640.0 && scene.height <= height);
            }
            other => panic!("unexpected aid {other:?}"),
        }
    }
    assert_eq!(question.fields.iter().filter(|field| field.place == Place::Blank).count(), blanks);
}
