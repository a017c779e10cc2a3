//! Turning a class set into files.

use std::ops::Range;
use std::path::Path;

use rayon::prelude::*;

use super::keys::Keys;
use super::set::Variant;
use super::{ClassSet, Topic};
use crate::content::{Document, Exercise, Handout, Print, Section, Sheet};
use crate::course::Format;
use crate::error::Result;
use crate::lesson::Library;
use crate::locale::{Words, say};
use crate::output::safe_name;
use crate::render::export::Delimited;
use crate::render::html::{Surroundings, Theme};
use crate::render::markdown::{self, Markdown};
#[cfg(feature = "pdf")]
use crate::render::pdf;

/// The names of the two documents, without their extensions.
pub const SHEETS: &str = "worksheets";
pub const KEYS: &str = "answers";
const SPLIT_FOLDER: &str = "sheets/";
const FIGURE_FOLDER: &str = "figures/";

/// Typst needs about 2 MB for each question and its solution, so a PDF holds at most this many.
const QUESTIONS_IN_A_VOLUME: usize = 480;

type File = (String, Vec<u8>);

pub struct Press<'a> {
    pub library: &'a Library,
    pub theme: &'a Theme,
    pub formats: &'a [Format],
    pub print: &'a Print,
    /// Also a file for each pupil.
    pub split: bool,
    /// For a set that is part of a site, the way up to its root. Its sheets are called A, B, C.
    pub site_root: Option<&'a str>,
}

