//! Rules as data: houses that hold each digit once, pairs of cells that differ,
//! and constraints.

mod constraints;

use super::error::{Error, MAX_SIZE, check_size};
use super::variant::Variant;

use super::cell::Cell;
use super::regions::Regions;
use super::tables::{House, Tables};
use crate::variants::Constrained;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

/// The size of a grid, its boxes or regions, its variants, and its constraints.
/// Cheap to clone.
///
/// ```
/// use quadrille::sudoku::{Rules, Variant};
///
/// assert_eq!(Rules::default().size(), 9);
/// assert_eq!(Rules::new(6)?.box_shape(), Some((2, 3)));
/// let sudoku_x = Rules::new(9)?.with_variant(Variant::Diagonal)?;
/// assert!(sudoku_x.variants().eq([Variant::Diagonal]));
/// # Ok::<(), quadrille::sudoku::Error>(())
/// ```
#[derive(Clone)]
pub struct Rules {
    size: u8,
    /// 0 for a jigsaw.
    box_rows: u8,
    /// `None` for classic rules, so that millions of grids share no counter.
    custom: Option<Arc<Custom>>,
}

struct Custom {
    variants: Vec<Variant>,
    regions: Regions,
    tables: Tables,
    constrained: Option<Constrained>,
}

impl Custom {
    fn new(rules: &Rules, regions: Regions, variants: Vec<Variant>) -> Self {
        let tables = Tables::new(rules.size(), rules.nominal_boxes(), &regions, &variants);
        Self { variants, regions, tables, constrained: None }
    }
}

