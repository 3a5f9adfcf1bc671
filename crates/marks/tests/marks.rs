//! Points, penalties, policies and decisions.

use marks::{Arrival, Decision, Decisions, Penalty, Points, Policy, Ruling};
use pretty_assertions::assert_eq;
use rstest::rstest;

#[test]
fn shares_round_to_the_nearest_hundredth_and_print_short() {
    let shares = [0, 1, 2, 3].map(|part| Points::whole(10).share(part, 3).to_string());
    assert_eq!(shares, ["0", "3.33", "6.67", "10"]);
}

fn penalty(written: &str) -> Penalty {
    Policy::parse(&format!("late_penalty = {written}"), None).unwrap()[0].late_penalty
}

#[rstest]
#[case("5", Arrival::Late, Some(5.0))]
#[case("'5'", Arrival::OnTime, Some(0.0))]
#[case("'10%'", Arrival::days_late(3), Some(4.0))]
#[case("'2.5 % a day'", Arrival::SecondsLate(86_401), Some(2.0))]
#[case("'2 a day'", Arrival::SecondsLate(1), Some(2.0))]
#[case("'10% a day'", Arrival::Late, None)]
#[case("5", Arrival::Unknown, None)]
#[case("0", Arrival::Unknown, Some(0.0))]
fn a_penalty_is_taken_or_a_person_is_asked(
    #[case] written: &str,
    #[case] arrival: Arrival,
    #[case] taken: Option<f64>,
) {
    assert_eq!(penalty(written).of(arrival, false, Points::whole(40)).ok().map(f64::from), taken);
}

#[test]
fn assignments_keep_their_order_and_start_from_the_keys_at_the_top() {
    let text = "seed = 7\nlate_penalty = 1\n\
        [assignments.two]\nstages = ['a']\n\
        [assignments.one]\nstages = ['b']\nlate_penalty = 2\ndue = 2027-02-01T12:00:00Z\n\
        [assignments.later]\nstages = ['c']\n";
    let term = Policy::parse(text, Some("one")).unwrap();
    let told = term
        .iter()
        .map(|it| format!("{:?} {} {:?} {:?}", it.name, it.late_penalty, it.seed, it.due));
    assert_eq!(
        Vec::from_iter(told),
        [
            "Some(\"two\") 1 Some(Seed(7)) None",
            "Some(\"one\") 2 Some(Seed(7)) Some(2027-02-01T12:00:00Z)"
        ]
    );
}

fn extension(days: u32) -> Decision {
    Decision::new(Some(&"ann".into()), Ruling::Extension { days })
}

/// Adds a decision in place of all that stand, as the marking page does.
fn replace(decisions: &mut Decisions, new: Decision) {
    let replaces = decisions.standing().map(|it| it.id.clone()).collect();
    decisions.add("kim", vec![Decision { replaces, ..new }]).unwrap();
}

fn undo(decisions: &mut Decisions) {
    let undone = decisions.standing().map(Decision::undoing).collect();
    decisions.add("kim", undone).unwrap();
}

fn standing(decisions: &Decisions) -> Vec<String> {
    decisions.standing().map(ToString::to_string).collect()
}

#[test]
fn an_undo_brings_back_what_the_decision_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let decisions = &mut Decisions::open(folder.path()).unwrap();
    (1..=3).for_each(|days| replace(decisions, extension(days)));
    for days in [3, 2, 1] {
        assert_eq!(standing(decisions), [format!("kim: days of extension: {days}")]);
        assert_eq!(standing(&Decisions::open(folder.path()).unwrap()), standing(decisions));
        undo(decisions);
    }
    assert_eq!(standing(decisions), [""; 0]);
}

#[test]
fn an_undo_brings_back_no_line_that_was_deleted_meanwhile() {
    let folder = tempfile::tempdir().unwrap();
    let decisions = &mut Decisions::open(folder.path()).unwrap();
    let stamp = folder.path().join("stamp");
    decisions.import("policy", &stamp, vec![extension(1)]).unwrap();
    replace(decisions, extension(2));
    decisions.import("policy", &stamp, Vec::new()).unwrap();
    undo(decisions);
    assert_eq!(standing(decisions), [""; 0]);
}
