//! What one pair of brackets holds, and which puzzles that makes.

use super::value::{List, Token, Value};
use crate::format::likeness::{self, FEWEST_CLUES, LONGEST_ROW, MOST_CELLS};
use crate::format::outbox::Outbox;
use crate::format::record::named;
use crate::format::settings::{Role, Settings};
use crate::format::{Parsed, cells, variant};

/// A list or an object that is still open.
pub(super) struct Level {
    pub start: Token,
    pub is_object: bool,
    /// The puzzles found inside, which have not been handed on.
    pub found: Vec<Parsed>,
    /// Whether an error has already been given for it.
    pub is_reported: bool,
    /// How many of the scalars inside it, at any depth, could be cells and are in no puzzle.
    pub cells_seen: usize,
    /// Whether it is extra information about a puzzle that is already known.
    is_ignored: bool,
    /// f-puzzles has both of these: the key `size`, and a `grid` of objects.
    has_size: bool,
    has_cell_objects: bool,
    has_given: bool,
    scalars: Vec<Token>,
    rows: Vec<List>,
    /// The key of the value that comes next, and the values whose keys had a role.
    key: Option<(Token, Option<Role>)>,
    named: Vec<(Role, Value)>,
    columns: Vec<(String, String)>,
    /// What parentheses hold, for as long as that is one value.
    only: Option<Value>,
}

impl Level {
    pub fn new(start: Token, is_ignored: bool) -> Self {
        Self {
            start,
            is_object: false,
            found: Vec::new(),
            is_reported: false,
            cells_seen: 0,
            is_ignored,
            has_size: false,
            has_cell_objects: false,
            has_given: false,
            scalars: Vec::new(),
            rows: Vec::new(),
            key: None,
            named: Vec::new(),
            columns: Vec::new(),
            only: None,
        }
    }

    pub fn name_next(&mut self, key: Token) {
        self.is_object = true;
        self.has_size |= key.text().text == "size";
        let role = Role::of(&key.text());
        self.key = Some((key, role));
    }

    /// Takes note of an object in a list of lists.
    pub fn see_cell_object(&mut self) {
        self.has_cell_objects |=
            self.key.as_ref().is_some_and(|(key, _)| key.text().text == "grid");
        // It will be read whole when it closes.
        self.is_ignored |= self.is_fpuzzles();
    }

    pub fn is_fpuzzles(&self) -> bool {
        self.has_size && self.has_cell_objects
    }

    pub fn ignores_next(&self) -> bool {
        let has_puzzle = || self.get(Role::Puzzle).is_some_and(|v| v.is_grid(&Settings::default()));
        self.is_ignored || (matches!(self.key, Some((_, None))) && has_puzzle())
    }

    pub fn flush(&mut self, out: &mut Outbox) {
        self.has_given |= !self.found.is_empty();
        self.found.drain(..).for_each(|read| out.push(read));
    }

    fn get(&self, role: Role) -> Option<&Value> {
        self.named.iter().find(|(other, _)| *other == role).map(|(_, value)| value)
    }

    fn has_puzzles(&self) -> bool {
        self.has_given || !self.found.is_empty()
    }

    pub fn add(&mut self, value: Value, settings: &Settings) {
        let is_ignored = self.ignores_next();
        let key = self.key.take();
        if let Value::Scalar(token) = &value {
            self.cells_seen += usize::from(cells::is_cell(&token.text()));
            let is_other = |role: &Option<Role>| {
                role.is_none_or(|role| role == Role::Id && self.get(role).is_some())
            };
            if let Some((name, _)) =
                key.as_ref().filter(|(_, role)| settings.keeps_columns && is_other(role))
            {
                let text =
                    if token.raw().text == "null" { String::new() } else { token.unescaped() };
                self.columns.push((name.unescaped(), text));
            }
        }
        match key {
            _ if is_ignored => {}
            Some((_, role)) => self.add_member(role, value, settings),
            None if self.start.raw().text == "(" && self.is_empty() => self.only = Some(value),
            None => {
                self.only
                    .take()
                    .into_iter()
                    .chain([value])
                    .for_each(|value| self.add_item(value, settings));
            }
        }
    }

    fn is_empty(&self) -> bool {
        self.only.is_none()
            && self.scalars.is_empty()
            && self.rows.is_empty()
            && !self.has_puzzles()
    }

    fn add_member(&mut self, role: Option<Role>, value: Value, settings: &Settings) {
        match (role, value) {
            (Some(Role::Key), Value::Found(_)) => {}
            (Some(Role::Constraints), Value::List(list)) if list.items.is_empty() => {}
            (Some(Role::Constraints), value) => self.named.push((Role::Constraints, value)),
            (None, value) | (_, value @ Value::Found(_)) => {
                self.found.extend(value.into_puzzles(settings))
            }
            (Some(role), value) => match self.named.iter().position(|(other, _)| *other == role) {
                None => self.named.push((role, value)),
                Some(at) if !self.named[at].1.is_grid(settings) && value.is_grid(settings) => {
                    self.named[at].1 = value;
                }
                Some(_) => {}
            },
        }
    }

