//! The files of a site or a class set in PDF.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::fonts::Fonts;
use super::{lesson, volumes};
use crate::base::{File, Result};
use crate::content::{Document, Print};
use crate::render::set::papers::{ClassPapers, KEYS, SHEETS, SPLIT_FOLDER};
use crate::render::{Format, Page, RenderContext, Renderer, markdown};

pub const FORMAT: Format = Format {
    name: "pdf",
    lesson_file: Some("lesson.pdf"),
    sheets_file: Some("worksheets.pdf"),
    is_linked: false,
    has_companions: true,
    load: |_| Ok(Arc::new(PdfRenderer)),
};

struct PdfRenderer;

impl Renderer for PdfRenderer {
    fn format(&self) -> Format {
        FORMAT
    }

    fn page(&self, page: &Page, context: RenderContext) -> Result<Vec<File>> {
        let stem = page.file_name.trim_end_matches(".pdf");
        let name = format!("{stem}-{}", page.folder.trim_end_matches('/').replace('/', "-"));
        let pdf = lesson::page_input(page, context)?.compile(&name)?;
        Ok(vec![(page.file_name.to_owned(), pdf)])
    }

    fn class_set(&self, set: &ClassPapers, context: RenderContext) -> Result<Vec<File>> {
        let all = set.keys.worksheets;
        let (done, total) = (AtomicUsize::new(0), all.sheets.len() * if set.split { 2 } else { 1 });
        let on_done = |count| {
            let done = done.fetch_add(count, Ordering::Relaxed) + count;
            (set.on_progress)(done as u64, total as u64);
        };
        let names = [SHEETS, KEYS].map(|stem| set.unique(stem));
        let [sheets, key] = volumes::class_set(names, &set.keys, context, on_done)?;
        let mut files = vec![(format!("{SHEETS}.pdf"), sheets), (format!("{KEYS}.pdf"), key)];
        if set.split {
            let stems: Vec<String> = all.sheets.iter().map(|sheet| set.stem(sheet)).collect();
            let paths = stems.iter().map(|stem| format!("{SPLIT_FOLDER}{stem}.pdf"));
            files.extend(paths.zip(volumes::each_sheet(&stems, all, context, on_done)?));
        }
        Ok(files)
    }

    fn draws_emoji(&self, emoji: &str, print: &Print) -> bool {
        Fonts::load(print).is_ok_and(|fonts| fonts.draws(emoji))
    }

    fn has_every_glyph(&self, document: &Document, context: RenderContext) -> Result<bool> {
        let text = markdown::document(document, context.words)?.text;
        Ok(Fonts::load(context.print)?.missing(&text).is_none())
    }
}
