//! Prints the module that its argument names as one script. `build` compiles and runs it.

#[path = "../teach/bundle.rs"]
mod bundle;

fn main() {
    let entry = std::env::args().nth(1).expect("the path of a module");
    let read = |path: &str| {
        std::fs::read_to_string(path).unwrap_or_else(|error| panic!("cannot read {path}: {error}"))
    };
    print!("{}", bundle::bundle(&entry, &read));
}
