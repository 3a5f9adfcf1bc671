//! Reads a value back from the text that `{:?}` gives.

/// A type whose values can be read from their text.
pub trait Readable: Sized {
    /// Takes one value from the front of `text`.
    fn read(text: &mut &str) -> Option<Self>;
}

/// The value that is the whole of `text`.
pub fn read<T: Readable>(mut text: &str) -> Option<T> {
    T::read(&mut text).filter(|_| text.trim().is_empty())
}

/// Takes `sign` from the front of `text`, if it is there.
pub fn take(text: &mut &str, sign: &str) -> Option<()> {
    text.trim_start().strip_prefix(sign).map(|rest| *text = rest)
}

/// What stands between the first brackets of a call, a list or a tuple, parted at its own commas.
pub fn items(text: &str) -> Vec<&str> {
    let Some(open) = text.find(['(', '[']) else { return Vec::new() };
    let (mut items, mut depth, mut start, mut rest) = (Vec::new(), 0, open + 1, &text[open..]);
    while let Some(sign) = rest.chars().next() {
        let at = text.len() - rest.len();
        if "\"'".contains(sign) && quoted(&mut rest, &sign.to_string()).is_some() {
            continue;
        }
        rest = &text[at + sign.len_utf8()..];
        depth += i32::from("([".contains(sign)) - i32::from(")]".contains(sign));
        if depth == 0 || depth == 1 && sign == ',' {
            items.extend(Some(text[start..at].trim()).filter(|item| !item.is_empty()));
            start = at + 1;
        }
        if depth == 0 {
            break;
        }
    }
    items
}

fn quoted(text: &mut &str, quote: &str) -> Option<String> {
    take(text, quote)?;
    let mut bytes = Vec::new();
    while !text.starts_with(quote) {
        let mut signs = text.chars();
        let sign = match signs.next()? {
            '\\' => match signs.next()? {
                'x' => {
                    bytes.push(u8::from_str_radix(text.get(2..4)?, 16).ok()?);
                    *text = &text[4..];
                    continue;
                }
                'u' => {
                    let digits: String =
                        signs.by_ref().skip(1).take_while(|&it| it != '}').collect();
                    char::from_u32(u32::from_str_radix(&digits, 16).ok()?)?
                }
                letter => "0nrt".find(letter).map_or(letter, |at| ['\0', '\n', '\r', '\t'][at]),
            },
            sign => sign,
        };
        bytes.extend(sign.to_string().bytes());
        *text = signs.as_str();
    }
    *text = &text[1..];
    String::from_utf8(bytes).ok()
}

macro_rules! words {
    ($($type:ty)*) => {$(
        impl Readable for $type {
            fn read(text: &mut &str) -> Option<Self> {
                let rest = text.trim_start();
                let end = rest.find(|it: char| it != '-' && !it.is_alphanumeric());
                let (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
                word.parse().ok().inspect(|_| *text = rest)
            }
        }
    )*};
}
words!(bool u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! tuples {
    ($(($($item:ident)+))*) => {$(
        impl<$($item: Readable),+> Readable for ($($item,)+) {
            fn read(text: &mut &str) -> Option<Self> {
                take(text, "(")?;
                let tuple = ($(($item::read(text)?, take(text, ",")).0,)+);
                take(text, ")").map(|()| tuple)
            }
        }
    )*};
}
tuples!((A) (A B) (A B C) (A B C D));

impl Readable for String {
    fn read(text: &mut &str) -> Option<Self> {
        quoted(text, "\"")
    }
}

impl Readable for char {
    fn read(text: &mut &str) -> Option<Self> {
        quoted(text, "'")?.parse().ok()
    }
}

impl<T: Readable> Readable for Vec<T> {
    fn read(text: &mut &str) -> Option<Self> {
        take(text, "[")?;
        let mut items = Vec::new();
        while take(text, "]").is_none() {
            items.push(T::read(text)?);
            take(text, ",");
        }
        Some(items)
    }
}

impl<T: Readable> Readable for Option<T> {
    fn read(text: &mut &str) -> Option<Self> {
        if take(text, "None").is_some() {
            return Some(None);
        }
        take(text, "Some")?;
        <(T,)>::read(text).map(|(item,)| Some(item))
    }
}

// What is borrowed is never freed, which does no harm in a run as short as a check's.

impl<T: Readable> Readable for &T {
    fn read(text: &mut &str) -> Option<Self> {
        Some(Box::leak(Box::new(T::read(text)?)))
    }
}

impl<T: Readable> Readable for &[T] {
    fn read(text: &mut &str) -> Option<Self> {
        Some(Vec::read(text)?.leak())
    }
}

impl Readable for &str {
    fn read(text: &mut &str) -> Option<Self> {
        Some(String::read(text)?.leak())
    }
}
