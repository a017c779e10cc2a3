//! PDF, by Typst. A [`Writer`] turns blocks into calls of the theme's `.typ` files, which makes
//! a [`TypstInput`]; compiling that gives a tagged PDF.

mod code;
mod engine;
mod figures;
mod fonts;
mod grid;
mod inlines;
mod join;
mod key;
mod lanes;
mod lesson;
mod listing;
mod math;
mod question;
mod renderer;
mod results;
mod sheets;
mod table;
#[cfg(test)]
mod tests;
mod volumes;
mod writer;

pub use engine::{TypstInput, forget};
pub use fonts::faces;
pub use grid::grid;
#[cfg(test)]
pub use lesson::input;
pub use renderer::FORMAT;
pub use results::results_files;
pub use sheets::unprintable_names;
pub use volumes::pictures;
use writer::Writer;
