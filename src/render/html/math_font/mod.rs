//! The maths font, cut down to what one page shows, for a page that carries it.
//!
//! Every glyph keeps its number, so the font's tables need no change. Those that the page does
//! not show only lose their outlines.

mod cff;

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use ttf_parser::{Face, GlyphId, RawFace, Tag};

use crate::base::{Result, failure};
use crate::render::fonts;

/// Those beside the outlines, in the order of their names. `GSUB` would lead to emptied glyphs.
const KEPT_TABLES: [&[u8; 4]; 9] =
    [b"MATH", b"OS/2", b"cmap", b"head", b"hhea", b"hmtx", b"maxp", b"name", b"post"];

/// They are the same for every page, and slower to pack than its outlines.
static KEPT: LazyLock<Option<Vec<Table>>> = LazyLock::new(|| {
    let face = RawFace::parse(fonts::MATH, 0).ok()?;
    let packed = |name| Table::packed(name, face.table(Tag::from_bytes(name))?);
    KEPT_TABLES.into_iter().map(packed).collect()
});

struct Table {
    name: &'static [u8; 4],
    stored: Vec<u8>,
    /// Of its bytes before they were packed.
    length: usize,
    checksum: u32,
}

impl Table {
    fn packed(name: &'static [u8; 4], bytes: &[u8]) -> Option<Self> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
        let packed = encoder.write_all(bytes).and_then(|()| encoder.finish()).ok()?;
        let stored = if packed.len() < bytes.len() { packed } else { bytes.to_vec() };
        Some(Self { name, stored, length: bytes.len(), checksum: checksum(bytes) })
    }
}

/// A `data:` address of the font, with what `html` needs of it.
pub fn address_for(html: &str) -> Result<String> {
    let file = || {
        let face = Face::parse(fonts::MATH, 0).ok()?;
        let outlines = Table::packed(b"CFF ", &cff::table(&face, &glyphs(&face, html)))?;
        Some(woff(&Vec::from_iter([&outlines].into_iter().chain(KEPT.as_ref()?))))
    };
    let file = file().ok_or_else(|| failure!("unexplained"))?;
    Ok(format!("data:font/woff;base64,{}", BASE64_STANDARD.encode(file)))
}

/// Those of the page's signs, in every size that they stretch to.
fn glyphs(face: &Face, html: &str) -> BTreeSet<GlyphId> {
    // The browser itself draws a root's sign, and turns a lone letter into its italic.
    let unwritten = ['√', 'ℎ'].into_iter().chain('𝐴'..='𝑧').chain('𝛼'..='𝜔');
    let signs = html.chars().filter(|sign| !sign.is_ascii()).chain(' '..='~').chain(unwritten);
    let signs = BTreeSet::from_iter(signs);
    let mut glyphs =
        BTreeSet::from_iter(signs.into_iter().filter_map(|sign| face.glyph_index(sign)));
    let Some(sizes) = face.tables().math.and_then(|math| math.variants) else { return glyphs };
    for glyph in glyphs.clone() {
        let directions = [sizes.vertical_constructions, sizes.horizontal_constructions];
        for stretched in directions.iter().filter_map(|direction| direction.get(glyph)) {
            glyphs.extend(stretched.variants.into_iter().map(|size| size.variant_glyph));
            let parts = stretched.assembly.into_iter().flat_map(|assembly| assembly.parts);
            glyphs.extend(parts.map(|part| part.glyph_id));
        }
    }
    glyphs
}

/// The tables as a WOFF 1.0 file, in which each is compressed.
fn woff(tables: &[&Table]) -> Vec<u8> {
    let start = 44 + 20 * tables.len();
    let (mut directory, mut body) = (Vec::new(), Vec::new());
    let mut unpacked_size = 12 + 16 * tables.len();
    for Table { name, stored, length, checksum } in tables {
        directory.extend(*name);
        directory.extend([start + body.len(), stored.len(), *length].map(long).as_flattened());
        directory.extend(checksum.to_be_bytes());
        body.extend(stored);
        body.resize(body.len().next_multiple_of(4), 0);
        unpacked_size += length.next_multiple_of(4);
    }
    let mut header = b"wOFFOTTO".to_vec();
    header.extend(long(start + body.len()));
    header.extend((tables.len() as u16).to_be_bytes());
    header.extend([0, 0]);
    header.extend(long(unpacked_size));
    header.resize(44, 0);
    [header, directory, body].concat()
}

fn long(number: usize) -> [u8; 4] {
    (number as u32).to_be_bytes()
}

fn checksum(table: &[u8]) -> u32 {
    let word = |bytes: &[u8]| {
        u32::from_be_bytes(std::array::from_fn(|place| bytes.get(place).copied().unwrap_or(0)))
    };
    table.chunks(4).map(word).fold(0, u32::wrapping_add)
}
