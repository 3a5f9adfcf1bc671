//! The `#[check]` attribute. Use it through the `check` crate.

use proc_macro::{TokenStream, TokenTree};

/// Registers a function as a check, as `#[test]` registers a test.
///
/// For a table of cases, write `#[test_attr(check)]` under `#[rstest]`.
#[proc_macro_attribute]
pub fn check(_: TokenStream, mut function: TokenStream) -> TokenStream {
    let is_fn =
        |token: &TokenTree| matches!(token, TokenTree::Ident(word) if word.to_string() == "fn");
    let addition = match function.clone().into_iter().skip_while(|token| !is_fn(token)).nth(1) {
        Some(name) => format!("::check::register!({name});"),
        None => r#"compile_error!("`#[check]` belongs on a function");"#.into(),
    };
    function.extend(addition.parse::<TokenStream>());
    function
}
