//! The text of a table. A row is a line, `gcd(18, 12) → 6`, and the smallest come first.
//! A line such as `gcd: larger` says something of that function, or of its rows below.

use trace::text::items;

/// What a row asks of the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    Small,
    /// A recursion goes deeper on one of these than on any small one.
    Larger,
    /// It may be too much for right code that is slow or deep, so being stopped is no failure.
    Long,
}

/// The words before the rows of each [`Size`].
pub const SIZES: [(Size, &str); 3] =
    [(Size::Small, "small"), (Size::Larger, "larger"), (Size::Long, "long")];

pub const ANY_ORDER: &str = "any order";
pub const LOOP_ALLOWED: &str = "loop allowed";

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub call: &'a str,
    pub answer: &'a str,
    pub size: Size,
}

/// One function's part of a table.
#[derive(Clone, Default)]
pub struct Rows<'a> {
    pub all: Vec<Row<'a>>,
    pub remarks: Vec<&'a str>,
}

impl<'a> Rows<'a> {
    pub fn of(function: &str, texts: &[&'a str]) -> Self {
        let (mut rows, mut size) = (Self::default(), Size::Small);
        for line in texts.iter().flat_map(|text| text.lines()) {
            let Some(rest) = line.strip_prefix(function) else { continue };
            if let Some(remark) = rest.strip_prefix(": ") {
                size = SIZES.iter().find(|it| it.1 == remark).map_or(size, |it| it.0);
                rows.remarks.push(remark);
            } else if let Some((call, answer)) = line.split_once(" → ")
                && rest.starts_with('(')
            {
                rows.all.push(Row { call, answer, size });
            }
        }
        rows.all.sort_by_key(|row| row.size);
        rows
    }

    pub fn agree(&self, wanted: &str, got: &str) -> bool {
        wanted == got || self.remarks.contains(&ANY_ORDER) && odd_one(wanted, got).is_none()
    }
}

/// Says which item of two lists comes too seldom or too often in the second.
pub fn odd_one(wanted: &str, got: &str) -> Option<String> {
    let mut times = std::collections::BTreeMap::<&str, (u32, u32)>::new();
    items(wanted).into_iter().for_each(|item| times.entry(item).or_default().0 += 1);
    items(got).into_iter().for_each(|item| times.entry(item).or_default().1 += 1);
    times.into_iter().find_map(|(item, times)| match times {
        (wanted, found) if wanted == found => None,
        (_, 0) => Some(format!("{item} is missing")),
        (0, _) => Some(format!("{item} does not belong")),
        (wanted, found) => Some(format!("{item} comes {found} times, and not {wanted}")),
    })
}
