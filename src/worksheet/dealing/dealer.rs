//! Deals the questions of one item, each the best of a few that were drawn for its sheet.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::round::Round;
use crate::base::{Result, Rng};
use crate::content::Level;
use crate::puzzles::Disclosure;
use crate::worksheet::key::Key;
use crate::worksheet::{Ask, Own, Planned, Recorded};

/// How many questions are weighed for each sheet.
const CANDIDATES: usize = 16;
/// How many, while none of them will do.
const MOST_CANDIDATES: usize = 200;
/// How many, in search of the last few that the class did not have.
const MOST_CANDIDATES_AFTER_CLASS: usize = 1000;
/// After so many repeats, those last few are gone.
const LONG_SEARCHES: usize = 2;
/// After so many, any search for a new question is not worth its time.
const HOPELESS_REPEATS: usize = 20;
/// Pins that give the same question so many times running leave nothing to deal.
const PROBES: usize = 24;

pub struct Dealer<'a> {
    /// Its item's place on the sheet, from 0.
    pub index: usize,
    item: &'a Planned,
    round: &'a Round<'a>,
    /// Names its random stream.
    purpose: String,
    rng: Rng,
    /// Shuffles the numbers of an own question.
    own_seed: u64,
    /// The question of an item that has only one.
    only: Option<Value>,
    /// The answer and the disclosure of each question drawn so far, as a long search draws few others.
    known: HashMap<String, (Value, Disclosure)>,
    answers: Vec<Value>,
    repeats: usize,
    question_uses: HashMap<String, usize>,
    answer_uses: HashMap<String, usize>,
    fact_uses: HashMap<String, usize>,
}

/// What a question is weighed against. Questions are named by [`Planned::identify`].
pub struct Context<'a> {
    /// The sheet's questions so far.
    pub sheet: &'a [Dealt],
    pub published: &'a HashSet<String>,
    /// The questions of the class before this round, and of this pupil among them.
    pub had: &'a HashSet<String>,
    pub earlier: &'a HashSet<String>,
    /// How often each has been dealt in this round, for any item.
    pub uses: &'a HashMap<String, usize>,
}

#[derive(Clone)]
pub struct Dealt {
    pub item: usize,
    pub problem: Recorded,
    pub identity: String,
    pub disclosure: Disclosure,
    /// The items, dealt before it, that it gives away or that give it away.
    pub clashes: Vec<usize>,
    pub cost: Cost,
}

/// What speaks against a question, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    clashes: bool,
    was_hers: bool,
    pub is_published: bool,
    pub was_had: bool,
    question_uses: usize,
    /// A kind may be asked twice, and one pupil's first question be another's second.
    uses_in_any_item: usize,
    answers_like_neighbour: bool,
    answer_uses: usize,
    /// Two different answers may still have a part in common.
    fact_uses: usize,
    answers_like_next_but_one: bool,
}

/// The params of an item that gives every sheet the same question.
pub fn only_question(item: &Planned, level: Level) -> Result<Option<Value>> {
    match &item.ask {
        Ask::Own(own) => Ok((!own.varies()).then(|| own.first_params())),
        Ask::Kind { .. } if item.is_free() => Ok(None),
        Ask::Kind { kind, pins } => {
            let (rng, level) = (&mut Rng::new(0), item.level.unwrap_or(level));
            let first = kind.deal(level, pins, rng)?;
            for _ in 1..PROBES {
                if kind.deal(level, pins, rng)? != first {
                    return Ok(None);
                }
            }
            Ok(Some(first))
        }
    }
}

impl<'a> Dealer<'a> {
    pub fn new(round: &'a Round<'a>, index: usize) -> Result<Self> {
        let item = &round.items[index];
        let stream = |item: &Planned| match &item.ask {
            Ask::Kind { kind, pins } if pins.is_empty() => kind.full_name(),
            Ask::Kind { kind, pins } => format!("{} {}", kind.full_name(), json!(pins)),
            Ask::Own(_) => item.kind(),
        };
        let twins = round.items[..index].iter().filter(|other| stream(other) == stream(item));
        let purpose = format!("{} {}{}", round.name, stream(item), "'".repeat(twins.count()));
        Ok(Self {
            index,
            item,
            round,
            rng: Rng::named(round.seed, &purpose),
            own_seed: Rng::named(round.seed, &purpose).below(u32::MAX).into(),
            purpose,
            only: only_question(item, round.level)?,
            known: HashMap::new(),
            answers: Vec::new(),
            repeats: 0,
            question_uses: HashMap::new(),
            answer_uses: HashMap::new(),
            fact_uses: HashMap::new(),
        })
    }

    /// Those with the least choice go first: fixed, pinned, own, and then free kinds. Kinds go in
    /// their puzzle's order, whatever the sheet's.
    pub fn turn(&self) -> (bool, bool, usize) {
        let place = match &self.item.ask {
            Ask::Kind { kind, .. } => {
                kind.puzzle.exercises.iter().position(|other| other.name == kind.name)
            }
            Ask::Own(_) => None,
        };
        (self.only.is_none(), self.item.is_free(), place.unwrap_or(usize::MAX))
    }

