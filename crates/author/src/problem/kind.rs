//! The types that a table can hold, and all their small values. A value is its text.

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
    Number {
        least: i128,
        most: i128,
    },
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
pub const EDGES: [i128; 7] = [0, 256, 1 << 16, 1 << 24, 1 << 31, 1 << 32, 1 << 53];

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

    /// Every value up to a size: a length, or for an argument that is a number, that number.
    pub fn up_to(&self, size: usize, of: Values, is_item: bool) -> Vec<String> {
        let sequences = |items: Vec<String>| {
            (0..=size).flat_map(move |length| product(&vec![items.clone(); length]))
        };
        match self {
            &Self::One(ref atom @ Atom::Number { least, most })
                if !is_item && of == Values::Edges =>
            {
                let near = EDGES
                    .iter()
                    .chain([&least, &most])
                    .flat_map(|it| [it.saturating_sub(1), *it, it.saturating_add(1)]);
                near.filter(|it| atom.allows(*it)).map(|it| it.to_string()).collect()
            }
            &Self::One(ref atom @ Atom::Number { least, most }) if !is_item => {
                let near = (0..=size as i128)
                    .flat_map(|it| [it, -it])
                    .map(|it| 0.clamp(least, most).saturating_add(it));
                near.skip(1).filter(|it| atom.allows(*it)).map(|it| it.to_string()).collect()
            }
            Self::One(atom) => atom.few(of).into_iter().map(|it| atom.shown(it)).collect(),
            Self::Text(atom) => {
                let letters = atom.few(of).into_iter().map(|it| letter(it).to_string());
                sequences(letters.collect()).map(|it| format!("{:?}", it.concat())).collect()
            }
            Self::Tree(atom) => {
                let all = sequences(Self::One(atom.clone()).up_to(0, of, true));
                let shapes = |values: Vec<String>| {
                    (0..6).map(move |shape| tree(&values, &mut |count| shape % count))
                };
                Vec::from_iter(std::collections::BTreeSet::from_iter(all.flat_map(shapes)))
            }
            Self::List(inner) => sequences(inner.up_to(1, of, true))
                .map(|it| format!("[{}]", it.join(", ")))
                .collect(),
            Self::Maybe(inner) => {
                let some =
                    inner.up_to(size, of, is_item).into_iter().map(|it| format!("Some({it})"));
                some.chain(["None".into()]).collect()
            }
            Self::Tuple(parts) => {
                let parts = Vec::from_iter(parts.iter().map(|it| it.up_to(size, of, is_item)));
                product(&parts).iter().map(|it| format!("({})", it.join(", "))).collect()
            }
        }
    }
}

impl Atom {
    fn number(name: &str) -> Option<Self> {
        let bits: u32 = name.get(1..)?.replace("size", "64").parse().ok()?;
        let most = |bits: u32| i128::MAX >> 127_u32.saturating_sub(bits);
        match name.get(..1)? {
            "u" => Some(Self::Number { least: 0, most: most(bits) }),
            "i" => Some(Self::Number { least: -most(bits - 1) - 1, most: most(bits - 1) }),
            _ => None,
        }
    }

    pub fn allows(&self, value: i128) -> bool {
        match self {
            Self::Number { least, most } => (*least..=*most).contains(&value),
            Self::Bool => (0..2).contains(&value),
            Self::Letter(own) if own.is_empty() => (0..127).contains(&value),
            Self::Letter(own) => own.iter().any(|&it| it as i128 == value),
        }
    }

    /// Three values, if it has so many.
    pub fn few(&self, of: Values) -> Vec<i128> {
        let letters = |own: &[char], usual: &str| {
            own.iter().copied().chain(usual.chars()).map(|it| it as i128).collect()
        };
        let mut values = match (self, of) {
            (&Self::Number { least, most }, Values::Plain) => vec![2, 3, -1, 1, least, most],
            (&Self::Number { least, most }, Values::Edges) => vec![most, least, least + 1],
            (Self::Bool, _) => vec![0, 1],
            (Self::Letter(own), Values::Plain) => letters(own, "abc"),
            (Self::Letter(own), Values::Edges) => letters(own, "aA "),
        };
        values.retain(|it| self.allows(*it));
        values.truncate(3);
        values
    }

    pub fn shown(&self, value: i128) -> String {
        match self {
            Self::Number { .. } => value.to_string(),
            Self::Bool => (value == 1).to_string(),
            Self::Letter(_) => format!("{:?}", letter(value)),
        }
    }
}

pub fn letter(value: i128) -> char {
    char::from_u32(value as u32).unwrap_or_default()
}

/// The tree with these values from left to right. `top` picks which of so many is at the top.
pub fn tree(values: &[String], top: &mut dyn FnMut(usize) -> usize) -> String {
    match values {
        [] => "_".into(),
        [leaf] => leaf.clone(),
        _ => {
            let at = top(values.len());
            format!(
                "{}({}, {})",
                values[at],
                tree(&values[..at], top),
                tree(&values[at + 1..], top)
            )
        }
    }
}

/// The ways to take one from each list, as far as the first thousand.
fn product(lists: &[Vec<String>]) -> Vec<Vec<String>> {
    lists.iter().fold(vec![Vec::new()], |starts, list| {
        let longer = starts
            .iter()
            .flat_map(|start| list.iter().map(|it| [start, std::slice::from_ref(it)].concat()));
        longer.take(1000).collect()
    })
}
