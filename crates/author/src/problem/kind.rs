//! The types that a table can hold, and all their small values. A value is its text.

use std::ops::RangeInclusive;

use itertools::Itertools;
use syn::{GenericArgument, PathArguments, Type};

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    One(Atom),
    Text(Atom),
    Tree(Atom),
    List(Box<Kind>),
    Maybe(Box<Kind>),
    Tuple(Vec<Kind>),
}

/// A value with no parts, which is handled as a number.
#[derive(Clone, Debug, PartialEq)]
pub enum Atom {
    Number(RangeInclusive<i128>),
    Bool,
    /// One of these or, with none, of ASCII.
    Letter(Vec<char>),
}

/// What small inputs are made of.
#[derive(Clone, Copy, PartialEq)]
pub enum Values {
    Plain,
    Edges,
}

/// Around these, a narrower type or a mark for "nothing yet" goes wrong.
const EDGES: [i128; 7] = [0, 256, 1 << 16, 1 << 24, 1 << 31, 1 << 32, 1 << 53];

impl Kind {
    pub fn of(written: &Type) -> Option<Self> {
        let last = match written {
            Type::Reference(it) if it.mutability.is_none() => return Self::of(&it.elem),
            Type::Slice(it) => return Some(Self::List(Self::of(&it.elem)?.into())),
            Type::Tuple(it) if (1..=4).contains(&it.elems.len()) => {
                return it.elems.iter().map(Self::of).collect::<Option<_>>().map(Self::Tuple);
            }
            Type::Path(it) => it.path.segments.last()?,
            _ => return None,
        };
        let inner = || match &last.arguments {
            PathArguments::AngleBracketed(it) => match it.args.first()? {
                GenericArgument::Type(inner) => Self::of(inner).map(Box::new),
                _ => None,
            },
            _ => None,
        };
        Some(match &*last.ident.to_string() {
            "Vec" => Self::List(inner()?),
            "Option" => Self::Maybe(inner()?),
            "str" | "String" => Self::Text(Atom::Letter(Vec::new())),
            "char" => Self::One(Atom::Letter(Vec::new())),
            "bool" => Self::One(Atom::Bool),
            "Tree" => Self::Tree(Atom::number("i32")?),
            name => Self::One(Atom::number(name)?),
        })
    }

    /// Its numbers and letters, wherever they lie in it.
    pub fn atoms(&mut self) -> Vec<&mut Atom> {
        match self {
            Self::One(atom) | Self::Text(atom) | Self::Tree(atom) => vec![atom],
            Self::List(inner) | Self::Maybe(inner) => inner.atoms(),
            Self::Tuple(parts) => parts.iter_mut().flat_map(Self::atoms).collect(),
        }
    }

    /// Every value up to a size, which is a length or, for an argument, a number's own size.
    /// There are only three different items. No list has more than a thousand values.
    pub fn up_to(&self, size: usize, of: Values, is_item: bool) -> Vec<String> {
        let product = |all: Vec<Vec<String>>| all.into_iter().multi_cartesian_product().take(1000);
        let lists = |items: Vec<_>| (0..=size).flat_map(move |n| product(vec![items.clone(); n]));
        match self {
            Self::One(Atom::Number(range)) if !is_item => {
                let (least, most) = range.clone().into_inner();
                let (middles, gaps) = match of {
                    Values::Plain => (vec![0.clamp(least, most)], size as i128),
                    Values::Edges => ([&EDGES[..], &[least, most]].concat(), 1),
                };
                let near = middles.into_iter().cartesian_product(-gaps..=gaps);
                let near = near.map(|(middle, gap)| middle.saturating_add(gap));
                near.filter(|it| range.contains(it)).map(|it| it.to_string()).collect()
            }
            Self::One(atom) => atom.few(of).into_iter().map(|it| atom.shown(it)).collect(),
            Self::Text(atom) => {
                let letters = atom.few(of).iter().map(|it| letter(it).to_string()).collect();
                lists(letters).map(|it| format!("{:?}", it.concat())).collect()
            }
            Self::Tree(atom) => {
                let all = lists(Self::One(atom.clone()).up_to(0, of, true)).cartesian_product(0..6);
                all.map(|(values, shape)| tree(&values, &mut |n| shape % n)).unique().collect()
            }
            Self::List(inner) => {
                lists(inner.up_to(1, of, true)).map(|it| format!("[{}]", it.join(", "))).collect()
            }
            Self::Maybe(inner) => {
                let some = inner.up_to(size, of, is_item).into_iter();
                some.map(|it| format!("Some({it})")).chain(["None".into()]).collect()
            }
            Self::Tuple(parts) => {
                let parts = parts.iter().map(|it| it.up_to(size, of, is_item)).collect();
                product(parts).map(|it| format!("({})", it.join(", "))).collect()
            }
        }
    }
}

