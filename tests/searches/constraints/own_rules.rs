//! Rules that a setter might write, each beside what it means.

use quadrille::sudoku::StateMachine;

type Meaning = fn(&[usize]) -> bool;

pub const PATTERNS: [(&str, Meaning); 5] = [
    (".*1[23].*", |line| line.windows(2).any(|two| matches!(two, [1, 2 | 3]))),
    ("[^4]*", |line| !line.contains(&4)),
    ("([1-2].)* .?", |line| line.chunks_exact(2).all(|two| two[0] <= 2)),
    ("1+?[2-4]{1,2}.*|.", |line| {
        line.len() == 1 || matches!(line.iter().find(|&&own| own != 1), Some(2..=4))
    }),
    (".{2,}3", |line| matches!(line, [_, _, .., 3])),
];

/// They know the digits up to 4. The last guesses which 1 to notice, so it may have many paths.
pub const AUTOMATA: [(&str, Meaning); 3] = [
    ("rise: SMz5TnJzHIgA", |line| line.is_sorted_by(|a, b| a < b) && line[line.len() - 1] <= 4),
    ("even: QO_XqA", |line| {
        line.iter().sum::<usize>() % 2 == 0 && line.iter().all(|&own| own <= 4)
    }),
    ("a one: BNR0EjBgrOg", |line| line.contains(&1) && line.iter().all(|&own| own <= 4)),
];

pub fn accepts(text: &str, line: &[usize]) -> bool {
    PATTERNS.iter().chain(&AUTOMATA).find(|(own, _)| *own == text).unwrap().1(line)
}

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub fn key(size: usize, allows: impl Fn(usize, usize) -> bool) -> String {
    let bit = |at: usize| usize::from(at < size * size && allows(at / size + 1, at % size + 1));
    let six = |first: usize| (0..6).map(|at| bit(first + at) << at).sum::<usize>();
    (0..size * size).step_by(6).map(|first| char::from(ALPHABET.as_bytes()[six(first)])).collect()
}

pub fn key_allows(key: &str, size: usize, a: usize, b: usize) -> bool {
    let at = (a - 1) * size + b - 1;
    let symbol = key.rsplit(' ').next().unwrap().chars().nth(at / 6).unwrap();
    ALPHABET.find(symbol).unwrap() >> (at % 6) & 1 == 1
}

/// Accepts digits whose total is a multiple of three.
pub struct Thirds;

impl StateMachine for Thirds {
    type State = u8;

    fn start(&self) -> u8 {
        0
    }

    fn next(&self, rest: &u8, digit: u8) -> Option<u8> {
        Some((rest + digit) % 3)
    }

    fn accepts(&self, rest: &u8) -> bool {
        *rest == 0
    }
}
