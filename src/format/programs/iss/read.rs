//! From the clauses of a constraint string to a puzzle.

use super::layout::{layout, windows};
use super::marks;
use super::words::{Clause, VARIANTS, cell_within, digit, dimensions, expected};
use crate::ReadError;
use crate::format::line::Span;
use crate::format::record::{Parsed, Record};
use crate::sudoku::{
    Cell, Constraint, Declaration, Grid, Kind, Mask, Rules, Symbols, Variant, check_size, mask_of,
};
use crate::variants::MAX_CONSTRAINTS;
use crate::variants::codes::flags;
use crate::variants::declaration::Form;
use crate::variants::value::Value;

/// What the clauses say, gathered before any of it is put together.
#[derive(Default)]
struct Gathered<'a> {
    boxes: Option<Rules>,
    no_boxes: bool,
    jigsaws: Vec<Span<'a>>,
    variants: Vec<Variant>,
    constraints: Vec<Constraint>,
    /// Each cell with its given, or with its pencil marks.
    digits: Vec<(Cell, Vec<u8>)>,
    symbols: Symbols,
    /// The clauses that wait for their `.End`.
    open: Vec<Block<'a>>,
}

/// An `.And` or a `.Replicate`.
struct Block<'a> {
    name: Span<'a>,
    /// How many constraints, and how many cells with digits, came before it.
    starts: (usize, usize),
    /// For each copy of its clauses, how far down and across it is moved.
    offsets: Vec<(isize, isize)>,
}

/// Reads a string that has no white space. With a `base`, the string adds to that puzzle.
pub(super) fn puzzle(whole: Span<'_>, base: Option<&Grid>) -> Parsed {
    if !whole.starts_with('.') {
        return Err(whole.error("a constraint string starts with a dot, as in .Shape~9x9"));
    }
    let texts = whole.pieces(|c| c == '.').filter(|text| !text.is_empty());
    let clauses: Vec<Clause<'_>> = texts.map(Clause::new).collect();
    let size = size(&clauses, base)?;
    let mut gathered = Gathered::default();
    for clause in &clauses {
        let known = gathered.constraints.len();
        gathered.add(clause, size)?;
        let mut added = gathered.constraints.iter().skip(known);
        added.try_for_each(|one| one.check(size)).map_err(|error| clause.name.error(error))?;
        if gathered.constraints.len() > MAX_CONSTRAINTS {
            return Err(clause.name.error(format!("more than {MAX_CONSTRAINTS} constraints")));
        }
    }
    if let Some(block) = gathered.open.pop() {
        return Err(block.name.error(format!("this {} has no .End", block.name.text)));
    }
    if clauses.is_empty() {
        return Err(whole.error("the string has no constraints"));
    }
    let rules = gathered.rules(size, base.map(Grid::rules), whole)?;
    let mut grid = match base {
        Some(base) => base.clone().with_rules(rules).map_err(|error| whole.error(error))?,
        None => Grid::empty(rules),
    };
    // Givens go first, since a cell that has one keeps no pencil marks.
    gathered.digits.sort_by_key(|(_, digits)| digits.len());
    gathered.digits.iter().for_each(|(cell, digits)| write_in(&mut grid, cell.index(size), digits));
    Ok(Record::new(grid, gathered.symbols, whole.number()))
}

/// A cell that can hold none of `digits` is left blank, with no candidate.
fn write_in(grid: &mut Grid, cell: usize, digits: &[u8]) {
    let marks: Mask = digits.iter().fold(0, |marks, &digit| marks | mask_of(digit));
    match *digits {
        _ if grid.allowed(cell) & marks == 0 => {
            grid.digits[cell] = 0;
            grid.restrict(cell, 0);
        }
        [given] => grid.digits[cell] = given,
        _ if grid.digits[cell] == 0 => grid.restrict(cell, marks),
        _ => {}
    }
}

fn size(clauses: &[Clause<'_>], base: Option<&Grid>) -> Result<usize, ReadError> {
    let mut size = base.map(Grid::size);
    for clause in clauses.iter().filter(|clause| clause.name.text == "Shape") {
        let [shape, ref rest @ ..] = clause.arguments[..] else {
            return Err(clause.misspelled("~9x9"));
        };
        let (rows, columns) = dimensions(shape)?;
        if rows != columns {
            return Err(shape.error(format!("grids are square, not {rows}x{columns}")));
        }
        check_size(rows).map_err(|error| shape.error(error))?;
        let is_usual = |digits: &&Span<'_>| {
            ["", "Sudoku"].contains(&digits.text)
                || digits.text.strip_prefix("1-").unwrap_or(digits.text).parse() == Ok(rows)
        };
        if let Some(&digits) = rest.iter().find(|digits| !is_usual(digits)) {
            return Err(expected(digits, format_args!("the digits 1-{rows}")));
        }
        if let Some(other) = size.replace(rows).filter(|&other| other != rows) {
            return Err(shape.error(format!("the grid is already {other}x{other}")));
        }
    }
    let alphabet = clauses.iter().find(|clause| clause.name.text == "Symbols");
    let symbols = alphabet.and_then(|clause| clause.arguments.first()?.parse::<Symbols>().ok());
    Ok(size.or_else(|| symbols?.size()).unwrap_or(9))
}

