//! Finding the cells in one row of a grid.

use super::cell::{self, is_blank, is_cell};
use super::cells::LONGEST_ROW;
use super::layout::Layout;
use super::line::Span;
use super::prose;
use super::run::{is_dashes, is_short_run};
use super::settings::Settings;
use crate::sudoku::MIN_SIZE;

const BARS: [char; 2] = ['|', '!'];

/// No row takes more bytes, whatever its frame.
const LONGEST_TEXT: usize = 4096;

/// The stray spaces that may follow a row whose blanks are spaces.
const PADDING: usize = 2;

/// A line cut into cells.
pub(super) struct Row<'a> {
    pub text: Span<'a>,
    pub cells: Vec<Span<'a>>,
    /// Bit `n` is set if a box ends after `n` cells.
    pub walls: u64,
    pub layout: Layout,
}

impl<'a> Row<'a> {
    /// A row with no frame, and with this between its cells.
    pub fn new(text: Span<'a>, cells: Vec<Span<'a>>, separator: Option<char>) -> Self {
        Self { text, cells, walls: 0, layout: Layout::Rows(separator) }
    }
}

/// Whether a line is part of a frame for certain. A line of nothing but `-`,
/// `_` or `*` is not: it may be a row of blanks.
pub(super) fn is_rule(text: &str) -> bool {
    let has = |set: &str| text.contains(|c| set.contains(c));
    text.chars().all(|c| "-=+|!*.:'_~` \t,/\\".contains(c))
        && (has("=+~`") || (text.contains("--") && has(".:'*")) || (has("-") && has(":")))
}

/// The spreadsheet delimiter that the text has most of, with its count.
pub(super) fn delimiter(text: &str) -> Option<(char, usize)> {
    let counts = ['\t', ',', ';'].map(|delimiter| (delimiter, text.matches(delimiter).count()));
    counts.into_iter().max_by_key(|&(_, count)| count).filter(|&(_, count)| count > 0)
}

/// The fields of a line of a sheet. No cell has a delimiter in it, so quotes hide none.
pub(super) fn fields(text: Span<'_>, delimiter: char) -> impl Iterator<Item = Span<'_>> {
    text.pieces(move |c| c == delimiter).map(Span::unquoted)
}

/// `None` if the line reads more like prose.
pub(super) fn split<'a>(line: Span<'a>, settings: &Settings) -> Option<Row<'a>> {
    if line.len() > LONGEST_TEXT {
        return None;
    }
    if let Some(cells) = spaces_as_blanks(line, settings) {
        return Some(Row::new(line, cells, None));
    }
    let text = without_remark(line);
    let text = listed(text).unwrap_or_else(|| without_remark(without_label(text)));
    let row = delimited(text).unwrap_or_else(|| {
        if text.contains(BARS) { barred(text, settings) } else { spaced(text, settings) }
    });
    is_row(&row, &text, settings).then_some(row)
}

fn is_row(Row { cells, layout, .. }: &Row<'_>, text: &str, settings: &Settings) -> bool {
    let tally = |test: &dyn Fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count();
    let filled = tally(&|cell| !cell.is_empty());
    let are_most = |some: usize| 3 * some >= 2 * filled;
    if !(MIN_SIZE - 1..=LONGEST_ROW).contains(&cells.len()) {
        return false;
    }
    if *layout != Layout::Rows(None) {
        let is_phrase =
            *layout == Layout::Rows(Some(' ')) && cells.len() < 9 && tally(&is_word) > 0;
        let is_value = |cell: &str| !cell.is_empty() && (is_cell(cell) || is_dashes(cell));
        return !is_phrase && are_most(tally(&is_value));
    }
    // From here on, each cell is one character.
    let is_odd = |c: char| !settings.is_plain(c);
    let plain = tally(&|cell| !cell.contains(is_odd));
    let letters = tally(&|cell| cell.contains(|c: char| c.is_ascii_alphabetic() && is_odd(c)));
    let mixes_case = text.contains(|c: char| c.is_uppercase() && is_odd(c))
        && text.contains(|c: char| c.is_lowercase() && is_odd(c));
    let lengths = || text.split_whitespace().map(str::len);
    let is_even = lengths().min() == lengths().max();
    let is_up_to_i = |cell: &str| is_blank(cell) || cell.chars().all(|c| c.is_digit(10 + 9));
    // A row has no letter twice, but for a slip. Words soon do.
    let repeats = (1..cells.len())
        .filter(|&at| cells[at].contains(is_odd))
        .filter(|&at| cells[..at].iter().any(|cell| cell.text == cells[at].text));
    let is_lettered = (cells.len() > 9
        || (!mixes_case && tally(&is_up_to_i) == filled && plain > 0))
        && repeats.count() <= usize::from(plain > 0);
    // A colon parts the numbers of a time or a picture's size, and never a row's cells.
    !(text.contains(':') && letters > 0)
        && (is_short_run(text.trim(), settings)
            || (are_most(plain) && (!mixes_case || is_even))
            || (is_even && is_lettered && plain + letters + 1 >= filled))
}

