//! A regular expression over digits, as a machine that is built as far as it is run.

use crate::sudoku::cell::SYMBOLS;
use regex_automata::hybrid::LazyStateID;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::nfa::thompson;
use regex_automata::util::{start, syntax};
use regex_automata::{Anchored, MatchKind};
use std::cell::RefCell;

/// The most characters of a pattern, and the most bytes of its compiled form and of its states.
const MAX_LENGTH: usize = 20_000;
const MAX_COMPILED: usize = 1 << 20;
const MAX_CACHE: usize = 16 << 20;

pub(crate) struct Pattern {
    dfa: DFA,
    start: LazyStateID,
    /// `None` once it has overflowed.
    cache: RefCell<Option<Cache>>,
}

impl Pattern {
    /// Fails with words to follow the constraint's name.
    pub fn new(text: &str, size: usize) -> Result<Self, String> {
        // A cache that was cleared would forget the states that we hold, so it gives up instead.
        let config = (DFA::config().match_kind(MatchKind::All))
            .cache_capacity(MAX_CACHE)
            .minimum_cache_clear_count(Some(0));
        let too_large = || "has a pattern that is too large".to_owned();
        if text.len() > MAX_LENGTH {
            return Err(too_large());
        }
        let syntax = syntax::Config::new().unicode(false).utf8(false);
        let parsed = syntax::parse_with(&translate(text, size)?, &syntax);
        let parsed = parsed.map_err(|_| "has a pattern that is not a regular expression")?;
        let limit = thompson::Config::new().utf8(false).nfa_size_limit(Some(MAX_COMPILED));
        let nfa = thompson::Compiler::new().configure(limit).build_from_hir(&parsed);
        let dfa = DFA::builder().configure(config).build_from_nfa(nfa.map_err(|_| too_large())?);
        let dfa = dfa.map_err(|_| too_large())?;
        let mut cache = dfa.create_cache();
        let start = dfa.start_state(&mut cache, &start::Config::new().anchored(Anchored::Yes));
        Ok(Self { start: start.map_err(|_| too_large())?, dfa, cache: RefCell::new(Some(cache)) })
    }

    pub fn start(&self) -> LazyStateID {
        self.start
    }

    pub fn next(&self, state: LazyStateID, digit: u8) -> Option<LazyStateID> {
        let symbol = SYMBOLS[usize::from(digit)];
        self.run(|cache| self.dfa.next_state(cache, state, symbol).ok()).filter(|to| !to.is_dead())
    }

    pub fn accepts(&self, state: LazyStateID) -> bool {
        self.run(|cache| self.dfa.next_eoi_state(cache, state).ok())
            .is_some_and(|end| end.is_match())
    }

    /// The bytes in use. `None` if they ran out, and then the answers so far are worthless.
    pub fn memory(&self) -> Option<usize> {
        Some(self.cache.borrow().as_ref()?.memory_usage() + self.dfa.get_nfa().memory_usage())
    }

    fn run(&self, step: impl FnOnce(&mut Cache) -> Option<LazyStateID>) -> Option<LazyStateID> {
        let mut cache = self.cache.borrow_mut();
        let state = step(cache.as_mut()?);
        cache.take_if(|_| state.is_none());
        state
    }
}

/// From ISS's syntax to the library's, which has more: nothing else may slip through.
fn translate(text: &str, size: usize) -> Result<String, String> {
    let mut pattern = String::new();
    // The bracket or brace that is open.
    let mut open: Option<char> = None;
    for symbol in text.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_uppercase()) {
        let is_digit = SYMBOLS[1..=size].iter().any(|&digit| char::from(digit) == symbol);
        let last = pattern.chars().next_back();
        match (open, symbol) {
            // After another operator, the library would take it to mean "as few as possible".
            (None, '?') => {
                pattern += "{0,1}";
                continue;
            }
            (None, '[' | '{') => open = Some(symbol),
            (Some('{'), '}') => open = None,
            (Some('['), ']') if !matches!(last, Some('[' | '^')) => open = None,
            (Some('['), '^') if last == Some('[') => {}
            (Some('['), '-') if last != Some('-') => {}
            (None, '.' | '(' | ')' | '|' | '*' | '+') | (Some('{'), '0'..='9' | ',') => {}
            (None | Some('['), _) if is_digit => {}
            _ => return Err(format!("cannot have {symbol:?} there in its pattern")),
        }
        pattern.push(symbol);
    }
    Ok(pattern)
}
