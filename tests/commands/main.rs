//! The commands, what the library does for them, and the promises that both must keep.

#![cfg(feature = "cli")]

mod books;
mod cli;
#[path = "../common/mod.rs"]
mod common;
mod compatibility;
mod docs;
mod explain;
mod faults;
mod layers;
mod setter;
mod shards;
mod trace;
