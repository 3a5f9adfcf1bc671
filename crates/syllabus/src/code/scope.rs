//! Walks through a file's functions, and knows at each point which variables are in scope.

use syn::visit::{self, Visit};
use syn::{
    Arm, Block, Expr, ExprClosure, FnArg, ImplItemFn, Item, ItemFn, ItemImpl, Macro, Pat, PatIdent,
    Signature, Stmt, Token, TraitItemFn, punctuated::Punctuated,
};

use super::bytes;

/// A variable or an argument.
#[derive(Clone, Debug)]
pub struct Local {
    pub name: String,
    /// The bytes of its type, if that is written.
    pub written_type: Option<std::ops::Range<usize>>,
}

/// What a walk tells. `scope` has the oldest variable first.
#[expect(unused_variables, reason = "the names say what an implementation is given")]
pub trait Walker {
    /// A function that stands in no other. `owner` is the `impl` that holds it.
    fn function(&mut self, signature: &Signature, body: &Block, owner: Option<&ItemImpl>) {}
    fn block(&mut self, block: &Block, scope: &[Local]) {}
    fn statement(&mut self, statement: &Stmt, scope: &[Local]) {}
    fn end_of_block(&mut self, block: &Block, scope: &[Local]) {}
    /// The start of each turn of a loop.
    fn turn(&mut self, of: &Expr, body: &Block, scope: &[Local]) {}
    fn arm(&mut self, arm: &Arm, scope: &[Local]) {}
    fn expression(&mut self, expression: &Expr, scope: &[Local]) {}
    fn call_of_macro(&mut self, call: &Macro, scope: &[Local]) {}
}

pub fn walk(file: &syn::File, walker: &mut impl Walker) {
    Walk { walker, scope: Vec::new(), owner: None, depth: 0 }.visit_file(file);
}

/// The arguments of a macro that takes them as a function does.
pub fn arguments(call: &Macro) -> Vec<Expr> {
    let parsed = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
    let repeated = || call.parse_body_with(Punctuated::<Expr, Token![;]>::parse_terminated);
    parsed.map(Vec::from_iter).or_else(|_| repeated().map(Vec::from_iter)).unwrap_or_default()
}

struct Walk<'a, W> {
    walker: &'a mut W,
    scope: Vec<Local>,
    owner: Option<ItemImpl>,
    /// How many functions are open.
    depth: usize,
}

impl<W: Walker> Walk<'_, W> {
    fn function(&mut self, signature: &Signature, body: &Block) {
        if signature.constness.is_some() || signature.asyncness.is_some() {
            return;
        }
        if self.depth == 0 {
            self.walker.function(signature, body, self.owner.as_ref());
        }
        let outer = std::mem::take(&mut self.scope);
        for argument in &signature.inputs {
            match argument {
                FnArg::Receiver(receiver) => {
                    let written_type = Some(bytes(receiver));
                    self.scope.push(Local { name: "self".into(), written_type });
                }
                FnArg::Typed(typed) => self.visit_pat_type(typed),
            }
        }
        self.depth += 1;
        self.visit_block(body);
        (self.scope, self.depth) = (outer, self.depth - 1);
    }

    /// Forgets afterwards the variables that `walk` declares.
    fn scoped(&mut self, walk: impl FnOnce(&mut Self)) {
        let before = self.scope.len();
        walk(self);
        self.scope.truncate(before);
    }

    fn turns(&mut self, of: &Expr, body: &Block, head: impl FnOnce(&mut Self)) {
        self.scoped(|walk| {
            head(walk);
            walk.walker.turn(of, body, &walk.scope);
            walk.visit_block(body);
        });
    }
}

impl<W: Walker> Visit<'_> for Walk<'_, W> {
    fn visit_item(&mut self, item: &Item) {
        if matches!(item, Item::Fn(_) | Item::Impl(_) | Item::Mod(_) | Item::Trait(_)) {
            let owner = if let Item::Impl(owner) = item { Some(owner.clone()) } else { None };
            let outer = std::mem::replace(&mut self.owner, owner);
            visit::visit_item(self, item);
            self.owner = outer;
        }
    }

    fn visit_item_fn(&mut self, function: &ItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &ImplItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_trait_item_fn(&mut self, function: &TraitItemFn) {
        function.default.iter().for_each(|body| self.function(&function.sig, body));
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    fn visit_type(&mut self, _: &syn::Type) {}

    fn visit_block(&mut self, block: &Block) {
        self.walker.block(block, &self.scope);
        self.scoped(|walk| {
            for statement in &block.stmts {
                if !matches!(statement, Stmt::Item(_)) {
                    walk.walker.statement(statement, &walk.scope);
                }
                walk.visit_stmt(statement);
            }
            walk.walker.end_of_block(block, &walk.scope);
        });
    }

    fn visit_local(&mut self, local: &syn::Local) {
        local.init.iter().for_each(|value| self.visit_local_init(value));
        self.visit_pat(&local.pat);
    }

    fn visit_pat_type(&mut self, typed: &syn::PatType) {
        self.visit_pat(&typed.pat);
        if let (Pat::Ident(_), Some(local)) = (&*typed.pat, self.scope.last_mut()) {
            local.written_type = Some(bytes(&typed.ty));
        }
    }

    fn visit_pat_ident(&mut self, pattern: &PatIdent) {
        let name = pattern.ident.to_string();
        if !name.starts_with(char::is_uppercase) {
            self.scope.push(Local { name, written_type: None });
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_arm(&mut self, arm: &Arm) {
        self.scoped(|walk| {
            walk.visit_pat(&arm.pat);
            walk.walker.arm(arm, &walk.scope);
            walk.visit_expr(&arm.body);
        });
    }

    fn visit_expr_closure(&mut self, closure: &ExprClosure) {
        self.scoped(|walk| visit::visit_expr_closure(walk, closure));
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.walker.call_of_macro(call, &self.scope);
        arguments(call).iter().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_expr(&mut self, expression: &Expr) {
        if self.depth == 0 {
            return;
        }
        self.walker.expression(expression, &self.scope);
        match expression {
            Expr::Let(test) => {
                self.visit_expr(&test.expr);
                self.visit_pat(&test.pat);
            }
            Expr::If(choice) => {
                self.scoped(|walk| {
                    walk.visit_expr(&choice.cond);
                    walk.visit_block(&choice.then_branch);
                });
                choice.else_branch.iter().for_each(|(_, otherwise)| self.visit_expr(otherwise));
            }
            Expr::ForLoop(it) => self.turns(expression, &it.body, |walk| {
                walk.visit_expr(&it.expr);
                walk.visit_pat(&it.pat);
            }),
            Expr::While(it) => self.turns(expression, &it.body, |walk| walk.visit_expr(&it.cond)),
            Expr::Loop(it) => self.turns(expression, &it.body, |_| {}),
            _ => visit::visit_expr(self, expression),
        }
    }
}
