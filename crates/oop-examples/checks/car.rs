use check::{check, rstest};
use insta::assert_snapshot;
use oop_examples::car::Car;

use super::sentence::{says, word};

fn car(color: &str, speed: u32, then: &str) -> Car {
    check::trying(format!("Car::new({color:?}, {speed}), {then}"));
    Car::new(color, speed)
}

pub fn judge_random_car() {
    let mut rng = check::rng();
    let (color, speed) = (word(&mut rng), rng.u32(0..300));
    let driving = ["The", &color, "car is driving at", &speed.to_string(), "mph."];
    says(&car(&color, speed, "drive()").drive(), &driving.join(" "));
    says(&car(&color, speed, "brake()").brake(), &["The", &color, "car is braking."].join(" "));
}

#[rstest]
#[case::lecture("red", 60, "The red car is driving at 60 mph.")]
#[case::parked("dark blue", 0, "The dark blue car is driving at 0 mph.")]
#[test_attr(check)]
fn drives(#[case] color: &str, #[case] speed: u32, #[case] expected: &str) {
    says(&car(color, speed, "drive()").drive(), expected);
}

#[rstest]
#[case::lecture("red", 60, "The red car is braking.")]
#[case::parked("dark blue", 0, "The dark blue car is braking.")]
#[test_attr(check)]
fn brakes(#[case] color: &str, #[case] speed: u32, #[case] expected: &str) {
    says(&car(color, speed, "brake()").brake(), expected);
}

#[check]
fn says_the_lectures_lines_and_others() {
    let car = car("red", 60, "drive(), brake()");
    assert_snapshot!("car", [car.drive(), car.brake()].join("\n"));
    // A snapshot passes over white space at its very end, and these do not.
    (0..5).for_each(|_| judge_random_car());
}
