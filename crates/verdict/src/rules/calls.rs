//! Finds the calls that a task rules out, by what they call.
//!
//! A name only makes a candidate. The compiler tells the rest: give a call too many arguments,
//! and its error says where the function is defined.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;
use syllabus::code::{Outline, Splice, bytes, line_at, scope, splice_all, tokens, with_syntax};
use syllabus::{Course, Sources, StageId};
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Item, Macro, PatIdent, Token, punctuated::Punctuated};
use trace::Place;

use crate::{Builder, Goal, Message};

const TOO_MANY: &str = "(), (), (), (), (), (), (), (), ()";

type Arguments = Punctuated<Expr, Token![,]>;

/// A use of a name that the task rules out.
#[derive(Clone, Debug)]
pub struct Use {
    pub name: String,
    pub place: Place,
    /// The whole call. There is none if the function is only named, or may be another one.
    pub call: Option<Range<usize>>,
    /// The bytes of the name, and what makes the compiler say where it is defined.
    at: Range<usize>,
    probe: Splice,
}

/// The uses that a stage can reach, and the names of the assertions in each file that has one.
#[derive(Default)]
pub struct Uses {
    pub all: Vec<Use>,
    pub assertions: Vec<(String, Range<usize>)>,
    /// The files that are too long to be read.
    pub unread: Vec<String>,
}

pub fn ruled_out(builder: &mut Builder, id: &StageId, sources: &Sources) -> Result<Uses> {
    let (course, mut uses) = (builder.course, Uses::default());
    let (topic, rules) = (course.topic(&id.topic)?, course.extras_of(id).forbidden);
    let mut names: BTreeSet<String> = rules.iter().map(|rule| name_in(rule).into()).collect();
    let files = course.built_on(topic).into_iter().flat_map(|it| sources.topic(&it.name).rust());
    let files: Vec<_> = files.collect();
    let mentions = |text: &str, names: &BTreeSet<String>| names.iter().any(|it| text.contains(it));
    let named = Vec::from_iter(files.iter().filter(|(_, text)| mentions(text, &names)));
    for (path, text) in named {
        let Some(tokens) = tokens(text) else {
            uses.unread.extend(is_of(id, path).then(|| path.clone()));
            continue;
        };
        let renamed = tokens.windows(3).filter(|it| names.contains(&it[0].0) && it[1].0 == "as");
        names.extend(renamed.map(|it| it[2].0.clone()).collect::<Vec<_>>());
    }
    for (path, text) in files.iter().filter(|(_, text)| mentions(text, &names)) {
        let mut finder = Finder { path, text, names: &names, bound: Vec::new(), uses: &mut uses };
        with_syntax(text, |file| finder.visit_file(file));
    }
    if uses.all.iter().any(|it| !is_of(id, &it.place.file)) {
        let reached = reached(course, id, &files, &names);
        uses.all.retain(|Use { place, at, .. }| {
            reached.iter().any(|(path, bytes)| **path == place.file && bytes.contains(&at.start))
        });
    }
    if uses.all.is_empty() {
        return Ok(uses);
    }

    // Where each name stands in the copy is found by writing it there again.
    let (mut copy, mut places) = (sources.clone(), Vec::new());
    for (path, text) in &files {
        let mut splices = Vec::new();
        for (number, used) in uses.all.iter().enumerate().filter(|(_, it)| it.place.file == *path) {
            let again = Splice::new(used.at.clone(), &text[used.at.clone()]);
            splices.extend([(number, again), (usize::MAX, used.probe.clone())]);
        }
        let (probed, written) = splice_all(text, splices.iter().map(|it| (it.0, &it.1)).collect());
        copy = copy.with_file(path, probed);
        places.extend(written);
    }
    let errors = builder.compile(topic, &copy, Goal::Warnings)?.err().unwrap_or_default();
    let mut numbers = 0..;
    uses.all.retain_mut(|used| {
        let number = numbers.next();
        let end = places.iter().find(|it| Some(it.0) == number).map_or(0, |it| it.1.end);
        let Some(home) = errors.iter().find_map(|it| home(it, &used.place.file, end)) else {
            used.call = None;
            return true;
        };
        let fits = |rule: &String| match rule.split_once("::") {
            Some((module, name)) => name == used.name && home.contains(&format!("/{module}")),
            None => *rule == used.name,
        };
        let is_renamed = rules.iter().all(|rule| name_in(rule) != used.name);
        let mut meant = names.iter().filter(|name| is_renamed || **name == used.name);
        match StageId::owning(&home).filter(|_| sources.files().any(|(path, _)| path == home)) {
            Some(owner) => owner != *id && meant.any(|name| is_given(course, &owner, name)),
            None => is_renamed || rules.iter().any(fits),
        }
    });
    Ok(uses)
}

fn name_in(rule: &str) -> &str {
    rule.rsplit("::").next().unwrap_or(rule)
}

fn is_of(id: &StageId, path: &str) -> bool {
    StageId::owning(path).as_ref() == Some(id)
}

