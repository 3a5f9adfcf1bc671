use check::diagnosis::WRONG_ANSWER;
use check::{Diagnosis, Failure, check, rstest};
use hanoi::towers::Towers;
use hanoi_kit::Disk;
use hanoi_kit::Spindle::{self, Left, Middle, Right};
use pretty_assertions::assert_eq;

const NOTHING_WRITTEN: Diagnosis = Diagnosis::new(
    "nothing written",
    "`to_string()` gives the text that `fmt` writes to `f`, for example with `write!(f, ...)`. \
     That text was empty. Text that is printed on the screen is not part of it.",
);

/// Three spindles' disks, each from the bottom up.
pub type Piles = [Vec<Disk>; 3];

pub fn towers_of(piles: &Piles) -> Towers {
    let mut towers = Towers::new(0);
    for spindle in Spindle::ALL {
        piles[spindle.index()].iter().for_each(|&disk| towers.put(spindle, disk));
    }
    towers
}

pub fn piles_of(towers: &Towers) -> Piles {
    let mut towers = towers.clone();
    Spindle::ALL.map(|spindle| {
        let from_the_top: Vec<Disk> =
            std::iter::from_fn(|| towers.take(spindle)).take(200).collect();
        from_the_top.into_iter().rev().collect()
    })
}

/// Every position of this many disks.
pub fn all_piles(disks: u32) -> Vec<Piles> {
    let mut all = Vec::new();
    for number in 0..3_usize.pow(disks) {
        let mut piles = Piles::default();
        for disk in (1..=disks).rev() {
            piles[number / 3_usize.pow(disk - 1) % 3].push(disk);
        }
        all.push(piles);
    }
    all
}

pub fn random_piles(disks: u32) -> Piles {
    let (mut rng, mut piles) = (check::rng(), Piles::default());
    (1..=disks).rev().for_each(|disk| piles[rng.usize(..3)].push(disk));
    piles
}

pub fn drawn([left, middle, right]: &Piles) -> String {
    format!("L: {left:?}  M: {middle:?}  R: {right:?}")
}

/// Builds a position with `put`, and reads it back in every way.
pub fn judge_position(piles: &Piles) {
    let built = format!("Towers::new(0), put() to make {}", drawn(piles));
    check::trying(&built);
    let mut towers = towers_of(piles);
    for spindle in Spindle::ALL {
        let pile = &piles[spindle.index()];
        check::then(format!("{built}, then height({spindle:?})"));
        assert_eq!(towers.height(spindle), pile.len());
        check::then(format!("{built}, then top_disk({spindle:?})"));
        assert_eq!(towers.top_disk(spindle), pile.last().copied());
        check::then(format!("{built}, then take({spindle:?})"));
        assert_eq!(towers.take(spindle), pile.last().copied());
        check::then(format!("{built}, then take({spindle:?}), and its height afterwards"));
        assert_eq!(towers.height(spindle), pile.len().saturating_sub(1));
    }
    check::trying(format!("{built}, then to_string()"));
    judge_text(&towers_of(piles), &drawn(piles).replace("  ", "\n"));
}

fn judge_text(towers: &Towers, expected: &str) {
    let got = towers.to_string();
    if got.is_empty() {
        Failure::new(NOTHING_WRITTEN).expected(format!("{expected:?}")).got("\"\"").raise();
    }
    check::same_text(expected, &got);
}

pub fn judge_reset(piles: &Piles, disks: u32) {
    check::trying(format!("{}, then reset({disks})", drawn(piles)));
    let mut towers = towers_of(piles);
    towers.reset(disks);
    judge_piles(&towers, &[(1..=disks).rev().collect(), vec![], vec![]], WRONG_ANSWER);
}

/// Fails with this diagnosis unless the towers hold these piles.
pub fn judge_piles(towers: &Towers, expected: &Piles, diagnosis: Diagnosis) {
    let got = piles_of(towers);
    if got != *expected {
        Failure::new(diagnosis).expected(drawn(expected)).got(drawn(&got)).raise();
    }
}

#[check]
fn starts_on_the_left() {
    for disks in 0..=3 {
        for (spindle, height) in [(Left, disks as usize), (Middle, 0), (Right, 0)] {
            check::trying(format!("Towers::new({disks}).height({spindle:?})"));
            assert_eq!(Towers::new(disks).height(spindle), height);
        }
    }
}

#[check]
fn labels_its_spindles() {
    for (spindle, label) in [(Left, 'L'), (Middle, 'M'), (Right, 'R')] {
        check::trying(format!("label({spindle:?})"));
        assert_eq!(Towers::new(0).label(spindle), label);
    }
}

#[check]
fn has_the_smallest_disk_on_top() {
    for (disks, spindle, top) in
        [(0, Left, None), (1, Left, Some(1)), (1, Right, None), (2, Left, Some(1))]
    {
        check::trying(format!("Towers::new({disks}).top_disk({spindle:?})"));
        assert_eq!(Towers::new(disks).top_disk(spindle), top);
    }
}

#[rstest]
#[case::none(0, "L: []\nM: []\nR: []")]
#[case::one(1, "L: [1]\nM: []\nR: []")]
#[case::three(3, "L: [3, 2, 1]\nM: []\nR: []")]
#[test_attr(check)]
fn prints_a_line_for_each_spindle(#[case] disks: u32, #[case] expected: &str) {
    check::trying(format!("Towers::new({disks}).to_string()"));
    judge_text(&Towers::new(disks), expected);
}

#[check]
fn takes_and_puts() {
    (1..=3).flat_map(all_piles).for_each(|piles| judge_position(&piles));
    judge_position(&random_piles(8));
}

#[check]
fn resets() {
    for piles in (0..=2).flat_map(all_piles) {
        (0..=3).for_each(|disks| judge_reset(&piles, disks));
    }
}
