//! An equation as a teacher types it, and as Passo writes it.

use std::collections::BTreeSet;

use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};
use serde::{Deserialize, Serialize};

use super::model::{Number, Pan, Scales};
use crate::base::formula::{Expression, Polynomial};
use crate::base::{Error, Lang, Result, message, problem, shorten};

const LARGEST: i64 = 1_000_000;
/// In characters. A longer one would not fit under its picture.
const LONGEST: usize = 80;

/// It is stored as it was typed.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Equation {
    /// `None` if Passo made it.
    text: Option<String>,
    pub letter: char,
    pub sides: [Expression; 2],
    pub scales: Scales,
}

impl Equation {
    pub fn read(text: &str) -> Result<Self> {
        if text.chars().count() > LONGEST {
            return Err(problem!("balance-too-long", most = LONGEST));
        }
        let [left, right] = Vec::from_iter(text.split('='))[..] else {
            return Err(problem!("balance-not-two-sides", text));
        };
        let letter = only_letter(text)?;
        let sides = [read_side(left, letter)?, read_side(right, letter)?];
        let pans = [pan_of(&sides[0])?, pan_of(&sides[1])?];
        let is_tidy = sides.iter().zip(pans).all(|(side, pan)| is_tidy(side, pan, letter));
        Ok(Self { text: Some(text.to_owned()), letter, sides, scales: Scales { pans, is_tidy } })
    }

    pub fn of(pans: [Pan; 2], letter: char) -> Self {
        let sides = pans.map(|pan| expression(pan, letter));
        Self { text: None, letter, sides, scales: Scales::of(pans) }
    }

    /// Without brackets, and with like terms gathered.
    pub fn tidied(&self) -> Self {
        Self::of(self.scales.pans, self.letter)
    }

    /// The line that `scales` stand for, on the way to solving this one.
    pub fn line(&self, scales: &Scales) -> Self {
        if scales.is_tidy { Self::of(scales.pans, self.letter) } else { self.clone() }
    }

    pub fn typed(&self) -> String {
        self.sides.each_ref().map(Expression::typed).join(" = ")
    }

    pub fn tex(&self) -> String {
        self.sides.each_ref().map(Expression::tex).join(" = ")
    }

    pub fn prose(&self, lang: Lang) -> String {
        self.sides.each_ref().map(|side| side.prose(lang)).join(" = ")
    }

    /// Each side with `bag` in place of the letter, and nothing worked out.
    pub fn with_bag(&self, bag: Number) -> [Expression; 2] {
        self.sides.each_ref().map(|side| side.substituting(&constant(bag)))
    }

    /// What is left if the brackets are just rubbed out, so that 3(x + 2) becomes 3x + 2.
    pub fn without_brackets(&self) -> Option<Scales> {
        let mut text = String::new();
        for sign in self.typed().chars() {
            match sign {
                '(' if text.ends_with(char::is_alphanumeric) => text.push('*'),
                '(' | ')' => {}
                _ => text.push(sign),
            }
        }
        let pans = Self::read(&text).ok()?.scales.pans;
        (pans != self.scales.pans).then_some(Scales::of(pans))
    }
}

impl TryFrom<String> for Equation {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::read(&text)
    }
}

impl From<Equation> for String {
    fn from(equation: Equation) -> Self {
        equation.text.clone().unwrap_or_else(|| equation.typed())
    }
}

pub fn constant(number: Number) -> Expression {
    expression(Pan { bags: 0, weights: number }, 'x')
}

pub fn expression(pan: Pan, letter: char) -> Expression {
    let (above, below) = (*pan.weights.numer(), *pan.weights.denom());
    let whole = Expression::of(&Polynomial::of([above, pan.bags * below]), letter);
    if below == 1 { whole } else { whole.over(Expression::of(&Polynomial::of([below]), letter)) }
}

fn only_letter(text: &str) -> Result<char> {
    let words = text.split(|sign: char| !sign.is_alphabetic()).filter(|word| word.len() == 1);
    let letters = BTreeSet::from_iter(words.flat_map(str::chars).map(|it| it.to_ascii_lowercase()));
    match Vec::from_iter(letters)[..] {
        [letter] => Ok(letter),
        [] => Err(problem!("balance-no-letter", text)),
        [first, second, ..] => Err(problem!("balance-two-letters", first, second)),
    }
}

fn read_side(text: &str, letter: char) -> Result<Expression> {
    let marked = with_raised_dots(text);
    // 1.000 is one in English and a thousand in Portuguese.
    if marked.contains(['.', ',']) {
        return Err(problem!("balance-mark", text = text.trim()));
    }
    let side = Expression::read(&marked, letter, Lang::En);
    side.map_err(|misread| misread.error.help(message!("balance-example")))
}

/// A point before a bracket or the letter multiplies, as Brazilians write it: 2.(x + 1).
fn with_raised_dots(text: &str) -> String {
    let opens_factor = |sign: char| sign.is_alphabetic() || "([{".contains(sign);
    let raised = |(at, sign): (usize, char)| match sign {
        '.' if text[at + 1..].trim_start().starts_with(opens_factor) => '·',
        _ => sign,
    };
    text.char_indices().map(raised).collect()
}

fn pan_of(side: &Expression) -> Result<Pan> {
    let text = shorten(&side.typed());
    let polynomial = side.polynomial().filter(|it| it.degree() <= 1);
    let polynomial = polynomial.ok_or_else(|| problem!("balance-not-first-degree", text))?;
    let [weights, bags] = [0, 1].map(|power| polynomial.coefficient(power));
    if !weights.is_integer() || !bags.is_integer() {
        let by = shorten(&weights.denom().lcm(bags.denom()).to_string());
        return Err(problem!("balance-not-whole", text, by));
    }
    let small = |number: BigRational| {
        let size = number.to_integer().abs().to_i64().filter(|size| *size <= LARGEST);
        let size = size.ok_or_else(|| problem!("balance-too-large", text, most = LARGEST));
        size.map(|size| if number.is_negative() { -size } else { size })
    };
    Ok(Pan::of(small(bags)?, small(weights)?))
}

/// Its two terms may come in either order, as in 7 − 2x.
fn is_tidy(side: &Expression, pan: Pan, letter: char) -> bool {
    let (weights, bags) = (constant(pan.weights), expression(Pan::of(pan.bags.abs(), 0), letter));
    let turned = if pan.bags < 0 { weights.minus(bags) } else { weights.plus(bags) };
    let has_both = pan.bags != 0 && pan.whole_weights() != 0;
    side.typed() == expression(pan, letter).typed() || has_both && side.typed() == turned.typed()
}
