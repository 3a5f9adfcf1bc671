use check::{Diagnosis, Failure, check};
use oop_examples::student::Student;

use super::sentence::{says, word};

const NOT_STORED: Diagnosis = Diagnosis::new(
    "new grade not stored",
    "The student still has the old grade. `update_grade` must assign to the field, \
     as well as say so.",
);

const SWAPPED: Diagnosis = Diagnosis::new(
    "name and grade swapped",
    "Both are text, so the compiler cannot tell them apart. See which goes where, \
     in `new` and in your `format!`.",
);

fn student(name: &str, grade: &str, then: &str) -> Student {
    check::trying(format!("Student::new({name:?}, {grade:?}), {then}"));
    Student::new(name, grade)
}

fn info<'a>(name_and_comma: &'a str, grade: &'a str) -> [&'a str; 4] {
    ["Name:", name_and_comma, "Grade:", grade]
}

fn judge_enrolling(name: &str, course: &str) {
    let got = student(name, "B", &format!("enroll({course:?})")).enroll(course);
    if got == ["B enrolled in", course].join(" ") {
        Failure::new(SWAPPED).expected([name, "enrolled in", course].join(" ")).got(got).raise();
    }
    says(&[name, "enrolled in", course], &got);
}

fn judge_info(name: &str, grade: &str) {
    let got = student(name, grade, "display_info()").display_info();
    let named = format!("{name},");
    if name != grade && got == info(&format!("{grade},"), name).join(" ") {
        Failure::new(SWAPPED).expected(info(&named, grade).join(" ")).got(got).raise();
    }
    says(&info(&named, grade), &got);
}

fn judge_update(name: &str, old: &str, new: &str) {
    let update = format!("update_grade({new:?})");
    let mut student = student(name, old, &update);
    says(&[&format!("{name}'s"), "grade updated to", new], &student.update_grade(new));

    check::trying(format!("Student::new({name:?}, {old:?}), {update}, display_info()"));
    let (got, named) = (student.display_info(), format!("{name},"));
    if old != new && got == info(&named, old).join(" ") {
        Failure::new(NOT_STORED).expected(info(&named, new).join(" ")).got(got).raise();
    }
    says(&info(&named, new), &got);
}

pub fn judge_random_student() {
    let mut rng = check::rng();
    let [name, course, old, new] = [(); 4].map(|()| word(&mut rng));
    judge_enrolling(&name, &course);
    judge_info(&name, &old);
    judge_update(&name, &old, &new);
}

#[check]
fn enrolls() {
    judge_enrolling("Alice", "Math");
    judge_enrolling("Zoë", "Data Structures");
}

#[check]
fn displays_its_info() {
    judge_info("Alice", "A");
    judge_info("Zoë", "C-");
}

#[check]
fn updates_its_grade() {
    judge_update("Alice", "A", "A+");
    judge_update("Zoë", "C-", "B");
}

#[check]
fn says_the_lectures_lines_and_others() {
    let mut alice = student("Alice", "A", "enroll(\"Math\"), update_grade(\"A+\"), display_info()");
    let lines = [alice.enroll("Math"), alice.update_grade("A+"), alice.display_info()];
    check::transcript("student", &(lines.join("\n") + "\n"));
    (0..5).for_each(|_| judge_random_student());
}
