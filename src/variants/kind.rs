//! The list of kinds, which ties each to its declaration.

use super::declaration::Declaration;
use super::families::{cages, cells, counting, edges, global, lines, outside, own, sums};
use super::machine::Machine;
use super::value::{Payload, Takes, Value};
use std::sync::Arc;

/// Makes the enum, and the ways between its variants and their declarations. Where a variant
/// has two, the first is for one value only, as a white dot is a difference of 1.
macro_rules! kinds {
    ($($(#[$doc:meta])* $variant:ident $(($value:ident: $payload:ty))? => $($declared:path),+;)*) => {
        /// What a [`Constraint`](crate::sudoku::Constraint) asks of its cells. Digits may
        /// repeat unless it says not.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$doc])* $variant $(($payload))?,)*
        }

        impl Kind {
            fn parts(&self) -> (&'static [&'static Declaration], Value) {
                match self {$(
                    Self::$variant $(($value))? => {
                        static DECLARED: &[&Declaration] = &[$(&$declared),+];
                        (DECLARED, None$(.or(Some($value.to_value())))?.unwrap_or(Value::none()))
                    }
                )*}
            }
        }

        static KINDS: &[(&[&Declaration], fn(&Value) -> Option<Kind>)] = &[$((
            &[$(&$declared),+],
            |_value| Some(Kind::$variant $((<$payload>::from_value(_value)?))?),
        ),)*];
    };
}

kinds! {
    /// A killer cage: different digits, with this total if there is one.
    Cage(total: Option<u32>) => cages::CAGE;
    /// An extra region: different digits.
    Region => cages::REGION;
    /// Different digits, no choice of which has this total.
    RellikCage(total: u32) => cages::RELLIK;
    /// Different digits: as many odd as even, and as many low as high.
    EqualityCage => cages::EQUALITY;
    /// Different digits whose total has this digital root.
    DigitalRoot(root: u8) => cages::DIGITAL_ROOT;
    /// Different digits, with this total listed between the lowest and the highest.
    Lunchbox(total: u32) => cages::LUNCHBOX;

    /// Digits that rise from the first cell.
    Thermometer => lines::THERMOMETER;
    /// Digits that never fall from the first cell.
    SlowThermometer => lines::SLOW_THERMOMETER;
    /// A line on which each digit differs from the next by at least this much.
    Whisper(gap: u8) => lines::WHISPER;
    /// Different digits that form a run, in any order.
    Renban => lines::RENBAN;
    /// Digits of which no two are equal or consecutive.
    Nabner => lines::NABNER;
    /// A line that reads the same both ways.
    Palindrome => lines::PALINDROME;
    /// A line whose inner digits lie strictly between those at its ends.
    Between => lines::BETWEEN;
    /// A line whose ends differ by at least this much, with its inner digits outside their range.
    Lockout(gap: u8) => lines::LOCKOUT;
    /// A line on which low, middle and high digits take turns.
    Entropic => lines::ENTROPIC;
    /// A line on which any run of this many cells has different remainders by that number.
    Modular(modulus: u8) => lines::MODULAR_3, lines::MODULAR;
    /// The second digit says which of the cells after it repeats the first.
    ValueIndexing => lines::VALUE_INDEXING;

    /// The first cells spell the total of the rest. This many of them do: 1 is
    /// a circle, and 2 or 3 are a pill, which is read in reading order.
    Arrow(pill: usize) => sums::ARROW, sums::PILL_ARROW;
    /// A line whose two ends total as much as its inner cells.
    DoubleArrow => sums::DOUBLE_ARROW;
    /// A line with the same total in each box or region that it passes through.
    RegionSum => sums::REGION_SUM;
    /// A line whose mirrored pairs have one total, which a middle cell holds.
    Zipper => sums::ZIPPER;
    /// A line that cuts into runs with this total.
    SumLine(total: u8) => sums::SUM_LINE;
    /// The same for a loop, which may be cut anywhere.
    SumLoop(total: u8) => sums::SUM_LOOP;
    /// Digits with this total. A cell listed twice counts twice.
    Sum(total: u32) => sums::SUM;
    /// A total, and then for each cell how many times it counts.
    WeightedSum(numbers: Vec<i32>) => sums::WEIGHTED_SUM;
    /// The cells make runs of these lengths, which have the same total.
    EqualSum(lengths: Vec<usize>) => sums::EQUAL_SUM;

    /// Two neighbours that differ by this much. 1 is the white kropki dot.
    Difference(gap: u8) => edges::WHITE_DOT, edges::DIFFERENCE;
    /// Two neighbours, one this many times the other. 2 is the black kropki dot.
    Ratio(ratio: u8) => edges::BLACK_DOT, edges::RATIO;
    /// Two neighbours that total 10.
    X => edges::X;
    /// Two neighbours that total 5.
    V => edges::V;
    /// Two neighbours, the first greater than the second.
    GreaterThan => edges::GREATER_THAN;

    /// One cell with an odd digit.
    Odd => cells::ODD;
    /// One cell with an even digit.
    Even => cells::EVEN;
    /// One cell that is higher than each neighbour that is not a maximum too.
    Maximum => cells::MAXIMUM;
    /// One cell that is lower than each neighbour that is not a minimum too.
    Minimum => cells::MINIMUM;
    /// One cell. Its digit is the column where its row holds its own column's number.
    ColumnIndexer => cells::COLUMN_INDEXER;
    /// One cell. Its digit is the row where its column holds its own row's number.
    RowIndexer => cells::ROW_INDEXER;
    /// The same for the places of its box or region, in reading order.
    BoxIndexer => cells::BOX_INDEXER;

    /// A square of four cells that holds these digits, each at least as often as listed.
    Quadruple(digits: Vec<u8>) => counting::QUADRUPLE;
    /// Cells that hold these digits, each at least as often as listed.
    ContainAtLeast(digits: Vec<u8>) => counting::AT_LEAST;
    /// Cells that hold these digits, each exactly as often as listed.
    ContainExact(digits: Vec<u8>) => counting::EXACTLY;
    /// Pairs of a count and a digit: `2103` is exactly two 1s, and no 3.
    LookAndSay(clue: Arc<str>) => counting::LOOK_AND_SAY;
    /// Cells in which a digit that comes at all comes that many times.
    CountingCircles => counting::COUNTING_CIRCLES;
    /// The first digit is the number of different digits in the rest.
    CountDistinct => counting::COUNT_DISTINCT;
    /// The cells make this many equal runs, which hold the same digits in any order.
    SameValues(runs: usize) => counting::SAME_VALUES;
    /// The second half of the cells repeats the first half.
    Clone => counting::CLONE;

    /// A whole row or column, with this total between its lowest and highest digit.
    Sandwich(total: u32) => outside::SANDWICH;
    /// A whole diagonal with this total. The clue stands before the first cell.
    LittleKiller(total: u32) => outside::LITTLE_KILLER;
    /// A whole row or column, whose first X digits have this total, where X is the first.
    XSum(total: u32) => outside::X_SUM;
    /// A whole row or column, with this many digits that are higher than all before them.
    Skyscraper(count: u8) => outside::SKYSCRAPER;
    /// A whole row or column, where this is the first digit that is lower than one before it.
    HiddenSkyscraper(digit: u8) => outside::HIDDEN_SKYSCRAPER;
    /// A whole row or column, whose first digit says where it has this one.
    NumberedRoom(digit: u8) => outside::NUMBERED_ROOM;

    /// No neighbours are consecutive, even across a dot. It lists no cells, and
    /// nor do the eight kinds below.
    NonConsecutive => edges::NON_CONSECUTIVE;
    /// Neighbours with no dot are not consecutive, and neither is double the other.
    StrictKropki => edges::STRICT_KROPKI;
    /// Neighbours with no X or V total neither 10 nor 5.
    StrictXv => edges::STRICT_XV;
    /// Neighbours with no dot of either colour do not differ by this much.
    NegativeDifference(gap: u8) => edges::NEGATIVE_DIFFERENCE;
    /// Neighbours with no dot of either colour are not in this ratio.
    NegativeRatio(ratio: u8) => edges::NEGATIVE_RATIO;
    /// Every 2x2 square of a 9x9 has a low, a middle and a high digit.
    GlobalEntropy => global::GLOBAL_ENTROPY;
    /// Every 2x2 square of a 9x9 has all three remainders by 3.
    GlobalModular => global::GLOBAL_MODULAR;
    /// Every 5 of a 9x9 has a 1 just above it, or a 9 just below it.
    DutchFlatmates => global::DUTCH_FLATMATES;
    /// Two cells with the same digit are never that many steps apart.
    AntiTaxicab => global::ANTI_TAXICAB;

    /// A line that matches this regular expression.
    Regex(pattern: Arc<str>) => own::REGEX;
    /// Each digit and the next are allowed by a key of Interactive Sudoku Solver: `NAME: KEY`.
    Pair(key: Arc<str>) => own::PAIR;
    /// The same for every two digits.
    AllPairs(key: Arc<str>) => own::ALL_PAIRS;
    /// A line that is accepted by an automaton of Interactive Sudoku Solver: `NAME: CODE`.
    Nfa(code: Arc<str>) => own::NFA;
    /// A rule of your own, made by [`Constraint::custom`](crate::sudoku::Constraint::custom).
    Custom(machine: Machine) => own::MACHINE;
}

