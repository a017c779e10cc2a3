//! From the text of a formula to its numbers, names and signs.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::ops::Range;

use num_rational::BigRational;

use super::look::money_at;
use super::tree::{Function, Operator};
use super::{Misread, number, vocabulary};
use crate::base::{Lang, Result, problem, shorten};

/// In characters.
const LONGEST_FORMULA: usize = 500;
const LONGEST_NAME: usize = 60;
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

#[derive(Debug, Clone, PartialEq)]
pub enum Token {
    Number(BigRational),
    Name(String),
    Pi,
    Money(String),
    Unit(String),
    Operator(Operator),
    /// The letter x, which is a sign only between numbers.
    Cross,
    Exponent(i32),
    Percent,
    Factorial,
    Root(u32),
    /// Words such as "half of".
    Share(Operator, u32),
    Function(Function),
    /// Each has the bracket that closes.
    Open(char),
    Close(char),
    Bar,
    Separator,
    /// It holds for any of these orders.
    Comparison(&'static [Ordering]),
    And,
    Or,
}

/// Each token has all its spellings, and a longer one comes before any that it opens with.
const SIGNS: &[(&[&str], Token)] = &[
    (&["≠", "!=", "<>", "=/="], Token::Comparison(&[Less, Greater])),
    (&["≤", "⩽", "<="], Token::Comparison(&[Less, Equal])),
    (&["≥", "⩾", ">="], Token::Comparison(&[Greater, Equal])),
    (&["<"], Token::Comparison(&[Less])),
    (&[">"], Token::Comparison(&[Greater])),
    (&["==", "="], Token::Comparison(&[Equal])),
    (&["+"], Token::Operator(Operator::Plus)),
    (&["-", "−", "–", "—", "‐", "‑"], Token::Operator(Operator::Minus)),
    (&["**", "^", "ˆ"], Token::Operator(Operator::Power)),
    (&["×", "*", "·", "⋅", "∙", "•", "✕", "∗"], Token::Operator(Operator::Times)),
    (&["÷", ":"], Token::Operator(Operator::Over)),
    (&["/", "⁄", "∕"], Token::Operator(Operator::Slash)),
    (&["%"], Token::Percent),
    (&["!"], Token::Factorial),
    (&["√"], Token::Root(2)),
    (&["∛"], Token::Root(3)),
    (&["π"], Token::Pi),
    (&["("], Token::Open(')')),
    (&["["], Token::Open(']')),
    (&["{"], Token::Open('}')),
    (&[")"], Token::Close(')')),
    (&["]"], Token::Close(']')),
    (&["}"], Token::Close('}')),
    (&["|"], Token::Bar),
    (&[";", ","], Token::Separator),
];
const FRACTIONS: [(char, u8, u8); 5] =
    [('½', 1, 2), ('⅓', 1, 3), ('⅔', 2, 3), ('¼', 1, 4), ('¾', 3, 4)];

pub type Tokens = Vec<(Token, Range<usize>)>;

impl Token {
    fn ends_a_value(&self) -> bool {
        use Token::*;
        matches!(
            self,
            Number(_) | Name(_) | Pi | Exponent(_) | Percent | Factorial | Close(_) | Bar
        )
    }
}

/// Whether what stands between square brackets could be a name, rather than a sum or an interval.
pub fn is_like_a_name(text: &str) -> bool {
    text.trim_start().starts_with(char::is_alphabetic)
        && text.chars().count() <= LONGEST_NAME
        && text.chars().all(|it| it.is_alphanumeric() || " _-'’".contains(it))
}

/// With a `letter`, the text is algebra: that letter stands bare, and is the only name.
pub fn split(text: &str, letter: Option<char>, lang: Lang) -> Result<Tokens, Misread> {
    if text.chars().count() > LONGEST_FORMULA {
        let error = problem!("formula-too-long", most = LONGEST_FORMULA);
        return Err(Misread { span: 0..text.len(), error });
    }
    let is_blank =
        |it: char| it.is_whitespace() || matches!(it, '\u{200b}'..='\u{200f}' | '\u{feff}');
    let (text, mut tokens, mut end) = (text.trim_end_matches(is_blank), Tokens::new(), 0);
    while end < text.len() {
        let rest = text[end..].trim_start_matches(is_blank);
        let start = text.len() - rest.len();
        let follows_value = tokens.last().is_some_and(|(token, _)| token.ends_a_value());
        let (token, length) = match letter {
            Some(letter) => next_in_algebra(rest, letter, follows_value, lang),
            None => next(rest, follows_value, lang),
        };
        end = start + length;
        tokens.push((token.map_err(|error| Misread { span: start..end, error })?, start..end));
    }
    Ok(tokens)
}

fn next_in_algebra(
    text: &str,
    letter: char,
    follows_value: bool,
    lang: Lang,
) -> (Result<Token>, usize) {
    use Token::*;
    let word = text.split(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
    if word.eq_ignore_ascii_case(&letter.to_string()) {
        return (Ok(Name(letter.to_string())), word.len());
    }
    let (token, length) = next(text, follows_value, lang);
    let is_algebra = match &token {
        Ok(token) => matches!(
            token,
            Number(_)
                | Operator(_)
                | Cross
                | Exponent(_)
                | Share(..)
                | Open(_)
                | Close(_)
                | Comparison(_)
        ),
        Err(_) => word.is_empty(),
    };
    if is_algebra {
        return (token, length);
    }
    (Err(problem!("formula-letter-unfit", word = shorten(&text[..length]), letter)), length)
}

/// The token that `text` opens with, and its length.
fn next(text: &str, follows_value: bool, lang: Lang) -> (Result<Token>, usize) {
    if let Some(unit) = follows_value.then(|| vocabulary::unit(text)).flatten() {
        return (Ok(Token::Unit(unit)), text.len());
    }
    // `.5` is a number, but in `(3).5` the point could be a sign.
    let length = number::length(text);
    if length > 0 && (!follows_value || text.starts_with(|it: char| it.is_ascii_digit())) {
        return (number::value(&text[..length], lang).map(Token::Number), length);
    }
    let name = text.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    if let Some((name, _)) = name.filter(|(name, _)| is_like_a_name(name)) {
        return (Ok(Token::Name(name.trim().to_owned())), name.len() + 2);
    }
    if let Some(sign) = money_at(text) {
        return (Ok(Token::Money(sign.to_uppercase())), sign.len());
    }
    if let Some((token, length)) = sign(text).or_else(|| vocabulary::phrase_at(text)) {
        return (Ok(token), length);
    }
    let word = text.split(|it: char| !it.is_alphabetic() && it != '_').next().unwrap_or_default();
    let first = text.chars().next().unwrap_or_default();
    let error = match word {
        "x" | "X" => return (Ok(Token::Cross), 1),
        "" if first == '°' => problem!("formula-unit-early", word = first),
        "" if first == '.' => problem!("formula-point"),
        "" => problem!("formula-sign-unfit", sign = first),
        _ if follows_value && vocabulary::unit(word).is_some() => {
            problem!("formula-unit-early", word)
        }
        _ => problem!("formula-word-unfit", word = shorten(word)),
    };
    (Err(error), word.len().max(first.len_utf8()))
}

fn sign(text: &str) -> Option<(Token, usize)> {
    let raised = text.strip_prefix('⁻').unwrap_or(text);
    let digits = raised.chars().map_while(|it| SUPERSCRIPTS.iter().position(|digit| *digit == it));
    if let Some(exponent) =
        digits.map(|it| it as i32).reduce(|all, it| all.saturating_mul(10).saturating_add(it))
    {
        let length = text.len() - raised.trim_start_matches(SUPERSCRIPTS).len();
        return Some((Token::Exponent(if raised == text { exponent } else { -exponent }), length));
    }
    if let Some((sign, above, below)) = FRACTIONS.iter().find(|it| text.starts_with(it.0)) {
        let number = BigRational::new((*above).into(), (*below).into());
        return Some((Token::Number(number), sign.len_utf8()));
    }
    SIGNS.iter().find_map(|(spellings, token)| {
        Some((token.clone(), spellings.iter().find(|it| text.starts_with(**it))?.len()))
    })
}