impl Press<'_> {
    /// Whether `path` is one that some class set may have.
    pub fn may_write(path: &str) -> bool {
        let stem = path.split_once(['.', '-']).map_or(path, |(stem, _)| stem);
        let folders = [SHEETS, KEYS].map(|name| format!("{FIGURE_FOLDER}{name}/"));
        [SHEETS, KEYS].contains(&stem)
            || path.starts_with(SPLIT_FOLDER)
            || folders.iter().any(|folder| path.starts_with(folder))
    }

    /// Whether `folder` holds the keys of some class set.
    pub fn has_written_in(folder: &Path) -> bool {
        let extensions = Format::ALL.iter().map(|format| format.extension());
        extensions.chain(["json", "csv"]).any(|end| folder.join(format!("{KEYS}.{end}")).exists())
    }

    /// The sheets and the keys in each format, and the marking grid as CSV.
    pub fn files(&self, set: &ClassSet) -> Result<Vec<File>> {
        let words = &*self.library.words(set.lang, None)?;
        let exercises = in_order(set.variants.par_iter().map(|variant| self.write(set, variant)))?;
        let handout = self.handout(set, &exercises, words)?;
        let title =
            |topic: &Topic| self.say(set, *topic, &format!("exercise-{}-title", topic.kind.name));
        let titles = set.topics.iter().map(title).collect::<Result<_>>()?;
        let keys =
            Keys { handout: &handout, level: set.level, titles, exercises: &exercises, words };

        let mut grid = Vec::new();
        Delimited::csv(set.lang)
            .write(keys.grid(|exercise| exercise.solution.brief.clone()), &mut grid)?;
        let mut files = vec![(format!("{KEYS}.csv"), grid)];
        for &format in self.formats {
            let count = handout.sheets.len();
            let size = if format == Format::Pdf { volume_size(set) } else { count };
            for start in (0..count).step_by(size) {
                let suffix =
                    if start == 0 { String::new() } else { format!("-{}", start / size + 1) };
                files.extend(self.volume(
                    &keys,
                    start..count.min(start + size),
                    &suffix,
                    format,
                )?);
                #[cfg(feature = "pdf")]
                if size < count {
                    pdf::free_memory();
                }
            }
        }
        words.check()?;
        Ok(files)
    }

    fn write(&self, set: &ClassSet, variant: &Variant) -> Result<Vec<Exercise>> {
        let problems = set.topics.iter().zip(&variant.problems);
        problems
            .map(|(topic, problem)| {
                (topic.kind.write)(
                    &problem.params,
                    &*self.library.words(set.lang, Some(topic.puzzle))?,
                )
            })
            .collect()
    }

    /// One of the strings of a topic's puzzle.
    fn say(&self, set: &ClassSet, topic: Topic, key: &str) -> Result<String> {
        let words = self.library.words(set.lang, Some(topic.puzzle))?;
        let text = say!(words, key);
        words.check().map(|()| text)
    }

    fn handout(
        &self,
        set: &ClassSet,
        exercises: &[Vec<Exercise>],
        words: &Words,
    ) -> Result<Handout> {
        let mut puzzles = Vec::new();
        for topics in set.topics.chunk_by(|a, b| a.puzzle.name == b.puzzle.name) {
            let say = |key| self.say(set, topics[0], key);
            puzzles.push((say("puzzle-name")?, say("sheet-rules")?, topics.len()));
        }
        let sheet = |(variant, exercises): (&Variant, &Vec<Exercise>)| {
            let mut questions = exercises.iter().map(|exercise| exercise.question.clone());
            let section = |(title, rules, count): (String, String, usize)| Section {
                title,
                rules,
                questions: questions.by_ref().take(count).collect(),
            };
            let has_letters = self.site_root.is_some() && set.variants.len() <= ('A'..='Z').count();
            let letter = ('A'..='Z').nth(variant.number - 1).filter(|_| has_letters);
            Sheet {
                label: letter.map_or(variant.number.to_string(), String::from),
                code: variant.code.clone(),
                name: variant.name.clone(),
                sections: puzzles.iter().cloned().map(section).collect(),
            }
        };
        let title = set.title.clone().unwrap_or_else(|| match &puzzles[..] {
            [(only, ..)] => only.clone(),
            _ => say!(words, "sheet-title"),
        });
        let sheets = set.variants.iter().zip(exercises).map(sheet).collect();
        Ok(Handout { lang: set.lang, title, school: set.school.clone(), sheets })
    }

    /// The sheets in `range` and their keys, in files whose names end with `suffix`.
    fn volume(
        &self,
        keys: &Keys,
        range: Range<usize>,
        suffix: &str,
        format: Format,
    ) -> Result<Vec<File>> {
        let (whole, words) = (keys.handout, keys.words);
        let (handout, document) = (whole.part(&whole.sheets[range.clone()]), keys.document(range)?);
        let (sheets, keys) = rayon::join(
            || self.sheets(&format!("{SHEETS}{suffix}"), SHEETS, &handout, format, words),
            || self.keys(&format!("{KEYS}{suffix}"), &document, format, words),
        );
        let mut files = sheets?;
        files.extend(keys?);
        if self.split {
            let digits = whole.sheets.iter().map(|sheet| sheet.label.len()).fold(2, usize::max);
            files.extend(self.each_sheet(&handout, digits, format, words)?);
        }
        Ok(files)
    }

    fn each_sheet(
        &self,
        handout: &Handout,
        digits: usize,
        format: Format,
        words: &Words,
    ) -> Result<Vec<File>> {
        let files = in_order(handout.sheets.par_iter().map(|sheet| {
            let number = format!("{:0>digits$}", sheet.label);
            let stem =
                format!("{number}-{}", safe_name(sheet.name.as_ref().unwrap_or(&sheet.code)));
            self.sheets(&stem, &number, &handout.part(std::slice::from_ref(sheet)), format, words)
        }))?;
        let filed = |(path, bytes)| (format!("{SPLIT_FOLDER}{path}"), bytes);
        Ok(files.into_iter().flatten().map(filed).collect())
    }

    /// The file `stem`, whose figures, if they are files too, go in the subfolder `figures`.
    fn sheets(
        &self,
        stem: &str,
        figures: &str,
        handout: &Handout,
        format: Format,
        words: &Words,
    ) -> Result<Vec<File>> {
        let path = format!("{stem}.{}", format.extension());
        Ok(match format {
            #[cfg(feature = "pdf")]
            Format::Pdf => {
                vec![(
                    path,
                    pdf::handout(
                        &format!("{stem}-001"),
                        handout,
                        self.print,
                        &self.library.templates,
                        words,
                    )?,
                )]
            }
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => return Err(crate::course::without_pdf()),
            Format::Html => vec![(path, self.theme.handout(handout, self.print, words)?.into())],
            Format::Markdown => with_figures(
                path,
                markdown::handout(&format!("{FIGURE_FOLDER}{figures}"), handout, words)?,
            ),
        })
    }

    fn keys(
        &self,
        stem: &str,
        keys: &Document,
        format: Format,
        words: &Words,
    ) -> Result<Vec<File>> {
        let path = format!("{stem}.{}", format.extension());
        Ok(match format {
            #[cfg(feature = "pdf")]
            Format::Pdf => {
                vec![(
                    path,
                    pdf::document(
                        &format!("{stem}-001"),
                        keys,
                        self.print,
                        &self.library.templates,
                        words,
                    )?,
                )]
            }
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => return Err(crate::course::without_pdf()),
            Format::Html => {
                let root = self.site_root.unwrap_or_default().to_owned();
                let around = Surroundings { root, ..Surroundings::default() };
                vec![(path, self.theme.lesson(keys, &around, words)?.into())]
            }
            Format::Markdown => {
                let folder = format!("{FIGURE_FOLDER}{KEYS}");
                with_figures(path, markdown::document_with_figures_in(&folder, keys, words)?)
            }
        })
    }
}

/// The most sheets of `set` that go in one PDF.
pub fn volume_size(set: &ClassSet) -> usize {
    (QUESTIONS_IN_A_VOLUME / set.topics.len().max(1)).max(1)
}

fn with_figures(path: String, Markdown { text, figures }: Markdown) -> Vec<File> {
    figures.into_iter().chain([(path, text)]).map(|(path, text)| (path, text.into())).collect()
}

/// The results in order, or the first error in order, however the threads ran.
fn in_order<T: Send>(results: impl ParallelIterator<Item = Result<T>>) -> Result<Vec<T>> {
    results.collect::<Vec<_>>().into_iter().collect()
}
