//! What the problems are tried on: every small input, and a few large ones by chance.

/// The inputs of one problem. A recursion shows itself by going deeper on some large one
/// than on any small one, so leave a gap between the two.
pub struct Inputs<I> {
    pub small: Vec<I>,
    pub large: Vec<I>,
}

impl<I: Clone> Inputs<I> {
    pub fn new(small: impl IntoIterator<Item = I>, large: impl IntoIterator<Item = I>) -> Self {
        Self { small: Vec::from_iter(small), large: Vec::from_iter(large) }
    }

    /// Adds a second argument: every pair of small ones, and a partner for each large one.
    pub fn and<J: Clone>(self, second: Inputs<J>) -> Inputs<(I, J)> {
        let mut small = Vec::new();
        for first in &self.small {
            for second in &second.small {
                small.push((first.clone(), second.clone()));
            }
        }
        Inputs::new(small, self.large.into_iter().zip(second.large.iter().rev().cloned().cycle()))
    }

    pub fn map<J: Clone>(self, change: fn(&I) -> J) -> Inputs<J> {
        Inputs::new(self.small.iter().map(change), self.large.iter().map(change))
    }

    /// Adds a changed copy of each large input, of a kind that chance would seldom give:
    /// a palindrome, say, or many matches for a recursion that leaps from each to the next.
    pub fn also(mut self, change: fn(&I) -> I) -> Self {
        for index in 0..self.large.len() {
            self.large.push(change(&self.large[index]));
        }
        self
    }
}

/// Every number up to 220, and some of 7 to 14 digits.
pub fn numbers() -> Inputs<u64> {
    let mut rng = check::rng();
    Inputs::new(0..=220, (6..14).map(|zeros| rng.u64(10_u64.pow(zeros)..10_u64.pow(zeros + 1))))
}

/// Every list of these items up to a length, and eight longer ones.
fn sequences<T: Copy>(items: &[T], longest: usize) -> Inputs<Vec<T>> {
    let mut small = vec![Vec::new()];
    let mut next = 0;
    while small[next].len() < longest {
        for &item in items {
            small.push([&small[next][..], &[item]].concat());
        }
        next += 1;
    }
    let mut rng = check::rng();
    let random = |length| (0..length).map(|_| items[rng.usize(..items.len())]).collect();
    Inputs::new(small, (longest + 4..longest + 12).map(random))
}

pub fn words(letters: &str, longest: usize) -> Inputs<String> {
    let letters: Vec<char> = letters.chars().collect();
    sequences(&letters, longest).map(|word| word.iter().collect())
}

/// Lists of three different numbers, and long ones of any from -9 to 9.
pub fn lists(longest: usize) -> Inputs<Vec<i32>> {
    let any = |list: &Vec<i32>| list.iter().map(|_| check::rng().i32(-9..=9)).collect();
    sequences(&[3, 5, -2], longest).also(any)
}

pub fn sorted<T: Clone + Ord>(items: &[T]) -> Vec<T> {
    let mut items = items.to_vec();
    items.sort_unstable();
    items
}
