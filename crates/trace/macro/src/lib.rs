//! The `#[traced]` attribute. Use it through the `trace` crate.
//!
//! A function's body is passed on unread, so the compiler says of it what it would say anyway.

use proc_macro::TokenStream as Code;
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{
    Attribute, Error, FnArg, GenericParam, Ident, Pat, ReturnType, Signature, Token, Type,
    Visibility, parse_quote,
};

/// Records each call of a function with its arguments and result, and stops a
/// runaway recursion before the stack overflows.
///
/// `#[traced]` shows every argument that implements `Debug`;
/// `#[traced(n, goal)]` shows only those named.
#[proc_macro_attribute]
pub fn traced(names: Code, function: Code) -> Code {
    expand(names.into(), function.into(), quote!(Counted)).into()
}

/// As `#[traced]`, but no check counts the calls. The tools put it on a copy of a helper.
#[doc(hidden)]
#[proc_macro_attribute]
pub fn probed(names: Code, function: Code) -> Code {
    expand(names.into(), function.into(), quote!(Uncounted)).into()
}

struct Function {
    attributes: Vec<Attribute>,
    visibility: Visibility,
    signature: Signature,
    body: TokenTree,
}

fn expand(names: TokenStream, written: TokenStream, counted: TokenStream) -> TokenStream {
    let Ok(function) = Function::parse.parse2(written.clone()) else { return written };
    let shown = match shown_arguments(names, &function.signature) {
        Ok(shown) => shown,
        // Keeping the function saves its callers from a second, misleading error.
        Err(error) => return error.into_compile_error().into_iter().chain(written).collect(),
    };
    let Function { attributes, visibility, signature, body } = &function;
    let name = signature.ident.to_string();
    let lent: Vec<Ident> = signature.inputs.iter().filter_map(lent).collect();
    let (outer, run) = if function.is_free() { function.nested() } else { function.closed() };
    let hollow = function.named_result().map(|result| {
        quote! {
            if let ::std::option::Option::Some(nothing) = ::trace::hollow!(#name, #result) {
                return nothing;
            }
        }
    });
    let run = match function.named_result().filter(|result| result.to_string() != "()") {
        Some(result) => quote! {
            match ::trace::trusted!(#name, #result) {
                ::std::option::Option::Some(answer) => answer,
                ::std::option::Option::None => #run,
            }
        },
        None => run,
    };
    let must_use = function.gives_an_answer().then(|| {
        quote!(#[must_use = "a call gives its answer back to you: keep it with `let`, or `return` it"])
    });
    // The stubs allow these, for the sake of the bodies that are not written yet.
    let warn = (!holds(body.clone().into(), "todo"))
        .then(|| quote!(#[warn(unused_mut, unused_variables)]));

    let result = Ident::new("result", Span::mixed_site());
    quote! {
        #warn #(#attributes)* #must_use #visibility #outer {
            #hollow
            if ::trace::hooks::is_watching() {
                ::trace::hooks::keep_call(
                    #name,
                    &[#((::std::stringify!(#lent), (&raw const *#lent).addr())),*],
                    &|| ::std::vec![#((::std::stringify!(#shown), ::trace::show!(#shown))),*],
                );
            }
            ::trace::hooks::enter(#name, ::trace::hooks::Entry::#counted);
            let #result = #run;
            #[allow(unreachable_code)]
            {
                if ::trace::hooks::is_watching() {
                    ::trace::hooks::keep_return(&|| ::trace::show!(#result));
                }
                ::trace::hooks::leave(#name, ::trace::hooks::Entry::#counted);
                #result
            }
        }
    }
}

impl Function {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let (attributes, visibility) = (input.call(Attribute::parse_outer)?, input.parse()?);
        let function =
            Self { attributes, visibility, signature: input.parse()?, body: input.parse()? };
        match &function.body {
            TokenTree::Group(body) if body.delimiter() == Delimiter::Brace => Ok(function),
            _ => Err(input.error("it has no body")),
        }
    }

    /// Whether it surely stands in no `impl`, whose names a nested function could not use.
    fn is_free(&self) -> bool {
        let first = self.visibility.to_token_stream().into_iter().next();
        let start = first.map_or(self.signature.fn_token.span, |token| token.span());
        start.unwrap().column() <= 1
            && self.signature.receiver().is_none()
            && !holds(self.signature.to_token_stream(), "Self")
            && !holds(self.body.clone().into(), "Self")
    }

    /// The signature, and the body run as a function inside: that keeps every hint of rustc's.
    fn nested(&self) -> (Signature, TokenStream) {
        let (mut outer, mut inner) = (self.signature.clone(), self.signature.clone());
        // With the span of the function's name, an editor would show both for that name.
        inner.ident = Ident::new("traced_body", Span::mixed_site());
        let mut arguments = Vec::new();
        for (index, argument) in outer.inputs.iter_mut().enumerate() {
            let name = argument_name(argument).unwrap_or(format_ident!("argument_{index}"));
            if let FnArg::Typed(typed) = argument {
                *typed.pat = parse_quote!(#name);
            }
            arguments.push(name);
        }
        let types = inner.generics.params.iter().filter_map(|parameter| match parameter {
            GenericParam::Type(parameter) => Some(&parameter.ident),
            GenericParam::Const(parameter) => Some(&parameter.ident),
            GenericParam::Lifetime(_) => None,
        });
        let (name, body) = (&inner.ident, &self.body);
        (outer, quote!({ #inner #body #name::<#(#types),*>(#(#arguments),*) }))
    }

    /// The signature, and the body run as a closure, so that `return` and `?` come back.
    fn closed(&self) -> (Signature, TokenStream) {
        let (result, body) = (self.named_result().into_iter(), &self.body);
        (self.signature.clone(), quote!(::trace::hooks::once(|| #(-> #result)* #body)))
    }

    /// The type of the result, unless it is one that only a signature can say.
    fn named_result(&self) -> Option<TokenStream> {
        match &self.signature.output {
            ReturnType::Default => Some(quote!(())),
            ReturnType::Type(_, result) if matches!(**result, Type::Never(_)) => None,
            ReturnType::Type(_, result) => {
                Some(result.to_token_stream()).filter(|result| !holds(result.clone(), "impl"))
            }
        }
    }

    /// Whether dropping a call's result needs a warning from us. A `Result` has its own,
    /// and in a trait's `impl` the attribute would itself be warned of.
    fn gives_an_answer(&self) -> bool {
        let is_plain = |result: TokenStream| result.to_string() != "()" && !holds(result, "Result");
        let is_marked = self.attributes.iter().any(|it| it.path().is_ident("must_use"));
        (self.is_free() || !matches!(self.visibility, Visibility::Inherited))
            && !is_marked
            && self.named_result().is_some_and(is_plain)
    }
}

fn shown_arguments(names: TokenStream, signature: &Signature) -> syn::Result<Vec<Ident>> {
    let all: Vec<Ident> = signature.inputs.iter().filter_map(argument_name).collect();
    let chosen = Punctuated::<Ident, Token![,]>::parse_terminated.parse2(names)?;
    if let Some(unknown) = chosen.iter().find(|name| !all.contains(name)) {
        let message = format!("no argument is called `{unknown}`; change or remove it here");
        return Err(Error::new(unknown.span(), message));
    }
    Ok(if chosen.is_empty() { all } else { chosen.into_iter().collect() })
}

fn argument_name(argument: &FnArg) -> Option<Ident> {
    match argument {
        FnArg::Receiver(receiver) => Some(receiver.self_token.into()),
        FnArg::Typed(typed) => match &*typed.pat {
            Pat::Ident(pattern) => Some(pattern.ident.clone()),
            _ => None,
        },
    }
}

/// The name of an argument whose type begins with `&mut`.
fn lent(argument: &FnArg) -> Option<Ident> {
    let FnArg::Typed(typed) = argument else { return None };
    let is_lent = matches!(&*typed.ty, Type::Reference(it) if it.mutability.is_some());
    argument_name(argument).filter(|_| is_lent)
}

fn holds(tokens: TokenStream, wanted: &str) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Ident(word) => word == wanted,
        TokenTree::Group(group) => holds(group.stream(), wanted),
        _ => false,
    })
}
