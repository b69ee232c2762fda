//! What a constraint says besides its cells: a total, some digits, a pattern.

use super::machine::Machine;
use smallvec::SmallVec;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The value of a constraint of any kind.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Numbers(SmallVec<[i32; 4]>),
    Text(Arc<str>),
    Machine(Machine),
}

impl Value {
    pub fn none() -> Self {
        Self::of([])
    }

    pub fn of(numbers: impl IntoIterator<Item = i32>) -> Self {
        Self::Numbers(numbers.into_iter().collect())
    }

    /// Some text under the name that its setter gave it: `Nabner: 8H_xf`.
    pub fn labelled(label: &str, code: &str) -> Self {
        Self::Text(if label.is_empty() { code.into() } else { format!("{label}: {code}").into() })
    }

    pub fn numbers(&self) -> &[i32] {
        if let Self::Numbers(numbers) = self { numbers } else { &[] }
    }

    /// The first number, or 0.
    pub fn number(&self) -> i32 {
        self.numbers().first().copied().unwrap_or(0)
    }

    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// The two parts of a [`Value::labelled`]. A machine's label is its name.
    pub fn label_and_code(&self) -> (&str, &str) {
        if let Self::Machine(machine) = self {
            return (machine.name(), "");
        }
        let (label, code) = self.text().rsplit_once(':').unwrap_or(("", self.text()));
        (label.trim(), code.trim())
    }
}

/// As [`Takes::parse`] reads it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbers(numbers) => {
                f.write_str(&numbers.iter().map(i32::to_string).collect::<Vec<String>>().join(" "))
            }
            Self::Text(text) => f.write_str(text),
            Self::Machine(machine) => machine.fmt(f),
        }
    }
}

/// The sort of value that a kind takes. `what` names it to the user.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Takes {
    Nothing,
    /// The kind's variant has a number, and this declaration is for one value of it.
    Only(i32),
    /// `range` is given the number of cells, and the highest digit.
    Number {
        what: &'static str,
        example: &'static str,
        range: Range,
    },
    /// The same, but it may be left out.
    OptionalNumber {
        what: &'static str,
        range: Range,
    },
    /// Digits of the grid, in any order.
    Digits,
    Numbers {
        what: &'static str,
        example: &'static str,
    },
    Text {
        what: &'static str,
        example: &'static str,
    },
    Machine,
}

type Range = fn(i32, i32) -> RangeInclusive<i32>;

impl Takes {
    /// What to ask a user for, and an answer to offer.
    pub fn prompt(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Nothing | Self::Only(_) => None,
            Self::OptionalNumber { what, .. } => Some((what, "")),
            Self::Digits => Some(("digits", "1 2")),
            Self::Number { what, example, .. }
            | Self::Numbers { what, example }
            | Self::Text { what, example } => Some((what, example)),
            Self::Machine => Some(("name and moves", "1 then 2: 0-1-0 / 0-2-0")),
        }
    }

    /// Reads a value as a user types it. Numbers are set apart by spaces, commas or `_`.
    pub fn parse(self, text: &str, size: usize) -> Result<Value, String> {
        let words = text.split(|c: char| c.is_whitespace() || ",_".contains(c));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        match (self, words.len()) {
            (Self::Nothing, _) => Ok(Value::none()),
            (Self::Only(number), _) => Ok(Value::of([number])),
            (Self::Text { .. }, _) => Ok(Value::Text(text.trim().into())),
            (Self::Machine, _) => Machine::parse(text, size).map(Value::Machine),
            (Self::Number { what, .. }, 0 | 2..) | (Self::OptionalNumber { what, .. }, 2..) => {
                Err(format!("expected one number, the {what}"))
            }
            _ => words.into_iter().map(whole_number).collect::<Result<_, _>>().map(Value::Numbers),
        }
    }

    /// Fails, with words to follow the constraint's name, if a number is out of range.
    pub fn check(self, value: &Value, count: usize, size: usize) -> Result<(), String> {
        let mut numbers = value.numbers().iter();
        match self {
            Self::Number { what, range, .. } | Self::OptionalNumber { what, range } => {
                let range = range(count as i32, size as i32);
                numbers.try_for_each(|&number| within(&format!("a {what} of"), number, &range))
            }
            Self::Digits => {
                within("a digit count of", numbers.len() as i32, &(1..=count as i32))?;
                numbers.try_for_each(|&digit| within("the digit", digit, &(1..=size as i32)))
            }
            _ => Ok(()),
        }
    }
}

fn whole_number(word: &str) -> Result<i32, String> {
    word.parse().map_err(|_| match word.bytes().all(|byte| byte.is_ascii_digit()) {
        true => "expected a smaller number".into(),
        false => format!("expected a whole number, not {:?}", format!("{word:.30}")),
    })
}

pub(super) fn within(what: &str, value: i32, range: &RangeInclusive<i32>) -> Result<(), String> {
    let (least, most) = (range.start(), range.end());
    let fault = || format!("cannot have {what} {value}, only {least} to {most}");
    range.contains(&value).then_some(()).ok_or_else(fault)
}

/// A type that a variant of `Kind` holds its value in.
pub(super) trait Payload: Sized {
    fn to_value(&self) -> Value;

    /// `None` if the value does not fit the type.
    fn from_value(value: &Value) -> Option<Self>;
}

macro_rules! number_payloads {
    ($($number:ty),*) => {$(
        impl Payload for $number {
            fn to_value(&self) -> Value {
                Value::of([i32::try_from(*self).unwrap_or(i32::MAX)])
            }

            fn from_value(value: &Value) -> Option<Self> {
                Self::try_from(*value.numbers().first()?).ok()
            }
        }
    )*};
}

number_payloads!(u8, u32, usize);

/// Every format writes 0 for a cage with no total.
impl Payload for Option<u32> {
    fn to_value(&self) -> Value {
        self.map_or(Value::none(), |total| total.to_value())
    }

    fn from_value(value: &Value) -> Option<Self> {
        if value.number() == 0 { Some(None) } else { u32::from_value(value).map(Some) }
    }
}

impl<Number: Copy + TryFrom<i32> + TryInto<i32>> Payload for Vec<Number> {
    fn to_value(&self) -> Value {
        Value::of(self.iter().map(|&number| number.try_into().unwrap_or(i32::MAX)))
    }

    fn from_value(value: &Value) -> Option<Self> {
        value.numbers().iter().map(|&number| Number::try_from(number).ok()).collect()
    }
}

impl Payload for Arc<str> {
    fn to_value(&self) -> Value {
        Value::Text(self.clone())
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Text(text) = value { Some(text.clone()) } else { None }
    }
}

impl Payload for Machine {
    fn to_value(&self) -> Value {
        Value::Machine(self.clone())
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Machine(machine) = value { Some(machine.clone()) } else { None }
    }
}