impl<'a> Gathered<'a> {
    fn add(&mut self, clause: &Clause<'a>, size: usize) -> Result<(), ReadError> {
        match clause.name.text {
            "Shape" | "SearchPriority" => {}
            // Our own clause. It says how a puzzle is written, and so is no rule.
            "Symbols" => {
                let [symbols] = clause.exactly("~012345678")?;
                self.symbols = symbols.parse().map_err(|error| symbols.error(error))?;
                if self.symbols.size() != Some(size) {
                    return Err(symbols.error(format!("expected {size} symbols")));
                }
            }
            "RegionSize" => match clause.exactly("~9")? {
                [cells] if cells.text.parse() == Ok(size) => {}
                [cells] => return Err(expected(cells, format_args!("regions of {size} cells"))),
            },
            "And" | "Container" | "Replicate" => self.open.push(Block {
                name: clause.name,
                starts: (self.constraints.len(), self.digits.len()),
                offsets: offsets(clause, size)?,
            }),
            "End" => {
                let block =
                    self.open.pop().ok_or_else(|| clause.name.error("nothing ends here"))?;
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
                let (rows, columns) = dimensions(shape)?;
                let boxes = Rules::boxes(rows, columns).ok().filter(|boxes| boxes.size() == size);
                let fault = || shape.error(format!("these boxes do not fit a {size}x{size} grid"));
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
    fn close(&mut self, block: &Block<'_>, size: usize) -> Result<(), ReadError> {
        let constraints = self.constraints.split_off(block.starts.0);
        let digits = self.digits.split_off(block.starts.1);
        for &(down, across) in &block.offsets {
            let moved = |cell: Cell| {
                let moved = cell.ray(down, across, size).nth(1);
                moved.ok_or_else(|| block.name.error(format!("a copy of {cell} leaves the grid")))
            };
            for constraint in &constraints {
                let cells = constraint.cells().iter().map(|&cell| moved(cell));
                let cells: Vec<Cell> = cells.collect::<Result<_, _>>()?;
                self.constraints.push(Constraint::new(constraint.kind().clone(), cells));
            }
            for (cell, digits) in &digits {
                self.digits.push((moved(*cell)?, digits.clone()));
            }
            if self.constraints.len().max(self.digits.len()) > MAX_CONSTRAINTS {
                return Err(block.name.error(format!("more than {MAX_CONSTRAINTS} constraints")));
            }
        }
        Ok(())
    }

    /// `R1C2_5` is a given, and `R1C2_2_4_6_8` an even cell. Other lists are pencil marks.
    fn add_digits(&mut self, entry: Span<'_>, size: usize) -> Result<(), ReadError> {
        let mut words = entry.pieces(|c| c == '_');
        let cell = cell_within(words.next().unwrap_or(entry), size)?;
        let digits = words.map(|word| digit(word, size)).collect::<Result<Vec<u8>, ReadError>>()?;
        match parity(&digits, size) {
            Some(kind) => self.constraints.push(Constraint::new(kind, [cell])),
            None if (1..=size).contains(&digits.len()) => self.digits.push((cell, digits)),
            None => return Err(expected(entry, "a cell and its digit, such as R1C2_5")),
        }
        Ok(())
    }

    fn rules(
        &mut self,
        size: usize,
        base: Option<&Rules>,
        whole: Span<'_>,
    ) -> Result<Rules, ReadError> {
        let usual = || base.map_or_else(|| Rules::new(size), |base| Ok(base.layout())).ok();
        let boxes = match self.boxes.take() {
            Some(_) if self.no_boxes => return Err(whole.error("Boxes and NoBoxes disagree")),
            boxes => boxes.or_else(usual).filter(|_| !self.no_boxes),
        };
        let sums_regions = self.constraints.iter().any(|one| *one.kind() == Kind::RegionSum);
        let (mut rules, regions) = layout(boxes, &self.jigsaws, sums_regions, whole, size)?;

        let mut constraints = base.map_or(Vec::new(), |base| base.constraints().to_vec());
        constraints.extend(regions);
        constraints.append(&mut self.constraints);
        for variant in base.into_iter().flat_map(Rules::variants) {
            rules = rules.with_variant(variant).map_err(|error| whole.error(error))?;
        }
        for &variant in &self.variants {
            // Without square boxes, ISS lays windows out as it can. Without any, these say nothing.
            match rules.clone().with_variant(variant) {
                Ok(more) => rules = more,
                Err(_) => constraints.extend(windows(size)),
            }
        }
        rules.with_constraints(constraints).map_err(|error| whole.error(error))
    }
}

/// `.Replicate~BITS~ORIGIN` has a copy for each cell that it flags, counted from its origin.
fn offsets(clause: &Clause<'_>, size: usize) -> Result<Vec<(isize, isize)>, ReadError> {
    let (bits, origin) = match (clause.name.text, &clause.arguments[..]) {
        ("Replicate", &[bits]) => (bits, Cell::new(0, 0)),
        ("Replicate", &[bits, origin]) => (bits, cell_within(origin, size)?),
        ("Replicate", _) => return Err(clause.misspelled("~BITS~ORIGIN")),
        _ => return clause.exactly::<0>("").map(|_| vec![(0, 0)]),
    };
    let flags = flags(bits.text).map_err(|_| expected(bits, "base64"))?;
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
