use check::check;
use oop_examples::car::Car;

use super::sentence::{says, word};

fn car(color: &str, speed: u32, then: &str) -> Car {
    check::trying(format!("Car::new({color:?}, {speed}), {then}"));
    Car::new(color, speed)
}

fn judge_driving(color: &str, speed: u32) {
    let got = car(color, speed, "drive()").drive();
    says(&["The", color, "car is driving at", &speed.to_string(), "mph."], &got);
}

fn judge_braking(color: &str, speed: u32) {
    says(&["The", color, "car is braking."], &car(color, speed, "brake()").brake());
}

pub fn judge_random_car() {
    let mut rng = check::rng();
    let (color, speed) = (word(&mut rng), rng.u32(0..300));
    judge_driving(&color, speed);
    judge_braking(&color, speed);
}

#[check]
fn drives() {
    judge_driving("red", 60);
    judge_driving("dark blue", 0);
}

#[check]
fn brakes() {
    judge_braking("red", 60);
    judge_braking("dark blue", 0);
}

#[check]
fn says_the_lectures_lines_and_others() {
    let car = car("red", 60, "drive(), brake()");
    check::transcript("car", &format!("{}\n{}\n", car.drive(), car.brake()));
    (0..5).for_each(|_| judge_random_car());
}
