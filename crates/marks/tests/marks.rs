//! Points, penalties and policies.

use marks::{Arrival, Penalty, Points, Policy};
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
