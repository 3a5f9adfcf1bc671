use check::{Diagnosis, Failure, check, rstest};
use insta::assert_snapshot;
use oop_examples::student::Student;

use super::sentence::{says, word};

const OLD_GRADE: Diagnosis = Diagnosis::new(
    "old grade still shown",
    "`display_info` shows the grade that a student was made with, and `update_grade` did not \
     change what it shows. The task asks it to store the new grade, and also to return a sentence \
     about it.",
);

const SWAPPED: Diagnosis = Diagnosis::new(
    "name and grade change places",
    "The text has the grade where the name belongs. Both are text, so the compiler cannot see if \
     they are swapped, in `new` or in this method.",
);

fn student(name: &str, grade: &str, then: &str) -> Student {
    check::trying(format!("Student::new({name:?}, {grade:?}), {then}"));
    Student::new(name, grade)
}

fn info(name: &str, grade: &str) -> String {
    ["Name: ", name, ", Grade: ", grade].concat()
}

fn judge_enrolling(name: &str, course: &str, expected: &str) {
    let got = student(name, "B", &format!("enroll({course:?})")).enroll(course);
    if got == expected.replacen(name, "B", 1) {
        Failure::new(SWAPPED).expected(expected).got(got).raise();
    }
    says(&got, expected);
}

fn judge_info(name: &str, grade: &str, expected: &str) {
    let got = student(name, grade, "display_info()").display_info();
    if got != expected && got == info(grade, name) {
        Failure::new(SWAPPED).expected(expected).got(got).raise();
    }
    says(&got, expected);
}

fn judge_update(name: &str, old: &str, new: &str, expected: &str) {
    let update = format!("update_grade({new:?})");
    says(&student(name, old, &update).update_grade(new), expected);

    judge_info(name, new, &info(name, new));
    let mut student = student(name, old, &format!("{update}, display_info()"));
    student.update_grade(new);
    let got = student.display_info();
    if old != new && got == info(name, old) {
        Failure::new(OLD_GRADE).expected(info(name, new)).got(got).raise();
    }
    says(&got, &info(name, new));
}

pub fn judge_random_student() {
    let mut rng = check::rng();
    let [name, course, old, new] = [(); 4].map(|()| word(&mut rng));
    judge_enrolling(&name, &course, &[&name, " enrolled in ", &course].concat());
    judge_info(&name, &old, &info(&name, &old));
    judge_update(&name, &old, &new, &[&name, "'s grade updated to ", &new].concat());
}

#[rstest]
#[case::lecture("Alice", "Math", "Alice enrolled in Math")]
#[case::two_words("Zoë", "Data Structures", "Zoë enrolled in Data Structures")]
#[test_attr(check)]
fn enrolls(#[case] name: &str, #[case] course: &str, #[case] expected: &str) {
    judge_enrolling(name, course, expected);
}

#[rstest]
#[case::lecture("Alice", "A", "Name: Alice, Grade: A")]
#[case::minus("Zoë", "C-", "Name: Zoë, Grade: C-")]
#[test_attr(check)]
fn displays_its_info(#[case] name: &str, #[case] grade: &str, #[case] expected: &str) {
    judge_info(name, grade, expected);
}

#[rstest]
#[case::lecture("Alice", "A", "A+", "Alice's grade updated to A+")]
#[case::shorter("Zoë", "C-", "B", "Zoë's grade updated to B")]
#[test_attr(check)]
fn updates_its_grade(
    #[case] name: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] expected: &str,
) {
    judge_update(name, old, new, expected);
}

#[check]
fn says_the_lectures_lines_and_others() {
    let mut alice = student("Alice", "A", r#"enroll("Math"), update_grade("A+"), display_info()"#);
    let lines = [alice.enroll("Math"), alice.update_grade("A+"), alice.display_info()];
    assert_snapshot!("student", lines.join("\n"));
    // A snapshot passes over white space at its very end, and these do not.
    (0..5).for_each(|_| judge_random_student());
}
