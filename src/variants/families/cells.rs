//! Marks on single cells.

use crate::variants::declaration::{BLANK, Clause, Declaration, Form, Key};
use crate::variants::look::{At, GREY, Part};
use crate::variants::shape::Shape;
use crate::variants::site::{Conditions, Refusal, Site};

const FAMILY: Declaration = Declaration { family: "Cells", shape: Shape::Cell, ..BLANK };

pub static ODD: Declaration = Declaration {
    name: "odd cell",
    iss: Clause::named("").in_form(Form::EveryOther(1)),
    fpuzzles: Key::drawn("odd"),
    meaning: |it| it.each(it.cells, |digit| digit % 2 == 1),
    sentence: "A grey circle holds an odd digit.",
    look: &[Part::circle(At::First, 0.76, GREY, "none")],
    ..FAMILY
};

pub static EVEN: Declaration = Declaration {
    name: "even cell",
    iss: Clause::named("").in_form(Form::EveryOther(2)),
    fpuzzles: Key::drawn("even"),
    meaning: |it| it.each(it.cells, |digit| digit % 2 == 0),
    sentence: "A grey square holds an even digit.",
    look: &[Part::square(At::First, 0.76, GREY, "none")],
    ..FAMILY
};

pub static MAXIMUM: Declaration = Declaration {
    name: "maximum cell",
    iss: Clause::own("Maximum"),
    fpuzzles: Key::drawn("maximum"),
    meaning: |it| it.pairs(unmarked_neighbours(it, MAXIMUM.name), |own, other| own > other),
    sentence: "A cell whose signs point outward is higher than each neighbour without such signs.",
    look: &[Part::square(At::First, 1.0, "#e4e4e4", "none"), Part::Signs { outward: true }],
    ..FAMILY
};

pub static MINIMUM: Declaration = Declaration {
    name: "minimum cell",
    iss: Clause::own("Minimum"),
    fpuzzles: Key::drawn("minimum"),
    meaning: |it| it.pairs(unmarked_neighbours(it, MINIMUM.name), |own, other| own < other),
    sentence: "A cell whose signs point inward is lower than each neighbour without such signs.",
    look: &[Part::square(At::First, 1.0, "#e4e4e4", "none"), Part::Signs { outward: false }],
    ..FAMILY
};

/// The cell with each neighbour that has no mark of this name.
fn unmarked_neighbours(it: &Site<'_>, name: &'static str) -> Vec<[usize; 2]> {
    let own = it.cells[0];
    let neighbours = it.edges().filter(|edge| edge.contains(&own)).map(|[a, b]| a + b - own);
    neighbours.filter(|&other| !it.has(name, &[other])).map(|other| [own, other]).collect()
}

pub static COLUMN_INDEXER: Declaration = Declaration {
    name: "column indexer",
    iss: Clause::named("Indexing~C"),
    fpuzzles: Key::undrawn("columnindexer"),
    meaning: |it| indexes(it, it.cells[0] / it.size),
    sentence: "The digit in a red cell is the column where its row holds the red cell's own \
               column number.",
    look: &[Part::square(At::First, 1.0, "#f8d0cc", "none")],
    ..FAMILY
};

pub static ROW_INDEXER: Declaration = Declaration {
    name: "row indexer",
    iss: Clause::named("Indexing~R"),
    fpuzzles: Key::undrawn("rowindexer"),
    meaning: |it| indexes(it, it.size + it.cells[0] % it.size),
    sentence: "The digit in a blue cell is the row where its column holds the blue cell's own \
               row number.",
    look: &[Part::square(At::First, 1.0, "#cce4f8", "none")],
    ..FAMILY
};

pub static BOX_INDEXER: Declaration = Declaration {
    name: "box indexer",
    iss: Clause::own("BoxIndexing"),
    fpuzzles: Key::undrawn("boxindexer"),
    meaning: |it| match it.tables.region_of(it.cells[0]) {
        region if region < it.size => indexes(it, 2 * it.size + region),
        _ => Err(Refusal::Fault("is in no box or region".into())),
    },
    sentence: "Count the places of a box in reading order. The digit in a green cell is the \
               place where its box holds the number of the green cell's own place.",
    look: &[Part::square(At::First, 1.0, "#d0efd2", "none")],
    ..FAMILY
};

/// The cell's digit is the place in `house` that holds the number of its own place.
fn indexes(it: &Site<'_>, house: usize) -> Conditions {
    let (own, house) = (it.cells[0], &it.tables.houses[house].cells);
    it.points_to(own, house, house.partition_point(|&cell| cell <= own) as u8)
}
