//! Reading TOML so that every mistake is noted, each at its place.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::{Error, Result};
use crate::locale::Lang;
use crate::templates::Source;
use crate::worksheet::one_line;

const LONGEST_HEADING: usize = 200;
/// The wrong file has a mistake on every line, and nobody would read them all.
const MOST_PROBLEMS: usize = 50;

/// A course file, and the mistakes found in it so far.
pub(super) struct Reader {
    pub source: Arc<Source>,
    problems: RefCell<Vec<(usize, Error)>>,
}

/// A table of the file.
#[derive(Clone)]
pub(super) struct Fields<'a> {
    pub reader: &'a Reader,
    table: &'a DeTable<'a>,
    pub span: Range<usize>,
}

/// A key and its value. A method that gives `None` has noted why.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    reader: &'a Reader,
    pub key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl Reader {
    pub fn new(source: Source) -> Self {
        Self { source: Arc::new(source), problems: RefCell::default() }
    }

    pub fn note(&self, error: Error, span: Range<usize>) {
        let Source { name, text } = &*self.source;
        let mut problems = self.problems.borrow_mut();
        if problems.len() < MOST_PROBLEMS {
            problems.push((span.start, error.at(name, text, span)));
        } else if problems.len() == MOST_PROBLEMS {
            let error = Error::input(format!("only {MOST_PROBLEMS} of the mistakes are shown"))
                .help("check that this is the course file; if it is, mend these and try again");
            problems.push((usize::MAX, error.in_file(name)));
        }
    }

    /// Whether a further mistake would still be noted.
    pub fn has_room(&self) -> bool {
        self.problems.borrow().len() <= MOST_PROBLEMS
    }

    /// The mistakes noted so far, from the top of the file down.
    pub fn take_problems(&self) -> Vec<Error> {
        let mut problems = self.problems.take();
        problems.sort_by_key(|(start, _)| *start);
        problems.into_iter().map(|(_, error)| error).collect()
    }

    /// As much of the file as is TOML. Only the first mistake of a line is noted, as the rest
    /// follow from it.
    pub fn parse(&self) -> DeTable<'_> {
        let text = &self.source.text;
        let (table, mistakes) = DeTable::parse_recoverable(text);
        let line_ends: Vec<usize> = text.match_indices('\n').map(|(end, _)| end).collect();
        let mut by_line = BTreeMap::new();
        for mistake in &mistakes {
            let at = mistake.span().unwrap_or_default().start;
            let earlier = &line_ends[..line_ends.partition_point(|&end| end < at)];
            by_line.entry(earlier.last().map_or(0, |end| end + 1)).or_insert(mistake);
        }
        for (start, mistake) in by_line {
            let line = text[start..].lines().next().unwrap_or_default();
            let error = Error::input(mistake.message()).help(syntax_help(mistake.message(), line));
            self.note(error, mistake.span().unwrap_or_default());
            // After a bracket that was left open, every line looks wrong.
            if is_in_brackets(mistake.message()) || !self.has_room() {
                break;
            }
        }
        table.into_inner()
    }
}

fn is_in_brackets(message: &str) -> bool {
    message.contains("comma") || message.contains("inline table")
}

fn syntax_help(message: &str, line: &str) -> &'static str {
    if line.contains(['“', '”', '‘', '’']) {
        "use straight quotes, \" rather than “ and ”"
    } else if line.contains('\u{a0}') {
        "this line has a non-breaking space, which comes with pasted text; type its spaces again"
    } else if line.starts_with("```") {
        "delete the lines of ``` that were copied with the text"
    } else if line.starts_with("{\\rtf") {
        "this is rich text (RTF): save it as plain text; in TextEdit, use Format > Make Plain Text"
    } else if message.contains("recursion") {
        "brackets or dotted keys go too deep here; a course needs two levels at most"
    } else if is_in_brackets(message) {
        "put commas between the items, and close any [ or { on this line or just above it"
    } else if line.contains('\\') {
        "write / rather than \\ between folders"
    } else if line.trim_start().starts_with('[') {
        "start each lesson with [[lesson]] and each set of sheets with [[worksheet]]"
    } else if message.contains("duplicate") {
        "give each key once; another lesson needs a [[lesson]] line of its own"
    } else {
        "write one `key = value` on each line, with text in double quotes: title = \"My class\""
    }
}

impl<'a> Fields<'a> {
    pub fn top(reader: &'a Reader, table: &'a DeTable<'a>) -> Self {
        Self { reader, table, span: 0..0 }
    }

