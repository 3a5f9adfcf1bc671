//! The program's output, and the two bags against each other.

use assert_cmd::cargo::cargo_bin_cmd;
use check::Rng;
use insta::assert_snapshot;
use oop_examples_solution::bag::Bag;
use oop_examples_solution::bag_kinds::{AnyBag, CountingBag, move_all};
use pretty_assertions::assert_eq;

const STUDENT: &str = "\
Alice enrolled in Math
Alice's grade updated to A+
Name: Alice, Grade: A+
";

const CAR: &str = "\
The red car is driving at 60 mph.
The red car is braking.
";

const BAGS: &str = "\
Bag([apple, banana, apple])
len() is 3 and count(apple) is 2
remove(apple) leaves Bag([banana, apple])
remove(cherry) fails: the item is not in the bag
move_all(apple) to a counting bag leaves Bag([banana])
there, len() is 2 and distinct() is 1
";

fn demo(arguments: &[&str]) -> String {
    let run = cargo_bin_cmd!("oop-examples-solution").arg("demo").args(arguments).assert();
    String::from_utf8_lossy(&run.success().get_output().stdout).into()
}

#[test]
fn prints_the_lectures_lines_byte_for_byte() {
    assert_eq!(demo(&["student"]), STUDENT);
    assert_eq!(demo(&["car"]), CAR);
}

#[test]
fn the_whole_demo_shows_every_stage() {
    assert_eq!(demo(&[]), [STUDENT, CAR, BAGS].concat());
}

#[test]
fn json_holds_the_same_lines() {
    let lines = CAR.trim().replace('\n', "\",\"");
    assert_eq!(demo(&["car", "--format", "json"]), format!("{{\"lines\":[\"{lines}\"]}}\n"));
}

#[test]
fn an_unknown_stage_is_refused_with_the_known_ones() {
    let run = cargo_bin_cmd!("oop-examples-solution").args(["demo", "bus"]).assert().failure();
    assert_snapshot!(String::from_utf8_lossy(&run.get_output().stderr), @r"
    error: invalid value 'bus' for '[STAGE]'
      [possible values: student, car, bag, bag_kinds]

    For more information, try '--help'.
    ");
}

#[test]
fn the_two_bags_agree_on_any_script() {
    for seed in 0..50 {
        let mut rng = Rng::with_seed(seed);
        let (mut list, mut counting) = (Bag::default(), CountingBag::default());
        for _ in 0..200 {
            let item = rng.u8(..6);
            if rng.bool() {
                list.add(item);
                counting.add(item);
            } else {
                assert_eq!(list.remove(&item), counting.remove(&item), "seed {seed}");
            }
            assert_eq!(list.count(&item), counting.count(&item), "seed {seed}");
            assert_eq!(list.len(), counting.len(), "seed {seed}");
        }
    }
}

#[test]
fn moving_everything_there_and_back_sorts_a_bag() {
    for seed in 0..50 {
        let mut rng = Rng::with_seed(seed);
        let mut items: Vec<u8> = (0..seed).map(|_| rng.u8(..6)).collect();
        let (mut list, mut counting) = (Bag::from_iter(items.clone()), CountingBag::new());
        (0..6).for_each(|item| move_all(&item, &mut list, &mut counting));
        assert!(list.is_empty(), "seed {seed}");
        (0..6).for_each(|item| move_all(&item, &mut counting, &mut list));
        items.sort_unstable();
        assert_eq!((list.iter().as_slice(), counting.distinct()), (&items[..], 0), "seed {seed}");
    }
}
