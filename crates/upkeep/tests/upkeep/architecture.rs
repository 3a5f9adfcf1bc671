//! What docs/architecture.md promises of the source itself.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use pretty_assertions::assert_eq;
use syllabus::{Course, read};
use syn::visit::{self, Visit};
use syn::{Item, UseTree};
use walkdir::WalkDir;

const LIBRARIES: [&str; 4] = ["trace", "check", "viewer", "program"];
const ENGINE: [&str; 4] = ["syllabus", "verdict", "explain", "marks"];
const TOOLS: [&str; 3] = ["author", "course", "grade"];

/// The names of a module or an item, from the top of its crate.
type Route = Vec<String>;

fn course() -> Course {
    Course::find(Some(env!("CARGO_MANIFEST_DIR").as_ref())).unwrap()
}

fn tool_crates() -> impl Iterator<Item = &'static str> {
    LIBRARIES.into_iter().chain(ENGINE).chain(TOOLS)
}

/// Each Rust file under a folder, without its unit tests.
fn sources(folder: &Path) -> BTreeMap<Route, syn::File> {
    let files = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let source = |file: std::path::PathBuf| {
        let inside = file.strip_prefix(folder).unwrap().with_extension("");
        let mut route: Route = inside.iter().map(|it| it.to_str().unwrap().into()).collect();
        route.pop_if(|last| ["mod", "lib", "main"].contains(&last.as_str()));
        let mut syntax = syn::parse_file(&read(&file).unwrap()).unwrap();
        syntax.items.retain(|item| !matches!(item, Item::Mod(it) if it.ident == "tests"));
        (route, syntax)
    };
    files.filter(|file| file.extension().is_some_and(|it| it == "rs")).map(source).collect()
}

/// The paths that a file names, those that it passes on with `pub use`, and its quoted texts.
#[derive(Default)]
struct Mentions {
    used: Vec<Route>,
    passed_on: Vec<Route>,
    texts: Vec<String>,
    inner_modules: usize,
}

fn leaves(tree: &UseTree, route: &[String]) -> Vec<Route> {
    let with = |name: &syn::Ident| [route, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => leaves(&path.tree, &with(&path.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|it| leaves(it, route)).collect(),
        UseTree::Name(it) => vec![with(&it.ident)],
        UseTree::Rename(it) => vec![with(&it.ident)],
        UseTree::Glob(_) => vec![route.into()],
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let mut routes = leaves(&item.tree, &[]);
        routes.retain(|route| self.inner_modules == 0 || route[0] != "super");
        match item.vis {
            syn::Visibility::Inherited => self.used.extend(routes),
            _ => self.passed_on.extend(routes),
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.inner_modules += 1;
        visit::visit_item_mod(self, module);
        self.inner_modules -= 1;
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.used.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    fn visit_lit_str(&mut self, text: &syn::LitStr) {
        self.texts.push(text.value());
    }
}

fn mentions(folder: &Path) -> BTreeMap<Route, Mentions> {
    let of = |(route, file)| {
        let mut mentions = Mentions::default();
        mentions.visit_file(&file);
        (route, mentions)
    };
    sources(folder).into_iter().map(of).collect()
}

/// The file that holds what `path` names in the file `from`, if it is of this crate.
fn home(files: &BTreeMap<Route, Mentions>, from: &Route, path: &[String]) -> Option<Route> {
    let mut module = from.clone();
    for (at, name) in path.iter().enumerate() {
        let child = [&module[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            "self" => {}
            _ if files.contains_key(&child) => module = child,
            _ if at == 0 => return None,
            _ => {
                let passed = files[&module].passed_on.iter().find(|it| it.last() == Some(name));
                return passed.map_or(Some(module.clone()), |path| home(files, &module, path));
            }
        }
    }
    // To name a module is to use none of it yet, unless it has no modules of its own.
    let is_parent = files.keys().any(|it| it.len() > module.len() && it.starts_with(&module));
    (!is_parent).then_some(module)
}

#[test]
fn imports_run_one_way_inside_each_crate() {
    let mut circles = Vec::new();
    for name in tool_crates().chain(["upkeep"]) {
        let files = mentions(&course().root.join("crates").join(name).join("src"));
        let imports = |(from, mentions): (&Route, &Mentions)| {
            let homes = mentions.used.iter().filter_map(|path| home(&files, from, path));
            (from.clone(), homes.filter(|home| home != from).collect())
        };
        let mut left: BTreeMap<Route, BTreeSet<Route>> = files.iter().map(imports).collect();
        // What is left, once every file at either end of a chain is taken away, lies on a circle.
        while let Some(end) = left
            .keys()
            .find(|&file| {
                left[file].iter().all(|used| !left.contains_key(used))
                    || left.values().all(|used| !used.contains(file))
            })
            .cloned()
        {
            left.remove(&end);
        }
        for (file, used) in &left {
            let used = used.iter().filter(|it| left.contains_key(*it)).map(|it| it.join("::"));
            circles.push(format!("{name} {} uses {:?}", file.join("::"), Vec::from_iter(used)));
        }
    }
    assert_eq!(circles, [""; 0]);
}

#[test]
fn no_mark_can_depend_on_an_explanation() {
    for name in LIBRARIES.into_iter().chain(["syllabus", "verdict", "marks"]) {
        let manifest = read(&course().root.join(format!("crates/{name}/Cargo.toml"))).unwrap();
        let shipped = manifest.split("[dev-dependencies]").next().unwrap();
        for above in TOOLS.into_iter().chain(["explain"]) {
            assert!(!shipped.contains(&format!("\n{above}")), "{name} depends on {above}");
        }
    }
}

#[test]
fn no_tool_names_a_topic_or_a_stage() {
    let course = course();
    let kits = course.topics.iter().map(|topic| topic.name.replace('-', "_") + "_kit");
    let names: Vec<String> = kits.chain(course.stages().map(|it| it.id.to_string())).collect();
    for name in tool_crates() {
        for (file, mentions) in mentions(&course.root.join("crates").join(name).join("src")) {
            let said = mentions.used.concat().into_iter().chain(mentions.texts);
            let found: Vec<_> =
                said.filter(|it| names.iter().any(|own| it.contains(own))).collect();
            assert_eq!(found, [""; 0], "in {name} {file:?}");
        }
    }
}

#[test]
fn no_solution_does_any_input_or_output() {
    let course = course();
    for id in course.stages().map(|stage| &stage.id) {
        let text = course.reference(id).unwrap();
        let code: String = text.lines().filter(|it| !it.trim().starts_with("//")).collect();
        let signs =
            ["print!", "println!", "dbg!", "std::io", "std::fs", "std::env", "std::process"];
        assert_eq!(signs.iter().find(|sign| code.contains(*sign)), None, "in {id}");
    }
}