    fn add_item(&mut self, value: Value, settings: &Settings) {
        let is_short = |cell: &Token| cell.text().len() < 4 || cells::is_cell(&cell.text());
        match value {
            // C++ may put two braces round a row.
            Value::Table(_, mut rows) if rows.len() == 1 => {
                self.add_item(Value::List(rows.remove(0)), settings)
            }
            // In a list of puzzles, this is one that was cut short.
            Value::Scalar(token) if self.has_puzzles() && token.text().contains("..") => {
                self.found.push(Value::Scalar(token).read(settings));
            }
            Value::Scalar(token)
                if !token.is_puzzle(settings)
                    && likeness::unknown_puzzle(token.text()).is_none() =>
            {
                self.scalars.push(token);
                if self.scalars.len() > MOST_CELLS && !self.take_small_puzzles(settings) {
                    self.scalars.pop();
                }
            }
            Value::List(row)
                if row.items.len() <= LONGEST_ROW && row.items.iter().all(is_short) =>
            {
                // `int[]` is a type, and no row.
                if self.rows.len() < MOST_CELLS && !row.items.is_empty() {
                    self.rows.push(row);
                }
            }
            value => {
                self.take_small_puzzles(settings);
                self.found.extend(value.into_puzzles(settings));
            }
        }
    }

    /// Reads the strings so far as 4x4 puzzles, unless they are rows of a grid.
    fn take_small_puzzles(&mut self, settings: &Settings) -> bool {
        let small = self.scalars.iter().filter(|token| token.is_small_puzzle(settings)).count();
        let are_puzzles = small > 0 && small + self.scalars.len() / 8 >= self.scalars.len();
        if are_puzzles {
            self.found
                .extend(self.scalars.drain(..).map(|token| Value::Scalar(token).read(settings)));
        }
        are_puzzles
    }

    pub fn finish(mut self, parent: Option<&Self>, settings: &Settings) -> Value {
        // `Some(5)` is 5, and `array([1, 2], dtype=int)` is the list.
        match self.only.take() {
            Some(only) if self.get(Role::Puzzle).is_none() && !self.has_puzzles() => return only,
            Some(first) => self.add_item(first, settings),
            None => {}
        }
        if self.is_object {
            return Value::Found(self.into_puzzles(parent, settings));
        }
        self.take_small_puzzles(settings);
        let has_puzzles = self.has_puzzles();
        let list = List { start: self.start.clone(), items: self.scalars };
        let stray = list
            .items
            .iter()
            .find(|item| !likeness::is_word(&item.text()) && item.text().text != "new");
        let own = match stray {
            // Its cells were in objects, or in lists too deep to be rows.
            _ if self.cells_seen >= FEWEST_CLUES + list.items.len()
                && !has_puzzles
                && !self.is_ignored =>
            {
                Value::Found(vec![Err(likeness::unknown_form(self.start.raw()))])
            }
            Some(row)
                if has_puzzles
                    && (list.has_cells(9)
                        || likeness::lines_for_a_puzzle(&row.text())
                            .is_some_and(|lines| lines <= 9)) =>
            {
                Value::Found(vec![Err(likeness::unknown_form(row.raw()))])
            }
            _ if self.rows.is_empty() => Value::List(list),
            None => Value::Table(self.start, self.rows),
            // A row has lost a bracket.
            Some(stray) => {
                let error = stray.raw().error("a cell outside the brackets of any row");
                let is_grid = Value::Table(self.start, self.rows).is_grid(settings);
                Value::Found(is_grid.then_some(Err(error)).into_iter().collect())
            }
        };
        if !has_puzzles {
            return own;
        }
        self.found.extend(own.into_puzzles(settings));
        Value::Found(self.found)
    }

    fn into_puzzles(mut self, parent: Option<&Self>, settings: &Settings) -> Vec<Parsed> {
        let columns = std::mem::take(&mut self.columns);
        let text = |role: Role| match self.get(role)? {
            Value::Scalar(token) if token.raw().text != "null" => Some(token.unescaped()),
            _ => None,
        };
        let settings =
            settings.with_fields(text(Role::Box).as_deref(), text(Role::Symbols).as_deref());
        let id = text(Role::Id).map(Box::from);
        let puzzle = self
            .get(Role::Puzzle)
            .filter(|puzzle| !self.has_puzzles() || puzzle.is_grid(&settings));
        let key = self.get(Role::Key).filter(|key| key.is_grid(&settings));
        let mut constraints = self.get(Role::Constraints).filter(|value| value.says_something());
        // With no grid beside them, the constraints are the whole puzzle.
        let puzzle = puzzle.filter(|puzzle| puzzle.says_something() || constraints.is_none());
        if let Some(puzzle) = puzzle.or_else(|| constraints.take()) {
            let field = constraints.map(|value| value.text().unwrap_or(self.start.raw()));
            let read = variant::constrained(
                field,
                |settings| puzzle.read_with_key(key, settings),
                &settings,
            );
            return vec![named(read.map(|record| record.with_columns(columns)), id)];
        }
        let is_record = parent.is_none_or(|list| !list.is_object && list.has_puzzles());
        if !self.has_puzzles() && !self.is_reported && !self.is_ignored && is_record {
            return vec![Err(self.start.raw().error("no puzzle in this record").named(id))];
        }
        // A lone grid under some other name is the puzzle too.
        let key = key.map(|key| key.read(&settings));
        let mut found = self.found;
        // Whatever their names, such as `input` and `output`, a puzzle and its answer are one record.
        if let [Ok(puzzle), Ok(answer)] = found.as_mut_slice()
            && likeness::is_answer_to(&puzzle.grid, &answer.grid)
        {
            puzzle.set_key(Ok(answer.clone()));
            found.pop();
        }
        if let [Ok(record)] = found.as_mut_slice() {
            record.id = record.id.take().or(id);
            let fits = |key: &Parsed| {
                key.as_ref().map_or(true, |key| key.grid.rules() == record.grid.rules())
            };
            if let Some(key) = key.filter(fits).filter(|_| record.key().is_none()) {
                record.set_key(key);
            }
        }
        found
    }
}
