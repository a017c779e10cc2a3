//! Finding the unknown: from a picture, from symbols and from a story.

use num_traits::{Signed, Zero};
use serde::{Deserialize, Serialize};

use super::dealing::{Asked, Form, GIVENS};
use crate::base::{Result, Words, problem, say};
use crate::content::{Block, Exercise, Fact, Field, Help, Input, Level, Question, Solution};
use crate::puzzles::balance::equation::Equation;
use crate::puzzles::balance::exact;
use crate::puzzles::balance::figures::{Picture, is_countable};
use crate::puzzles::balance::model::{Number, Pan};
use crate::puzzles::balance::telling::prose;
use crate::puzzles::game::Game;
use crate::puzzles::parts::{ask, briefed_mistake, working};
use crate::puzzles::{Dice, Disclosure, Given, Model, Task};

#[derive(Serialize, Deserialize)]
pub struct FromPicture(Asked);

impl Task for FromPicture {
    const NAME: &'static str = "picture";
    const GIVENS: &'static [Given] = GIVENS;

    fn draw(dice: &mut Dice) -> Result<Self> {
        Asked::of([Form::OnePan, Form::BothPans, Form::Balloons], dice).map(Self)
    }

    fn is_fair(&self, _: Level) -> bool {
        is_countable(&self.0.equation.scales) && hides_its_answer(&self.0.equation)
    }

    fn check(&self) -> Result<()> {
        let equation = &self.0.equation;
        match equation.scales.is_tidy {
            true => solution(equation).map(drop),
            false => solution(&equation.tidied()).map(drop),
        }
    }

    fn disclose(&self) -> Result<Disclosure> {
        Ok(self.0.equation.disclose())
    }

    fn answer(&self) -> Result<Fact> {
        solution(&self.0.equation).map(exact)
    }

