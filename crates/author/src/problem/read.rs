//! What a solved file asks for: its functions, and the inputs that each may be given.

use anyhow::{Context, Result, anyhow, bail, ensure};
use check::table::{ANY_ORDER, LOOP_ALLOWED};
use itertools::Itertools;
use syllabus::code::{Outline, bytes, line_at};
use syllabus::directives::{Directive, directives};
use syllabus::stub::{self, BEGIN, END};
use syn::{FnArg, Item, ItemFn, ReturnType, Type};

use super::kind::Kind;

const DIRECTIVES: &str = "write `points N`, `minutes N`, `forbid NAME`, `hint TEXT`, \
    `ARGUMENT in 0..=9`, `ARGUMENT in \"ab\"`, `require CONDITION`, `any order` or `loop allowed`";

const TYPES: &str = "Use integers, bool, char, texts, slices, Vec, Option, tuples or the Tree of \
    practice. For other types, write the checks yourself: cargo course new-topic NAME";

const VALUES: &str = r#"give numbers of its type as `0..=9`, or letters as `"ab"`"#;

const UNPAIRED: &str = "a bracket or a quote has no partner";

/// A function that gets a table.
pub struct Function {
    pub name: String,
    pub line: usize,
    /// A tuple.
    pub arguments: Kind,
    /// As a check names them.
    pub types: String,
    /// Each `require`, after its line, as a function named `require_<line>`.
    pub conditions: Vec<(usize, String)>,
    pub remarks: Vec<String>,
}

/// The public functions that the markers leave unfinished. An error begins with its line.
pub fn functions(solved: &str, only_described: bool) -> Result<Vec<Function>> {
    let file = syn::parse_file(solved).map_err(|error| {
        let (line, said) = (error.span().start().line, error.to_string());
        let said = if said.contains("token stream") { UNPAIRED } else { &said };
        anyhow!("line {line}: {said}; fix the syntax there")
    })?;
    let stub =
        Outline::of(&stub::cut(solved)?).context("put the markers around whole statements")?;
    let is_asked = |function: &&ItemFn| {
        let own = stub.functions().filter(|it| function.sig.ident == it.name && it.is_public);
        stub.reached_from(own.map(|it| &it.name)).iter().any(|name| *name == "todo")
    };
    let all = file.items.iter().filter_map(|item| match item {
        Item::Fn(function) => Some(function),
        _ => None,
    });
    let directives = directives(solved);
    let about = |function: &ItemFn| {
        Vec::from_iter(directives.iter().filter(|it| function.sig.ident == it.function))
    };
    let asked = all.clone().filter(is_asked).filter(|it| !only_described || !about(it).is_empty());
    let functions: Vec<_> = asked.map(|it| Function::new(solved, it, &about(it))).try_collect()?;
    ensure!(
        !functions.is_empty(),
        "line {}: nothing is left for a student to write. In a `pub fn`, put the lines `{BEGIN}` \
         and `{END}` around the answer, indented as it is",
        all.take(1).map(|it| line_at(solved, bytes(&it.sig).start)).sum::<u32>().max(1)
    );
    let is_used =
        |it: &&Directive| is_general(it) || functions.iter().any(|own| own.name == it.function);
    if let Some(Directive { line, .. }) = directives.iter().find(|it| !is_used(it)) {
        bail!("line {line}: put this above the `pub fn` that it is about; {DIRECTIVES}");
    }
    Ok(functions)
}

fn is_general(directive: &Directive) -> bool {
    ["points", "minutes", "forbid", "hint"].iter().any(|key| directive.value(key).is_some())
}

impl Function {
    fn new(solved: &str, ItemFn { sig, .. }: &ItemFn, directives: &[&Directive]) -> Result<Self> {
        let line = line_at(solved, bytes(sig).start) as usize;
        let kind = |written: Option<&Type>| {
            let code = written.map_or("()", |it| &solved[bytes(it)]);
            let refusal = format!("line {line}: a table cannot hold `{code}`. {TYPES}");
            written.and_then(Kind::of).context(refusal)
        };
        kind(if let ReturnType::Type(_, result) = &sig.output { Some(result) } else { None })?;
        let kit = solved.split([' ', ':', '&', '<']).find(|it| it.ends_with("_kit"));
        let kit = format!("{}::", kit.unwrap_or_default());
        let (mut names, mut kinds, mut types) = (Vec::new(), Vec::new(), Vec::new());
        for argument in &sig.inputs {
            let FnArg::Typed(typed) = argument else { continue };
            names.push(solved[bytes(&typed.pat)].trim_start_matches("mut "));
            kinds.push(kind(Some(&typed.ty))?);
            let words = solved[bytes(&typed.ty)].split_inclusive(['&', ' ']);
            let code = words.filter(|it| !it.starts_with('\'')).join("");
            types.push(code.replace(&kit, "").replace("Tree", &format!("{kit}Tree")));
        }

        let (mut conditions, mut remarks) = (Vec::new(), Vec::new());
        for directive in directives.iter().filter(|it| !is_general(it)) {
            let Directive { line, text, .. } = **directive;
            if let Some(condition) = directive.value("require") {
                let head =
                    &solved[bytes(&sig.ident).end..sig.paren_token.span.close().byte_range().end];
                let code = format!("pub fn require_{line}{head} -> bool {{ {condition} }}");
                conditions.push((line, code.replace('\n', " ")));
            } else if [ANY_ORDER, LOOP_ALLOWED].contains(&text) {
                remarks.push(text.into());
            } else {
                let (name, values) =
                    text.split_once(" in ").context(format!("line {line}: {DIRECTIVES}"))?;
                let at = names.iter().position(|it| *it == name.trim());
                let all = names.join(", ");
                let at = at.context(format!("line {line}: the arguments are {all}; name one"))?;
                let narrowed = kinds[at].atoms().into_iter().filter_map(|it| it.narrow(values));
                ensure!(narrowed.count() > 0, "line {line}: {VALUES}");
            }
        }
        let (name, types) = (sig.ident.to_string(), types.join(", "));
        Ok(Self { name, line, arguments: Kind::Tuple(kinds), types, conditions, remarks })
    }
}
