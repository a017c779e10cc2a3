//! What is known about one instance of a puzzle, for templates and for JSON.

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;
use serde::{Serialize, Serializer};

/// The largest integer that JavaScript and spreadsheets hold exactly.
pub const MAX_EXACT: u64 = 1 << 53;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fact {
    Nothing,
    Bool(bool),
    Int(BigInt),
    Text(String),
    List(Vec<Fact>),
    Map(Vec<(&'static str, Fact)>),
}

/// `facts! { name: value, … }`: a [`Fact::Map`].
macro_rules! facts {
    ($($name:ident: $value:expr),* $(,)?) => {
        $crate::content::Fact::Map(vec![$((stringify!($name), $crate::content::Fact::from($value))),*])
    };
}
pub(crate) use facts;

macro_rules! fact_from {
    ($variant:ident: $($kind:ty),*) => {$(
        impl From<$kind> for Fact {
            fn from(value: $kind) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
fact_from!(Int: u8, u32, u64, usize, i64, BigUint);
fact_from!(Text: &str, String);
fact_from!(Bool: bool);

impl<T: Into<Fact>> From<Option<T>> for Fact {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}

impl<T: Into<Fact>> From<Vec<T>> for Fact {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl Serialize for Fact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Nothing => serializer.serialize_none(),
            Self::Bool(value) => serializer.serialize_bool(*value),
            Self::Int(value) => match value.to_i64().filter(|n| n.unsigned_abs() <= MAX_EXACT) {
                Some(exact) => serializer.serialize_i64(exact),
                None => serializer.collect_str(value),
            },
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Map(entries) => serializer.collect_map(entries.iter().map(|(k, v)| (k, v))),
        }
    }
}
