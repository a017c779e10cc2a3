//! The one error type: a cause, the place where there is one, and a fix.

use std::collections::BTreeSet;
use std::fmt;
use std::io;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// A whole file may be one line, and laying out megabytes of it in a message takes seconds.
const LONGEST_QUOTED_LINE: usize = 10_000;

/// Why Passo stopped. Its `Display` is the message for the user.
#[derive(Debug, Clone)]
pub struct Error(Box<Report>);

#[derive(Debug, Clone)]
struct Report {
    kind: Kind,
    message: String,
    help: Option<String>,
    place: Option<Place>,
    /// The problems that were found after this one.
    others: Vec<Error>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Input,
    ClosedPipe,
    Other,
}

#[derive(Debug, Clone)]
struct Place {
    file: String,
    excerpt: Option<Excerpt>,
}

#[derive(Debug, Clone)]
struct Excerpt {
    line_number: usize,
    line: String,
    span: Range<usize>,
}

impl Error {
    fn new(kind: Kind, message: String) -> Self {
        Self(Box::new(Report { kind, message, help: None, place: None, others: Vec::new() }))
    }

    /// A mistake in what the user gave us.
    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(Kind::Input, message.into())
    }

    /// A failure that is not the input's fault.
    pub(crate) fn other(message: impl Into<String>) -> Self {
        Self::new(Kind::Other, message.into())
    }

    pub(crate) fn no_thread(cause: io::Error) -> Self {
        Self::other(format!("cannot start a thread: {cause}"))
            .help("close some programs and run the command again")
    }

    /// A file could not be used; `action` completes "cannot … `path`".
    pub(crate) fn file(action: &str, path: &Path, cause: &io::Error) -> Self {
        let help = match cause.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                "free some disk space and run the command again"
            }
            io::ErrorKind::FileTooLarge => "choose a disk that takes larger files",
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                "close any program that has it open, or choose a place that you may write to"
            }
            _ => "check the path and run the command again",
        };
        Self::other(format!("cannot {action} `{}`: {cause}", path.display())).help(help)
    }

    /// A name that is not among `known`, with the nearest one suggested.
    pub(crate) fn unknown<'a>(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let choices = known.join(", ");
        let help = match nearest(name, &known) {
            Some(near) => format!("did you mean `{near}`? The choices are: {choices}"),
            None if known.is_empty() => "there are none to choose from here".to_owned(),
            None => format!("the choices are: {choices}"),
        };
        Self::input(format!("there is no {what} `{}`", shorten(name))).help(help)
    }

    /// All of `errors` as one, each different problem once and in the order given.
    pub(crate) fn several(errors: Vec<Self>) -> Self {
        let mut seen = BTreeSet::new();
        let problems = errors.iter().flat_map(Self::problems);
        let mut problems = problems.filter(|problem| seen.insert(problem.to_string()));
        let mut first = problems.next().unwrap_or_else(|| Self::other("something went wrong"));
        first.0.others = problems.collect();
        first
    }

    /// Each problem on its own.
    pub(crate) fn problems(&self) -> Vec<Self> {
        let mut first = self.clone();
        let others = std::mem::take(&mut first.0.others);
        [first].into_iter().chain(others).collect()
    }

    /// Says what to do about it.
    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Names the file, unless a place is already known.
    pub(crate) fn in_file(mut self, file: &str) -> Self {
        self.0.place.get_or_insert_with(|| Place { file: file.to_owned(), excerpt: None });
        self
    }

    /// Points at the bytes `span` of `source`, unless a place is already known.
    pub(crate) fn at(mut self, file: &str, source: &str, span: Range<usize>) -> Self {
        self.0.place.get_or_insert_with(|| {
            let excerpt = Excerpt::new(source, span);
            if excerpt.line.len() <= LONGEST_QUOTED_LINE {
                return Place { file: file.to_owned(), excerpt: Some(excerpt) };
            }
            let column = excerpt.line[..excerpt.span.start].chars().count() + 1;
            Place { file: format!("{file}:{}:{column}", excerpt.line_number), excerpt: None }
        });
        self
    }

    /// The exit code for this error: 2 for bad input, 0 for a closed pipe, else 1.
    pub(crate) fn exit_code(&self) -> u8 {
        match self.0.kind {
            Kind::ClosedPipe => 0,
            Kind::Other => 1,
            Kind::Input => 2,
        }
    }

    /// The same report, worded as a warning.
    pub(crate) fn as_warning(&self) -> String {
        self.render(Level::WARNING)
    }

    fn render(&self, level: Level) -> String {
        let report = &self.0;
        let mut group = Group::with_title(level.primary_title(&report.message));
        match &report.place {
            Some(Place { file, excerpt: Some(excerpt) }) => {
                let snippet = Snippet::source(&excerpt.line)
                    .path(file)
                    .line_start(excerpt.line_number)
                    .annotation(AnnotationKind::Primary.span(excerpt.span.clone()));
                group = group.element(snippet);
            }
            Some(Place { file, excerpt: None }) => group = group.element(Origin::path(file)),
            None => {}
        }
        if let Some(help) = &report.help {
            group = group.element(Level::HELP.message(help));
        }
        Renderer::plain().render(&[group])
    }
}

impl Excerpt {
    /// Keeps only the line on which `span` starts, as a source may run to megabytes.
    fn new(source: &str, span: Range<usize>) -> Self {
        let at = source.floor_char_boundary(span.start);
        let start = source[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let line = source[start..].lines().next().unwrap_or_default();
        let within = |offset: usize| line.floor_char_boundary(offset.max(at) - start);
        Self {
            line_number: source[..start].matches('\n').count() + 1,
            line: line.to_owned(),
            span: within(at)..within(span.end),
        }
    }
}

fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name = shorten(name).to_lowercase();
    known
        .iter()
        .map(|known| (strsim::jaro_winkler(&name, &known.to_lowercase()), *known))
        .filter(|(likeness, _)| *likeness > 0.78)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, known)| known)
}

/// The start of a user's text, short enough to quote in a message.
pub(crate) fn shorten(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Level::ERROR))?;
        self.0.others.iter().try_for_each(|other| write!(f, "\n\n{other}"))
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Self::new(Kind::ClosedPipe, cause.to_string()),
            _ => Self::other(format!("cannot write the output: {cause}"))
                .help("check that the disk has room and run the command again"),
        }
    }
}
