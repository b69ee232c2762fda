//! Building a problem that is known to be sound.

use crate::cover::builder::Builder;
use crate::cover::problem::Problem;

pub(super) fn assemble(
    primary: impl IntoIterator<Item = String>,
    secondary: impl IntoIterator<Item = String>,
    options: impl Iterator<Item: IntoIterator<Item = String>>,
) -> Problem {
    let mut builder = Builder::new(primary, secondary).expect("a model's items are sound");
    for option in options {
        builder.add_option(option).expect("a model's options are sound");
    }
    builder.build()
}
