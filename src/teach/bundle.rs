//! JavaScript modules as one script, for a page that needs no other file. The playground's
//! build compiles this file by itself, so it uses nothing of the crate.

/// The module at `entry`, after those that it imports. `read` gives the source at a path.
///
/// Each module keeps a scope of its own. It may use `import { names } from "path";` and
/// `export` before a declaration, each at the start of a line.
pub(super) fn bundle(entry: &str, read: &dyn Fn(&str) -> String) -> String {
    let mut script = String::from("const modules = {};\n");
    add(entry, read, &mut Vec::new(), &mut script);
    script
}

fn add(path: &str, read: &dyn Fn(&str) -> String, added: &mut Vec<String>, script: &mut String) {
    if added.iter().any(|other| other == path) {
        return;
    }
    added.push(path.into());
    let source = format!("\n{}", read(path));
    let mut pieces = source.split("\nimport ");
    let mut body = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (names, rest) = piece.split_once(" from \"").expect("an import names its module");
        let (relative, rest) = rest.split_once('"').expect("the name is quoted");
        let import = resolve(path, relative);
        add(&import, read, added, script);
        body += &format!("\nconst {} = modules[{import:?}]{rest}", names.replace(" as ", ": "));
    }
    let exports: Vec<&str> = body.split("\nexport ").skip(1).filter_map(declared_name).collect();
    *script += &format!(
        "modules[{path:?}] = await (async () => {{{}\nreturn {{ {} }};\n}})();\n",
        body.replace("\nexport ", "\n"),
        exports.join(", "),
    );
}

fn declared_name(declaration: &str) -> Option<&str> {
    let mut words = declaration.split([' ', '(', '*']);
    words.find(|word| !["async", "function", "class", "const", ""].contains(word))
}

/// The path that `relative` names, seen from the file at `from`.
fn resolve(from: &str, relative: &str) -> String {
    let mut path: Vec<&str> = from.split('/').collect();
    path.pop();
    for step in relative.split('/') {
        match step {
            "." => {}
            ".." => _ = path.pop(),
            name => path.push(name),
        }
    }
    path.join("/")
}
