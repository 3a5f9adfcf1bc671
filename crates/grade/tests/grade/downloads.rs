//! An instructor's week: from a platform's download to the files that are uploaded.

use std::fs;
use std::io::{Cursor, Read};

use insta::assert_snapshot;
use pretty_assertions::assert_eq;

use crate::classroom::{Classroom, id, reference};
use crate::packing::{COURSE, Files, files, write, zip};

/// A classroom, and the story of what was typed and shown in it.
struct Week {
    room: Classroom,
    story: String,
}

impl Week {
    fn new() -> Self {
        Self { room: Classroom::new(), story: String::new() }
    }

    fn download(&self, files: Files) {
        write(&self.room.path(""), files!["class.zip" => zip(files)]);
    }

    fn run(&mut self, why: &str, line: &str) {
        let output = self.room.command(line).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        self.story += &format!("\n# {why}\n$ {line}\n{said}");
    }

    fn show(&mut self, file: &str) {
        self.story += &format!("$ cat {file}\n{}", self.room.read(file).replace('\r', ""));
    }

    fn append(&self, file: &str, text: &str) {
        self.room.write(file, &(self.room.read(file) + text));
    }

    fn feedback(&self) -> Files {
        unzip(fs::read(self.room.path("out/feedback.zip")).unwrap())
    }

    fn page(&self, student: &str, name: &str) -> Vec<u8> {
        self.room.read(&format!("out/students/{student}/{name}")).into()
    }

    fn names(&self, folder: &str) -> Vec<String> {
        let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
        let entries = fs::read_dir(self.room.path(folder)).unwrap();
        let mut names: Vec<String> = entries.flatten().map(name).collect();
        names.sort();
        names
    }
}

