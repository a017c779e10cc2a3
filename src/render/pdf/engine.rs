//! Running Typst on files that are held in memory. It can reach no others.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Duration, NativeElement, Smart, Value};
use typst::introspection::{Introspector, MetadataElem};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World};
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::fonts::Fonts;
use crate::base::{Error, Result, failure, problem};
use crate::content::OnTypstInput;

pub const MAIN: &str = "main.typ";

/// Typst panics when a process has named more than 65,535 files.
const MOST_FILES: usize = 60_000;

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));

/// All that Typst reads to make one PDF.
pub struct TypstInput {
    /// `main.typ`, the theme's `.typ` files and the figures, by name.
    pub files: BTreeMap<String, String>,
    /// The teacher's own images, by name.
    pub(super) images: BTreeMap<String, Arc<[u8]>>,
    pub(super) fonts: Fonts,
    pub(super) on_input: Option<OnTypstInput>,
}

impl TypstInput {
    pub fn compile(&self, name: &str) -> Result<Vec<u8>> {
        self.lay_out(name)?.pdf()
    }

    /// `name` tells this input from the others of a run.
    pub fn lay_out(&self, name: &str) -> Result<Pages> {
        if let Some(show) = self.on_input {
            let texts = self.files.iter().map(|(file, text)| (file, text.as_bytes()));
            let mut files = texts.chain(self.images.iter().map(|(file, bytes)| (file, &**bytes)));
            files.try_for_each(|(file, bytes)| show(&format!("{name}/{file}"), bytes))?;
        }
        if self.files.len() > MOST_FILES {
            return Err(problem!("pdf-too-many-figures", limit = MOST_FILES));
        }
        typst::compile(&Sandbox::new(self)?).output.map(Pages).map_err(|all| first_of(&all))
    }
}

/// A document that is laid out.
pub struct Pages(PagedDocument);

impl Pages {
    pub fn count(&self) -> usize {
        self.0.pages().len()
    }

    /// The whole numbers that the layout reports with `metadata`.
    pub fn reported(&self) -> impl Iterator<Item = i64> {
        let found = self.0.introspector().query(&MetadataElem::ELEM.select());
        found.into_iter().filter_map(|each| match each.to_packed::<MetadataElem>()?.value {
            Value::Int(number) => Some(number),
            _ => None,
        })
    }

    /// Each has in `data-questions` how far down it each question starts, as a share of its height.
    pub fn svgs(&self) -> Vec<String> {
        let introspector = self.0.introspector();
        let marks = introspector.query(&MetadataElem::ELEM.select());
        let marks =
            marks.iter().filter(|it| it.label().is_some_and(|it| &*it.resolve() == "question"));
        let starts = Vec::from_iter(marks.filter_map(|it| introspector.position(it.location()?)));
        let svg = |(page, number): (&typst_layout::Page, usize)| {
            let here = starts.iter().filter(|start| start.page.get() == number);
            let shares = here.map(|start| format!("{:.3}", start.point.y / page.frame.height()));
            let start = format!("<svg data-questions=\"{}\"", Vec::from_iter(shares).join(" "));
            let svg = typst_svg::svg(page, &Default::default()).replacen("<svg", &start, 1);
            without_symbols(&svg)
        };
        self.0.pages().iter().zip(1..).map(svg).collect()
    }

    /// PDF/UA-1, with no date in it.
    pub fn pdf(&self) -> Result<Vec<u8>> {
        let standards = PdfStandards::new(&[PdfStandard::Ua_1])
            .map_err(|cause| cannot_make(cause.message()))?;
        let creator = Smart::Custom(Some("Passo".to_owned()));
        let options = PdfOptions { standards, creator, ..PdfOptions::default() };
        typst_pdf::pdf(&self.0, &options).map_err(|all| first_of(&all))
    }
}

/// A browser sets up a viewport for each use of a symbol, but none for a glyph that is a bare path.
fn without_symbols(svg: &str) -> String {
    let bare = |symbol: &str| {
        let (id, rest) = symbol.split_once(" overflow=\"visible\"><path")?;
        let (path, rest) = rest.split_once("></symbol>").filter(|(it, _)| !it.contains('<'))?;
        Some(format!("<path{id}{path}>{rest}"))
    };
    let mut pieces = svg.split("<symbol");
    let before = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(before, |all, it| all + &bare(it).unwrap_or_else(|| format!("<symbol{it}")))
}

/// Drops all that Typst remembers of the documents that it has set.
pub fn free_memory() {
    forget(0);
}

/// Drops what Typst has had no use for in the last `calls` of this function.
pub fn forget(calls: usize) {
    typst::comemo::evict(calls);
}

fn first_of(diagnostics: &[SourceDiagnostic]) -> Error {
    cannot_make(diagnostics.first().map_or("", |first| first.message.as_str()))
}

pub fn cannot_make(cause: &str) -> Error {
    failure!("pdf-failed", cause)
}

struct Sandbox<'a> {
    fonts: &'a Fonts,
    book: LazyHash<FontBook>,
    main: FileId,
    sources: BTreeMap<&'a str, Source>,
    figures: BTreeMap<&'a str, Bytes>,
}

impl<'a> Sandbox<'a> {
    fn new(input: &'a TypstInput) -> Result<Self> {
        let (mut sources, mut figures) = (BTreeMap::new(), BTreeMap::new());
        for (name, text) in &input.files {
            if name.ends_with(".typ") {
                sources.insert(name.as_str(), Source::new(file_id(name)?, text.clone()));
            } else {
                figures.insert(name.as_str(), Bytes::from_string(text.clone()));
            }
        }
        for (name, bytes) in &input.images {
            figures.insert(name.as_str(), Bytes::new(bytes.clone()));
        }
        let book = LazyHash::new(FontBook::from_fonts(&input.fonts.0));
        Ok(Self { fonts: &input.fonts, book, main: file_id(MAIN)?, sources, figures })
    }
}

fn file_id(name: &str) -> Result<FileId> {
    let path = VirtualPath::new(name).map_err(|cause| cannot_make(&cause.to_string()))?;
    Ok(RootedPath::new(VirtualRoot::Project, path).intern())
}

fn look_up<T: Clone>(files: &BTreeMap<&str, T>, id: FileId) -> FileResult<T> {
    let name = id.vpath().get_without_slash();
    let found = files.get(name).filter(|_| matches!(id.root(), VirtualRoot::Project));
    found.cloned().ok_or_else(|| FileError::NotFound(name.into()))
}

impl World for Sandbox<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.book
    }

    fn main(&self) -> FileId {
        self.main
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        look_up(&self.sources, id)
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        look_up(&self.figures, id)
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.0.get(index).cloned()
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::without_symbols;

    #[test]
    fn only_a_glyph_of_one_outline_becomes_a_path() {
        let symbol = |id, body| format!("<symbol id=\"{id}\" overflow=\"visible\">{body}</symbol>");
        let coloured = symbol("b", "<path d=\"M1\"/><path d=\"M2\"/>");
        assert_eq!(
            without_symbols(&format!("<defs>{}{coloured}</defs>", symbol("a", "<path d=\"M0\"/>"))),
            format!("<defs><path id=\"a\" d=\"M0\"/>{coloured}</defs>")
        );
    }
}