/// Whether a function of this name is one that a stage asks for.
fn is_given(course: &Course, stage: &StageId, name: &str) -> bool {
    course.starter(stage).is_ok_and(|text| text.contains(&format!("fn {name}(")))
}

/// The file that defines what is called by the name that ends at this byte.
fn home(error: &Message, file: &str, end: usize) -> Option<String> {
    let place = error.place().filter(|it| Message::file(it) == file)?;
    let holds_name = (place.byte_start as usize..=place.byte_end as usize).contains(&end);
    let note = error.children.iter().find(|it| it.message.ends_with("defined here"));
    match note.and_then(|note| note.spans.first()) {
        _ if !holds_name => None,
        _ if error.is("E0057") => Some(file.into()),
        definition => definition.filter(|_| error.is("E0061")).map(Message::file),
    }
}

/// The stage's own files, and the functions elsewhere that they mention, directly or not.
/// What lies inside a ruled-out function of the course is not the stage's doing.
fn reached<'a>(
    course: &Course,
    id: &StageId,
    files: &'a [(String, String)],
    names: &BTreeSet<String>,
) -> Vec<(&'a String, Range<usize>)> {
    let (mut reached, mut words, mut others) = (Vec::new(), BTreeSet::new(), Vec::new());
    for (path, text) in files {
        let items = Outline::of(text).map_or(Vec::new(), |outline| outline.items);
        if is_of(id, path) {
            reached.push((path, 0..text.len()));
            words.extend(items.into_iter().flat_map(|item| item.words));
        } else if let Some(owner) = StageId::owning(path) {
            let is_allowed =
                |name: &String| !names.contains(name) || !is_given(course, &owner, name);
            others.extend(items.into_iter().filter(|it| is_allowed(&it.name)).map(|it| (path, it)));
        }
    }
    while let Some(at) = others.iter().position(|(_, item)| words.contains(&item.name)) {
        let (path, item) = others.swap_remove(at);
        reached.push((path, item.bytes));
        words.extend(item.words);
    }
    reached
}

struct Finder<'a> {
    path: &'a str,
    text: &'a str,
    names: &'a BTreeSet<String>,
    /// The variables of the item being read, so far.
    bound: Vec<String>,
    uses: &'a mut Uses,
}

impl Finder<'_> {
    fn add(&mut self, at: Range<usize>, call: Option<Range<usize>>, probe: Splice) {
        let name = self.text[at.clone()].trim_start_matches("r#").to_string();
        if self.names.contains(&name) {
            let place = Place { file: self.path.into(), line: line_at(self.text, at.start) };
            self.uses.all.push(Use { name, place, call, at, probe });
        }
    }

    fn add_call(&mut self, name: Range<usize>, call: Range<usize>, given: &Arguments) {
        let more = format!("{}{TOO_MANY}", if given.empty_or_trailing() { "" } else { ", " });
        self.add(name, Some(call.clone()), Splice::insert(call.end - 1, more));
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_item(&mut self, item: &Item) {
        let is_for_tests =
            |it: &Attribute| ["#[cfg(test)]", "#[test]"].contains(&&self.text[bytes(it)]);
        match item {
            Item::Fn(function) if function.attrs.iter().any(is_for_tests) => {}
            Item::Mod(module) if module.attrs.iter().any(is_for_tests) => {}
            _ => {
                let outer = std::mem::take(&mut self.bound);
                visit::visit_item(self, item);
                self.bound = outer;
            }
        }
    }

    fn visit_pat_ident(&mut self, pattern: &PatIdent) {
        self.bound.push(pattern.ident.to_string());
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        let last = |path: &syn::Path| path.segments.last().map_or(0..0, |it| bytes(&it.ident));
        match expression {
            Expr::MethodCall(call) => self.add_call(bytes(&call.method), bytes(call), &call.args),
            Expr::Call(call) => {
                if let Expr::Path(function) = &*call.func {
                    self.add_call(last(&function.path), bytes(call), &call.args);
                    return call.args.iter().for_each(|argument| self.visit_expr(argument));
                }
            }
            Expr::Path(named) if !self.bound.iter().any(|it| named.path.is_ident(it)) => {
                let probe = Splice::insert(bytes(named).end, format!("({TOO_MANY})"));
                self.add(last(&named.path), None, probe);
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    fn visit_macro(&mut self, call: &Macro) {
        let (name, arguments) = (bytes(&call.path), scope::arguments(call));
        if self.text[name.clone()].contains("assert") && !arguments.is_empty() {
            self.uses.assertions.push((self.path.into(), name));
        }
        arguments.iter().for_each(|argument| self.visit_expr(argument));
        // What is no list of values, such as the rules of a macro, can only be read as words.
        let whole = bytes(call);
        let words = arguments.is_empty().then(|| tokens(&self.text[whole.clone()])).flatten();
        for pair in words.unwrap_or_default().windows(2).filter(|pair| pair[1].0 == "(") {
            let start = whole.start + pair[0].1;
            let probe = Splice::insert(whole.start + pair[1].1 + 1, format!("{TOO_MANY}, "));
            self.add(start..start + pair[0].0.len(), None, probe);
        }
    }
}
