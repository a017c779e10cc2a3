//! Building a course: every lesson is written, then rendered in each format, in parallel.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::check::{self, each_once, refuse_any};
use super::companions::Companion;
use super::{Course, Entry, Format, OnProgress, Site, downloads, front, navigation, teachers};
use crate::content::Document;
use crate::error::{Error, Result};
use crate::lesson::{self, Lesson, Subject};
use crate::locale::Lang;
use crate::render::html::{self, Theme};
use crate::render::markdown;

pub(super) type File = (String, Vec<u8>);

/// A lesson, or one of its companion pages, in one language.
pub(super) struct Page<'a> {
    pub entry: &'a Entry,
    pub companion: Option<&'a Companion>,
    pub document: Document,
    warnings: Vec<Error>,
}

impl Page<'_> {
    /// Its folder, from that of its language.
    pub fn path(&self) -> String {
        let below = self.companion.map(|companion| format!("{}/", companion.name));
        format!("{}/{}", self.entry.slug, below.unwrap_or_default())
    }

    fn folder(&self) -> String {
        format!("{}/{}", self.document.lang.tag(), self.path())
    }

    /// Gives an error that has no place the nearest one known.
    fn blame(&self, error: Error) -> Error {
        match self.entry.text(self.document.lang) {
            Ok(source) => error.in_file(&source.name),
            Err(_) => self.entry.blame(error),
        }
    }

    pub fn has(&self, format: Format) -> bool {
        format != Format::Pdf || self.companion.is_none_or(|companion| companion.pdf)
    }

    pub fn file_name(&self, format: Format) -> String {
        match self.companion {
            Some(companion) if format == Format::Pdf => format!("{}.pdf", companion.name),
            _ => format.file_name(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Publish,
    /// PDFs are slow, so only those that may fail are set.
    Check,
}

pub(super) fn build(course: &Course, purpose: Purpose, on_progress: OnProgress) -> Result<Site> {
    let mut problems = Vec::new();
    let companions = |entry: &Entry| {
        let listed =
            entry.built_in_subject().map(|subject| Companion::all(&course.library, subject.puzzle));
        listed.transpose().map_err(|error| problems.push(error)).ok().flatten().unwrap_or_default()
    };
    let companions: Vec<_> = course.lessons.iter().map(companions).collect();
    let mut contents = Vec::new();
    for (entry, companions) in course.lessons.iter().zip(&companions) {
        let published =
            companions.iter().filter(|page| course.has_teachers_folder || !page.teachers);
        contents.push((entry, None));
        contents.extend(published.map(|companion| (entry, Some(companion))));
    }
    let mut wanted = pairs(&course.languages, &contents);
    if purpose == Purpose::Check {
        // A text that could not be read was reported with the course file.
        wanted.retain(|(lang, (entry, _))| {
            entry.own_text.as_ref().is_none_or(|texts| texts.contains_key(lang))
        });
    }
    let (done, total) = (AtomicU64::new(0), (wanted.len() * (1 + course.formats.len())) as u64);
    let tick = || on_progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);

    let pages = in_parallel(wanted, &mut problems, |(lang, &(entry, companion))| {
        write(course, entry, companion, *lang).inspect(|_| tick())
    });
    if purpose == Purpose::Publish {
        refuse_any(std::mem::take(&mut problems))?;
    }
    let theme = match Theme::load(&course.library.templates) {
        Ok(theme) => theme,
        Err(error) => {
            problems.push(error);
            return Err(each_once(&problems));
        }
    };
    let trusts_templates = purpose == Purpose::Check && !check::has_edited_templates(course);
    let rendered = in_parallel(pairs(&course.formats, &pages), &mut problems, |(format, page)| {
        let files = match format {
            Format::Pdf if trusts_templates && !check::may_fail_in_print(course, page) => {
                Ok(Vec::new())
            }
            _ => render(course, &theme, &pages, page, *format),
        };
        files.map_err(|error| page.blame(error)).inspect(|_| tick())
    });
    let mut warnings = course.library.templates.outdated_copies();
    let sheets = teachers::files(course, &theme, purpose, &mut warnings);
    let sheets = sheets.map_err(|error| problems.push(error)).unwrap_or_default();
    refuse_any(problems)?;

    let mut files: BTreeMap<_, _> = rendered.into_iter().flatten().collect();
    if course.formats.contains(&Format::Html) {
        files.insert(html::MATH_FONT_PATH.to_owned(), html::math_font()?.to_vec());
    }
    let best = Format::ALL.into_iter().find(|format| course.formats.contains(format));
    let mut entrance = best.map(Format::file_name).unwrap_or_default();
    let mut territory = vec![String::new()];
    if course.stands_alone || best == Some(Format::Pdf) {
        entrance.insert_str(0, &pages.first().map(Page::folder).unwrap_or_default());
    }
    if course.stands_alone {
        territory = pages.iter().map(Page::folder).collect();
    } else {
        files.extend(front::files(course, &theme, &pages)?);
    }
    files.extend(sheets);
    warnings.extend(course.library.warnings());
    warnings.extend(pages.into_iter().flat_map(|page| page.warnings));
    Ok(Site { files, territory, entrance, warnings })
}

fn pairs<'a, A, B>(outer: &'a [A], inner: &'a [B]) -> Vec<(&'a A, &'a B)> {
    outer.iter().flat_map(|a| inner.iter().map(move |b| (a, b))).collect()
}