impl Kind {
    /// What setters call it: "cage", "thermometer", "white dot".
    pub(crate) fn name(&self) -> &str {
        if let Self::Custom(machine) = self { machine.name() } else { self.declaration().name }
    }

    /// All that is known of this kind, whatever its value.
    pub fn declaration(&self) -> &'static Declaration {
        let (declared, value) = self.parts();
        let fits =
            |one: &&&Declaration| !matches!(one.takes, Takes::Only(n) if n != value.number());
        declared.iter().find(fits).expect("the last declaration takes any value")
    }

    /// Its total or other value, as [`Declaration::build`] reads it.
    pub fn value_text(&self) -> String {
        self.declaration().prompt().map_or(String::new(), |_| self.value().to_string())
    }

    pub(crate) fn value(&self) -> Value {
        self.parts().1
    }
}

impl Declaration {
    /// Every kind of constraint, family by family.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        KINDS.iter().flat_map(|(declared, _)| declared.iter().copied())
    }

    /// The one that has this [name](Declaration::name).
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|one| one.name == name)
    }

    /// This kind with a value. Fails if the number is far out of range.
    pub(crate) fn with(&self, value: &Value) -> Result<Kind, String> {
        let is_own = |declared: &[&Self]| declared.iter().any(|&one| std::ptr::eq(one, self));
        let kind = KINDS.iter().find(|(declared, _)| is_own(declared)).and_then(|row| row.1(value));
        kind.ok_or_else(|| format!("no {} has the value {value}", self.name))
    }
}
