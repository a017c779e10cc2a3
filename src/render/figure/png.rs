//! A figure as pixels, lettered with the compiled-in fonts alone.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{Options, Tree};
use ttf_parser::Face;

use crate::base::{Error, Result, failure, problem};
use crate::render::fonts;

/// Sharp across a slide or a printed page.
const DEFAULT_WIDTH: u32 = 1600;
pub const MIN_WIDTH: u32 = 16;
pub const MAX_SIDE: u32 = 8000;

static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut all = Database::new();
    for data in fonts::ALL {
        all.load_font_source(Source::Binary(Arc::new(data)));
    }
    // A teacher's drawing names fonts that are not here, and would otherwise lose its words.
    all.set_serif_family("Libertinus Serif");
    Arc::new(all)
});

/// The picture of a file from [`super::svg::file`]. Its height follows from its width.
pub fn of_svg(svg: &str, width: Option<u32>) -> Result<Vec<u8>> {
    pixmap(svg, width)?.encode_png().map_err(failed)
}

pub(super) fn pixmap(svg: &str, width: Option<u32>) -> Result<Pixmap> {
    let tree = tree_of(svg)?;
    let (mut picture, scale) = canvas((tree.size().width(), tree.size().height()), width)?;
    resvg::render(&tree, scale, &mut picture.as_mut());
    Ok(picture)
}

/// An empty picture for a drawing of this size, and the scale at which that fills it.
pub(super) fn canvas(
    (across, down): (f32, f32),
    width: Option<u32>,
) -> Result<(Pixmap, Transform)> {
    let (width, height) = pixels(f64::from(down) / f64::from(across), width)?;
    let picture = Pixmap::new(width, height).ok_or_else(|| failure!("figure-empty"))?;
    Ok((picture, Transform::from_scale(width as f32 / across, height as f32 / down)))
}

/// The width of `text` in the figures' font, in multiples of its size.
pub(super) fn ems(text: &str) -> f64 {
    static FACE: LazyLock<Option<Face>> = LazyLock::new(|| Face::parse(fonts::SERIF, 0).ok());
    let width = |letter| {
        let face = FACE.as_ref()?;
        let advance = face.glyph_hor_advance(face.glyph_index(letter)?)?;
        Some(f64::from(advance) / f64::from(face.units_per_em()))
    };
    text.chars().map(|letter| width(letter).unwrap_or(1.0)).sum()
}

/// The natural width and height of an SVG file, in pixels.
pub fn size_of(svg: &str) -> Result<(f64, f64)> {
    tree_of(svg).map(|tree| (tree.size().width().into(), tree.size().height().into()))
}

pub(super) fn tree_of(svg: &str) -> Result<Tree> {
    Tree::from_str(svg, &Options { fontdb: FONTS.clone(), ..Options::default() }).map_err(failed)
}

pub(super) fn failed(cause: impl ToString) -> Error {
    failure!("figure-not-drawn", cause = cause.to_string())
}

/// The width and height of a picture that is `tallness` times as high as it is wide.
fn pixels(tallness: f64, width: Option<u32>) -> Result<(u32, u32)> {
    let widest = ((f64::from(MAX_SIDE) / tallness) as u32).max(1);
    let width = width.unwrap_or(DEFAULT_WIDTH.min(widest));
    if width > widest {
        return Err(problem!("png-too-tall", limit = MAX_SIDE, widest = widest.to_string()));
    }
    Ok((width, ((f64::from(width) * tallness).round() as u32).clamp(1, MAX_SIDE)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tall_figure_narrows_by_default_and_is_refused_at_a_chosen_width() {
        assert_eq!(pixels(0.5, None).unwrap(), (1600, 800));
        assert_eq!(pixels(10.0, None).unwrap(), (800, 8000));
        assert_eq!(pixels(10.0, Some(800)).unwrap(), (800, 8000));
        assert!(pixels(10.0, Some(801)).is_err());
    }
}
