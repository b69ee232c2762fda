//! What is known of each option while a dead end is traced to its causes.

use crate::cover::links::Index;
use crate::cover::literal::Literal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Unseen,
    /// It is one of the causes, or follows from them.
    Cause,
    /// It does not follow from the causes.
    Independent,
}

/// Working space, kept from one dead end to the next.
#[derive(Clone, Debug)]
pub(super) struct Analysis {
    /// By option, with a list of those to unmark.
    pub roles: Vec<Role>,
    pub marked: Vec<Index>,
    pub causes: Vec<Literal>,
    /// For each level, how many of the causes it has.
    pub per_level: Vec<u32>,
    /// For each chosen option, how many of the causes it struck.
    pub strikes: Vec<u32>,
}

impl Analysis {
    pub fn new(options: usize) -> Self {
        Self {
            roles: vec![Role::Unseen; options],
            marked: Vec::new(),
            causes: Vec::new(),
            per_level: vec![0; options + 2],
            strikes: vec![0; options],
        }
    }

    #[inline(always)]
    pub fn role_of(&self, literal: Literal) -> Role {
        self.roles[literal.option() as usize]
    }

    #[inline(always)]
    pub fn mark(&mut self, literal: Literal, role: Role) {
        self.roles[literal.option() as usize] = role;
        self.marked.push(literal.option());
    }

    pub fn unmark_all(&mut self) {
        self.marked.drain(..).for_each(|option| self.roles[option as usize] = Role::Unseen);
    }
}
