//! The `#[traced]` attribute. Use it through the `trace` crate.

use proc_macro::TokenStream;
use quote::{ToTokens, quote};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Error, FnArg, Ident, ItemFn, Pat, ReturnType, Signature, Token};

/// Records each call of a function with its arguments and result, and stops a
/// runaway recursion before the stack overflows.
///
/// `#[traced]` shows every argument that implements `Debug`;
/// `#[traced(n, goal)]` shows only those named.
#[proc_macro_attribute]
pub fn traced(names: TokenStream, function: TokenStream) -> TokenStream {
    expand(names, function.clone()).unwrap_or_else(|error| {
        // Keeping the function spares its callers a second, misleading error.
        let mut tokens = TokenStream::from(error.into_compile_error());
        tokens.extend(function);
        tokens
    })
}

fn expand(names: TokenStream, function: TokenStream) -> syn::Result<TokenStream> {
    let ItemFn { attrs, vis, sig, block, .. } = syn::parse(function)?;
    let shown = shown_arguments(names, &sig)?;
    let name = sig.ident.to_string();
    let returns = closure_return_type(&sig);

    // The body becomes a closure so that `return` and `?` come back here.
    Ok(quote! {
        #(#attrs)* #vis #sig {
            if ::trace::hooks::is_keeping() {
                ::trace::hooks::keep_call(#name, &|| {
                    ::std::vec![#((::std::stringify!(#shown), ::trace::show!(#shown))),*]
                });
            }
            ::trace::hooks::enter();
            let result = ::trace::hooks::once(|| #returns #block);
            #[allow(unreachable_code)]
            {
                if ::trace::hooks::is_keeping() {
                    ::trace::hooks::keep_return(&|| ::trace::show!(result));
                }
                ::trace::hooks::leave();
                result
            }
        }
    }
    .into())
}

fn shown_arguments(names: TokenStream, signature: &Signature) -> syn::Result<Vec<Ident>> {
    let all: Vec<Ident> = signature.inputs.iter().filter_map(argument_name).collect();
    let chosen = Punctuated::<Ident, Token![,]>::parse_terminated.parse(names)?;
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

/// The function's own return type, unless it holds an `impl`: a closure cannot say that.
fn closure_return_type(signature: &Signature) -> proc_macro2::TokenStream {
    let written = signature.output.to_token_stream();
    match signature.output {
        ReturnType::Default => quote!(-> ()),
        _ if written.to_string().contains("impl ") => quote!(),
        _ => written,
    }
}
