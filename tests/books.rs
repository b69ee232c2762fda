//! Collections: telling puzzles apart, labelling them, making them to order, and printing them.

#![cfg(feature = "cli")]

#[path = "books/candidates.rs"]
mod candidates;
#[path = "books/canon.rs"]
mod canon;
mod common;
#[path = "books/killers.rs"]
mod killers;
#[path = "books/labels.rs"]
mod labels;
#[path = "books/printing.rs"]
mod printing;
#[path = "books/requests.rs"]
mod requests;
