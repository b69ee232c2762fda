//! Alternating chains.
//!
//! If the first end of a strong link fails, its other end holds. That rules out
//! the first end of the next link, and so on. So either the chain's first end
//! holds or its last does, and what clashes with both goes.

use super::board::Board;
use super::deduction::{Deduction, Reason};
use super::incidence::{Choice, cell_of, digit_of};
use super::patterns::is_box;
use super::strong_link::{Group, StrongLink};
use super::{Rating, Technique};
use crate::sudoku::tables::House;
use std::collections::VecDeque;

/// The chains to look for.
#[derive(Clone, Copy)]
pub(super) struct Chains {
    pub most_links: usize,
    /// Whether an end of a link may be a group of options.
    pub grouped: bool,
    pub one_digit: bool,
    /// Ratings in tenths by the number of links, from two.
    pub scale: &'static [u8],
}

impl Chains {
    /// The chain with the fewest links that removes one of `suspects`.
    pub fn find(self, board: &Board<'_>, suspects: &[Choice]) -> Option<Deduction> {
        let graph = LinkGraph::new(board, self);
        let mut most_links = self.most_links;
        let mut reached: Vec<Option<Arrival>> = vec![None; graph.sets_off.len()];
        let chains = suspects.iter().filter_map(|&suspect| {
            let links = graph.shortest_against(suspect, most_links, &mut reached)?;
            most_links = links.len();
            Some(links)
        });
        // Among equals, the easiest to see has no groups, and one digit.
        let groups = |links: &[StrongLink]| links.iter().filter(|link| link.is_grouped()).count();
        let links =
            chains.min_by_key(|links| (links.len(), groups(links), !has_one_digit(links)))?;
        let rating = Rating::on_scale(self.scale, links.len().saturating_sub(2));
        conclude(board, name(board, &links), rating, links)
    }
}

/// Removes what clashes with both ends of a chain.
pub(super) fn conclude(
    board: &Board<'_>,
    technique: Technique,
    rating: Rating,
    links: Vec<StrongLink>,
) -> Option<Deduction> {
    let remove = board.common_rivals(&[&links.first()?.off[..], &links.last()?.on].concat());
    Deduction::removing(remove, technique, rating, Reason::Chain(links))
}

/// Something that may hold. An option has its own number, and groups are numbered on from those.
type End = usize;

/// How a search from `suspect` came to an end: `cause` set off the link of this number.
#[derive(Clone, Copy)]
struct Arrival {
    suspect: Choice,
    cause: End,
    link: usize,
}

struct LinkGraph<'a> {
    board: &'a Board<'a>,
    links: Vec<StrongLink>,
    /// For each link, its `on`.
    leads_to: Vec<End>,
    /// For each end, the links whose `off` it rules out.
    sets_off: Vec<Vec<usize>>,
}

impl<'a> LinkGraph<'a> {
    fn new(board: &'a Board<'a>, wanted: Chains) -> Self {
        let incidence = board.incidence;
        let mut links: Vec<StrongLink> =
            board.open_items().flat_map(|item| board.plain_links(item)).collect();
        if wanted.grouped {
            links.extend(board.open_items().flat_map(|item| board.grouped_links(item)));
        }
        links.retain(|link| !wanted.one_digit || incidence.house_of(link.item).is_some());

        let mut sets_off: Vec<Vec<usize>> = incidence.per_option(Vec::new());
        // The groups that links lead to, each filed under its first option.
        let mut groups: Vec<Vec<(End, &Group)>> = incidence.per_option(Vec::new());
        let mut leads_to: Vec<End> = Vec::new();
        for link in &links {
            leads_to.push(if link.on.len() == 1 { link.on[0] as End } else { sets_off.len() });
            if link.on.len() > 1 {
                groups[link.on[0] as usize].push((sets_off.len(), &link.on));
                sets_off.push(Vec::new());
            }
        }

        for (number, link) in links.iter().enumerate() {
            let rules_out =
                |cause: Choice, off: &[Choice]| off.iter().all(|&own| incidence.clash(cause, own));
            for cause in board.rivals(link.off[0]) {
                if wanted.one_digit && digit_of(cause) != digit_of(link.off[0]) {
                    continue;
                }
                if link.on.contains(&cause) || !rules_out(cause, &link.off[1..]) {
                    continue;
                }
                sets_off[cause as usize].push(number);
                for &(end, group) in &groups[cause as usize] {
                    if group.iter().all(|&member| rules_out(member, &link.off)) {
                        sets_off[end].push(number);
                    }
                }
            }
        }
        Self { board, links, leads_to, sets_off }
    }

    /// Breadth first from `suspect` to an end that clashes with it.
    fn shortest_against(
        &self,
        suspect: Choice,
        most_links: usize,
        reached: &mut [Option<Arrival>],
    ) -> Option<Vec<StrongLink>> {
        // Ends that follow from the suspect, and after how many links.
        let mut queue: VecDeque<(End, usize)> = VecDeque::from([(suspect as End, 0)]);
        while let Some((cause, length)) = queue.pop_front().filter(|&(_, n)| n < most_links) {
            for &link in &self.sets_off[cause] {
                let end = self.leads_to[link];
                if end == suspect as End || reached[end].is_some_and(|seen| seen.suspect == suspect)
                {
                    continue;
                }
                reached[end] = Some(Arrival { suspect, cause, link });
                if self.links[link].on.iter().all(|&on| self.board.incidence.clash(on, suspect)) {
                    return Some(self.path(suspect, end, reached));
                }
                queue.push_back((end, length + 1));
            }
        }
        None
    }

    fn path(&self, suspect: Choice, end: End, reached: &[Option<Arrival>]) -> Vec<StrongLink> {
        let arrival = |at: End| reached[at].filter(|_| at != suspect as End);
        let back = std::iter::successors(arrival(end), |last| arrival(last.cause));
        let mut links: Vec<StrongLink> = back.map(|step| self.links[step.link].clone()).collect();
        links.reverse();
        links
    }
}

fn has_one_digit(links: &[StrongLink]) -> bool {
    let digit = digit_of(links[0].off[0]);
    links.iter().flat_map(StrongLink::options).all(|choice| digit_of(choice) == digit)
}

/// What players call a chain of this shape.
fn name(board: &Board<'_>, links: &[StrongLink]) -> Technique {
    let house = |link: &StrongLink| board.incidence.house_of(link.item);
    let line = |link| house(link).filter(|house| house.is_line()).map(|line| line.kind);
    if links.iter().any(StrongLink::is_grouped) {
        let bends_in_box = |link| house(link).is_some_and(is_box) && link.is_grouped();
        return match links {
            _ if !has_one_digit(links) => Technique::GroupedChain,
            [one, other] if bends_in_box(one) && line(other).is_some() => Technique::EmptyRectangle,
            [one, other] if line(one).is_some() && bends_in_box(other) => Technique::EmptyRectangle,
            _ => Technique::GroupedXChain,
        };
    }
    match links {
        [first, second] if has_one_digit(links) => {
            let joint =
                board.incidence.tables.shared_house(cell_of(first.on[0]), cell_of(second.off[0]));
            match (line(first), line(second), joint.is_some_and(House::is_line)) {
                (Some(one), Some(other), true) if one == other => Technique::Skyscraper,
                (Some(one), Some(other), false) if one != other => Technique::TwoStringKite,
                _ => Technique::TurbotFish,
            }
        }
        _ if has_one_digit(links) => Technique::XChain,
        _ if links.iter().all(|link| house(link).is_none()) => Technique::XyChain,
        _ => Technique::AlternatingChain,
    }
}
