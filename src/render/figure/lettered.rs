//! A scene as pixels on white. Shaping a label takes far longer than drawing it, and a class's
//! figures repeat the same few, so each is shaped once.

use std::sync::Arc;

use resvg::tiny_skia::{Color, Pixmap};
use resvg::usvg::Tree;

use super::{png, svg};
use crate::base::{Cache, Result};
use crate::content::{Role, Scene, Shape};

/// Each at the origin, by its SVG.
pub type Labels = Cache<String, Result<Arc<Tree>>>;

pub fn pixmap(scene: &Scene, width: Option<u32>, labels: &Labels) -> Result<Pixmap> {
    let (mut picture, scale) = png::canvas((scene.width as f32, scene.height as f32), width)?;
    picture.fill(Color::WHITE);
    let is_text = |(_, shape): &(Role, Shape)| matches!(shape, Shape::Text { .. });
    for run in scene.shapes.chunk_by(|one, next| !is_text(one) && !is_text(next)) {
        let (tree, (x, y)) = match run {
            [(role, Shape::Text { at, text, font })] => {
                let label = Shape::Text { at: (0.0, 0.0), text: text.clone(), font: *font };
                let svg = svg::part(vec![(*role, label)]);
                (labels.get(svg.clone(), || png::tree_of(&svg).map(Arc::new))?, *at)
            }
            _ => (Arc::new(png::tree_of(&svg::part(run.to_vec()))?), (0.0, 0.0)),
        };
        resvg::render(&tree, scale.pre_translate(x as f32, y as f32), &mut picture.as_mut());
    }
    Ok(picture)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Anchor, Font};

    #[test]
    fn it_looks_as_the_whole_svg_does_with_labels_repeated_and_covered() {
        let mut scene = Scene::new(200.0, 80.0);
        for (left, anchor) in [(30.0, Anchor::End), (80.0, Anchor::Middle), (130.0, Anchor::End)] {
            scene.circle(Role::Plain, (left, 30.0), 18.0);
            scene.text(Role::Ink, (left, 30.0), "AV", Font::sized(20.0).anchored(anchor));
            scene.text(Role::Active, (left, 64.0), "1<2", Font::sized(20.0).bold());
        }
        scene.rect(Role::Support, (70.0, 20.0), (12.0, 50.0), 0.0);
        let whole = png::pixmap(&svg::on_white(&scene), Some(300)).unwrap();
        let in_parts = pixmap(&scene, Some(300), &Labels::default()).unwrap();
        assert_eq!(whole.height(), in_parts.height());
        assert!(
            whole.data().iter().zip(in_parts.data()).all(|(one, other)| one.abs_diff(*other) < 32)
        );
    }
}