impl Atom {
    fn number(name: &str) -> Option<Self> {
        let bits: u32 = name.get(1..)?.replace("size", "64").parse().ok()?;
        let most = |bits: u32| i128::MAX >> 127_u32.saturating_sub(bits);
        match name.get(..1)? {
            "u" => Some(Self::Number(0..=most(bits))),
            "i" => Some(Self::Number(-most(bits - 1) - 1..=most(bits - 1))),
            _ => None,
        }
    }

    /// Keeps only the values that a `//@` line gives: `0..=9`, `1..` or `"ab"`.
    pub fn narrow(&mut self, values: &str) -> Option<()> {
        let Self::Number(range) = self else {
            let letters = trace::text::read::<String>(values)?.chars().collect_vec();
            return (*self != Self::Bool && !letters.is_empty())
                .then(|| *self = Self::Letter(letters));
        };
        let values = values.replace(['_', ' '], "");
        let (start, end) = values.split_once("..")?;
        let least = if start.is_empty() { *range.start() } else { start.parse().ok()? };
        let most = match end.strip_prefix('=') {
            _ if end.is_empty() => *range.end(),
            Some(last) => last.parse().ok()?,
            None => end.parse::<i128>().ok()? - 1,
        };
        (least <= most && *range.start() <= least && most <= *range.end())
            .then(|| *range = least..=most)
    }

    pub fn allows(&self, value: i128) -> bool {
        match self {
            Self::Number(range) => range.contains(&value),
            Self::Bool => (0..2).contains(&value),
            Self::Letter(own) if own.is_empty() => (0..127).contains(&value),
            Self::Letter(own) => own.iter().any(|&it| it as i128 == value),
        }
    }

    /// Three values, if it has so many.
    pub fn few(&self, of: Values) -> Vec<i128> {
        let usual = if of == Values::Plain { "abc" } else { "aA " }.chars();
        let values = match (self, of) {
            (Self::Number(all), Values::Plain) => vec![2, 3, -1, 1, *all.start(), *all.end()],
            (Self::Number(all), Values::Edges) => vec![*all.end(), *all.start(), all.start() + 1],
            (Self::Bool, _) => vec![0, 1],
            (Self::Letter(own), _) => own.iter().copied().chain(usual).map(|c| c as i128).collect(),
        };
        values.into_iter().filter(|it| self.allows(*it)).take(3).collect()
    }

    pub fn shown(&self, value: i128) -> String {
        match self {
            Self::Number(_) => value.to_string(),
            Self::Bool => (value == 1).to_string(),
            Self::Letter(_) => format!("{:?}", letter(&value)),
        }
    }
}

pub fn letter(value: &i128) -> char {
    char::from_u32(*value as u32).unwrap_or_default()
}

/// The tree with these values from left to right. `top` picks which of so many is at the top.
pub fn tree(values: &[String], top: &mut dyn FnMut(usize) -> usize) -> String {
    if values.len() < 2 {
        return values.first().map_or("_".into(), String::clone);
    }
    let at = top(values.len());
    let (left, right) = (tree(&values[..at], top), tree(&values[at + 1..], top));
    format!("{}({left}, {right})", values[at])
}