    fn write(&self, words: &Words) -> Result<Exercise> {
        let equation = self.0.equation.tidied();
        let text = with_legend("ask-picture", &equation, words);
        let question = ask(text, vec![picture(&equation, words)], vec![unknown(&equation, words)]);
        Ok(Exercise { question, solution: solved(&equation, "work-picture", words)? })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Solve(Asked);

impl Task for Solve {
    const NAME: &'static str = "solve";
    const GIVENS: &'static [Given] = GIVENS;

    fn draw(dice: &mut Dice) -> Result<Self> {
        Asked::of([Form::OnePan, Form::Signed, Form::Fraction], dice).map(Self)
    }

    fn is_fair(&self, _: Level) -> bool {
        hides_its_answer(&self.0.equation)
    }

    fn check(&self) -> Result<()> {
        solution(&self.0.equation).map(drop)
    }

    fn disclose(&self) -> Result<Disclosure> {
        Ok(self.0.equation.disclose())
    }

    fn answer(&self) -> Result<Fact> {
        solution(&self.0.equation).map(exact)
    }

    fn write(&self, words: &Words) -> Result<Exercise> {
        let equation = &self.0.equation;
        let (text, fields) = (equation.say("ask-solve", words), vec![unknown(equation, words)]);
        let question = Question { text, fields, lines: 3, ..Question::default() };
        Ok(Exercise { question, solution: solved(equation, "work-solve", words)? })
    }
}

/// The right side's bags choose the story: it stays the same, grows or shrinks.
#[derive(Serialize, Deserialize)]
pub struct Story(Asked);

impl Task for Story {
    const NAME: &'static str = "story";
    const GIVENS: &'static [Given] = GIVENS;

    fn draw(dice: &mut Dice) -> Result<Self> {
        Asked::of([Form::OnePan, Form::BothPans, Form::Draining], dice).map(Self)
    }

    fn is_fair(&self, _: Level) -> bool {
        hides_its_answer(&self.0.equation)
    }

    fn check(&self) -> Result<()> {
        let (equation, [left, right]) = (self.0.equation.tidied(), self.0.equation.scales.pans);
        let bag = solution(&equation)?;
        let is_fit = left.bags > right.bags.max(0) && left.weights.is_positive();
        match is_fit && bag.is_integer() && bag.is_positive() {
            true => Ok(()),
            false => Err(problem!("balance-pin-no-story", text = equation.typed())),
        }
    }

    fn disclose(&self) -> Result<Disclosure> {
        Ok(self.0.equation.disclose())
    }

    fn answer(&self) -> Result<Fact> {
        solution(&self.0.equation).map(exact)
    }

    fn write(&self, words: &Words) -> Result<Exercise> {
        let equation = self.0.equation.tidied();
        let [(a, b), (c, d)] = equation.scales.pans.map(|pan| (pan.bags, pan.whole_weights()));
        let story = match c {
            ..0 => "tanks",
            0 => "order",
            1.. => "savings",
        };
        let text = say!(words, &format!("ask-story-{story}"), a, b, c = c.abs(), d);
        let fields = vec![Field::line(say!(words, &format!("field-{story}")), Input::Exact)];
        let question = Question { text, fields, lines: 3, ..Question::default() };
        let work = format!("work-story-{story}");
        let help = Help::new(say!(words, "method-story"), equation.say(&work, words));
        Ok(Exercise { question, solution: Solution { help, ..solved(&equation, &work, words)? } })
    }
}

/// The one solution of an equation that takes some work.
fn solution(equation: &Equation) -> Result<Number> {
    match equation.scales.solutions().only() {
        None => Err(problem!("balance-pin-not-one", text = equation.typed())),
        Some(_) if equation.is_won(&equation.scales) => {
            Err(problem!("balance-pin-solved", text = equation.typed()))
        }
        Some(bag) => Ok(bag),
    }
}

/// Whether copying a number of the question cannot give the answer.
fn hides_its_answer(equation: &Equation) -> bool {
    let shown = |pan: Pan| [Number::from(pan.bags).abs(), pan.weights.abs()];
    let shown = equation.scales.pans.map(shown).concat();
    solution(equation).is_ok_and(|bag| !shown.contains(&bag.abs()))
}

pub fn picture(equation: &Equation, words: &Words) -> Block {
    Block::figure(Picture::of(&equation.scales, None).still(equation.letter, String::new(), words))
}

/// The string `key`, after what the pieces of a picture mean.
pub fn with_legend(key: &str, equation: &Equation, words: &Words) -> String {
    let balloons = equation.scales.has_balloons().then_some("legend-balloons");
    let keys = ["legend"].into_iter().chain(balloons).chain([key]);
    Vec::from_iter(keys.map(|key| equation.say(key, words))).join(" ")
}

fn unknown(equation: &Equation, words: &Words) -> Field {
    Field::line(equation.say("field-unknown", words), Input::Exact)
}

/// The string `opening`, the table of moves, and what they show.
pub fn worked(equation: &Equation, opening: &str, words: &Words) -> Result<Vec<Block>> {
    let run = equation.run();
    let table = Block::table(run.table(String::new(), None, words)?)?;
    Ok(working(equation.say(opening, words), table, equation.verdict(run.end(), words)))
}

fn solved(equation: &Equation, opening: &str, words: &Words) -> Result<Solution> {
    let bag = solution(equation)?;
    let slip = |(name, wrong): (&str, Number)| {
        briefed_mistake(name, vec![wrong.to_string()], &prose(wrong, words), words)
    };
    let first_step = say!(words, "first-solve", told = equation.run().tell(1, words));
    Ok(Solution {
        brief: prose(bag, words),
        expected: vec![bag.to_string()],
        steps: worked(equation, opening, words)?,
        mistakes: wrong_answers(equation).into_iter().map(slip).collect(),
        help: Help::new(equation.say("method-solve", words), first_step),
        ..Solution::default()
    })
}

/// Where each slip leads a pupil who makes no other.
fn wrong_answers(equation: &Equation) -> Vec<(&'static str, Number)> {
    let [own, other] = equation.scales.bags_first();
    let (bags, weights) = (own.bags - other.bags, other.weights - own.weights);
    let mut slips = vec![("kept-sign", (other.weights + own.weights) / bags)];
    if own.bags + other.bags != 0 {
        slips.push(("kept-sign-bags", weights / (own.bags + other.bags)));
    }
    if bags != 1 {
        slips.extend([("undivided", weights), ("subtracted", weights - bags)]);
        slips.push(("one-term", other.weights / bags - own.weights));
        slips.extend((!weights.is_zero()).then(|| ("inverted", weights.recip() * bags)));
    }
    if (weights / bags).is_negative() {
        slips.push(("lost-minus", -weights / bags));
    }
    let unbracketed = equation.without_brackets().and_then(|scales| scales.solutions().only());
    slips.extend(unbracketed.map(|bag| ("bracket", bag)));
    slips
}