    pub fn all(&self) -> impl Iterator<Item = Field<'a>> {
        let reader = self.reader;
        self.table.iter().map(move |(key, value)| Field { reader, key: key.get_ref(), value })
    }

    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        self.all().find(|field| field.key == key)
    }

    pub fn refuse<T>(&self, error: Error) -> Option<T> {
        self.reader.note(error, self.span.clone());
        None
    }

    /// Notes each key that is not `known`, with the help that `advice` has for it, if any.
    pub fn allow_only(&self, known: &[&str], advice: impl Fn(&str) -> Option<String>) {
        let unknown = self.table.keys().filter(|key| !known.contains(&key.get_ref().as_ref()));
        for key in unknown.take_while(|_| self.reader.has_room()) {
            let error = Error::unknown("key", key.get_ref(), known.iter().copied());
            let error = advice(key.get_ref()).into_iter().fold(error, Error::help);
            self.reader.note(error, key.span());
        }
    }
}

impl<'a> Field<'a> {
    pub fn span(self) -> Range<usize> {
        self.value.span()
    }

    pub fn refuse<T>(self, error: Error) -> Option<T> {
        self.reader.note(error, self.span());
        None
    }

    fn must_be<T>(self, kind: &str, example: &str) -> Option<T> {
        let error = Error::input(format!("`{}` must be {kind}", self.key));
        self.refuse(error.help(format!("write it like this: {example}")))
    }

    /// Parses the value as it would be typed on the command line.
    pub fn parse<T>(self, parse: impl FnOnce(&str) -> Result<T>) -> Option<T> {
        let text = match self.value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => number.to_string(),
            DeValue::Float(number) => number.to_string(),
            _ => return self.must_be("a text or a number", &format!("{} = \"…\"", self.key)),
        };
        parse(&text).map_or_else(|error| self.refuse(error), Some)
    }

    pub fn is_empty_list(self) -> bool {
        self.value.get_ref().as_array().is_some_and(|items| items.is_empty())
    }

    pub fn flag(self) -> Option<bool> {
        let example = format!("{} = false", self.key);
        self.value
            .get_ref()
            .as_bool()
            .or_else(|| self.must_be("true or false, with no quotes", &example))
    }

    /// Parses each item of a list. One value is a list of one.
    pub fn list<T>(self, parse: impl Fn(&str) -> Result<T>) -> Option<Vec<T>> {
        let Some(items) = self.value.get_ref().as_array() else {
            return self.parse(parse).map(|only| vec![only]);
        };
        if items.is_empty() {
            let error = Error::input(format!("`{}` is empty", self.key));
            return self.refuse(error.help("name at least one"));
        }
        let items: Vec<_> =
            items.iter().map(|value| Self { value, ..self }.parse(&parse)).collect();
        items.into_iter().collect()
    }

    /// The tables under the headers `[[KEY]]`.
    pub fn tables(self) -> Vec<Fields<'a>> {
        let fields = |item: &'a Spanned<DeValue<'a>>| {
            let table = item.get_ref().as_table()?;
            Some(Fields { reader: self.reader, table, span: item.span() })
        };
        let items = self.value.get_ref().as_array();
        let tables = items.and_then(|items| items.iter().map(fields).collect());
        let example = format!("[[{}]], with its keys on the lines below", self.key);
        tables.or_else(|| self.must_be("in double square brackets", &example)).unwrap_or_default()
    }

    /// One value for every language, or a table with a value for each of `needed`. Whatever can
    /// be read of it is kept.
    pub fn by_language<T: Clone>(
        self,
        needed: &[Lang],
        parse: impl Fn(&str) -> Result<T>,
    ) -> BTreeMap<Lang, T> {
        let Some(table) = self.value.get_ref().as_table() else {
            let for_all = |value: T| Lang::ALL.map(|lang| (lang, value.clone())).into();
            return self.parse(parse).map(for_all).unwrap_or_default();
        };
        let mut fields = BTreeMap::new();
        for (key, value) in table.iter() {
            match key.get_ref().parse::<Lang>() {
                Ok(lang) => drop(fields.insert(lang, Self { value, ..self })),
                Err(error) => self.reader.note(error, key.span()),
            }
        }
        for tag in needed.iter().filter(|lang| !fields.contains_key(lang)).map(|lang| lang.tag()) {
            let error = Error::input(format!("`{}` has nothing for {tag}", self.key))
                .help(format!("add {tag} = \"…\" to it, or list only the others in `languages`"));
            self.reader.note(error, self.span());
        }
        fields.into_iter().filter_map(|(lang, field)| Some((lang, field.parse(&parse)?))).collect()
    }

    /// A line of text in each language.
    pub fn heading(self, needed: &[Lang]) -> BTreeMap<Lang, String> {
        self.by_language(needed, |text| {
            let line = one_line(text).filter(|line| line.chars().count() <= LONGEST_HEADING);
            line.ok_or_else(|| {
                Error::input(format!("`{}` must have 1 to {LONGEST_HEADING} characters", self.key))
                    .help("write one short line, or leave the key out")
            })
        })
    }
}
