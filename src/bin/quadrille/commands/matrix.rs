//! `quadrille matrix`

use crate::args::InputArgs;
use crate::console;
use crate::input::Puzzles;
use crate::status::Status;
use anyhow::Result;
use quadrille::sudoku::Grid;

#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  quadrille matrix puzzle.txt | quadrille cover --count")]
pub struct Matrix {
    /// How to write it
    #[arg(long, value_enum, default_value = "dlx")]
    format: MatrixFormat,
    /// Rule nothing out: 729 options and 324 items at 9x9, whatever the givens
    #[arg(long)]
    full: bool,
    #[command(flatten)]
    input: InputArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum MatrixFormat {
    /// Knuth's text format, which `cover` reads
    Dlx,
    /// DIMACS, for a SAT solver
    Cnf,
}

impl Matrix {
    pub fn run(self) -> Result<Status> {
        let record = Puzzles::new(&self.input)?.only()?;
        let empty = Grid::empty(record.grid().rules().clone());
        let grid = if self.full { &empty } else { record.grid() };
        if self.format == MatrixFormat::Cnf {
            let mut cnf = Vec::new();
            grid.to_problem().write_cnf(&mut cnf)?;
            console::print(&cnf);
            return Ok(Status::Done);
        }
        let comment = |(name, meaning)| format!("| {name}: {meaning}\n");
        let comments: String = grid.item_meanings().map(comment).collect();
        console::print(format!("{comments}{}", grid.to_problem()).as_bytes());
        Ok(Status::Done)
    }
}
