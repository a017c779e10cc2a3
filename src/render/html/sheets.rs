//! Worksheets as a page to print. The browser cuts it into pages, as its styles ask.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Surroundings, Theme, blocks, exercise, math_font, theme_error};
use crate::base::{Lang, Result, Words, distinct, say};
use crate::content::{Block, Layout, Print, Question, Sheet, Worksheets};
use crate::render::figure::svg;
use crate::render::layout::columns::{printed_blocks, spanning};
use crate::render::layout::question::{Aid, Arrangement, Boxed};

// In pixels, as `sheets.html` sets them on the narrower paper.
const PAGE_WIDTH: f64 = 680.0;
const TABLE_COLUMN: f64 = 80.0;
/// That of the PDF's font, if it were to take as much room as a browser's.
const TEXT_SIZE: f64 = 17.5;

const LARGE_PRINT: f64 = 1.4;
const ONE_SIDE: f64 = 0.84;

#[derive(Serialize)]
struct Numbered<'a> {
    heading: Option<&'a str>,
    rules: Option<&'a str>,
    question: String,
    beside: bool,
    /// Whether it stands in one of two columns.
    is_narrow: bool,
}

impl Theme {
    /// A page that has maths holds a font with its signs.
    pub fn worksheets(
        &self,
        worksheets: &Worksheets,
        print: &Print,
        words: &Words,
    ) -> Result<String> {
        let instructions = blocks::blocks(&worksheets.instructions, words)?;
        let has_maths = |html: &&str| html.contains("<math");
        let mut with_maths = String::from_iter(Some(&*instructions).filter(has_maths));
        let mut sheets = Vec::new();
        for sheet in &worksheets.sheets {
            let zoom = zoom(print.large || sheet.large, print.one_side);
            let items = items(worksheets, sheet, PAGE_WIDTH / zoom, print, words)?;
            with_maths.extend(items.iter().map(|item| &*item.question).filter(has_maths));
            sheets.push(view(worksheets, sheet, &items, zoom, words));
        }
        let labels = ["name", "roll", "class", "date", "score"];
        let labels = labels.map(|key| (key, say!(words, &format!("sheet-{key}"))));
        let mut context = self.context(&worksheets.title, &Surroundings::default(), words);
        let mut style = self.style.to_string();
        if !with_maths.is_empty() {
            let font = math_font::address_for(&with_maths)?;
            style += &format!("@font-face {{ font-family: \"Passo Math\"; src: url({font}); }}");
        }
        // In the styles, the page holds it once for all its sheets.
        if let Some(logo) = worksheets.head.described_logo(words) {
            style += &format!(".logo {{ content: url({}); }}", logo.data_url());
            context.insert("logo", &logo.alt);
        }
        context.insert("style", &style);
        context.insert("letterhead", &worksheets.head.letterhead());
        context.insert("instructions", &instructions);
        context.insert("is_single_sided", &print.single_sided);
        context.insert("sheets", &sheets);
        context.insert("school", &worksheets.head.byline(words));
        context.insert("class", worksheets.head.class.as_deref().unwrap_or_default());
        context.insert("date", worksheets.head.date.as_deref().unwrap_or_default());
        // A course's stored copy of the page has one total for all its sheets.
        let totals = distinct(worksheets.sheets.iter().map(|it| worksheets.total(it, words)));
        context.insert("total", if let [total] = &totals[..] { total } else { &None });
        context.insert("labels", &BTreeMap::from(labels));
        context.insert("paper", print.paper.name());
        context.insert("zoom", &zoom(print.large, print.one_side));
        self.tera.render("sheets.html", &context).map_err(theme_error)
    }
}

fn zoom(is_large: bool, is_one_side: bool) -> f64 {
    match (is_large, is_one_side) {
        (true, _) => LARGE_PRINT,
        (false, true) => ONE_SIDE,
        (false, false) => 1.0,
    }
}

fn view(
    worksheets: &Worksheets,
    sheet: &Sheet,
    items: &[Numbered],
    zoom: f64,
    words: &Words,
) -> Value {
    let head = &worksheets.head;
    let is_dated = head.class.is_some() || head.date.is_some();
    let has_columns = items.iter().any(|item| item.is_narrow);
    let total = worksheets.total(sheet, words);
    json!({
        "mark": sheet.mark(words),
        "name": sheet.name,
        "roll": sheet.roll.map(|roll| roll.to_string()),
        "is_filled": sheet.roll.is_some() || is_dated || total.is_some(),
        "total": total,
        "zoom": zoom,
        // A course's stored copy of the page reads its questions under these names.
        "pages": [{"items": items, "has_columns": has_columns, "sides": 1, "place": ""}],
    })
}

fn items<'a>(
    worksheets: &Worksheets,
    sheet: &'a Sheet,
    width: f64,
    print: &Print,
    words: &Words,
) -> Result<Vec<Numbered<'a>>> {
    let mut items = Vec::new();
    let spanning = spanning(sheet, print, words.lang)?;
    for ((number, opens, question), spans) in sheet.questions().zip(spanning) {
        // A browser cuts such a table short where the other formats fold it.
        let runs_across =
            |it: &Block| matches!(it, Block::Table { grid, .. } if grid.layout == Layout::Across);
        let is_narrow = !spans && !printed_blocks(question).into_iter().any(runs_across);
        let heading =
            opens.map(|section| &*section.title).filter(|title| *title != worksheets.title);
        let rules = opens.map(|section| &*section.rules).filter(|rules| !rules.is_empty());
        let beside = !is_narrow && has_aids_beside(question, width, words.lang)?;
        let worth = worksheets.worth(number, words);
        let question =
            exercise::question(&format!("{number}."), worth.as_deref(), question, words)?;
        items.push(Numbered { heading, rules, question, beside, is_narrow });
    }
    Ok(items)
}

fn has_aids_beside(question: &Question, line: f64, lang: Lang) -> Result<bool> {
    let measure = |aid: Aid| {
        let width = match aid {
            Aid::Figure(figure) => svg::scene_of(figure, lang)?.width,
            Aid::Caption(_) => 0.0,
            Aid::Table(_, grid) if grid.layout == Layout::Down => {
                grid.columns.len() as f64 * TABLE_COLUMN
            }
            Aid::Table(..) | Aid::Other(_) => line,
        };
        Ok(Boxed { code: String::new(), width })
    };
    Ok(Arrangement::of(question, (line, TEXT_SIZE), measure)?.beside.is_some())
}