    /// The next sheet's question: `kept`, or else a new one, at the pupil's `level` if she has one.
    pub fn deal(
        &mut self,
        kept: Option<&Recorded>,
        level: Option<Level>,
        context: &Context,
    ) -> Result<Dealt> {
        let (item, round) = (self.item, self.round);
        let best = match (kept.map(|it| &it.params).or(self.only.as_ref()).cloned(), &item.ask) {
            (Some(params), _) => self.weigh(params, context)?,
            (None, Ask::Own(own)) => self.choose_own(own, context)?,
            (None, Ask::Kind { kind, pins }) => {
                let level = level.or(item.level).unwrap_or(round.level);
                self.choose(|rng| kind.deal(level, pins, rng), context)?
            }
        };
        if kept.is_some() {
            // The stream's first draws went to the sheets that are kept, so a newcomer needs others.
            self.rng = Rng::named(round.seed, &format!("{} {}", self.purpose, self.answers.len()));
        }
        self.repeats += usize::from(best.cost.question_uses > 0 || best.cost.was_had);
        *self.question_uses.entry(best.identity.clone()).or_default() += 1;
        let answer = &best.problem.keys[0].answer;
        *self.answer_uses.entry(answer.to_string()).or_default() += 1;
        for fact in &best.disclosure.asks {
            *self.fact_uses.entry(fact.clone()).or_default() += 1;
        }
        self.answers.push(answer.clone());
        Ok(best)
    }

    fn most_candidates(&self) -> usize {
        let searches_on = !self.round.had.is_empty() && self.repeats < LONG_SEARCHES;
        if searches_on { MOST_CANDIDATES_AFTER_CLASS } else { MOST_CANDIDATES }
    }

    fn choose(
        &mut self,
        draw: impl Fn(&mut Rng) -> Result<Value>,
        context: &Context,
    ) -> Result<Dealt> {
        let params = draw(&mut self.rng)?;
        let mut best = self.weigh(params, context)?;
        for tried in 1..self.most_candidates() {
            if best.cost == Cost::default() || (tried >= CANDIDATES && self.is_acceptable(&best)) {
                break;
            }
            let params = draw(&mut self.rng)?;
            let other = self.weigh(params, context)?;
            if other.cost < best.cost {
                best = other;
            }
        }
        Ok(best)
    }

    fn is_acceptable(&self, Dealt { cost, .. }: &Dealt) -> bool {
        let is_fresh = cost.question_uses == 0 && !cost.was_had;
        !(cost.clashes || cost.was_hers || cost.is_published || cost.answers_like_neighbour)
            && (is_fresh || self.repeats >= HOPELESS_REPEATS)
    }

    /// The numbers whose turn it is, or else the least used of those that will do.
    fn choose_own(&mut self, own: &Own, context: &Context) -> Result<Dealt> {
        let (seed, library) = (self.own_seed, self.round.library);
        let draw = |index| own.params(seed, index, library);
        let (turn, most) = (self.answers.len() as u64, self.most_candidates() as u64);
        let (_, combinations) = draw(turn)?;
        let mut weigh = |index| self.weigh(draw(index)?.0, context);
        let rank = |Dealt { cost, .. }: &Dealt| {
            (cost.clashes, cost.was_hers, cost.was_had, cost.question_uses as u64)
        };
        let mut best = weigh(turn)?;
        for ahead in 1..combinations.min(most) {
            if rank(&best) <= (false, false, false, turn / combinations) {
                break;
            }
            let other = weigh(turn + ahead)?;
            if rank(&other) < rank(&best) {
                best = other;
            }
        }
        Ok(best)
    }

    /// An own question is weighed without its answer, which is slow to find.
    fn work_out(&mut self, params: &Value) -> Result<(Value, Disclosure)> {
        let found = match (self.known.entry(params.to_string()), &self.item.ask) {
            (Entry::Occupied(known), _) => known.into_mut(),
            (Entry::Vacant(new), Ask::Kind { kind, .. }) => {
                new.insert((json!((kind.answer)(params)?), (kind.disclose)(params)?))
            }
            (Entry::Vacant(new), Ask::Own(own)) => {
                new.insert((Value::Null, own.disclose(params, self.round.library)?))
            }
        };
        Ok(found.clone())
    }

    fn weigh(&mut self, params: Value, context: &Context) -> Result<Dealt> {
        let (answer, disclosure) = self.work_out(&params)?;
        let identity = self.item.identify(&params);
        let clash = |other: &&Dealt| {
            other.identity == identity || other.disclosure.clashes_with(&disclosure)
        };
        let clashes: Vec<_> = context.sheet.iter().filter(clash).map(|other| other.item).collect();
        let uses = |uses: &HashMap<String, usize>, key: &str| uses.get(key).copied().unwrap_or(0);
        let answers_like =
            |back: usize| !answer.is_null() && self.answers.iter().nth_back(back) == Some(&answer);
        let asks = &disclosure.asks;
        let cost = Cost {
            clashes: !clashes.is_empty(),
            was_hers: context.earlier.contains(&identity),
            is_published: !asks.is_empty() && asks.iter().all(|it| context.published.contains(it)),
            was_had: context.had.contains(&identity),
            question_uses: uses(&self.question_uses, &identity),
            uses_in_any_item: uses(context.uses, &identity),
            answers_like_neighbour: answers_like(0),
            answer_uses: uses(&self.answer_uses, &answer.to_string()),
            fact_uses: asks.iter().map(|fact| uses(&self.fact_uses, fact)).sum(),
            answers_like_next_but_one: answers_like(1),
        };
        let problem = Recorded { params, keys: vec![Key { answer, ..Key::default() }] };
        Ok(Dealt { item: self.index, problem, identity, disclosure, clashes, cost })
    }
}
