//! The commands, one file each.

mod book;
mod candidates;
mod canon;
mod check;
mod count;
mod cover;
mod explain;
mod generate;
mod hint;
mod matrix;
mod merge;
mod model;
mod odds;
mod rate;
mod show;
mod solve;
mod trace;

use super::console;
use super::status::Status;
use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use std::ffi::OsString;

/// The commands, under the headings that `--help` gives them.
const GROUPS: [(&str, &[&str]); 5] = [
    ("Solve", &["solve", "show", "hint", "explain", "rate", "odds"]),
    ("Count and verify", &["count", "check", "canon", "merge"]),
    ("Learn exact cover", &["trace", "matrix", "cover", "model"]),
    ("Make puzzles", &["candidates", "generate", "book"]),
    ("Set up", &["completions", "man"]),
];

const AFTER_HELP: &str = "\
Examples:
  quadrille solve puzzle.txt
  quadrille check book.txt
  quadrille generate --difficulty hard | quadrille explain

Exit codes:
  0 done; 1 no solution; 2 unreadable input, wrong usage or an I/O error;
  3 several solutions, a wrong answer key or a duplicate; 4 timeout; 130, 143 interrupted";

/// Solve, count and explain Sudoku and other exact-cover problems
#[derive(Parser, Debug)]
#[command(name = "quadrille", version, after_help = AFTER_HELP, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Only the command that is run has its flags built, which shortens start-up.
#[derive(Subcommand, Debug)]
#[command(defer = true)]
enum Command {
    /// Print each puzzle's solution, and warn if there is more than one
    Solve(solve::Solve),
    /// Count each puzzle's solutions, exactly and by the cheapest method
    ///
    /// A count that was cut short by --limit, --timeout or Ctrl-C ends in `+`.
    Count(count::Count),
    /// Audit puzzles: the verdict on each, the cause, and how to mend it
    Check(check::Check),
    /// Print puzzles as they were read, in any format
    Show(show::Show),
    /// Print a 9x9 grid's minlex form, which its shuffled copies share
    ///
    /// It is the least string of 81 cells that any symmetry and relabelling gives.
    Canon(canon::Canon),
    /// Solve by logic, easiest step first, and say why each step holds
    Explain(explain::Explain),
    /// Show the next step only: where to look, why, or the digit
    Hint(hint::Hint),
    /// Rate each puzzle by the hardest step that it needs
    Rate(rate::Rate),
    /// Draw a heat map of each digit's chance in each cell
    ///
    /// By default a cell's chances come from its own row, column and box alone, so
    /// they give nothing away.
    Odds(odds::Odds),
    /// List the digits that each cell of a draft has in some solution
    ///
    /// These are its true candidates. They are found without visiting every solution.
    Candidates(candidates::Candidates),
    /// Make new puzzles that have exactly one solution
    Generate(generate::Generate),
    /// Lay puzzles out as a book to print, with answers, in one HTML file
    Book(book::Book),
    /// Print a puzzle as an exact-cover problem, in Knuth's DLX format
    ///
    /// Item p12 is the cell in row 1, column 2; r13 is "row 1 has a 3", and c and b
    /// do the same for columns and boxes.
    Matrix(matrix::Matrix),
    /// Solve any exact-cover problem, in Knuth's format or as a matrix
    ///
    /// The first line names the primary items, then perhaps `|` and the secondary
    /// items. Each later line is an option; x:c gives secondary item x the colour c.
    /// A primary item 2|a is covered twice, and 1:3|a from one to three times.
    Cover(cover::Cover),
    /// Print queens, Langford pairs or a tiling as an exact-cover problem
    ///
    /// Mirror images count as different solutions, except in a tiling with --up-to-symmetry.
    Model(model::Model),
    /// Add up the shards of a count, and check that they are all there
    ///
    /// It exits with 2, naming the shard, if one is missing, repeated, cut short, or
    /// from another problem.
    Merge(merge::Merge),
    /// Show the dancing-links search at work, in words or as a web page
    ///
    /// This is the search that `solve --no-presolve` runs, but with cages and lines in a
    /// plainer form. It is followed to its first solution, unless --all or --limit asks for more.
    Trace(trace::Trace),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(quadrille completions bash)")]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    #[command(after_help = "Example:\n  quadrille man | man -l -")]
    Man,
}

impl Cli {
    /// Parses the command line, or else prints help or an error and exits.
    pub fn from_arguments(arguments: impl Iterator<Item = OsString>) -> Self {
        let root = Self::command();
        let mut template = "{about-with-newline}\n{usage-heading} {usage}\n".to_owned();
        let (heading, literal) = (root.get_styles().get_header(), root.get_styles().get_literal());
        for (group, names) in GROUPS {
            template += &format!("\n{heading}{group}:{heading:#}\n");
            for command in names.iter().filter_map(|name| root.find_subcommand(name)) {
                let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
                template += &format!("  {literal}{name:13}{literal:#}{about}\n");
            }
        }
        template += &format!("\n{heading}Options:{heading:#}\n{{options}}{{after-help}}");
        let matches = root.help_template(template).get_matches_from(arguments);
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    pub fn run(self) -> Result<Status> {
        match self.command {
            Command::Solve(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Show(command) => command.run(),
            Command::Canon(command) => command.run(),
            Command::Count(command) => command.run(),
            Command::Explain(command) => command.run(),
            Command::Hint(command) => command.run(),
            Command::Rate(command) => command.run(),
            Command::Odds(command) => command.run(),
            Command::Cover(command) => command.run(),
            Command::Merge(command) => command.run(),
            Command::Candidates(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Model(command) => command.run(),
            Command::Book(command) => command.run(),
            Command::Matrix(command) => command.run(),
            Command::Trace(command) => command.run(),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "quadrille", &mut script);
                console::print(&script);
                Ok(Status::Done)
            }
            Command::Man => {
                console::print(&manual()?);
                Ok(Status::Done)
            }
        }
    }
}

/// One page that has every command's flags, so that it needs no others installed.
fn manual() -> Result<Vec<u8>> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let mut page = Vec::new();
    let overview = clap_mangen::Man::new(root.clone());
    overview.render_title(&mut page)?;
    overview.render_name_section(&mut page)?;
    overview.render_synopsis_section(&mut page)?;
    overview.render_extra_section(&mut page)?;
    for command in root.get_subcommands() {
        let (mut sections, man) = (Vec::new(), clap_mangen::Man::new(command.clone()));
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        man.render_extra_section(&mut sections)?;
        let sections = String::from_utf8(sections)?.replace("\n.SH ", "\n.SS ");
        page.extend(
            format!(".SH \"QUADRILLE {}\"\n{sections}", command.get_name().to_uppercase()).bytes(),
        );
    }
    Ok(String::from_utf8(page)?.replace(" EXTRA\n", " EXAMPLES\n").into_bytes())
}
