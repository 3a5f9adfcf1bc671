//! Questions on a student's own code.

use pretty_assertions::assert_eq;

use crate::classroom::{Classroom, reference};

/// Wrong on purpose: the key must follow the code, not the task.
const OWN: &str = r#"use trace::traced;
#[traced]
pub fn factorial(n: u64) -> u64 {
    if n == 0 {
        return 7; // <b>mine</b>
    }
    let below = factorial(n - 1);
    let home = std::fs::read_dir("/home").is_ok() as u64;
    below + n + home
}
pub fn gcd(_: u64, _: u64) -> u64 { todo!() }
pub fn power(_: u64, _: u32) -> u64 { todo!() }
"#;

#[test]
fn each_student_is_asked_about_their_own_code() {
    let room = Classroom::new();
    room.hand_in("own", "numbers", OWN);
    room.hand_in("right", "numbers", &reference("numbers"));
    room.hand_in("broken", "numbers", "pub fn factorial(");
    room.write("policy.toml", "seed = 1");
    room.run("grade run class --out results --stage numbers --policy policy.toml").unwrap();

    insta::assert_snapshot!(room.run("grade questions results --out asked").unwrap(), @r"
    left out  broken: no stage that has questions is begun and compiles
    Pages for 2 students: asked/students
    Key, for you alone: asked/key.html
    ");
    let body = |file| room.read(file).split_once("<main>").unwrap().1.replace("<li", "\n<li");
    insta::assert_snapshot!("questions", body("asked/students/own.html"));
    insta::assert_snapshot!("key", body("asked/key.html"));
}

#[test]
fn questions_need_results() {
    assert_eq!(
        Classroom::new().run("grade questions nowhere --out asked").unwrap_err(),
        "error: nowhere holds no finished run; give the --out of `grade run`\n"
    );
}
