//! A nondeterministic automaton, packed into bits. Its symbols are the digits, from 0.
//!
//! ```text
//!   2 bits  0: moves are listed, 1: masked     B bits  S, the number of start states
//!   4 bits  B - 1, for B bits a state          B bits  A, the further states that accept
//!   4 bits  Y - 1, for Y symbols               S bits  which starts accept, the last first
//!                                              4 bits  if listed: T, the bits of a count
//! ```
//!
//! The moves of each state follow: a count and so many of (symbol, target), or a mask
//! of the Y symbols and a target for each.

use super::bits::BASE64;
use crate::variants::machine::{Move, state_count};
use base64::Engine;
use smallvec::SmallVec;

const MAX_STATES: usize = 1 << 16;

type States = SmallVec<[u16; 8]>;

#[derive(Default)]
pub(crate) struct Nfa {
    starts: usize,
    /// For each of the first states, whether it accepts. The rest do not.
    accepting: Vec<bool>,
    /// For each state, its symbols and their targets.
    moves: Vec<Vec<(usize, u16)>>,
    /// After so many cells, it is fed the symbol that follows the digits.
    breaks: Vec<usize>,
    size: usize,
}

impl Nfa {
    /// Reads a code, which may end in its breaks: `CODE/3/5`. An empty one accepts nothing.
    pub fn decode(text: &str, size: usize, cells: usize) -> Result<Self, String> {
        let mut words = text.split('/');
        let bytes = BASE64.decode(words.next().unwrap_or(text)).ok();
        let breaks: Option<Vec<usize>> = words.map(|word| word.parse().ok()).collect();
        let breaks = breaks.filter(|breaks| breaks.is_sorted() && breaks.last() <= Some(&cells));
        let nfa = bytes.zip(breaks).and_then(|(bytes, breaks)| {
            let nfa = if bytes.is_empty() { Self::default() } else { Self::unpack(&bytes)? };
            Some(Self { breaks, size, ..nfa })
        });
        nfa.ok_or_else(|| "has a damaged code".into())
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let mut bits = Bits { bytes, at: 0 };
        let format = bits.number(2).filter(|&format| format < 2)?;
        let (state_bits, symbols) = (bits.number(4)? + 1, bits.number(4)? + 1);
        let (starts, others) = (bits.number(state_bits)?, bits.number(state_bits)?);
        let mut accepting: Vec<bool> =
            (0..starts).map(|_| bits.number(1).map(|bit| bit == 1)).collect::<Option<_>>()?;
        accepting.reverse();
        accepting.resize(starts + others, true);

        let head_bits = if format == 0 { bits.number(4)? } else { symbols };
        let mut moves = Vec::new();
        while let Some(head) = bits.number(head_bits).filter(|_| head_bits > 0) {
            let mut own = Vec::new();
            for at in 0..if format == 0 { head } else { symbols } {
                let symbol = match format {
                    0 => bits.number(bit_length(symbols - 1))?,
                    _ if head >> at & 1 == 1 => at,
                    _ => continue,
                };
                own.push((symbol, bits.number(state_bits)? as u16));
            }
            moves.push(own);
        }
        Some(Self { starts, accepting, moves, ..Self::default() })
    }

    /// The code of an unrolled machine. `None` if the format cannot hold it.
    pub fn encode(layers: &[Vec<Move>], size: usize) -> Option<String> {
        // State 0 starts, state 1 accepts, and the layers' own states follow.
        let mut moves: Vec<Vec<(usize, usize)>> = vec![Vec::new(); 2];
        let mut first = 0;
        for (at, layer) in layers.iter().enumerate() {
            let next = if at + 1 == layers.len() { 1 } else { moves.len() };
            moves.resize(moves.len().max(next + state_count(layer)), Vec::new());
            for step in layer {
                let symbol = usize::from(step.digit) - 1;
                moves[first + step.from as usize].push((symbol, next + step.to as usize));
            }
            first = next;
        }
        let state_bits = bit_length(moves.len() - 1);
        let count_bits = bit_length(moves.iter().map(Vec::len).max()?);
        let mut fields = vec![(0, 2), (state_bits - 1, 4), (size - 1, 4)];
        fields.extend([(1, state_bits), (1, state_bits), (0, 1), (count_bits, 4)]);
        for own in &moves {
            fields.push((own.len(), count_bits));
            let both = |&(symbol, to)| [(symbol, bit_length(size - 1)), (to, state_bits)];
            fields.extend(own.iter().flat_map(both));
        }
        let spell =
            |&(number, bits): &(usize, usize)| (0..bits).rev().map(move |at| number >> at & 1);
        let bits: Vec<usize> = fields.iter().flat_map(spell).collect();
        let byte =
            |bits: &[usize]| (0..8).rev().zip(bits).map(|(at, &bit)| (bit as u8) << at).sum();
        let bytes: Vec<u8> = bits.chunks(8).map(byte).collect();
        (size <= 16 && moves.len() <= MAX_STATES).then(|| BASE64.encode(bytes))
    }

    pub fn start(&self) -> States {
        self.past_breaks((0..self.starts).map(|state| state as u16).collect(), 0)
    }

    /// The states after `digit`, which makes `read` cells.
    pub fn next(&self, states: &[u16], digit: u8, read: usize) -> States {
        self.past_breaks(self.step(states, usize::from(digit) - 1), read)
    }

    pub fn accepts(&self, states: &[u16]) -> bool {
        states.iter().any(|&state| self.accepting.get(usize::from(state)) == Some(&true))
    }

    /// About how long a step from these states may take, in moves of a machine.
    pub fn work(&self, states: &[u16]) -> usize {
        (1 + self.breaks.len())
            * (states.iter().map(|&state| self.moves_of(state).len()).sum::<usize>() / 32)
            + self.breaks.len() / 8
    }

    fn past_breaks(&self, states: States, read: usize) -> States {
        let here = self.breaks.iter().filter(|&&at| at == read);
        here.fold(states, |states, _| self.step(&states, self.size))
    }

    fn step(&self, states: &[u16], symbol: usize) -> States {
        let moves = states.iter().flat_map(|&state| self.moves_of(state));
        let moves = moves.filter(|&&(own, _)| own == symbol);
        let mut targets: States = moves.map(|&(_, target)| target).collect();
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    fn moves_of(&self, state: u16) -> &[(usize, u16)] {
        self.moves.get(usize::from(state)).map_or(&[], Vec::as_slice)
    }
}

/// Bytes that are read from their most significant bit.
struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    fn number(&mut self, length: usize) -> Option<usize> {
        let bit = |at: usize| Some(usize::from(self.bytes.get(at / 8)? >> (7 - at % 8) & 1));
        let number =
            (self.at..self.at + length).try_fold(0, |number, at| Some(2 * number + bit(at)?));
        self.at += length;
        number
    }
}

fn bit_length(number: usize) -> usize {
    (usize::BITS - number.leading_zeros()) as usize
}
