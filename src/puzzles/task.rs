//! What a kind of exercise provides ([`Task`]), and how the rest of Passo sees it ([`Kind`]).

use std::cell::LazyCell;
use std::ops::{Deref, RangeInclusive};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::parts::search;
use super::{Allows, Dice, Disclosure, Given, Pinned, Pins};
use crate::base::message::ToValue;
use crate::base::{Error, Message, Result, Rng, Words, message};
use crate::content::{Exercise, Fact, Level};

/// The seed of a lesson's exercise that names none.
pub const LESSON_SEED: u64 = 1;

/// How often the free numbers of a pinned question are drawn before its pins are blamed.
const TRIES: usize = 200;

/// How often they are drawn in the hope of a fair question, before any will do.
const FAIR_TRIES: usize = 30;

/// One concrete question. Its fields are stored in `answers.json`, so they never change meaning.
pub trait Task: Serialize + DeserializeOwned {
    /// Described by the string `exercise-NAME`, and titled by `exercise-NAME-title`.
    const NAME: &'static str;
    const GIVENS: &'static [Given] = &[];
    /// Whether it asks for reasons. It then has no fields and no answer.
    const IS_OPEN: bool = false;

    /// One try at a question. It is tried again if this or [`Self::check`] refuses, as the fault
    /// may lie with a number that was drawn.
    fn draw(dice: &mut Dice) -> Result<Self> {
        dice.all()
    }

    /// Whether it is worth dealing: not trivial, and as hard as others of its level. A teacher
    /// may still pin one that is not.
    fn is_fair(&self, _level: Level) -> bool {
        true
    }

    /// Refuses givens that are each in range, but together cannot be asked or drawn. The message
    /// may have a help of its own for the teacher who pinned them; else use [`edited`].
    fn check(&self) -> Result<()> {
        Ok(())
    }

    /// What it shows and what it asks, so that no other question on a sheet gives it away.
    fn disclose(&self) -> Result<Disclosure>;

    /// Quick to find: a class set tries many questions to spread their answers.
    fn answer(&self) -> Result<Fact>;

    fn write(&self, words: &Words) -> Result<Exercise>;
}

/// A [`Task`] whose type is forgotten; its questions are JSON objects.
pub struct Kind {
    pub name: &'static str,
    pub givens: &'static [Given],
    /// A question for reasons: it has no fields, its answer is null and its brief is empty.
    pub is_open: bool,
    pub generate: fn(Level, &mut Rng) -> Value,
    pinned: fn(Level, &Pinned, &mut Rng) -> Result<Value>,
    pub disclose: fn(&Value) -> Result<Disclosure>,
    pub answer: fn(&Value) -> Result<Fact>,
    pub write: fn(&Value, &Words) -> Result<Exercise>,
}

impl Kind {
    /// The question that a lesson asks, and solves. Its random stream is not that of the sheets.
    pub fn in_lesson(&self, level: Level, seed: u64) -> Value {
        (self.generate)(level, &mut Rng::named(seed, &format!("lesson {}", self.name)))
    }

    /// Refuses a pin that this kind lacks, or whose value is out of its range.
    pub fn check_pin(&self, name: &str, value: &str) -> Result<()> {
        Pinned::read(self.name, self.givens, [(name, value)]).map(drop)
    }

    /// A question with these pins. The rest is dealt, at `level` as far as the pins allow.
    pub fn deal(&self, level: Level, pins: &Pins, rng: &mut Rng) -> Result<Value> {
        if pins.is_empty() {
            return Ok((self.generate)(level, rng));
        }
        let given = pins.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        (self.pinned)(level, &Pinned::read(self.name, self.givens, given)?, rng)
    }

    pub(super) const fn of<T: Task>() -> Self {
        Self {
            name: T::NAME,
            givens: T::GIVENS,
            is_open: T::IS_OPEN,
            generate: |level, rng| json!(generate::<T>(level, rng)),
            pinned: |level, pins, rng| Ok(json!(pinned::<T>(level, pins, rng)?)),
            disclose: |params| read::<T>(params)?.disclose(),
            answer: |params| read::<T>(params)?.answer(),
            write: |params, words| {
                let Exercise { question, solution } = read::<T>(params)?.write(words)?;
                words.check()?;
                Ok(Exercise { question, solution: solution.with_telling_mistakes() })
            },
        }
    }
}

fn generate<T: Task>(level: Level, rng: &mut Rng) -> T {
    let mut dice = Dice { level, pins: &Pinned::default(), rng, givens: T::GIVENS };
    search(|| attempt::<T>(&mut dice).ok().filter(|task| task.is_fair(level)))
}

/// A fair question if one soon comes, else any that can be asked, else the first refusal.
fn pinned<T: Task>(level: Level, pins: &Pinned, rng: &mut Rng) -> Result<T> {
    let mut dice = Dice { level, pins, rng, givens: T::GIVENS };
    let mut best = attempt::<T>(&mut dice);
    for tries in 1..TRIES {
        if best.as_ref().is_ok_and(|task| tries >= FAIR_TRIES || task.is_fair(level)) {
            break;
        }
        best = attempt(&mut dice).or(best);
    }
    best
}

/// Held to the checks of a stored question, so that Passo writes none that it would not read.
fn attempt<T: Task>(dice: &mut Dice) -> Result<T> {
    let task = T::draw(dice)?;
    check(&task, LazyCell::new(|| json!(task))).map_err(|error| match error.report().help {
        // That help is for a file, and these numbers come from pins.
        Some(_) => error.help(message!("pin-change")),
        None => error,
    })?;
    Ok(task)
}

/// The error for a stored question that Passo would not have written.
pub(super) fn edited(message: Message) -> Error {
    Error::input(message).help(message!("puzzle-question-edited"))
}

/// Refuses a stored question whose field `name` is outside `range`.
pub(super) fn check_range<N: PartialOrd + ToValue>(
    name: &str,
    value: N,
    range: RangeInclusive<N>,
) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(edited(message!("puzzle-question-out-of-range", name, value, least, most)))
}

/// Refuses a stored question whose list `name` is empty, does not rise, or leaves `range`.
pub(super) fn check_list(name: &str, list: &[u32], range: RangeInclusive<u32>) -> Result<()> {
    if list.is_empty() || !list.is_sorted_by(|a, b| a < b) {
        return Err(edited(message!("puzzle-question-unsorted", name)));
    }
    list.iter().try_for_each(|value| check_range(name, *value, range.clone()))
}

/// Holds each number among the `fields` of `task` to its range, and then asks the task itself.
fn check<T: Task>(task: &T, fields: impl Deref<Target = Value>) -> Result<()> {
    for Given { name, allows, .. } in T::GIVENS {
        let (Allows::Number(range) | Allows::Numbers(range)) = allows else { continue };
        let field = &fields[name];
        let values = field.as_array().map_or(std::slice::from_ref(field), Vec::as_slice);
        for value in values.iter().filter_map(Value::as_u64) {
            check_range(name, value, u64::from(*range.start())..=u64::from(*range.end()))?;
        }
    }
    task.check()
}

fn read<T: Task>(params: &Value) -> Result<T> {
    let task = T::deserialize(params).map_err(|cause| {
        edited(message!("puzzle-question-unreadable", kind = T::NAME, cause = cause.to_string()))
    })?;
    check(&task, params).map_err(|error| error.help(message!("puzzle-question-edited")))?;
    Ok(task)
}
