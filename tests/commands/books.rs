//! Collections: telling puzzles apart, labelling them, making them to order, and printing them.

mod candidates;
mod canon;
mod killers;
mod labels;
mod printing;
mod requests;
