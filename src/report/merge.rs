//! Adding up the records of shards, and noticing when they are not all there.

mod record;

use crate::text::{Lines, listed, printable};
use num_bigint::BigUint;
use record::{Division, ShardRecord};
use serde::Serialize;
use serde_json::{Map, Value};
use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::io::Read;

/// Room for a count of millions of digits.
const MAX_LINE: usize = 64 << 20;

/// Adds up the JSON records of sharded counts, which may come in any order and be
/// about any number of puzzles or problems.
///
/// ```
/// use quadrille::cover::Problem;
/// use quadrille::report::{Merger, ProblemReport, json_line};
/// use quadrille::{CountOptions, Shard};
///
/// let problem: Problem = "a b\n a\n a\n b\n b".parse()?;
/// let mut merger = Merger::new();
/// for shard in ["1/2", "2/2"] {
///     let count = problem.count(&CountOptions::new().with_shard(shard.parse::<Shard>()?));
///     let record = json_line(&ProblemReport::new("toy.dlx").counted(&problem, &count));
///     merger.read("shards.json", record.as_bytes());
/// }
/// assert_eq!(merger.finish().unwrap()[0].to_string(), "4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Merger {
    groups: Vec<Group>,
    group_numbers: HashMap<Division, usize>,
    records_read: usize,
    faults: Vec<String>,
}

/// The fields of a count with no shards. It prints as the count's digits.
#[derive(Serialize)]
#[serde(transparent)]
struct Total(Map<String, Value>);

/// The records of one problem, divided in one way.
#[derive(Debug, Default)]
struct Group {
    /// By shard number. A puzzle that the input held twice has two records in each.
    shards: BTreeMap<usize, Vec<ShardRecord>>,
}

impl Merger {
    /// A merger that has read nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the output of one or more shards. `name` stands for it in messages.
    /// Any faults are kept for [`Merger::finish`].
    pub fn read(&mut self, name: &str, input: impl Read) {
        let name = printable(name);
        let (mut has_json, mut has_other_text) = (false, false);
        let mut lines = Lines::new(input, MAX_LINE);
        while lines.pump(&mut |line| match line {
            Ok((number, text)) if text.trim_start().starts_with('{') => {
                has_json = true;
                match ShardRecord::parse(text, &name, self.records_read) {
                    Ok(record) => self.add(record),
                    Err(cause) => self.faults.push(format!("{name}: line {number}: {cause}")),
                }
            }
            // A batch system may put a shard's messages in the same file. No result
            // can hide among them, since its shard would then be missing.
            Ok((_, text)) => has_other_text |= !text.trim().is_empty(),
            Err(error) => self.faults.push(format!("{name}: {error}")),
        }) {}
        if has_other_text && !has_json {
            self.faults.push(format!("{name}: no JSON here; count each shard with --format json"));
        }
    }

    fn add(&mut self, record: ShardRecord) {
        self.records_read += 1;
        let number = *self.group_numbers.entry(record.division.clone()).or_insert_with(|| {
            self.groups.push(Group::default());
            self.groups.len() - 1
        });
        self.groups[number].shards.entry(record.shard.number()).or_default().push(record);
    }

    /// The total of each puzzle or problem, in the order of shard 1's records. It prints as its
    /// digits, and serialises as the record that a count with no shards would have given.
    ///
    /// It fails, with a sentence for each fault, if any shard is missing, repeated, cut short,
    /// or from a problem that the others are not from, or if no shard reached some puzzle.
    pub fn finish(self) -> Result<Vec<impl fmt::Display + Serialize>, Vec<String>> {
        let mut faults = self.faults;
        // A group that lacks shards may be a stray from what the user meant to add up.
        let largest = |complete: bool| {
            let groups = self.groups.iter().filter(|group| group.is_complete() == complete);
            groups.rev().max_by_key(|group| group.shards.len())
        };
        let main_groups: Vec<&Group> = largest(false).into_iter().chain(largest(true)).collect();
        for group in &self.groups {
            faults.extend(group.cut_short().chain(group.repeated()));
            // A count that was cut short may not have come to its method yet.
            if !group.is_complete() && group.records().any(|record| record.solutions.is_some()) {
                let stray = main_groups.iter().find_map(|main| group.stray_from(main));
                faults.push(stray.unwrap_or_else(|| group.missing()));
            }
        }
        // A repeated record would pass for a second run.
        if faults.is_empty() {
            faults = unreached(self.groups.iter().flat_map(Group::records));
        }
        if self.groups.is_empty() && faults.is_empty() {
            faults.push("no shards in the input".into());
        }
        if !faults.is_empty() {
            return Err(faults);
        }
        let totals: BTreeMap<usize, Total> = self.groups.iter().flat_map(Group::totals).collect();
        Ok(Vec::from_iter(totals.into_values()))
    }
}