/// Whether some text is letters, and too long to be a cell.
fn is_word(text: &str) -> bool {
    text.len() > 3 && text.chars().all(char::is_alphabetic) && !is_blank(text)
}

/// Nine digits and spaces, unless they are a full row of a smaller grid, as `2 1 4 3  ` is.
fn spaces_as_blanks<'a>(text: Span<'a>, settings: &Settings) -> Option<Vec<Span<'a>>> {
    let is_small_row = || {
        let words = text.words().count();
        words >= MIN_SIZE && text.words().all(|word| word.parse().is_ok_and(|n: usize| n <= words))
    };
    let fits = (9..=9 + PADDING).contains(&text.len())
        && text.trim_end().len() <= 9
        && text.bytes().take(9).any(|byte| byte == b' ')
        && text.bytes().all(|byte| b" 123456789".contains(&byte))
        && settings.size().map_or_else(|| !is_small_row(), |size| size == 9);
    fits.then(|| text.take(9).characters().map(Span::trim).collect())
}

/// Drops a comment, or words that follow a frame or nine cells.
fn without_remark(text: Span<'_>) -> Span<'_> {
    // Inside a frame, `#` highlights a cell.
    let frame = text.rfind(BARS).filter(|_| text.trim().starts_with(BARS)).map_or(0, |at| at + 1);
    let comments = [" #", " //", " %"].iter().filter_map(|mark| text[frame..].find(mark));
    let text = text.take(comments.min().map_or(text.len(), |at| frame + at));

    let is_gap = |c: char| "|, \t".contains(c);
    let is_framed = text[..frame].matches(BARS).count() > 2;
    let plain = || text.find(|c: char| !c.is_ascii_digit() && !is_gap(c) && !"._".contains(c));
    let row = text.take(if is_framed { frame } else { plain().unwrap_or(text.len()) });
    let row = row.trim_end_by(char::is_whitespace);
    let remark = text.skip(row.len());
    let is_set_off =
        remark.trim().starts_with(['[', '(', '<', ';']) && !remark.contains(char::is_numeric);
    let is_remark = remark.starts_with([' ', '\t'])
        && remark.contains(char::is_lowercase)
        && (is_set_off || remark.split(|c: char| !c.is_alphabetic()).any(is_word));
    let is_whole =
        || is_framed || (row.matches(|c| !is_gap(c)).count() == 9 && !prose::is_date(&row));
    if is_remark && is_whole() { row } else { text }
}

/// Drops a quote mark, and a label such as `Row 1:` or `1.`.
fn without_label(text: Span<'_>) -> Span<'_> {
    let text = text.inside("> ", "").unwrap_or(text);
    let is_label = |label: &str| label.len() <= 8 && !label.contains([',', ';', '\t', '|']);
    let labelled = text.cut(": ").filter(|(label, _)| is_label(label)).map(|(_, rest)| rest);
    labelled.or_else(|| after_number(text.trim())).unwrap_or(text)
}

/// What follows a row's number, such as `1.`, `1)`, `R1` or `Row 1`.
fn after_number(text: Span<'_>) -> Option<Span<'_>> {
    let named = ["Row ", "row ", "R", "r"].iter().find_map(|name| text.inside(name, ""));
    let (first, rest) = named.unwrap_or(text).cut(" ")?;
    cell::number(first.strip_suffix(['.', ')']).or(named.map(|_| first.text))?)?;
    // `1. 0. 3.` is floats, and `12. ... 4..` is a row's three boxes.
    let is_alike = |next: Span<'_>| {
        next.len() == first.len() || next.starts_with(BARS) || cell::bare(&next) != next.text
    };
    (named.is_some() || !rest.words().next().is_some_and(is_alike)).then_some(rest)
}

/// The inside of a list that is a row by itself: `[1 0 0 4]` as a loop prints it, or
/// nine cells in a line of source code, such as `row1 = {...};`.
pub(super) fn listed(text: Span<'_>) -> Option<Span<'_>> {
    let text = text.trim().trim_end_by(|c| matches!(c, ',' | ';'));
    let open = text.rfind(['[', '(', '{']).filter(|_| text.ends_with([']', ')', '}']))?;
    let (before, inside) =
        (text.take(open), text.skip(open + 1).trim_end_by(|c| "])}".contains(c)));
    let is_printed = open == 0 && text.starts_with('[') && !is_word(&inside);
    let is_code = inside.matches(',').count() == 8
        && !before.contains(['"', ':', '{', ','])
        && !before.trim().ends_with(['[', '('])
        && text.matches(['[', '(', '{']).count() == text.matches([']', ')', '}']).count();
    (is_printed || is_code).then_some(inside)
}

fn delimited(text: Span<'_>) -> Option<Row<'_>> {
    let (delimiter, _) = delimiter(&text).filter(|&(_, count)| count + 1 >= MIN_SIZE)?;
    let cells: Vec<_> = fields(text, delimiter).filter(|cell| cell.text != "|").collect();
    // Tabs may only indent the row, or set its boxes apart.
    let is_group = |cell: &Span<'_>| cell.len() > 2 && !is_cell(cell);
    let filled = || cells.iter().filter(|cell| !cell.is_empty());
    if delimiter == '\t' && cells.len() < 6 && filled().count() > 0 && filled().all(is_group) {
        return None;
    }
    Some(Row::new(text, cells, Some(delimiter)))
}

fn spaced<'a>(text: Span<'a>, settings: &Settings) -> Row<'a> {
    let text = text.trim().trim_end_by(|c| matches!(c, ',' | ';'));
    let words: Vec<_> = text.unquoted().words().collect();
    if are_cells(&words, settings) {
        return Row::new(text, words, Some(' '));
    }
    joined(text, words.iter().map(|word| word.characters().collect()), Layout::Rows(None))
}

/// Whether words are a cell each. Otherwise they are runs of cells: a row has at
/// most five boxes, all of one width.
fn are_cells(words: &[Span<'_>], settings: &Settings) -> bool {
    let is_one_cell = |word: &Span<'_>| {
        word.starts_with('(')
            || word.text == "-1"
            || word.contains("e+")
            || word.ends_with(".000000")
    };
    match words.len() {
        ..MIN_SIZE => false,
        count if settings.size() == Some(count) => true,
        4 | 5 => {
            words.iter().filter(|word| word.chars().count() > 1).count() < 3
                || words.iter().any(is_one_cell)
        }
        _ => true,
    }
}

fn joined<'a>(
    text: Span<'a>,
    boxes: impl Iterator<Item = Vec<Span<'a>>>,
    layout: Layout,
) -> Row<'a> {
    let mut row = Row { text, cells: Vec::new(), walls: 0, layout };
    for cells in boxes {
        row.walls |= 1 << row.cells.len().min(63);
        row.cells.extend(cells);
    }
    row
}

