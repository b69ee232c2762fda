//! Proofs by contradiction, one consequence after another.

use super::Wording;
use crate::explain::refutation::{Consequence, DeadEnd, Refutation};
use crate::sudoku::numbering::Item;

impl Wording<'_> {
    fn dead_end(&self, dead_end: &DeadEnd) -> String {
        let item = match *dead_end {
            DeadEnd::Empty(item) => item,
            DeadEnd::Broken { rule, .. } => {
                return format!("there is no way to {}", self.goal(rule));
            }
        };
        match self.incidence.tables.item(item) {
            Item::Cell(_) => format!("{} has no candidate left", self.place(item)),
            _ => format!("{} has no place for {}", self.place(item), self.item_digit(item)),
        }
    }

    /// A proof with none inside it is one paragraph. Any other is a block, indented by `depth`.
    pub(super) fn proof(&self, proof: &Refutation, depth: usize) -> String {
        let indent = "  ".repeat(depth);
        let (assumed, dead_end) = (self.holds(proof.assumed), self.dead_end(&proof.dead_end));
        let opening = format!("{indent}Suppose {}{assumed}.", if depth > 0 { "also " } else { "" });
        let conclusion = format!("So {}.", self.fails(proof.assumed));

        let runs = proof.consequences.chunk_by(|one, next| one.is_simple() && next.is_simple());
        if proof.is_flat() {
            let singles: String = runs.map(|run| self.singles(run) + " ").collect();
            return format!("{opening} {singles}Now {dead_end}. {conclusion}");
        }
        let mut lines: Vec<String> = vec![opening];
        lines.extend(runs.map(|run| match run {
            [Consequence::Refuted(inner)] => self.proof(inner, depth + 1),
            _ => format!("{indent}  {}", self.singles(run)),
        }));
        lines.push(format!("{indent}  Now {dead_end}."));
        lines.push(format!("{indent}{conclusion}"));
        lines.join("\n")
    }

    fn singles(&self, consequences: &[Consequence]) -> String {
        let singles = consequences.iter().filter_map(|step| match *step {
            Consequence::Forced { item, option } => Some(self.last_option(item, &[option])),
            Consequence::RuledOut { rule, cell, digits, .. } => {
                Some(self.ruled_out(rule, cell, digits))
            }
            Consequence::Refuted(_) => None,
        });
        format!("Then {}.", singles.collect::<Vec<String>>().join(", then "))
    }
}
