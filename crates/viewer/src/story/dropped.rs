//! Tells a statement that only calls a function, and so throws its result away.

/// A statement is followed for this many lines.
const LONGEST: usize = 12;

/// Whether `lines` begin with `function(…);` and nothing more. In any doubt, they do not.
pub fn drops(lines: &[&str], function: &str) -> bool {
    let text = lines[..lines.len().min(LONGEST)].join("\n");
    let statement = text.trim_start().trim_start_matches("let _ = ").trim_start_matches("_ = ");
    let Some((path, rest)) = statement.split_once('(') else { return false };
    let is_path = path.chars().all(|c| c.is_alphanumeric() || "_.:".contains(c));
    if !is_path || path.rsplit(['.', ':']).next() != Some(function) {
        return false;
    }
    let mut depth = 1;
    let closes = |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    };
    let Some((arguments, after)) = rest.split_once(closes) else { return false };
    let after = after.split('\n').next().unwrap_or_default();
    after.split("//").next().map(str::trim) == Some(";")
        && !arguments.contains(&format!("{function}("))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    #[rstest]
    #[case("    f(n - 1);", true)]
    #[case("f(g(n), (1, 2)); // Smaller.", true)]
    #[case("let _ = self.left.f(\n    n,\n);\nf(n)", true)]
    #[case("Self::f(é);\r", true)]
    #[case("f(n)\n;", false)]
    #[case("f(n)?;", false)]
    #[case("f(n).push(1);", false)]
    #[case("f(f(n));", false)]
    #[case("f(1); x = f(2);", false)]
    #[case("of(n);", false)]
    #[case("list.push(f(n));", false)]
    #[case("x += f(n);", false)]
    #[case("return f(n);", false)]
    fn only_a_bare_call_drops_its_result(#[case] text: &str, #[case] expected: bool) {
        assert_eq!(super::drops(&Vec::from_iter(text.lines()), "f"), expected);
    }
}
