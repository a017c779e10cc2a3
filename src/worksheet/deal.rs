//! Dealing questions to a class, so that copying does not pay.
//!
//! Each topic has a random stream of its own, and a sheet depends only on those before it. So
//! another pupil at the end, or another order of topics, changes nobody's questions.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::set::{Problem, Variant};
use super::{Topic, in_order};
use crate::content::Level;
use crate::error::{Error, Result};
use crate::rng::Rng;

/// How many questions are weighed for each sheet.
const CANDIDATES: usize = 16;
/// How many, while none of them is new or all have the neighbour's answer.
const MOST_CANDIDATES: usize = 200;

/// Without those that are easily mistaken for one another.
const CODE_LETTERS: &[u8] = b"ACDEFHJKLMNPRTVWXY";
const CODE_DIGITS: &[u8] = b"23456789";

/// A sheet for each of `names`, and a warning for each topic that ran out of questions.
pub fn deal(
    topics: &[Topic],
    names: Vec<Option<String>>,
    level: Level,
    seed: u64,
) -> Result<(Vec<Variant>, Vec<Error>)> {
    let piles = topics.par_iter().map(|topic| Pile::deal(*topic, names.len(), level, seed));
    let piles = in_order(piles)?;
    let mut codes = HashSet::new();
    let variant = |(index, name): (usize, Option<String>)| {
        let problems: Vec<Problem> = piles.iter().map(|pile| pile.dealt[index].clone()).collect();
        let code = new_code(topics, &problems, index, &mut codes);
        Variant { number: index + 1, code, name, problems }
    };
    let variants = names.into_iter().enumerate().map(variant).collect();
    Ok((variants, piles.iter().filter_map(|pile| pile.warning(level)).collect()))
}

/// The code comes from the questions, so that the key of another set is seen not to match.
fn new_code(
    topics: &[Topic],
    problems: &[Problem],
    index: usize,
    taken: &mut HashSet<String>,
) -> String {
    let asked =
        |(topic, problem): (&Topic, &Problem)| format!("{} {}", topic.name(), problem.params);
    let mut questions: Vec<String> = topics.iter().zip(problems).map(asked).collect();
    questions.sort();
    let mut rng = Rng::named(index as u64, &questions.join(" "));
    loop {
        let pick = |from: &&[u8]| char::from(from[rng.below(from.len() as u32) as usize]);
        let code: String = [CODE_LETTERS, CODE_DIGITS].iter().cycle().take(4).map(pick).collect();
        if taken.insert(code.clone()) {
            return code;
        }
    }
}

/// The questions of one topic that have been dealt.
struct Pile {
    topic: Topic,
    dealt: Vec<Problem>,
    question_uses: HashMap<String, usize>,
    answer_uses: HashMap<String, usize>,
}

/// What speaks against a question, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    question_uses: usize,
    answers_like_neighbour: bool,
    answer_uses: usize,
    answers_like_next_but_one: bool,
}

impl Pile {
    fn deal(topic: Topic, sheets: usize, level: Level, seed: u64) -> Result<Self> {
        let mut rng = Rng::named(seed, &format!("worksheet {}", topic.name()));
        let mut draw = || {
            let params = (topic.kind.generate)(level, &mut rng);
            Ok(Problem { answer: serde_json::json!((topic.kind.answer)(&params)?), params })
        };
        let (question_uses, answer_uses) = Default::default();
        let mut pile = Self { topic, dealt: Vec::new(), question_uses, answer_uses };
        for _ in 0..sheets {
            let problem = pile.best(&mut draw)?;
            *pile.question_uses.entry(problem.params.to_string()).or_default() += 1;
            *pile.answer_uses.entry(problem.answer.to_string()).or_default() += 1;
            pile.dealt.push(problem);
        }
        Ok(pile)
    }

    fn best(&self, mut draw: impl FnMut() -> Result<Problem>) -> Result<Problem> {
        let mut draw_weighed = || draw().map(|problem| (self.cost(&problem), problem));
        let (mut cost, mut best) = draw_weighed()?;
        for tried in 1..MOST_CANDIDATES {
            let will_do =
                !cost.answers_like_neighbour && (cost.question_uses == 0 || self.ran_out());
            if cost == Cost::default() || (will_do && tried >= CANDIDATES) {
                break;
            }
            let other = draw_weighed()?;
            if other.0 < cost {
                (cost, best) = other;
            }
        }
        Ok(best)
    }

    fn cost(&self, problem: &Problem) -> Cost {
        let uses =
            |uses: &HashMap<String, usize>, key: String| uses.get(&key).copied().unwrap_or(0);
        let answers_like = |back: usize| {
            self.dealt.iter().nth_back(back).is_some_and(|other| other.answer == problem.answer)
        };
        Cost {
            question_uses: uses(&self.question_uses, problem.params.to_string()),
            answers_like_neighbour: answers_like(0),
            answer_uses: uses(&self.answer_uses, problem.answer.to_string()),
            answers_like_next_but_one: answers_like(1),
        }
    }

    fn ran_out(&self) -> bool {
        self.question_uses.len() < self.dealt.len()
    }

    fn warning(&self, level: Level) -> Option<Error> {
        let message = format!(
            "`{}` gave only {} different {} questions for {} sheets, so some sheets share one",
            self.topic.name(),
            self.question_uses.len(),
            level.name(),
            self.dealt.len()
        );
        let help = "to avoid that, try another `--level`, or leave it out of `--exercises`";
        self.ran_out().then(|| Error::input(message).help(help))
    }
}
