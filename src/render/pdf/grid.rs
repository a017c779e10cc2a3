//! The marking grid alone, set by `grid.typ`.

mod fit;

use std::ops::Range;

use super::code::{array, points};
use super::fonts::Fonts;
use super::join::join;
use super::lanes::{Load, numbered};
use super::{TypstInput, Writer};
use crate::base::{Error, Result, problem, say, shorten};
use crate::content::Figure;
use crate::render::set::keys::thumbnail::thumbnail;
use crate::render::set::keys::{Asked, Keys, Marked, NOT_ASKED, in_tables};
use crate::render::set::papers::{ClassPapers, GRID};
use crate::render::set::retelling::cut;
use crate::render::{RenderContext, put};
use fit::{Fit, GridAnswer};

/// Typst's memory grows with its document, so it is given this many answers at a time.
const ANSWERS_IN_A_VOLUME: usize = 1200;

/// In characters: a heading has three lines.
const LONGEST_TITLE: usize = 26;

/// The PDF, and a warning if it lacks some characters.
pub fn grid(papers: &ClassPapers, context: RenderContext) -> Result<(Vec<u8>, Option<Error>)> {
    let keys = &papers.keys;
    let (sheets, marked) = (keys.different_sheets(), keys.asked_columns());
    let (count, size) = (sheets.len(), ANSWERS_IN_A_VOLUME / marked.len().max(1));
    let mut grid = Grid { keys, sheets, marked, fonts: Fonts::load(context.print)?, warning: None };
    let (mut volumes, mut pages_before) = (Vec::new(), 0);
    for start in (0..count).step_by(size.max(1)) {
        if start > 0 {
            Load::Long.make_room();
        }
        let input = grid.input(start..count.min(start + size.max(1)), pages_before, context)?;
        let pages = input.lay_out(&numbered(&papers.unique("grid"), volumes.len()))?;
        pages_before += pages.count();
        volumes.push(pages.pdf()?);
    }
    Ok((join(volumes)?, grid.warning))
}

struct Grid<'a> {
    keys: &'a Keys<'a>,
    /// The index of each row's sheet.
    sheets: Vec<usize>,
    marked: Vec<Marked<'a>>,
    fonts: Fonts,
    warning: Option<Error>,
}

impl Grid<'_> {
    fn input(
        &mut self,
        rows: Range<usize>,
        pages_before: usize,
        RenderContext { print, templates, words }: RenderContext,
    ) -> Result<TypstInput> {
        let (keys, mut writer) = (self.keys, Writer::new(print, words)?);
        let title = say!(words, "key-grid-title", title = shorten(&keys.worksheets.title));
        let title = self.printable(&title);
        let mut source =
            format!("#import \"grid.typ\": *\n#show: setup.with({})\n", writer.setup(&title));
        let about = self.printable(&shorten(&keys.about().join(" · ")));
        let [title, about, note] = [title, about, keys.grid_note()].map(|it| writer.text(&it));
        put!(source, "#show: marking.with({title},{about},{note},{pages_before})\n");
        for columns in in_tables(self.marked.len()) {
            put!(source, "#{}\n", self.table(&mut writer, rows.clone(), columns)?);
        }
        if rows.end == self.sheets.len() {
            for (version, pupils) in keys.who_has_which() {
                let pupils = self.printable(&pupils);
                put!(source, "#who-has({},{})\n", writer.text(&version), writer.text(&pupils));
            }
        }
        writer.finish(&source, templates)
    }

    fn table(
        &mut self,
        writer: &mut Writer,
        rows: Range<usize>,
        marked: Range<usize>,
    ) -> Result<String> {
        let keys = self.keys;
        let (mut headings, mut columns) = (Vec::new(), Vec::new());
        for (heading, entries) in keys.owners() {
            headings.push(writer.text(&heading));
            let entries = entries[rows.clone()].iter().map(|it| GridAnswer::of(self.printable(it)));
            columns.push(Vec::from_iter(entries));
        }
        let of_pupil = columns.len();
        for index in marked {
            let column = &self.marked[index];
            let sheets = self.sheets[rows.clone()].iter();
            let tasks = Vec::from_iter(sheets.map(|sheet| keys.in_column(*sheet, column)));
            let worth = column.points.map(|points| points.in_words(keys.words));
            let (label, worth) =
                (writer.text(&column.label), writer.text_or_none(worth.as_deref()));
            let title = self.printable(&cut(column.title, LONGEST_TITLE));
            headings.push(format!("asked({label},{worth},{})", writer.text(&title)));
            columns.push(tasks.into_iter().map(|task| self.answer(task)).collect());
        }

        let fit = Fit::of(&columns, of_pupil);
        let mut cells = Vec::new();
        for row in 0..rows.len() {
            for (place, column) in columns.iter().enumerate() {
                cells.push(cell(writer, &column[row], place, &fit)?);
            }
        }
        let (widths, size) = (array(fit.widths.iter().copied().map(points)), points(fit.size));
        let (headings, cells, is_tight) = (array(headings), array(cells), fit.is_tight);
        Ok(format!("answer-table({widths},{of_pupil},{size},{is_tight},{headings},{cells})"))
    }

    fn answer(&mut self, task: Option<Asked>) -> GridAnswer {
        let Some(task) = task else { return GridAnswer::of(NOT_ASKED.to_owned()) };
        let text = self.printable(&self.keys.printed(task));
        GridAnswer { text, picture: thumbnail(task), is_open: task.question.is_open() }
    }

    /// Every set has a grid, even one that was asked for as a web page for the sake of its names.
    fn printable(&mut self, text: &str) -> String {
        let mut printable = text.to_owned();
        while let Some(character) = self.fonts.missing(&printable) {
            printable = printable.replace(character, "?");
            self.warning.get_or_insert_with(|| {
                problem!("grid-unprintable", file = GRID, character, text = shorten(text))
            });
        }
        printable
    }
}

fn cell(writer: &mut Writer, entry: &GridAnswer, column: usize, fit: &Fit) -> Result<String> {
    let text = writer.text(&fit.text(entry, column));
    let Some(picture) = &entry.picture else {
        return Ok(if entry.is_open { format!("for-reasons({text})") } else { text });
    };
    let figure = Figure::new(picture.scene.clone(), entry.text.clone(), String::new());
    let (image, _) = writer.picture(&figure, fit.scale(picture, column))?;
    Ok(if picture.needs_words { format!("drawn({image},{text})") } else { image })
}
