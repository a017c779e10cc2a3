//! The files of a site or a class set in HTML.

use std::sync::Arc;

use serde_json::{Value, json};

use super::blocks::unlinked;
use super::{MATH_FONT_PATH, Theme, theme_error};
use crate::base::{File, Result, Words};
use crate::content::Worksheets;
use crate::render::figure::svg;
use crate::render::links::{Card, Shelf, Surroundings};
use crate::render::set::papers::{ClassPapers, KEYS};
use crate::render::{Format, Page, RenderContext, Renderer, fonts};

pub const FORMAT: Format = Format {
    name: "html",
    lesson_file: Some("index.html"),
    sheets_file: Some("worksheets.html"),
    is_linked: true,
    has_companions: true,
    load: |templates| Ok(Arc::new(Theme::load(templates)?)),
};

impl Renderer for Theme {
    fn format(&self) -> Format {
        FORMAT
    }

    fn page(&self, page: &Page, context: RenderContext) -> Result<Vec<File>> {
        let html = self.lesson(page.document, &page.around, context.words)?;
        Ok(vec![(page.file_name.to_owned(), html.into())])
    }

    fn class_set(&self, set: &ClassPapers, context: RenderContext) -> Result<Vec<File>> {
        let sheets = |stem: &str, _: &str, worksheets: &Worksheets| {
            let html = self.worksheets(worksheets, context.print, context.words)?;
            Ok(vec![(format!("{stem}.html"), html.into())])
        };
        set.sheets_and_key(sheets, |key| {
            let root = set.site_root.unwrap_or_default().to_owned();
            let around = Surroundings { root, ..Surroundings::default() };
            Ok(vec![(format!("{KEYS}.html"), self.lesson(key, &around, context.words)?.into())])
        })
    }

    fn front_page(
        &self,
        shelves: &[Shelf],
        around: &Surroundings,
        words: &Words,
    ) -> Result<Option<String>> {
        let titles: Vec<&str> = shelves.iter().map(|shelf| shelf.title.as_str()).collect();
        let mut context = self.context(&titles.join(" · "), around, words);
        context.insert("description", shelves.first().map_or("", |shelf| &shelf.about));
        context.insert("shelves", &shelves.iter().map(shelf).collect::<Result<Vec<_>>>()?);
        self.tera.render("front.html", &context).map(Some).map_err(theme_error)
    }

    fn assets(&self) -> Result<Vec<File>> {
        Ok(vec![
            (MATH_FONT_PATH.to_owned(), fonts::MATH.to_vec()),
            ("assets/math-LICENSE.txt".to_owned(), include_bytes!("font_licence.txt").to_vec()),
        ])
    }
}

fn shelf(Shelf { lang, title, about, home, by_topic, areas, cards }: &Shelf) -> Result<Value> {
    let cards: Vec<_> = cards.iter().map(card).collect::<Result<_>>()?;
    Ok(json!({
        "lang": lang.tag(),
        "title": title,
        "about": about,
        "home": home,
        "by_topic": by_topic,
        "areas": areas,
        "cards": cards,
    }))
}

fn card(Card { lesson, href, more }: &Card) -> Result<Value> {
    let cover = lesson.cover().map(|figure| svg::inline(figure, lesson.lang));
    let cover = cover.transpose()?.unwrap_or_default();
    let (title, opening) = (unlinked(&lesson.title)?, unlinked(lesson.opening())?);
    Ok(json!({ "href": href, "title": title, "opening": opening, "cover": cover, "more": more }))
}
