//! PDF, by Typst. A [`Writer`] turns blocks into calls of the theme's `.typ` files, which makes
//! a [`Job`]; compiling that gives a tagged PDF.

mod engine;
mod figures;
mod fonts;
mod lesson;
mod listing;
mod math;
mod question;
mod sheets;
mod table;
#[cfg(test)]
mod tests;
mod widths;
mod writer;

pub use engine::Job;
pub use fonts::missing_glyph;
pub use lesson::job;
pub use sheets::{free_memory, handout};
use writer::Writer;

use crate::content::{Document, Print};
use crate::error::Result;
use crate::locale::Words;
use crate::templates::Templates;

/// A lesson, or a key. A document that numbers none of its figures, tables and exercises is set
/// compactly, with no contents and no section numbers.
pub fn document(
    name: &str,
    document: &Document,
    print: &Print,
    templates: &Templates,
    words: &Words,
) -> Result<Vec<u8>> {
    job(document, print, templates, words)?.compile(name)
}
