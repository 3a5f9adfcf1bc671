//! The spreadsheet, the class page and the terminal.

use crate::classroom::{Classroom, reference, stack_without_spaces};
use crate::packing::COURSE;

#[test]
fn names_stay_text() {
    let room = Classroom::new();
    for name in ["=1+1", "@A1;-2", "<img src=x onerror=alert(1)>", "a\x1b[2Jb", "Zoë, \"Z\" #1"] {
        room.write(&format!("class/{name}/a\x1b[2J<b>.rs"), "fn main() {}");
    }
    room.hand_in(
        "real",
        "vec_stack",
        &COURSE.starter(&"stack/vec_stack".parse().unwrap()).unwrap(),
    );
    let said = room.run("grade run class --out out --stage vec_stack").unwrap();
    assert!(said.contains("review  =1+1") && !said.contains('\x1b'), "{said}");

    let csv = room.read("out/grades.csv");
    for row in ["\n'=1+1,'=1+1,", "\n'@A1;'-2,'@A1;'-2,", ",\"Zoë, \"\"Z\"\" #1\",false,"] {
        assert!(csv.contains(row), "{csv}");
    }
    let class = room.read("out/index.html");
    assert!(class.contains("&lt;img src=x onerror=alert(1)&gt;"));
    assert!(class.contains("href=\"students/Zo%C3%AB%2C%20_Z_%20%231/instructor.html\""));
    for page in room.papers("out").into_values().map(|it| it.instructors_page).chain([class]) {
        assert!(!["<img", "<b>", "\x1b", "://"].iter().any(|text| page.contains(text)), "{page}");
    }
}

#[test]
fn the_class_page_sums_up_and_names_who_needs_a_look() {
    let room = Classroom::new();
    room.hand_in("ann", "vec_stack", &reference("vec_stack"));
    room.hand_in("bo", "vec_stack", &stack_without_spaces());
    room.hand_in("cy", "vec_stack", &stack_without_spaces());
    room.write("class/di/essay.pdf", "%PDF");
    room.run("grade run class --out out --stage vec_stack").unwrap();
    let page = room.read("out/index.html");
    let words = page.split('<').filter_map(|part| Some(part.split_once('>')?.1.trim()));
    let text = words.filter(|words| !words.is_empty()).collect::<Vec<_>>().join(" ");
    for words in [
        "4 students 6.67 median 5.84 mean, out of 10 1 to look at",
        "Who needs a look di review Found no stage file",
        "Scores 1 0% 10% 20% 30% 40% 50% 2 60% 70% 80% 1 90%",
        "stack/vec_stack 25%",
        "wrong text stack/vec_stack 2",
    ] {
        assert!(text.contains(words), "{words:?} is not in: {text}");
    }
}
