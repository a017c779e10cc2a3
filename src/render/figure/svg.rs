//! The one SVG writer.

use std::borrow::Cow;
use std::fmt;

use super::chart;
use super::palette::{PAPER, Paint};
use crate::base::{Lang, Result};
use crate::content::{Anchor, Art, Figure, Layer, Point, Role, Scene, Segment, Shape};
use crate::render::{escape_xml, put};

/// The last named font is the one that is compiled in, for PDF.
const FONTS: &str = "Helvetica, Arial, Libertinus Serif, sans-serif";
const OFFICE_FONTS: &str = "Arial, Libertinus Serif, sans-serif";

pub fn scene_of(figure: &Figure, lang: Lang) -> Result<Cow<'_, Scene>> {
    Ok(match &figure.art {
        Art::Scene(scene) => Cow::Borrowed(scene),
        Art::Chart(chart) => Cow::Owned(chart::scene(chart, lang)?),
    })
}

/// An `<svg>` for a page, whose styles colour it.
pub fn inline(figure: &Figure, lang: Lang) -> Result<String> {
    let scene = scene_of(figure, lang)?;
    let mut svg = opening(&scene, &figure.alt);
    svg.extend(scene.layers().map(layer));
    Ok(svg + "</svg>")
}

/// The start tag of an `<svg>` for a page.
pub fn opening(scene: &Scene, alt: &str) -> String {
    let (alt, width) = (escape_xml(alt), Number(scene.width));
    let mut svg = format!("<svg class=\"art\" style=\"--width:{width}px\" aria-label=\"{alt}\"");
    put_frame(&mut svg, scene);
    svg
}

/// Some of the inside of an `<svg>` for a page, where scripts tell its pieces apart by their keys.
pub fn layer((key, shapes): Layer) -> String {
    let mut svg = String::new();
    put_shapes(&mut svg, shapes);
    match key {
        Some(key) => format!("<g data-key=\"{}\">{svg}</g>", escape_xml(key)),
        None => svg,
    }
}

/// A file of its own. It has a background, so that it also reads on a dark page.
pub fn file(figure: &Figure, lang: Lang) -> Result<String> {
    let scene = scene_of(figure, lang)?;
    let mut svg = format!("<svg xmlns=\"http://www.w3.org/2000/svg\" xml:lang=\"{}\"", lang.tag());
    put_frame(&mut svg, &scene);
    put!(svg, "<title>{}</title>", escape_xml(&figure.alt));
    put!(svg, "<desc>{}</desc>", escape_xml(&figure.caption));
    put!(svg, "<rect width=\"100%\" height=\"100%\" rx=\"6\" fill=\"{}\"/>", PAPER.light);
    put_shapes(&mut svg, &scene.shapes);
    Ok(svg + "</svg>\n")
}

/// The shapes alone, for a PDF, so that equal pictures make equal files.
#[cfg(feature = "pdf")]
pub fn bare(scene: &Scene) -> String {
    // A font that the user adds must not change the figures.
    printed(scene, "Libertinus Serif", "")
}

/// Likewise for another program's document, whose page may be dark.
pub fn on_white(scene: &Scene) -> String {
    let (width, height) = (Number(scene.width), Number(scene.height));
    let ground = format!("<rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>", PAPER.light);
    printed(scene, OFFICE_FONTS, &ground)
}

/// Some shapes of such a picture, to be drawn over the rest.
pub(super) fn part(shapes: Vec<(Role, Shape)>) -> String {
    printed(&Scene { shapes, ..Scene::new(1.0, 1.0) }, OFFICE_FONTS, "")
}

/// A scene enlarged to a size in whole pixels, which rounding cannot then change.
pub(super) fn for_pixels(scene: &Scene, (width, height): Point) -> String {
    let mut svg = String::from("<svg xmlns=\"http://www.w3.org/2000/svg\"");
    put_frame(&mut svg, &Scene::new(width, height));
    put!(svg, "<rect width=\"100%\" height=\"100%\" fill=\"{}\"/>", PAPER.light);
    put!(svg, "<g transform=\"scale({})\">", width / scene.width);
    put_shapes(&mut svg, &scene.shapes);
    svg + "</g></svg>"
}

fn printed(scene: &Scene, fonts: &str, ground: &str) -> String {
    let mut svg = String::from("<svg xmlns=\"http://www.w3.org/2000/svg\"");
    put_frame(&mut svg, scene);
    svg = svg.replace(FONTS, fonts) + ground;
    put_shapes(&mut svg, &scene.shapes);
    // A copier drops the palest lines, and with them the cells of a grid.
    let stroke = |colour: super::palette::Colour| format!("stroke=\"{}\"", colour.light);
    svg.replace(&stroke(super::palette::RULE), &stroke(super::palette::SUPPORT)) + "</svg>"
}

