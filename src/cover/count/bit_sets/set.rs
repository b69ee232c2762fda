//! A set of small numbers, one bit each.

#[derive(Clone, Copy, Debug)]
pub(super) struct Set<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The numbers below `end`.
    pub fn below(end: usize) -> Self {
        let bits = |word: usize| end.saturating_sub(64 * word).min(64);
        Self(std::array::from_fn(|word| ((1_u128 << bits(word)) - 1) as u64))
    }

    #[inline(always)]
    pub fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    #[inline(always)]
    pub fn and(mut self, other: &Self) -> Self {
        for word in 0..WORDS {
            self.0[word] &= other.0[word];
        }
        self
    }

    #[inline(always)]
    pub fn without(mut self, other: &Self) -> Self {
        for word in 0..WORDS {
            self.0[word] &= !other.0[word];
        }
        self
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn first(&self) -> Option<usize> {
        let word = self.used_words().trailing_zeros() as usize;
        self.0.get(word).map(|bits| 64 * word + bits.trailing_zeros() as usize)
    }

    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        let mut words = self.used_words();
        while words != 0 {
            let word = words.trailing_zeros() as usize % WORDS;
            words &= words - 1;
            let mut bits = self.0[word];
            while bits != 0 {
                visit(64 * word + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    /// A bit for each word that is not zero. It saves a branch for each that is.
    #[inline(always)]
    fn used_words(&self) -> u32 {
        let mut used = 0;
        for word in 0..WORDS {
            used |= u32::from(self.0[word] != 0) << word;
        }
        used
    }
}
