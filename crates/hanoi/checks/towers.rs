use check::{Diagnosis, Failure, check, rstest};
use hanoi::towers::Towers;
use hanoi_kit::Disk;
use hanoi_kit::Spindle::{self, Left, Middle, Right};

const UPSIDE_DOWN: Diagnosis = Diagnosis::new(
    "tower upside down",
    "The smallest disk, 1, belongs on top. See which end of the `Vec` you fill first, \
     and which end you read.",
);

const DISKS_MISSING: Diagnosis = Diagnosis::new(
    "disks missing",
    "The left spindle starts with every disk. If `height` is right, look at the range in `new`: \
     `1..3` stops at 2, and `3..1` is empty, for a range only counts up. `.rev()` turns it round.",
);

const LEFTOVERS: Diagnosis = Diagnosis::new(
    "disks left over",
    "`reset` must clear all three spindles before it fills the left one.",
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
    check::trying(format!("{built}, then to_string()"));
    let mut towers = towers_of(piles);
    check::same_text(&drawn(piles).replace("  ", "\n"), &towers.to_string());
    for spindle in Spindle::ALL {
        let pile = &piles[spindle.index()];
        check::trying(format!("{built}, then height, top_disk, take and height of {spindle:?}"));
        let (len, top) = (pile.len(), pile.last().copied());
        let got = (
            towers.height(spindle),
            towers.top_disk(spindle),
            towers.take(spindle),
            towers.height(spindle),
        );
        check::same((len, top, top, len.saturating_sub(1)), got);
    }
}

pub fn judge_reset(piles: &Piles, disks: u32) {
    check::trying(format!("{}, then reset({disks})", drawn(piles)));
    let mut towers = towers_of(piles);
    towers.reset(disks);
    let (expected, got) = ([(1..=disks).rev().collect(), vec![], vec![]], piles_of(&towers));
    if got.concat().len() > disks as usize {
        Failure::new(LEFTOVERS).expected(drawn(&expected)).got(drawn(&got)).raise();
    }
    check::same_text(&drawn(&expected), &drawn(&got));
}

#[check]
fn starts_on_the_left() {
    for disks in 0..=3 {
        for (spindle, height) in [(Left, disks as usize), (Middle, 0), (Right, 0)] {
            check::trying(format!("Towers::new({disks}).height({spindle:?})"));
            let got = Towers::new(disks).height(spindle);
            if got < height {
                Failure::new(DISKS_MISSING).expected(height).got(got).raise();
            }
            check::same(height, got);
        }
    }
}

#[check]
fn labels_its_spindles() {
    for (spindle, label) in [(Left, 'L'), (Middle, 'M'), (Right, 'R')] {
        check::trying(format!("label({spindle:?})"));
        check::same(label, Towers::new(0).label(spindle));
    }
}

#[check]
fn has_the_smallest_disk_on_top() {
    for (disks, spindle, top) in
        [(0, Left, None), (1, Left, Some(1)), (1, Right, None), (2, Left, Some(1))]
    {
        check::trying(format!("Towers::new({disks}).top_disk({spindle:?})"));
        let got = Towers::new(disks).top_disk(spindle);
        if disks > 1 && got == Some(disks) {
            Failure::new(UPSIDE_DOWN).expected("Some(1)").got(format!("{got:?}")).raise();
        }
        check::same(top, got);
    }
}

#[rstest]
#[case::none(0, "L: []\nM: []\nR: []")]
#[case::one(1, "L: [1]\nM: []\nR: []")]
#[case::three(3, "L: [3, 2, 1]\nM: []\nR: []")]
#[test_attr(check)]
fn prints_a_line_for_each_spindle(#[case] disks: u32, #[case] expected: &str) {
    check::trying(format!("Towers::new({disks}).to_string()"));
    check::same_text(expected, &Towers::new(disks).to_string());
}

#[check]
fn takes_and_puts() {
    (1..=8).for_each(|disks| judge_position(&random_piles(disks)));
}

#[check]
fn resets() {
    judge_reset(&[vec![], vec![], vec![]], 1);
    judge_reset(&[vec![], vec![1], vec![]], 2);
    judge_reset(&[vec![3], vec![2], vec![1]], 0);
}