fn barred<'a>(text: Span<'a>, settings: &Settings) -> Row<'a> {
    let text = text.trim();
    let inside = text.skip(usize::from(text.starts_with(BARS)));
    let inside = inside.take(inside.len() - usize::from(inside.ends_with(BARS)));
    // `||` is one heavy bar, unless bars are all that stands between cells.
    let is_packed = !inside.contains(' ') && inside.split(BARS).all(|part| part.len() <= 2);
    let parts = inside.pieces(|c| BARS.contains(&c));
    let parts: Vec<_> = parts.filter(|part| is_packed || !part.is_empty()).collect();
    let words: Vec<_> = parts.iter().flat_map(|part| part.words()).collect();

    let shows_all = settings.size() == Some(words.len()) || words.iter().any(|word| is_blank(word));
    if !shows_all
        && inside.len() + 2 == text.len()
        && let Some(boxes) = [2, 3, 1].into_iter().find_map(|step| by_position(&parts, step))
    {
        return joined(text, boxes.into_iter(), Layout::Framed);
    }
    let one_each = parts.iter().all(|part| part.words().count() <= 1);
    let trimmed: Vec<_> = parts.iter().map(|part| part.trim()).collect();
    if one_each && are_cells(&trimmed, settings) {
        // With a bar at every cell, only the heavy ones mark boxes.
        let heavy = inside.matches(BARS).zip(1..64).filter(|&(bar, _)| bar == "!");
        let walls = heavy.fold(0, |walls, (_, cells)| walls | 1 << cells);
        // Markdown's bold and code marks.
        let plain =
            |cell: Span<'a>| Some(cell.trim_by(|c| "*`".contains(c))).filter(|c| !c.is_empty());
        let cells = trimmed.iter().map(|&cell| plain(cell).unwrap_or(cell)).collect();
        return Row { text, cells, walls, layout: Layout::Framed };
    }
    let whole_words = are_cells(&words, settings) || !one_each;
    let cells = |part: &Span<'a>| match whole_words {
        true => part.words().collect(),
        false => part.trim().characters().collect(),
    };
    joined(text, parts.iter().map(cells), Layout::Framed)
}

/// The boxes of a frame whose blanks are spaces, if a cell comes every `step`
/// characters and nothing stands between them.
fn by_position<'a>(parts: &[Span<'a>], step: usize) -> Option<Vec<Vec<Span<'a>>>> {
    let (width, gap) = (parts.first()?.len(), usize::from(step > 1));
    let across = width.checked_sub(gap)? / step;
    let is_box = match step {
        1 => across == 3 && parts.len() == 3,
        _ => (2..=5).contains(&across) && (across.abs_diff(parts.len()) <= 1 || parts.len() == 2),
    };
    let cells = |part: &Span<'a>| {
        let fits = part.is_ascii() && part.len() == width && (gap == 0 || part.ends_with(' '));
        let slots = (0..across).map(|index| part.skip(index * step).take(step));
        let cell = |slot: Span<'a>| (gap == 0 || slot.starts_with(' ')).then(|| slot.trim());
        fits.then(|| slots.map(cell).collect::<Option<Vec<_>>>())?
    };
    (is_box && across * step + gap == width).then(|| parts.iter().map(cells).collect())?
}