fn put_frame(mut svg: &mut String, scene: &Scene) {
    let (width, height) = (Number(scene.width), Number(scene.height));
    put!(
        svg,
        " role=\"img\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\""
    );
    put!(svg, " font-family=\"{FONTS}\" text-anchor=\"middle\"");
    *svg += " stroke-linecap=\"round\" stroke-linejoin=\"round\">";
}

fn put_shapes(mut svg: &mut String, shapes: &[(Role, Shape)]) {
    let role_of = |(role, shape): &(Role, Shape)| match (shape, Paint::of(*role).stroke) {
        // Outlined letters would blur.
        (Shape::Text { .. }, Some(_)) => Role::Ink,
        _ => *role,
    };
    for group in shapes.chunk_by(|a, b| role_of(a) == role_of(b)) {
        let paint = Paint::of(role_of(&group[0]));
        let fill = paint.fill.map_or("none", |colour| colour.light);
        put!(svg, "<g class=\"{}\" fill=\"{fill}\"", paint.class);
        if let Some((colour, width)) = paint.stroke {
            put!(svg, " stroke=\"{}\" stroke-width=\"{width}\"", colour.light);
        }
        *svg += if paint.dashed { " stroke-dasharray=\"4 3\">" } else { ">" };
        for (_, shape) in group {
            put_shape(svg, shape);
        }
        *svg += "</g>";
    }
}

fn put_shape(svg: &mut String, shape: &Shape) {
    match *shape {
        Shape::Rect { at: (x, y), size: (width, height), corner } => {
            put_numbers(svg, [("<rect x=\"", x), ("\" y=\"", y)]);
            put_numbers(svg, [("\" width=\"", width), ("\" height=\"", height)]);
            if corner > 0.0 {
                put_numbers(svg, [("\" rx=\"", corner)]);
            }
            *svg += "\"/>";
        }
        Shape::Circle { centre: (x, y), radius } => {
            put_numbers(svg, [("<circle cx=\"", x), ("\" cy=\"", y), ("\" r=\"", radius)]);
            *svg += "\"/>";
        }
        Shape::Path(ref segments) => {
            *svg += "<path d=\"";
            segments.iter().for_each(|segment| put_segment(svg, segment));
            *svg += "\"/>";
        }
        Shape::Text { at: (x, y), ref text, ref font } => {
            // Not every viewer knows `dominant-baseline`, so the baseline is placed here.
            let y = y + 0.35 * font.size;
            put_numbers(svg, [("<text x=\"", x), ("\" y=\"", y), ("\" font-size=\"", font.size)]);
            *svg += if font.bold { "\" font-weight=\"bold\"" } else { "\"" };
            *svg += match font.anchor {
                Anchor::Start => " text-anchor=\"start\">",
                Anchor::Middle => ">",
                Anchor::End => " text-anchor=\"end\">",
            };
            svg.extend([&escape_xml(text), "</text>"]);
        }
    }
}

fn put_segment(svg: &mut String, segment: &Segment) {
    match *segment {
        Segment::Move((x, y)) => put_numbers(svg, [("M", x), (" ", y)]),
        Segment::Line((x, y)) => put_numbers(svg, [("L", x), (" ", y)]),
        Segment::Curve(control, (x, y)) => {
            put_numbers(svg, [("Q", control.0), (" ", control.1), (" ", x), (" ", y)]);
        }
        Segment::Arc { radius, to: (x, y) } => {
            put_numbers(svg, [("A", radius), (" ", radius), (" 0 0 1 ", x), (" ", y)]);
        }
        Segment::Close => svg.push('Z'),
    }
}

/// A length to a tenth of a pixel, which also hides how each machine rounds a sine.
pub struct Number(pub f64);

impl Number {
    /// Figures are mostly numbers, and this is several times quicker than `write!`.
    fn put(&self, svg: &mut String) {
        let tenths = (self.0 * 10.0 + 0.5001).floor() as i64;
        if tenths < 0 {
            svg.push('-');
        }
        *svg += itoa::Buffer::new().format(tenths.unsigned_abs() / 10);
        if let digit @ 1.. = (tenths.unsigned_abs() % 10) as u8 {
            svg.extend(['.', char::from(b'0' + digit)]);
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.put(&mut text);
        f.write_str(&text)
    }
}

/// Each number after its text.
fn put_numbers<const N: usize>(svg: &mut String, parts: [(&str, f64); N]) {
    for (text, number) in parts {
        *svg += text;
        Number(number).put(svg);
    }
}
