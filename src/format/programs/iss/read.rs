//! From the clauses of a constraint string to a puzzle.

use super::words::{Clause, Fault, Source, Word};
use super::{VARIANTS, marks};
use crate::ReadError;
use crate::sudoku::{
    Cell, Constraint, Grid, Kind, MAX_CONSTRAINTS, Mask, Rules, Variant, check_size, mask_of,
};

/// Reads a string that starts on line `first_line` of its input. With a `base`,
/// the string adds to that puzzle.
pub(crate) fn read(text: &str, first_line: u64, base: Option<&Grid>) -> Result<Grid, ReadError> {
    let source = Source::new(text, first_line);
    source
        .clauses()
        .and_then(|clauses| puzzle(&clauses, base))
        .map_err(|fault| source.locate(fault))
}

/// What the clauses say, gathered before any of it is put together.
#[derive(Default)]
struct Gathered<'a> {
    boxes: Option<Rules>,
    no_boxes: bool,
    jigsaws: Vec<Word<'a>>,
    variants: Vec<(Word<'a>, Variant)>,
    constraints: Vec<Constraint>,
    givens: Vec<(Cell, u8)>,
    pencil_marks: Vec<(Cell, Mask)>,
}

fn puzzle(clauses: &[Clause<'_>], base: Option<&Grid>) -> Result<Grid, Fault> {
    let size = size(clauses, base)?;
    let mut gathered = Gathered::default();
    for clause in clauses {
        let known = gathered.constraints.len();
        gathered.add(clause, size)?;
        let mut added = gathered.constraints[known..].iter();
        added.try_for_each(|one| one.check(size)).map_err(|error| clause.name.fault(error))?;
        if gathered.constraints.len() > MAX_CONSTRAINTS {
            return Err(clause.name.fault(format!("more than {MAX_CONSTRAINTS} constraints")));
        }
    }
    if clauses.is_empty() {
        return Err(Fault::at_start("the string has no constraints"));
    }
    let rules = gathered.rules(size, base.map(Grid::rules))?;
    let mut grid = match base {
        Some(base) => base.clone().with_rules(rules).map_err(Fault::at_start)?,
        None => Grid::empty(rules),
    };
    for &(cell, digit) in &gathered.givens {
        if admits(&mut grid, cell.index(size), mask_of(digit)) {
            grid.digits[cell.index(size)] = digit;
        }
    }
    for &(cell, digits) in &gathered.pencil_marks {
        if admits(&mut grid, cell.index(size), digits) && grid.get(cell).is_none() {
            grid.restrict(cell.index(size), digits);
        }
    }
    Ok(grid)
}

/// Whether a cell can hold one of `digits`. If not, it is left blank with no candidate.
fn admits(grid: &mut Grid, cell: usize, digits: Mask) -> bool {
    let can_hold = grid.allowed(cell) & digits != 0;
    if !can_hold {
        grid.digits[cell] = 0;
        grid.restrict(cell, 0);
    }
    can_hold
}

fn size(clauses: &[Clause<'_>], base: Option<&Grid>) -> Result<usize, Fault> {
    let mut size = base.map(Grid::size);
    for clause in clauses.iter().filter(|clause| clause.name.text == "Shape") {
        let (shape, rest) = clause.first_and_rest("~9x9")?;
        let [rows, columns] = shape.dimensions()?;
        if rows != columns {
            return Err(shape.fault(format!("grids are square, not {rows}x{columns}")));
        }
        check_size(rows).map_err(|error| shape.fault(error))?;
        let is_usual = |digits: &&Word<'_>| {
            digits.text.strip_prefix("1-").unwrap_or(digits.text).parse() == Ok(rows)
        };
        if let Some(digits) = rest.iter().find(|digits| !is_usual(digits)) {
            return Err(digits.expected(format_args!("the digits 1-{rows}")));
        }
        if let Some(other) = size.replace(rows).filter(|&other| other != rows) {
            return Err(shape.fault(format!("the grid is already {other}x{other}")));
        }
    }
    Ok(size.unwrap_or(9))
}

impl<'a> Gathered<'a> {
    fn add(&mut self, clause: &Clause<'a>, size: usize) -> Result<(), Fault> {
        match clause.name.text {
            "Shape" => {}
            "" | "Given" => {
                let entries = clause.arguments.iter().filter(|entry| !entry.text.is_empty());
                for &entry in entries {
                    self.add_digits(entry, size)?;
                }
            }
            "NoBoxes" => self.no_boxes = clause.exactly::<0>("").map(|_| true)?,
            "Boxes" => {
                let [shape] = clause.exactly("~3x2")?;
                let [rows, columns] = shape.dimensions()?;
                let boxes = Rules::boxes(rows, columns).ok().filter(|boxes| boxes.size() == size);
                let fault = || shape.fault(format!("these boxes do not fit a {size}x{size} grid"));
                self.boxes = Some(boxes.ok_or_else(fault)?);
            }
            "Jigsaw" => self.jigsaws.push(match *clause.arguments {
                // An older form has the size first.
                [_, map] => map,
                _ => clause.exactly::<1>("~LABELS, with a label for each cell")?[0],
            }),
            "Diagonal" | "Windoku" | "DisjointSets" | "AntiKnight" | "AntiKing" => {
                let words = || std::iter::once(&clause.name).chain(&clause.arguments);
                let is_spelled = |spelling: &str| spelling.split('~').eq(words().map(|w| w.text));
                let Some(&(variant, _)) = VARIANTS.iter().find(|(_, name)| is_spelled(name)) else {
                    let form =
                        if clause.name.text == "Diagonal" { "~1 or .Diagonal~-1" } else { "" };
                    return Err(clause.misspelled(form));
                };
                self.variants.push((clause.name, variant));
            }
            _ => self.constraints.extend(marks::constraints(clause, size)?),
        }
        Ok(())
    }

    /// `R1C2_5` is a given, and `R1C2_2_4_6_8` an even cell. Other lists are pencil marks.
    fn add_digits(&mut self, entry: Word<'_>, size: usize) -> Result<(), Fault> {
        let mut words = entry.split('_');
        let cell = words.next().unwrap_or(entry).cell_within(size)?;
        let digits = words.map(|word| word.digit(size)).collect::<Result<Vec<u8>, Fault>>()?;
        match (digits.as_slice(), parity(&digits, size)) {
            ([], _) => return Err(entry.expected("a cell and its digit, such as R1C2_5")),
            (&[digit], _) => self.givens.push((cell, digit)),
            (_, Some(kind)) => self.constraints.push(Constraint::new(kind, [cell])),
            _ => {
                let digits = digits.iter().fold(0, |digits, &digit| digits | mask_of(digit));
                self.pencil_marks.push((cell, digits));
            }
        }
        Ok(())
    }

    fn rules(&mut self, size: usize, base: Option<&Rules>) -> Result<Rules, Fault> {
        let mut jigsaws = self.jigsaws.iter().map(|&map| regions(map, size));
        let usual = || base.map_or_else(|| Rules::new(size), |base| Ok(base.layout()));
        let layout = match self.boxes.take() {
            Some(_) if self.no_boxes => return Err(Fault::at_start("Boxes and NoBoxes disagree")),
            Some(boxes) => Ok(boxes),
            // A grid with a prime side has no boxes to begin with.
            None if self.no_boxes || usual().is_err() => match jigsaws.next().transpose()? {
                Some(regions) => Rules::from_regions(&regions),
                None => Rules::from_regions(&vec![None; size * size]),
            },
            None => usual(),
        };
        let mut rules = layout.map_err(Fault::at_start)?;

        let mut constraints = base.map_or(Vec::new(), |base| base.constraints().to_vec());
        for jigsaw in jigsaws {
            let regions = jigsaw?;
            for region in 0..size {
                let cells = (0..size * size).filter(|&cell| regions[cell] == Some(region));
                let extra = Constraint::new(Kind::Region, cells.map(|cell| Cell::at(cell, size)));
                constraints.extend(Some(extra).filter(|extra| !extra.cells().is_empty()));
            }
        }
        constraints.append(&mut self.constraints);
        for variant in base.into_iter().flat_map(Rules::variants) {
            rules = rules.with_variant(variant).map_err(Fault::at_start)?;
        }
        for &(name, variant) in &self.variants {
            rules = rules.with_variant(variant).map_err(|error| name.fault(error))?;
        }
        rules.with_constraints(constraints).map_err(Fault::at_start)
    }
}

/// The kind of cell that a list of digits stands for, if it is all the odd or
/// all the even ones, upward.
pub(super) fn parity(digits: &[u8], size: usize) -> Option<Kind> {
    let is_every_other = |first: u8| (first..=size as u8).step_by(2).eq(digits.iter().copied());
    [(1, Kind::Odd), (2, Kind::Even)]
        .into_iter()
        .find_map(|(first, kind)| is_every_other(first).then_some(kind))
}

/// Each cell's region. One label may have another number of cells: those have no region.
fn regions(map: Word<'_>, size: usize) -> Result<Vec<Option<usize>>, Fault> {
    let labels: Vec<char> = map.text.chars().collect();
    if labels.len() != size * size {
        let (found, cells) = (labels.len(), size * size);
        return Err(map.fault(format!("the jigsaw has {found} labels for {cells} cells")));
    }
    let count = |label: char| labels.iter().filter(|&&other| other == label).count();
    let mut names: Vec<char> = Vec::new();
    labels.iter().for_each(|label| names.extend(Some(label).filter(|l| !names.contains(l))));
    let (whole, odd): (Vec<char>, Vec<char>) = names.iter().partition(|&&name| count(name) == size);
    if let [one, other, ..] = odd[..] {
        let found = format!("{one:?} has {} and {other:?} has {}", count(one), count(other));
        return Err(map.fault(format!("each region needs {size} cells, but {found}")));
    }
    Ok(labels.iter().map(|label| whole.iter().position(|name| name == label)).collect())
}
