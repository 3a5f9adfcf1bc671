//! Puts many edits in one file. Each is a copy of its function, and the original begins by
//! jumping to the copy whose number the experiment names. A copy's errors are its own.

use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, ImplItem, ItemImpl, ReturnType, Signature};

use super::edit::Edit;
use syllabus::code::{Change, Splice, bytes, spliced};

/// Begins each copy and each turn of its loops, so that an endless edit runs out of fuel.
pub const TICK: &str = "::trace::hooks::tick();";

#[derive(Debug)]
pub struct Function {
    pub name: String,
    pub signature: Range<usize>,
    pub body: Range<usize>,
    /// As they are passed on.
    pub arguments: Vec<String>,
    /// The type of its result, if one is written.
    pub result: String,
    /// Where a tick goes.
    ticks: Vec<usize>,
    /// What stands before its name in a call.
    prefix: &'static str,
    /// Where a copy goes, and what stands before and after it.
    home: (usize, [String; 2]),
    /// The signature, with what each of a trait's types, such as `Self::Item`, is here.
    header: String,
}

impl Function {
    pub fn new(text: &str, signature: &Signature, body: &Block, owner: Option<&ItemImpl>) -> Self {
        let mut loops = Loops(vec![bytes(body).start + 1]);
        loops.visit_block(body);
        // The `impl` of a trait can hold no other function.
        let home = match owner.filter(|owner| owner.trait_.is_some()) {
            Some(owner) => {
                let generics =
                    owner.generics.lt_token.map_or("", |_| &text[bytes(&owner.generics)]);
                let brace = owner.brace_token.span.open().byte_range();
                let kind = &text[bytes(&owner.self_ty).start..brace.end];
                (bytes(owner).end, [format!(" impl{generics} {kind} "), " }".into()])
            }
            None => (bytes(body).end, Default::default()),
        };
        let mut header = text[bytes(signature)].to_owned();
        for item in owner.iter().flat_map(|owner| &owner.items) {
            if let ImplItem::Type(it) = item {
                header = header.replace(&format!("Self::{}", it.ident), &text[bytes(&it.ty)]);
            }
        }
        Self {
            name: signature.ident.to_string(),
            signature: bytes(signature),
            body: bytes(body),
            arguments: arguments(text, signature),
            result: match &signature.output {
                ReturnType::Type(_, result) => text[bytes(result)].into(),
                ReturnType::Default => String::new(),
            },
            ticks: loops.0,
            prefix: if owner.is_some() || signature.receiver().is_some() { "Self::" } else { "" },
            home,
            header,
        }
    }

    /// A part of the function, with its ticks and these splices.
    pub fn ticking(&self, text: &str, part: Range<usize>, splices: &[Splice]) -> String {
        let ticks = self.ticks.iter().filter(|at| part.contains(at));
        let mut all = Vec::from_iter(ticks.map(|&at| Splice::insert(at - part.start, TICK)));
        for Splice { bytes, text } in splices {
            all.push(Splice::new(bytes.start - part.start..bytes.end - part.start, text));
        }
        spliced(&text[part], &all)
    }

    fn copy(&self, text: &str, number: usize, edit: &Edit) -> Change {
        let name = format!("edit_{number}");
        let header = self.header.replacen(&format!("fn {}", self.name), &format!("fn {name}"), 1);
        let body = self.ticking(text, self.body.clone(), &edit.splices);
        let call = format!("{}{name}({})", self.prefix, self.arguments.join(", "));
        let (at, [before, after]) = &self.home;
        vec![
            Splice::insert(self.body.start + 1, format!("{number} => return {call},")),
            Splice::insert(*at, format!("\n{before}{header} {body}{after}\n")),
        ]
    }
}

/// The changes that add these edits. An edit's number, from 1, is the index of its change.
pub fn copies(text: &str, functions: &[Function], edits: &[Edit]) -> Vec<Change> {
    let at_each_top = |code: &str| {
        vec![functions.iter().map(|it| Splice::insert(it.body.start + 1, code)).collect::<Change>()]
    };
    let copy = |(number, edit): (usize, &Edit)| functions[edit.function].copy(text, number, edit);
    let copies = (1..).zip(edits).map(copy).collect();
    [at_each_top("match ::trace::hooks::edit() {"), copies, at_each_top("_ => {} }")].concat()
}

pub fn arguments(text: &str, signature: &Signature) -> Vec<String> {
    let passed = |argument: &FnArg| match argument {
        FnArg::Receiver(_) => "self".into(),
        FnArg::Typed(typed) => text[bytes(&typed.pat)].replace("mut ", ""),
    };
    signature.inputs.iter().map(passed).collect()
}

/// Finds the byte after the `{` of each loop.
struct Loops(Vec<usize>);

impl Visit<'_> for Loops {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::ForLoop(turns) => self.0.push(bytes(&turns.body).start + 1),
            Expr::While(turns) => self.0.push(bytes(&turns.body).start + 1),
            Expr::Loop(turns) => self.0.push(bytes(&turns.body).start + 1),
            _ => {}
        }
        visit::visit_expr(self, expression);
    }
}
