//! Imports run one way: from room to room, and from file to file.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The rooms, from the bottom. Each may import those on its own level and below.
const LEVELS: [&[&str]; 10] = [
    &["count", "limits", "random", "text"],
    &["cover"],
    &["sudoku", "variants"],
    &["audit"],
    &["explain"],
    &["generate"],
    &["format"],
    &["collection", "report"],
    &["edit", "render"],
    &["teach"],
];

/// The one ring that is meant. The links call their walks and the observer, and hand
/// themselves over, so that the compiler can make one loop of them all.
const PARTS_OF_THE_LINKS: [&str; 3] = ["cover/links/table", "cover/links/walk", "cover/observer"];

type Module = Vec<String>;

/// What a file imports, each as a whole path from the crate's root.
#[derive(Default)]
struct Imports {
    used: Vec<Module>,
    re_exported: Vec<Module>,
}

/// `a::{b, c::{d, e}}` as `a::b`, `a::c::d` and `a::c::e`.
fn flattened(tree: &str) -> Vec<Module> {
    let (mut paths, mut path, mut depths) = (Vec::new(), Module::new(), vec![0]);
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let names = piece.trim_end_matches(['{', '}', ',']).split(" as ").next().unwrap();
        path.extend(names.split("::").map(str::trim).filter(|n| !n.is_empty()).map(String::from));
        if piece.ends_with('{') {
            depths.push(path.len());
            continue;
        }
        if !names.trim().is_empty() {
            paths.push(path.clone());
        }
        if piece.ends_with('}') {
            depths.pop();
        }
        path.truncate(*depths.last().unwrap());
    }
    paths
}

fn imports_of(module: &Module, source: &str) -> Imports {
    let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut imports = Imports::default();
    for opening in ["\nuse ", "\npub use ", "\npub(crate) use ", "\npub(super) use "] {
        let trees = source.split(opening).skip(1).map(|rest| rest.split(';').next().unwrap());
        for path in trees.flat_map(flattened) {
            let mut whole = module.clone();
            for name in path {
                match name.as_str() {
                    "crate" => whole.clear(),
                    "super" => drop(whole.pop()),
                    "self" => {}
                    _ => whole.push(name),
                }
            }
            let list =
                if opening == "\nuse " { &mut imports.used } else { &mut imports.re_exported };
            list.push(whole);
        }
    }
    imports
}

fn read_files(path: &Path, module: Module, files: &mut BTreeMap<Module, Imports>) {
    let source = fs::read_to_string(path).unwrap();
    let folder = if module.is_empty() { path.with_file_name("") } else { path.with_extension("") };
    for line in source.lines().filter(|line| !line.starts_with([' ', '/'])) {
        let child = line.split_once("mod ").and_then(|(_, rest)| rest.strip_suffix(';'));
        if let Some(child) = child.filter(|child| !["tests", "samples"].contains(child)) {
            let path = folder.join(child).with_extension("rs");
            read_files(&path, [&module[..], &[child.into()]].concat(), files);
        }
    }
    files.insert(module.clone(), imports_of(&module, &source));
}

/// The file that defines what `path` names. A re-export counts as the file behind it.
fn home_of(path: &Module, files: &BTreeMap<Module, Imports>) -> Module {
    let length = (0..=path.len()).rfind(|&length| files.contains_key(&path[..length])).unwrap();
    let Imports { used, re_exported } = &files[&path[..length]];
    let is_source = |source: &&Module| source.last() == path.get(length) && *source != path;
    match re_exported.iter().chain(used).find(is_source) {
        Some(source) => home_of(source, files),
        None => path[..length].to_vec(),
    }
}

/// For each file of the library, the others that it imports.
fn graph() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut files = BTreeMap::new();
    read_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs"), vec![], &mut files);
    assert!(files.len() > 100);
    let edges = |(module, imports): (&Module, &Imports)| {
        let homes = imports.used.iter().map(|path| home_of(path, &files));
        (module.clone(), homes.filter(|home| home != module).collect())
    };
    files.iter().map(edges).collect()
}

#[test]
fn no_room_imports_one_above_it() {
    let level = |module: &Module| {
        let room = module.first().map(String::as_str)?;
        Some(LEVELS.iter().position(|rooms| rooms.contains(&room)).expect("each room has a level"))
    };
    let mut upward = Vec::new();
    for (module, imported) in graph() {
        let above = imported.iter().filter(|other| level(other) > level(&module));
        upward.extend(above.map(|other| format!("{} -> {}", module.join("/"), other.join("/"))));
    }
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn no_files_import_one_another_in_a_ring() {
    // Take away the files that import nothing, and those that nothing imports, while any are left.
    let mut graph = graph();
    for (module, imported) in &mut graph {
        if PARTS_OF_THE_LINKS.contains(&module.join("/").as_str()) {
            imported.retain(|other| other.join("/") != "cover/links");
        }
    }
    loop {
        let before = graph.clone();
        graph.retain(|module, imported| {
            imported.retain(|other| before.contains_key(other));
            !imported.is_empty() && before.values().any(|imported| imported.contains(module))
        });
        if graph == before {
            break;
        }
    }
    let edges = graph.iter().flat_map(|(module, imported)| {
        imported.iter().map(|other| format!("{} -> {}", module.join("/"), other.join("/")))
    });
    let edges: Vec<String> = edges.collect();
    assert!(edges.is_empty(), "{edges:#?}");
}