/// Names the positions that have no record in any shard. Several runs over inputs of
/// one length may be merged at once, so each position needs as many as any other has.
fn unreached<'a>(records: impl Iterator<Item = &'a ShardRecord>) -> Vec<String> {
    let mut by_total: BTreeMap<u64, BTreeMap<u64, Vec<&ShardRecord>>> = BTreeMap::new();
    for record in records {
        if let Some(position) = record.position {
            let positions = by_total.entry(position.total).or_default();
            positions.entry(position.number).or_default().push(record);
        }
    }
    let fault = |(total, positions): (u64, BTreeMap<u64, Vec<&ShardRecord>>)| {
        let runs = |records: &[&ShardRecord]| {
            let mut shards: Vec<usize> = records.iter().map(|one| one.shard.number()).collect();
            shards.sort_unstable();
            shards.chunk_by(usize::eq).map(<[usize]>::len).max()
        };
        let most = positions.values().map(|records| runs(records)).max()?;
        let whole = positions.iter().filter(|(_, records)| runs(records) == most);
        let gaps = gaps(whole.map(|(&number, _)| number), total);
        let gaps = gaps.map(|(first, last)| match first == last {
            true => first.to_string(),
            false => format!("{first} to {last}"),
        });
        let gaps: Vec<String> = gaps.collect();
        (!gaps.is_empty()).then(|| {
            format!("no shard reached number {} of the {total} in its input", listed(gaps))
        })
    };
    by_total.into_iter().filter_map(fault).collect()
}

/// The first and last of each run of numbers, from 1 to `total`, that a rising list lacks.
fn gaps(
    present: impl Iterator<Item = u64> + Clone,
    total: u64,
) -> impl Iterator<Item = (u64, u64)> {
    let before = std::iter::once(0).chain(present.clone());
    let last_missing = present.map(|next| next - 1).chain([total]);
    before.zip(last_missing).filter(|(before, last)| before < last).map(|(a, last)| (a + 1, last))
}

impl Group {
    fn records(&self) -> impl Iterator<Item = &ShardRecord> {
        self.shards.values().flatten()
    }

    fn first(&self) -> &ShardRecord {
        self.records().next().expect("a group has a record")
    }

    fn is_complete(&self) -> bool {
        self.shards.len() == self.first().division.shards
    }

    fn cut_short(&self) -> impl Iterator<Item = String> {
        let cut = self.records().filter(|record| record.solutions.is_none());
        cut.map(|record| format!("{record} was cut short; count it again"))
    }

    fn repeated(&self) -> impl Iterator<Item = String> {
        let fewest = self.shards.values().map(Vec::len).min().unwrap_or(0);
        self.shards.values().filter_map(move |records| {
            let mut seen: HashMap<&str, &ShardRecord> = HashMap::new();
            let same_place = records.iter().find_map(|record| {
                seen.insert(&record.subject, record).map(|earlier| (earlier, record))
            });
            let (earlier, record) = same_place.or(records.get(fewest).map(|r| (&records[0], r)))?;
            Some(format!("{record} is repeated; it is also in {}", earlier.input))
        })
    }

    fn missing(&self) -> String {
        let (first, shards) = (self.first(), self.first().division.shards);
        let gaps = gaps(self.shards.keys().map(|&number| number as u64), shards as u64);
        let gaps = listed(gaps.map(|(first, last)| match first == last {
            true => format!("{first}/{shards}"),
            false => format!("{first}/{shards} to {last}/{shards}"),
        }));
        match shards - self.shards.len() {
            1 => format!("shard {gaps} of {} is missing", first.subject),
            _ => format!("shards {gaps} of {} are missing", first.subject),
        }
    }

    /// Says so if these shards look like ones that were mixed in with `main`'s by mistake.
    fn stray_from(&self, main: &Self) -> Option<String> {
        let (record, other) = (self.first(), main.first());
        if record.division == other.division || self.shards.len() > main.shards.len() {
            return None;
        }
        if record.division.problem == other.division.problem {
            let advice = "use one release, one number of shards, and the same flags for all";
            return Some(format!("{record} was not divided like {}; {advice}", other.in_words()));
        }
        let fills_gaps = self.shards.keys().all(|number| !main.shards.contains_key(number));
        let has_own_input = main.records().all(|other| other.input != record.input);
        (fills_gaps || has_own_input).then(|| {
            format!(
                "{record} is from another problem than {}, and {}",
                other.in_words(),
                self.missing()
            )
        })
    }

    /// One total for each time that the input held the problem, with its place in the order.
    fn totals(&self) -> impl Iterator<Item = (usize, Total)> {
        self.shards[&1].iter().enumerate().map(|(copy, first)| {
            let parts = self.shards.values().filter_map(|records| records[copy].solutions.as_ref());
            let mut fields = first.fields.clone();
            fields.insert("count".into(), parts.sum::<BigUint>().to_string().into());
            (first.order, Total(fields))
        })
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0["count"].as_str().unwrap_or_default())
    }
}
