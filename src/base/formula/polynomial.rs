//! A formula in one letter, multiplied out.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::Amount;
use super::tree::{Node, Operator, Unary};

const HIGHEST_DEGREE: usize = 20;

/// Its coefficients from the constant up, of which the last is not zero.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Polynomial(Vec<BigRational>);

impl Polynomial {
    /// `[1, 3]` is 3n + 1.
    pub fn of(coefficients: impl IntoIterator<Item = i64>) -> Self {
        Self::new(coefficients.into_iter().map(|it| BigInt::from(it).into()).collect())
    }

    fn new(mut coefficients: Vec<BigRational>) -> Self {
        while coefficients.pop_if(|last| last.is_zero()).is_some() {}
        Self(coefficients)
    }

    /// That of a constant is 0, even if the constant is zero.
    pub fn degree(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    pub fn coefficient(&self, power: usize) -> BigRational {
        self.0.get(power).cloned().unwrap_or_else(BigRational::zero)
    }

    fn constant(&self) -> Option<BigRational> {
        (self.degree() == 0).then(|| self.coefficient(0))
    }

    fn plus(&self, other: &Self) -> Self {
        let powers = 0..=self.degree().max(other.degree());
        Self::new(powers.map(|power| self.coefficient(power) + other.coefficient(power)).collect())
    }

    fn scaled(&self, factor: &BigRational) -> Self {
        Self::new(self.0.iter().map(|coefficient| coefficient * factor).collect())
    }

    fn times(&self, other: &Self) -> Option<Self> {
        let degree = Some(self.degree() + other.degree()).filter(|it| *it <= HIGHEST_DEGREE)?;
        let coefficient = |power: usize| {
            (0..=power).map(|own| self.coefficient(own) * other.coefficient(power - own)).sum()
        };
        Some(Self::new((0..=degree).map(coefficient).collect()))
    }

    fn power(&self, exponent: BigRational) -> Option<Self> {
        if let Some(base) = self.constant() {
            let power = Amount::from(base).power(&exponent.into()).ok()?;
            return power.is_exact.then(|| Self::new(vec![power.number]));
        }
        let times = exponent.is_integer().then(|| exponent.to_integer().to_usize())??;
        (0..times).try_fold(Self::of([1]), |product, _| product.times(self))
    }

    /// `None` if the letter is in an exponent or a divisor.
    pub(super) fn of_tree(node: &Node) -> Option<Self> {
        let opposite = |it: Self| it.scaled(&-BigRational::one());
        match node {
            Node::Number(number) => Some(Self::new(vec![number.clone()])),
            Node::Name(_) => Some(Self::of([0, 1])),
            Node::Unary(Unary::Brackets, inner) => Self::of_tree(inner),
            Node::Unary(Unary::Negative, inner) => Self::of_tree(inner).map(opposite),
            Node::Binary(operator, left, right) => {
                let (left, right) = (Self::of_tree(left)?, Self::of_tree(right)?);
                match operator {
                    Operator::Plus => Some(left.plus(&right)),
                    Operator::Minus => Some(left.plus(&opposite(right))),
                    Operator::Times | Operator::Of => left.times(&right),
                    Operator::Over | Operator::Slash => {
                        Some(left.scaled(&right.constant().filter(|it| !it.is_zero())?.recip()))
                    }
                    Operator::Power => left.power(right.constant()?),
                }
            }
            Node::Pi | Node::Unary(..) | Node::Call(..) => None,
        }
    }

    /// The highest power first, and all over one denominator: (n² + n)/2.
    pub(super) fn tree(&self, letter: char) -> Node {
        let fractions = self.0.iter().filter(|it| !it.is_integer());
        let below = fractions.fold(BigInt::one(), |all, it| all.lcm(it.denom()));
        let terms = self.0.iter().enumerate().rev().filter(|(_, it)| !it.is_zero());
        let mut sum: Option<Node> = None;
        for (power, coefficient) in terms {
            let term =
                term(coefficient.numer().abs() * &below / coefficient.denom(), letter, power);
            sum = Some(match (sum, coefficient.is_negative()) {
                (None, false) => term,
                (None, true) => term.under(Unary::Negative),
                (Some(sum), false) => sum.with(Operator::Plus, term),
                (Some(sum), true) => sum.with(Operator::Minus, term),
            });
        }
        let sum = sum.unwrap_or_else(|| Node::whole(0));
        if below.is_one() { sum } else { sum.with(Operator::Slash, Node::whole(below)) }
    }
}

fn term(coefficient: BigInt, letter: char, power: usize) -> Node {
    let letter = Node::Name(letter.to_string());
    let raised = match power {
        0 => return Node::whole(coefficient),
        1 => letter,
        _ => letter.with(Operator::Power, Node::whole(power)),
    };
    if coefficient.is_one() {
        raised
    } else {
        Node::whole(coefficient).with(Operator::Times, raised)
    }
}
