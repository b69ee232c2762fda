//! Alternating chains.
//!
//! If the first end of a strong link fails, its other end holds. That rules out
//! the first end of the next link, and so on. So either the chain's first end
//! holds or its last does, and what clashes with both goes.

use super::deduction::{Deduction, Reason};
use super::incidence::{OptionId, cell_of, digit_of};
use super::patterns::is_box;
use super::position::Position;
use super::rating::Rating;
use super::strong_link::{Group, StrongLink};
use super::technique::Technique;
use crate::sudoku::tables::House;
use smallvec::SmallVec;
use std::collections::VecDeque;

/// The chains to look for.
#[derive(Clone, Copy)]
pub(super) struct Chains {
    pub most_links: usize,
    /// Whether an end of a link may be a group of options.
    pub grouped: bool,
    pub one_digit: bool,
}

impl Chains {
    /// The chain with the fewest links that removes one of `suspects`.
    pub fn find(
        self,
        position: &Position<'_>,
        suspects: &[OptionId],
        rating: Rating,
    ) -> Option<Deduction> {
        let graph = LinkGraph::new(position, self);
        let mut most_links = self.most_links;
        let mut reached: Vec<Option<Arrival>> = vec![None; graph.sets_off.len()];
        let mut queue = VecDeque::new();
        let chains = suspects.iter().filter_map(|&suspect| {
            let links = graph.shortest_against(suspect, most_links, &mut reached, &mut queue)?;
            most_links = links.len();
            Some(links)
        });
        // Among equals, the easiest to see has no groups, and one digit.
        let groups = |links: &[StrongLink]| links.iter().filter(|link| link.is_grouped()).count();
        let links =
            chains.min_by_key(|links| (links.len(), groups(links), !has_one_digit(links)))?;
        conclude(position, name(position, &links), rating, links)
    }
}

/// Removes what clashes with both ends of a chain.
pub(super) fn conclude(
    position: &Position<'_>,
    technique: Technique,
    rating: Rating,
    links: Vec<StrongLink>,
) -> Option<Deduction> {
    let remove = position.common_rivals(&[&links.first()?.off[..], &links.last()?.on].concat());
    Deduction::removing(remove, technique, rating, Reason::Chain(links))
}

/// Something that may hold, by its number: first the options that are left, and then groups.
type End = usize;

/// How a search from `suspect` came to an end: `cause` set off the link of this number.
#[derive(Clone, Copy)]
struct Arrival {
    suspect: OptionId,
    cause: End,
    link: usize,
}

struct LinkGraph<'a> {
    position: &'a Position<'a>,
    links: Vec<StrongLink>,
    /// For each option that is left, its end.
    ends: Vec<u16>,
    /// For each link, its `on`.
    leads_to: Vec<End>,
    /// For each end, the links whose `off` it rules out.
    sets_off: Vec<SmallVec<[u32; 8]>>,
}

impl<'a> LinkGraph<'a> {
    fn new(position: &'a Position<'a>, wanted: Chains) -> Self {
        let incidence = position.incidence;
        let mut links: Vec<StrongLink> = position
            .open_items()
            .filter(|&item| position.has_two(item))
            .flat_map(|item| position.plain_links(item))
            .collect();
        if wanted.grouped {
            links.extend(position.open_items().flat_map(|item| position.grouped_links(item)));
        }
        links.retain(|link| !wanted.one_digit || incidence.house_of(link.item).is_some());

        let (mut ends, mut sets_off) = (incidence.per_option(0), Vec::new());
        for option in position.options() {
            ends[option as usize] = sets_off.len() as u16;
            sets_off.push(SmallVec::new());
        }
        let end_of = |option: OptionId| End::from(ends[option as usize]);
        // The groups that links lead to, each filed under its first option.
        let mut groups: Vec<Vec<(End, &Group)>> = vec![Vec::new(); sets_off.len()];
        let mut leads_to: Vec<End> = Vec::new();
        for link in &links {
            leads_to.push(if link.on.len() == 1 { end_of(link.on[0]) } else { sets_off.len() });
            if link.on.len() > 1 {
                groups[end_of(link.on[0])].push((sets_off.len(), &link.on));
                sets_off.push(SmallVec::new());
            }
        }

        for (number, link) in (0..).zip(&links) {
            let rules_out = |cause: OptionId, off: &[OptionId]| {
                off.iter().all(|&own| incidence.clash(cause, own))
            };
            for cause in position.rivals(link.off[0]) {
                if wanted.one_digit && digit_of(cause) != digit_of(link.off[0]) {
                    continue;
                }
                if link.on.contains(&cause) || !rules_out(cause, &link.off[1..]) {
                    continue;
                }
                sets_off[end_of(cause)].push(number);
                for &(end, group) in &groups[end_of(cause)] {
                    if group.iter().all(|&member| rules_out(member, &link.off)) {
                        sets_off[end].push(number);
                    }
                }
            }
        }
        Self { position, links, ends, leads_to, sets_off }
    }

    /// Breadth first from `suspect` to an end that clashes with it. `queue` is room for the
    /// ends that follow from the suspect, each with the number of links that it took.
    fn shortest_against(
        &self,
        suspect: OptionId,
        most_links: usize,
        reached: &mut [Option<Arrival>],
        queue: &mut VecDeque<(End, usize)>,
    ) -> Option<Vec<StrongLink>> {
        let start = End::from(self.ends[suspect as usize]);
        queue.clear();
        queue.push_back((start, 0));
        while let Some((cause, length)) = queue.pop_front().filter(|&(_, n)| n < most_links) {
            for link in self.sets_off[cause].iter().map(|&link| link as usize) {
                let end = self.leads_to[link];
                if end == start || reached[end].is_some_and(|seen| seen.suspect == suspect) {
                    continue;
                }
                reached[end] = Some(Arrival { suspect, cause, link });
                if self.links[link].on.iter().all(|&on| self.position.incidence.clash(on, suspect))
                {
                    return Some(self.path(start, end, reached));
                }
                queue.push_back((end, length + 1));
            }
        }
        None
    }

    fn path(&self, start: End, end: End, reached: &[Option<Arrival>]) -> Vec<StrongLink> {
        let arrival = |at: End| reached[at].filter(|_| at != start);
        let back = std::iter::successors(arrival(end), |last| arrival(last.cause));
        let mut links: Vec<StrongLink> = back.map(|step| self.links[step.link].clone()).collect();
        links.reverse();
        links
    }
}

fn has_one_digit(links: &[StrongLink]) -> bool {
    let digit = digit_of(links[0].off[0]);
    links.iter().flat_map(StrongLink::options).all(|option| digit_of(option) == digit)
}

/// What players call a chain of this shape.
fn name(position: &Position<'_>, links: &[StrongLink]) -> Technique {
    let house = |link: &StrongLink| position.incidence.house_of(link.item);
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
            let joint = position
                .incidence
                .tables
                .shared_house(cell_of(first.on[0]), cell_of(second.off[0]));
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
