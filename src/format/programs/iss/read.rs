//! From the clauses of a constraint string to a puzzle.

use super::layout::{layout, windows};
use super::marks;
use super::words::{Clause, Fault, Source, VARIANTS, Word};
use crate::ReadError;
use crate::sudoku::{
    Cell, Constraint, Declaration, Grid, Kind, Mask, Rules, Variant, check_size, mask_of,
};
use crate::variants::MAX_CONSTRAINTS;
use crate::variants::codes::flags;
use crate::variants::declaration::Form;
use crate::variants::value::Value;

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
    variants: Vec<Variant>,
    constraints: Vec<Constraint>,
    givens: Vec<(Cell, u8)>,
    pencil_marks: Vec<(Cell, Mask)>,
    /// The clauses that wait for their `.End`.
    open: Vec<Block<'a>>,
}

/// An `.And` or a `.Replicate`.
struct Block<'a> {
    name: Word<'a>,
    /// How many constraints, givens and pencil marks came before it.
    starts: [usize; 3],
    /// For each copy of its clauses, how far down and across it is moved.
    offsets: Vec<(isize, isize)>,
}

fn puzzle(clauses: &[Clause<'_>], base: Option<&Grid>) -> Result<Grid, Fault> {
    let size = size(clauses, base)?;
    let mut gathered = Gathered::default();
    for clause in clauses {
        let known = gathered.constraints.len();
        gathered.add(clause, size)?;
        let mut added = gathered.constraints.iter().skip(known);
        added.try_for_each(|one| one.check(size)).map_err(|error| clause.name.fault(error))?;
        if gathered.constraints.len() > MAX_CONSTRAINTS {
            return Err(clause.name.fault(format!("more than {MAX_CONSTRAINTS} constraints")));
        }
    }
    if let Some(block) = gathered.open.pop() {
        return Err(block.name.fault(format!("this {} has no .End", block.name.text)));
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
            ["", "Sudoku"].contains(&digits.text)
                || digits.text.strip_prefix("1-").unwrap_or(digits.text).parse() == Ok(rows)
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
            "Shape" | "SearchPriority" => {}
            "RegionSize" => match clause.exactly("~9")? {
                [cells] if cells.text.parse() == Ok(size) => {}
                [cells] => return Err(cells.expected(format_args!("regions of {size} cells"))),
            },
            "And" | "Container" | "Replicate" => self.open.push(Block {
                name: clause.name,
                starts: [self.constraints.len(), self.givens.len(), self.pencil_marks.len()],
                offsets: offsets(clause, size)?,
            }),
            "End" => {
                let block =
                    self.open.pop().ok_or_else(|| clause.name.fault("nothing ends here"))?;
                self.close(&block, size)?;
            }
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
                self.variants.push(variant);
            }
            _ => self.constraints.extend(marks::constraints(clause, size)?),
        }
        Ok(())
    }

    /// Puts the copies of a block's clauses in their place.
    fn close(&mut self, block: &Block<'_>, size: usize) -> Result<(), Fault> {
        let constraints = self.constraints.split_off(block.starts[0]);
        let givens = self.givens.split_off(block.starts[1]);
        let pencil_marks = self.pencil_marks.split_off(block.starts[2]);
        for &(down, across) in &block.offsets {
            let moved = |cell: Cell| {
                let moved = cell.ray(down, across, size).nth(1);
                moved.ok_or_else(|| block.name.fault(format!("a copy of {cell} leaves the grid")))
            };
            for constraint in &constraints {
                let cells = constraint.cells().iter().map(|&cell| moved(cell));
                let cells: Vec<Cell> = cells.collect::<Result<_, _>>()?;
                self.constraints.push(Constraint::new(constraint.kind().clone(), cells));
            }
            for &(cell, digit) in &givens {
                self.givens.push((moved(cell)?, digit));
            }
            for &(cell, digits) in &pencil_marks {
                self.pencil_marks.push((moved(cell)?, digits));
            }
            if self.constraints.len().max(self.givens.len() + self.pencil_marks.len())
                > MAX_CONSTRAINTS
            {
                return Err(block.name.fault(format!("more than {MAX_CONSTRAINTS} constraints")));
            }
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
        let usual = || base.map_or_else(|| Rules::new(size), |base| Ok(base.layout())).ok();
        let boxes = match self.boxes.take() {
            Some(_) if self.no_boxes => return Err(Fault::at_start("Boxes and NoBoxes disagree")),
            boxes => boxes.or_else(usual).filter(|_| !self.no_boxes),
        };
        let sums_regions = self.constraints.iter().any(|one| *one.kind() == Kind::RegionSum);
        let (mut rules, regions) = layout(boxes, &self.jigsaws, sums_regions, size)?;

        let mut constraints = base.map_or(Vec::new(), |base| base.constraints().to_vec());
        constraints.extend(regions);
        constraints.append(&mut self.constraints);
        for variant in base.into_iter().flat_map(Rules::variants) {
            rules = rules.with_variant(variant).map_err(Fault::at_start)?;
        }
        for &variant in &self.variants {
            // Without square boxes, ISS lays windows out as it can. Without any, these say nothing.
            match rules.clone().with_variant(variant) {
                Ok(more) => rules = more,
                Err(_) => constraints.extend(windows(size)),
            }
        }
        rules.with_constraints(constraints).map_err(Fault::at_start)
    }
}

/// `.Replicate~BITS~ORIGIN` has a copy for each cell that it flags, counted from its origin.
fn offsets(clause: &Clause<'_>, size: usize) -> Result<Vec<(isize, isize)>, Fault> {
    let (bits, origin) = match (clause.name.text, &clause.arguments[..]) {
        ("Replicate", &[bits]) => (bits, Cell::new(0, 0)),
        ("Replicate", &[bits, origin]) => (bits, origin.cell_within(size)?),
        ("Replicate", _) => return Err(clause.misspelled("~BITS~ORIGIN")),
        _ => return clause.exactly::<0>("").map(|_| vec![(0, 0)]),
    };
    let flags = flags(bits.text).map_err(|_| bits.expected("base64"))?;
    let flagged = (origin.index(size)..).zip(flags).filter(|&(_, flag)| flag);
    let offset = |(cell, _): (usize, bool)| {
        let (row, column) = ((cell / size) as isize, (cell % size) as isize);
        (row - origin.row() as isize, column - origin.column() as isize)
    };
    Ok(flagged.map(offset).collect())
}

/// The kind of cell that a list of digits stands for, if it is all the odd or
/// all the even ones, upward.
pub(super) fn parity(digits: &[u8], size: usize) -> Option<Kind> {
    let is_every_other = |first: u8| (first..=size as u8).step_by(2).eq(digits.iter().copied());
    let spells = |one: &&Declaration| matches!(one.iss.form, Form::EveryOther(first) if is_every_other(first));
    Declaration::all().find(spells)?.with(&Value::none()).ok()
}