impl Rules {
    /// Classic rules for a side from 4 to 25. Boxes are as square as they can
    /// be, and wider than tall. A prime side has no boxes: see [`Rules::jigsaw`].
    pub fn new(size: usize) -> Result<Self, Error> {
        check_size(size)?;
        match (2..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows)) {
            Some(rows) => Self::boxes(rows, size / rows),
            None => Err(Error(format!("a {size}x{size} grid has no boxes; it needs a region map"))),
        }
    }

    /// Classic rules with boxes of this shape.
    pub fn boxes(rows: usize, columns: usize) -> Result<Self, Error> {
        if rows < 2 || columns < 2 {
            return Err(Error("a box needs at least 2 rows and 2 columns".into()));
        }
        check_size(rows.saturating_mul(columns))?;
        Ok(Self { size: (rows * columns) as u8, box_rows: rows as u8, custom: None })
    }

    /// Rules with regions in place of boxes. The map has one label for each
    /// cell in reading order: single characters, or words set apart by spaces,
    /// commas or semicolons.
    pub fn jigsaw(map: &str) -> Result<Self, Error> {
        Ok(Self::with_regions(super::regions::parse(map)?))
    }

    /// Rules with regions in place of boxes, from each cell's region in reading
    /// order. A cell may have none, and if no cell has one, the grid is a Latin square.
    ///
    /// ```
    /// use quadrille::sudoku::{Grid, Rules};
    ///
    /// let latin_square = Rules::from_regions(&[None; 16])?;
    /// assert_eq!(Grid::empty(latin_square).solutions().count(), 576);
    /// # Ok::<(), quadrille::sudoku::Error>(())
    /// ```
    pub fn from_regions(regions: &[Option<usize>]) -> Result<Self, Error> {
        Ok(Self::with_regions(super::regions::from_numbers(regions)?))
    }

    fn with_regions(regions: Regions) -> Self {
        let rules = Self { size: regions.of_cell.len().isqrt() as u8, box_rows: 0, custom: None };
        rules.with_custom(Custom::new(&rules, regions, Vec::new()))
    }

    /// These rules and one more. The two single diagonals together are [`Variant::Diagonal`].
    pub fn with_variant(self, variant: Variant) -> Result<Self, Error> {
        let boxes = self.nominal_boxes();
        if variant == Variant::Windoku && boxes.is_none_or(|(rows, columns)| rows != columns) {
            return Err(Error("windoku needs square boxes: 4x4, 9x9, 16x16 or 25x25".into()));
        }
        if variant == Variant::Disjoint && boxes.is_none() {
            return Err(Error("disjoint needs a size that has boxes".into()));
        }
        let has =
            |wanted: Variant| self.variants().chain([variant]).any(|own| own.includes(wanted));
        let has_both = has(Variant::FallingDiagonal) && has(Variant::RisingDiagonal);
        let is_listed = |&known: &Variant| {
            if has_both && Variant::Diagonal.includes(known) {
                known == Variant::Diagonal
            } else {
                has(known)
            }
        };
        let custom = self.custom_part(Variant::ALL.into_iter().filter(is_listed).collect());
        self.with_custom(custom).with_constraints(self.constraints().iter().cloned())
    }

    /// Only the boxes or regions of these rules.
    pub(crate) fn layout(&self) -> Self {
        self.with_custom(self.custom_part(Vec::new()))
    }

    /// The same boxes or regions with these variants, and no constraints.
    fn custom_part(&self, variants: Vec<Variant>) -> Custom {
        let regions = self.custom.as_ref().map(|custom| custom.regions.clone()).unwrap_or_default();
        Custom::new(self, regions, variants)
    }

    fn with_custom(&self, custom: Custom) -> Self {
        let is_classic =
            self.box_rows != 0 && custom.variants.is_empty() && custom.constrained.is_none();
        Self { custom: (!is_classic).then(|| Arc::new(custom)), ..*self }
    }

    /// The side of the grid, which is also its number of digits.
    #[inline]
    pub fn size(&self) -> usize {
        usize::from(self.size)
    }

    /// A box's rows and columns. `None` for a jigsaw.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        let rows = usize::from(self.box_rows);
        Some((rows, self.size().checked_div(rows)?))
    }

    /// The variants in force.
    pub fn variants(&self) -> impl Iterator<Item = Variant> + '_ {
        self.custom.iter().flat_map(|custom| custom.variants.iter().copied())
    }

    /// Every house: the rows, the columns, the boxes or regions, the variants' own,
    /// and then any extra regions.
    ///
    /// ```
    /// use quadrille::sudoku::Rules;
    ///
    /// let rules = Rules::jigsaw("AAAB CABB CCDB CDDD")?;
    /// assert_eq!(rules.houses().len(), 12);
    /// assert_eq!(rules.houses()[10].to_string(), "region C");
    /// # Ok::<(), quadrille::sudoku::Error>(())
    /// ```
    pub fn houses(&self) -> &[House] {
        &self.tables().houses
    }

    /// The box or region that holds a cell, if one does.
    pub(crate) fn region_of(&self, cell: Cell) -> Option<&House> {
        let size = self.size();
        let inside = cell.row().max(cell.column()) < size;
        let region = inside.then(|| self.tables().region_of(cell.index(size)))?;
        (region < size).then(|| &self.houses()[2 * size + region])
    }

    /// The boxes by which windows and disjoint groups are laid out, even in a jigsaw.
    fn nominal_boxes(&self) -> Option<(usize, usize)> {
        self.box_shape().or_else(|| Self::new(self.size()).ok()?.box_shape())
    }

    /// Each cell's jigsaw region. Empty if there are boxes.
    fn regions(&self) -> &[usize] {
        self.custom.as_ref().map_or(&[], |custom| &custom.regions.of_cell)
    }

    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.size() * self.size()
    }

    #[inline]
    pub(crate) fn is_classic(&self) -> bool {
        self.custom.is_none()
    }

    /// Whether these are the rules of ordinary 9x9 Sudoku, and no more.
    #[inline]
    pub fn is_classic_9x9(&self) -> bool {
        self.size == 9 && self.is_classic()
    }

    pub(crate) fn tables(&self) -> &Tables {
        const SIDES: usize = MAX_SIZE / 2 + 1;
        static CLASSIC: [[OnceLock<Box<Tables>>; SIDES]; SIDES] =
            [const { [const { OnceLock::new() }; SIDES] }; SIDES];
        if let Some(custom) = &self.custom {
            return &custom.tables;
        }
        let (rows, columns) = (usize::from(self.box_rows), usize::from(self.size / self.box_rows));
        CLASSIC[rows][columns].get_or_init(|| {
            Box::new(Tables::new(self.size(), self.box_shape(), &Regions::default(), &[]))
        })
    }
}

/// Classic 9x9 Sudoku.
impl Default for Rules {
    #[inline]
    fn default() -> Self {
        Self { size: 9, box_rows: 3, custom: None }
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.box_rows) == (other.size, other.box_rows)
            && self.variants().eq(other.variants())
            && self.regions() == other.regions()
            && self.constraints() == other.constraints()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, self.box_rows, self.regions(), self.constraints()).hash(state);
        self.variants().for_each(|variant| variant.hash(state));
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules")
            .field("size", &self.size)
            .field("box_shape", &self.box_shape())
            .field("variants", &self.variants().collect::<Vec<Variant>>())
            .field("regions", &self.regions())
            .field("constraints", &self.constraints())
            .finish()
    }
}