fn unzip(archive: Vec<u8>) -> Files {
    let mut archive = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    let indices = 0..archive.len();
    let file = |index| {
        let (mut entry, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (entry.name().unwrap().into(), bytes)
    };
    indices.map(file).collect()
}

fn starter() -> String {
    COURSE.starter(&id("vec_stack")).unwrap()
}

const EXPORT: &str = "\
Student,ID,SIS User ID,Section,Quiz (11),Stack (12)
    Points Possible,,,,5.00,50.00
\"Müller, José\",101,00417,A,4.50,
\"Lee, Ann\",102,00023,A,,
\"Lee, Ann\",103,00024,A,,
\"Ng, Zoë\",104,00025,A,,
\"Kim, Bo\",105,00026,A,,
";

const POLICY: &str = r#"
stages = ["stack/vec_stack"]
late_penalty = 1
students.102.late = false
"#;

#[test]
fn a_week_with_canvas() {
    const RUN: &str = "grade run class.zip --out out --gradebook export.csv --column 12";
    let (mut week, right) = (Week::new(), reference("vec_stack"));
    let mut download = files![
        "müllerjosé_LATE_101_9001_vec_stack-2.rs" => format!("{right}// MARK +3: mine\n"),
        "leeann_103_9002_linked.zip" => zip(files!["lab/Vec_Stack.rs" => &*right]),
        "ngzoë_104_9003_essay.pdf" => "%PDF",
        "kimbo_105_text.html" => "Sorry",
    ];
    week.download(download.clone());
    week.room.write("export.csv", EXPORT);
    week.room.write("first.toml", POLICY);
    week.run("The deadline has passed.", &format!("{RUN} --policy first.toml"));
    week.show("out/gradebook.csv");
    let [text, packed] = week.feedback().try_into().unwrap();
    assert_eq!(text, ("feedback_101_9001_feedback.txt".into(), week.page("101", "feedback.txt")));
    assert_eq!(packed.0, "feedback_103_9002_feedback.zip");
    assert_eq!(unzip(packed.1), files!["feedback.html" => week.page("103", "feedback.html")]);

    let copy = "out/students/101/work/stack/vec_stack.rs";
    let handed_in = week.room.read(copy);
    week.append(copy, "// MARK 2: Untidy.\n");
    week.run("A hand mark is mistyped.", RUN);
    week.story =
        week.story.replace(&format!(".rs:{}:", handed_in.lines().count() + 1), ".rs:LAST:");
    let marked = handed_in + "// MARK -2: Untidy.\n";
    week.room.write(copy, &marked);
    week.append("out/policy.toml", "[students.105]\nreviewed = true\n[students.104]\ntotal = 80\n");
    week.run("It is fixed, and a total is mistyped.", RUN);
    week.show("out/gradebook.csv");

    write(&week.room.path(""), files!["leeann_LATE_102_9009_vec_stack.rs" => &*right]);
    week.append("out/policy.toml", "extra_credit = true\n");
    week.run("The extension ends.", "grade run leeann_LATE_102_9009_vec_stack.rs --out out");
    week.show("out/grades.csv");

    download[0].1.extend(b"// Tidied.\n");
    download[3] = ("kimbo_105_9010_work.zip".into(), b"PK\x03\x04".into());
    week.download(download);
    week.run("Two students hand in again.", RUN);
    week.run("That is not forgotten.", RUN);
    assert_eq!(week.room.read(&copy.replace("work", "work-1")), marked);

    // The comment was about the whole file, so it has gone with the old text.
    week.append("first.toml", "students.101.reviewed = true\n");
    week.run("One is settled in the instructor's own file.", RUN);
    week.show("out/gradebook.csv");
    week.run(
        "The first command undoes nothing.",
        "grade run class.zip --out out --policy first.toml",
    );
    week.show("out/grades.csv");
    week.room
        .write("out/policy.toml", &week.room.read("out/policy.toml").replace("ty = 1", "ty = 3"));
    week.run("A rule is changed in the copy.", RUN);
    week.story = week.story.replace(week.room.path("").to_str().unwrap(), "");
    week.run("The filled copy is no export.", &RUN.replace("export.csv", "out/gradebook.csv"));
    assert_snapshot!(week.story);
}

#[test]
fn anonymous_work_on_canvas_and_what_is_laid_out_for_similarity() {
    let own: String = (0..10).map(|line| format!("// Line {line} of my own.\n")).collect();
    let (long, short) = (reference("vec_stack") + &own, starter() + "// One line.\n");
    let mut download = files![
        "anon_aB3xZ_9001_vec_stack.rs" => &*long,
        "anon_b_9002_vec_stack.rs" => long.replace('\n', "\r\n"),
        "anon_c_9003_vec_stack.rs" => &*short,
        "anon_d_9004_vec_stack.rs" => &*short,
        "anon_e_9005_vec_stack.rs" => starter(),
    ];
    let mut week = Week::new();
    week.download(download.clone());
    week.room.write("export.csv", &EXPORT.replace(",\n", ",N/A\n"));
    let said = week
        .room
        .run("grade run class.zip --out out --stage vec_stack --gradebook export.csv --column 12");
    assert!(said.unwrap().starts_with("Canvas cannot import anonymous grades"));
    assert!(!week.room.path("out/gradebook.csv").exists());
    assert_eq!(week.feedback()[0].0, "anon_aB3xZ_9001_feedback.txt");

    assert_eq!(week.names("out/similarity/submissions"), ["aB3xZ", "b", "c", "d"]);
    let laid_out = |folder| week.room.read(&format!("out/similarity/{folder}/stack/vec_stack.rs"));
    assert_eq!(
        ["starter", "reference", "submissions/b"].map(laid_out),
        [starter(), reference("vec_stack"), long]
    );
    let identical = r#""identical":[{"students":["aB3xZ","b"],"files":["stack/vec_stack.rs"]}]"#;
    assert!(week.room.read("out/class.json").contains(identical));

    download.remove(0);
    week.download(download);
    fs::remove_dir_all(week.room.path("out/students/aB3xZ")).unwrap();
    week.room.write("out/similarity/submissions/last-year/a.rs", "");
    week.room.write("out/feedback.zip", "my own");
    week.run("One has left, and the stages are remembered.", "grade run class.zip --out out");
    assert_eq!(week.names("out/similarity/submissions"), ["b", "c", "d", "last-year"]);
    assert_eq!(week.room.read("out/feedback-1.zip"), "my own");
    assert!(week.story.contains("Marked 0 students"), "{}", week.story);
}

#[test]
fn a_week_with_moodle_by_way_of_shards() {
    let worksheet = "\
Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 31,Ann Lee,Submitted,Owls,,20.00,-,
Participant 32,Bo Kim-Ng,Submitted,Owls,,20.00,-,See me.
Participant 33,José Müller,Submitted,Default group,,20.00,-,
Participant 34,Zoë Ng,No submission,Hawks,,20.00,-,
";
    let mut week = Week::new();
    week.download(files![
        "Owls-Ann Lee_31_assignsubmission_file_/vec_stack.rs" => reference("vec_stack"),
        "Owls-Bo Kim-Ng_32_assignsubmission_file_/vec_stack.rs" => reference("vec_stack"),
        "Default group_assignsubmission_file/vec_stack.rs" => "does not { compile",
    ]);
    week.room.write("sheet.csv", worksheet);
    for (shard, out) in [("0/2", "a"), ("1/2", "b")] {
        week.room
            .run(&format!("grade run class.zip --stage vec_stack --shard {shard} --out {out}"))
            .unwrap();
    }
    week.run("The shards are joined.", "grade merge a b --out out --gradebook sheet.csv");
    assert_eq!(week.names("out/similarity/submissions"), ["31", "Default group"]);

    week.append("out/students/31/work/stack/vec_stack.rs", "// MARK -1: <b>, \"not\" bold\n");
    week.run("One is marked by hand.", "grade run class.zip --out out --gradebook sheet.csv");
    week.show("out/gradebook.csv");
    let page = |student| week.page(student, "feedback.html");
    let named = files![
        "Owls Ann Lee_31_assignsubmission_file_/feedback.html" => page("31"),
        "Owls Bo Kim Ng_32_assignsubmission_file_/feedback.html" => page("32"),
    ];
    assert_eq!(week.feedback(), named);
    week.run("A second merge keeps that mark.", "grade merge a b --out out");
    week.show("out/grades.csv");
    assert_snapshot!(week.story);
}
