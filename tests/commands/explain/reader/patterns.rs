//! Checks a step by its cells, houses and links, trying every way to fill them.

use super::{Cell, Mark, Marks, Reader, cell, digit, mark_of, removal, words};
use quadrille::explain::{Inference, Step, Technique::*};
use quadrille::sudoku::Candidate;
use std::collections::BTreeSet;

fn marks(candidates: &[Candidate]) -> Marks {
    candidates.iter().map(mark_of).collect()
}

impl Reader {
    /// Checks the steps whose sentences the reader does not parse. False for the others.
    pub(super) fn follows_by_pattern(&self, step: &Step) -> bool {
        assert!(marks(step.candidates()).is_subset(&self.marks), "{}", step.text());
        match step.technique() {
            DirectPointing | DirectHiddenPair | DirectHiddenTriple => {
                let mut needs = self.digits_in_houses(step);
                needs.iter_mut().for_each(|need| need.retain(|&m| m != mark_of(&step.place()[0])));
                assert!(!self.can_meet(&needs, &[]), "{}", step.text());
            }
            FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
                self.check_excludes(&self.digits_in_houses(step), step);
            }
            WxyzWing | VwxyzWing => self.check_excludes(&self.cells_of(step), step),
            EmptyRectangle | GroupedXChain | GroupedChain => self.check_links(step),
            UniqueRectangle | UniqueLoop => self.check_deadly(step),
            BugPlusOne => self.check_bug(step),
            Skyscraper | TwoStringKite | TurbotFish | XChain | XyChain | AlternatingChain
            | WWing => {
                self.check_links(step);
                return false;
            }
            _ => return false,
        }
        if step.place().is_empty() {
            assert_eq!(removal(step.text()), marks(step.remove()));
        }
        true
    }

    fn cells_of(&self, step: &Step) -> Vec<Marks> {
        step.cells().iter().map(|cell| self.in_cell((cell.row(), cell.column()))).collect()
    }

    /// The places of each of the step's digits in each of its houses.
    fn digits_in_houses(&self, step: &Step) -> Vec<Marks> {
        let digits: BTreeSet<u8> = step.candidates().iter().map(|one| one.digit()).collect();
        let houses = step.houses().iter().map(ToString::to_string);
        houses.flat_map(|house| digits.iter().map(move |&d| self.in_house(&house, d))).collect()
    }

    fn check_excludes(&self, needs: &[Marks], step: &Step) {
        for gone in marks(step.remove()) {
            assert!(!self.can_meet(needs, &[gone]), "{gone:?}: {}", step.text());
        }
    }

    fn check_links(&self, step: &Step) {
        let links = step.links();
        let all_clash = |a: &Marks, b: &Marks| {
            a.iter().all(|&one| b.iter().all(|&other| self.clash(one, other)))
        };
        let needs = [self.cells_of(step), self.digits_in_houses(step)].concat();
        for (n, link) in links.iter().enumerate() {
            let (from, to) = (marks(link.from()), marks(link.to()));
            let holds = match link.inference() {
                Inference::Strong => n % 2 == 0 && needs.contains(&(&from | &to)),
                _ => n % 2 == 1 && all_clash(&from, &to),
            };
            assert!(holds && (n == 0 || links[n - 1].to() == link.from()), "{}", step.text());
        }
        let ends = &marks(links[0].from()) | &marks(links[links.len() - 1].to());
        assert!(links.len() % 2 == 1 && all_clash(&ends, &marks(step.remove())), "{}", step.text());
    }

    /// Whatever goes would leave some cells with two digits that the puzzle lets swap.
    fn check_deadly(&self, step: &Step) {
        let text = step.text().strip_prefix("This step relies on the solution being unique. If ");
        let (cells, rest) = text.unwrap().split_once(" held only ").unwrap();
        let cells: Vec<Cell> = words(cells).map(cell).collect();
        let digits: Vec<u8> = words(rest.split(',').next().unwrap()).map(digit).collect();
        for house in self.houses.values() {
            assert!([0, 2].contains(&cells.iter().filter(|cell| house.contains(cell)).count()));
        }
        assert!(cells.iter().all(|&cell| digits.iter().all(|&d| self.open.contains(&(cell, d)))));

        let is_escape = |&(cell, digit): &Mark| cells.contains(&cell) && !digits.contains(&digit);
        let mut needs = vec![self.marks.iter().copied().filter(is_escape).collect()];
        needs.extend(self.cells_of(step));
        for house in step.houses() {
            needs.extend(digits.iter().map(|&digit| self.in_house(&house.to_string(), digit)));
        }
        self.check_excludes(&needs, step);
    }

    fn check_bug(&self, step: &Step) {
        assert!(step.text().starts_with("This step relies on the solution being unique."));
        let mut rest = self.clone();
        assert!(rest.marks.remove(&mark_of(&step.place()[0])));
        for &(cell, digit) in rest.marks.difference(&self.placed) {
            let houses = self.houses.iter().filter(|(_, cells)| cells.contains(&cell));
            let mut needs = houses.map(|(house, _)| rest.in_house(house, digit));
            assert!(rest.in_cell(cell).len() == 2 && needs.all(|need| need.len() == 2));
        }
    }
}