/// The results in order, and the errors in order, however the threads ran.
fn in_parallel<T: Send, U: Send>(
    jobs: Vec<T>,
    problems: &mut Vec<Error>,
    work: impl Fn(T) -> Result<U> + Sync + Send,
) -> Vec<U> {
    let results: Vec<_> = jobs.into_par_iter().with_max_len(1).map(work).collect();
    results
        .into_iter()
        .filter_map(|result| result.map_err(|error| problems.push(error)).ok())
        .collect()
}

fn write<'a>(
    course: &Course,
    entry: &'a Entry,
    companion: Option<&'a Companion>,
    lang: Lang,
) -> Result<Page<'a>> {
    let lesson = match entry.built_in_subject() {
        Some(subject) => write_built_in(course, subject, companion, lang),
        None => entry.text(lang).and_then(|source| {
            lesson::write(&course.library, source.clone(), entry.subject.as_ref(), lang)
        }),
    };
    let lesson = lesson.map_err(|error| entry.blame(error))?;
    Ok(Page { entry, companion, document: lesson.document, warnings: lesson.warnings })
}

fn write_built_in(
    course: &Course,
    subject: &Subject,
    companion: Option<&Companion>,
    lang: Lang,
) -> Result<Lesson> {
    let (library, puzzle) = (&course.library, subject.puzzle);
    let (file, subject) = match companion {
        Some(companion) => (companion.source(), companion.subject(library, puzzle)?),
        None => ("lesson.md".to_owned(), subject.clone()),
    };
    let source = library.templates.get(&format!("{}/{}/{file}", puzzle.name, lang.tag()))?;
    lesson::write(library, source, Some(&subject), lang).or_else(|error| {
        // If the puzzle cannot even be drawn, its parameters are to blame, not a line of the lesson.
        let instance = library.instance(&subject)?;
        instance.facts()?;
        instance.draw(None, &library.words(lang, Some(puzzle))?)?;
        Err(error)
    })
}

fn render(
    course: &Course,
    theme: &Theme,
    pages: &[Page],
    page: &Page,
    format: Format,
) -> Result<Vec<File>> {
    if !page.has(format) {
        return Ok(Vec::new());
    }
    let words = course.library.words(page.document.lang, None)?;
    let mut files = match format {
        Format::Html => {
            let around = navigation::surroundings(course, pages, page)?;
            vec![(format.file_name(), theme.lesson(&page.document, &around, &words)?.into_bytes())]
        }
        Format::Markdown => {
            let mut written = markdown::document(&page.document, &words)?;
            written.figures.push((format.file_name(), written.text));
            let texts = written.figures.into_iter().map(|(name, text)| (name, text.into_bytes()));
            texts.chain(markdown::images(&page.document)).collect()
        }
        #[cfg(feature = "pdf")]
        Format::Pdf => {
            let (print, templates) = (&course.print, &course.library.templates);
            let name = format!("lesson-{}", page.folder().trim_end_matches('/').replace('/', "-"));
            let pdf =
                crate::render::pdf::document(&name, &page.document, print, templates, &words)?;
            vec![(page.file_name(format), pdf)]
        }
        #[cfg(not(feature = "pdf"))]
        Format::Pdf => return Err(super::without_pdf()),
    };
    words.check()?;
    // The page and its Markdown twin link to the same files, so only one of them makes those.
    if course.formats.iter().find(|format| **format != Format::Pdf) == Some(&format) {
        files.extend(downloads::files(&page.document)?);
    }
    Ok(files.into_iter().map(|(name, bytes)| (page.folder() + &name, bytes)).collect())
}
