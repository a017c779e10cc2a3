//! A puzzle's parameters: declared once, and read the same way wherever they were written.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::error::{Error, Result, shorten};
use crate::locale::Lang;

/// One parameter. Its help is the puzzle's string `param-NAME`.
#[derive(Debug)]
pub struct Param {
    pub name: &'static str,
    /// What stands for the value in help, such as `N` or `PEG`.
    pub placeholder: &'static str,
    pub default: Option<&'static str>,
}

/// The files that a parameter may name.
pub trait Files: Send + Sync {
    /// Up to `limit + 1` bytes of the file, or `None` when there is no such file.
    fn read(&self, path: &str, limit: u64) -> Result<Option<Vec<u8>>>;

    /// What messages call the file at `path`.
    fn name(&self, path: &str) -> String {
        path.to_owned()
    }
}

/// The values given for one puzzle, still as text.
#[derive(Clone)]
pub struct Params {
    declared: &'static [Param],
    given: BTreeMap<&'static str, String>,
    pub files: Arc<dyn Files>,
}

impl Params {
    pub fn new(declared: &'static [Param], files: Arc<dyn Files>) -> Self {
        Self { declared, given: BTreeMap::new(), files }
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let names = self.declared.iter().map(|param| param.name);
        let known = names.clone().find(|known| *known == name);
        let name = known.ok_or_else(|| Error::unknown("parameter", name, names))?;
        self.given.insert(name, value.trim().to_owned());
        Ok(())
    }

    pub fn is_given(&self, name: &str) -> bool {
        self.given.contains_key(name)
    }

    /// What was given, in the order of the names.
    pub fn given(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.given.iter().map(|(name, value)| (*name, value.as_str()))
    }

    /// Parses the value given, else the default; `None` when there is neither.
    pub fn optional<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        let default = || self.declared.iter().find(|param| param.name == name)?.default;
        self.given.get(name).map(String::as_str).or_else(default).map(parse).transpose()
    }

    /// Parses the value given, else the default.
    pub fn get<T>(&self, name: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        self.optional(name, parse)?.ok_or_else(|| Error::input(format!("`{name}` needs a value")))
    }

    /// A whole number within `range`. `way_round` is the help for one that is too large.
    pub fn count(&self, name: &str, range: RangeInclusive<u64>, way_round: &str) -> Result<u64> {
        self.get(name, |text| {
            let number = at_least(name, text, *range.start())?;
            number.to_u64().filter(|number| range.contains(number)).ok_or_else(|| {
                let limit = Lang::En.number(range.end());
                Error::input(format!("`{name}` is {}, past the limit of {limit}", shorten(text)))
                    .help(way_round)
            })
        })
    }
}

/// The most digits in any number that Passo reads.
const MAX_DIGITS: usize = 1000;

/// A whole number of at least `least`, written in plain digits.
pub fn at_least(name: &str, text: &str, least: u64) -> Result<BigUint> {
    let text = text.trim();
    if text.len() > MAX_DIGITS {
        return Err(Error::input(format!("`{name}` is past the limit of 1,000 digits"))
            .help("use a shorter number"));
    }
    let digits = text.bytes().all(|byte| byte.is_ascii_digit()).then_some(text);
    let number: BigUint = digits.and_then(|digits| digits.parse().ok()).ok_or_else(|| {
        Error::input(format!("`{name}` must be a whole number, not `{}`", shorten(text)))
            .help(format!("write {least} or more in plain digits, with no signs, commas or points"))
    })?;
    if number < BigUint::from(least) {
        return Err(Error::input(format!("`{name}` cannot be {number}"))
            .help(format!("write {least} or more")));
    }
    Ok(number)
}

/// A stretch of rows or steps: `A..B` with both ends included, or `N` for "up to N".
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Window {
    from: Option<BigUint>,
    to: BigUint,
}

impl Window {
    pub fn up_to(to: impl Into<BigUint>) -> Self {
        Self { from: None, to: to.into() }
    }

    /// The part of this window within `first..=last`, as its first value and its length.
    /// A window that misses the table altogether is a mistake.
    pub fn clip(&self, first: u64, last: Option<&BigUint>) -> Result<(BigUint, u64)> {
        let from = self.from.clone().unwrap_or_default().max(first.into());
        let to = last.map_or(&self.to, |last| last.min(&self.to));
        if from > *to {
            let help = match last {
                Some(last) if *last < first.into() => "it is empty: leave the range out".into(),
                Some(last) => format!("choose a range within {first}..{last}"),
                None => format!("choose a range from {first} on"),
            };
            return Err(Error::input(format!("there is nothing in the range {self}")).help(help));
        }
        let len = (to - &from + 1u8).to_u64().unwrap_or(u64::MAX);
        Ok((from, len))
    }

    /// The values of `window` within `all`, or all of them when there is no window.
    pub fn within(window: Option<&Self>, all: RangeInclusive<u64>) -> Result<RangeInclusive<u64>> {
        let Some(window) = window else { return Ok(all) };
        let (from, _) = window.clip(*all.start(), Some(&(*all.end()).into()))?;
        let clamp = |value: &BigUint| value.to_u64().unwrap_or(u64::MAX).min(*all.end());
        Ok(clamp(&from)..=clamp(&window.to))
    }

    /// The last value asked for.
    pub fn end(&self) -> &BigUint {
        &self.to
    }
}

impl FromStr for Window {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let end = |part: &str| {
            at_least("range", part, 0).map_err(|error| match part.len() > MAX_DIGITS {
                true => error,
                false => Error::input(format!("`{}` is not a range", shorten(text)))
                    .help("write `5..20` for 5 to 20, or `20` for everything up to 20"),
            })
        };
        let Some((from, to)) = text.split_once("..") else { return Ok(Self::up_to(end(text)?)) };
        let (from, to) = (end(from)?, end(to)?);
        if from > to {
            return Err(Error::input(format!("the range {} runs backwards", shorten(text)))
                .help(format!("write {to}..{from}")));
        }
        Ok(Self { from: Some(from), to })
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.from {
            Some(from) => write!(f, "{from}..{}", self.to),
            None => write!(f, "up to {}", self.to),
        }
    }
}

/// The number of one step.
pub fn step(text: &str) -> Result<u64> {
    at_least("step", text, 0)?.to_u64().ok_or_else(|| {
        Error::input(format!("there is no step {}", shorten(text))).help("choose an earlier step")
    })
}

/// The number that fixes what is drawn at random.
pub fn seed(text: &str) -> Result<u64> {
    at_least("seed", text, 0)?.to_u64().ok_or_else(|| {
        Error::input("`seed` is past the limit of 19 digits").help("use a shorter number")
    })
}
