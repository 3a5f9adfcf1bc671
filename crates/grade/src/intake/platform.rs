//! The names that Moodle and Gradescope give to what they hand out.

use marks::{Address, Arrival, Note};
use yaml_rust2::parser::{Event, MarkedEventReceiver, Parser};
use yaml_rust2::scanner::{Marker, TScalarStyle};
use yaml_rust2::{Yaml, YamlLoader};

use super::archive::Kind;
use super::budget::{Budget, Result, Trouble, past};
use super::tree::Node;
use super::{Student, decode};

/// The file that says whose each folder of a Gradescope export is.
pub const GRADESCOPE_METADATA: &str = "submission_metadata.yml";
const METADATA_MIB: u64 = 512;

/// Reads the folder `<name>_<participant>_assignsubmission_<plugin>[_]`, or the file
/// with `_<file>` after that. The group of those in no group has no number.
pub fn moodle(node: &Node) -> Option<Student> {
    let (owner, rest) = node.name.split_once("_assignsubmission_")?;
    let is_number = |id: &str| !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit());
    let numbered = owner.rsplit_once('_').filter(|(_, id)| is_number(id));
    let (name, id) = numbered.unwrap_or((owner, owner));
    let file = rest.split_once('_').map(|(_, file)| file).filter(|file| !file.is_empty());
    let address = Some(Address::Moodle { number: numbered.map(|(_, id)| id.into()) });
    Some(Student { address, ..Student::new(id, name, node.renamed(file.unwrap_or(rest))) })
}

/// The students of a Gradescope export. Each member of a group gets the group's folder.
pub fn gradescope(metadata: &Node, nodes: &[Node], budget: &Budget) -> Result<Vec<Student>> {
    let text = match &metadata.kind {
        Kind::File(bytes) if bytes.size >> 20 < METADATA_MIB => decode(&bytes.read(budget)?),
        _ => return Err(past(METADATA_MIB, &format!("MiB for {GRADESCOPE_METADATA}"))),
    };
    let mut loader = AllText::default();
    Parser::new_from_str(&text).load(&mut loader, false).map_err(|error| {
        Trouble::Theirs(format!("{GRADESCOPE_METADATA} is damaged ({error}); export it again"))
    })?;
    let (all, mut students) = (loader.0.documents().first().unwrap_or(&Yaml::Null), Vec::new());
    for node in nodes.iter().filter(|node| node.opens()) {
        let about = &all[node.name.as_str()];
        // Ruby writes a space before the zone.
        let time = field(about, ":created_at").map(|it| it.replacen(' ', "T", 1).replace(' ', ""));
        let arrival = time.and_then(|it| it.parse().ok()).map_or(Arrival::Unknown, Arrival::At);
        let member = |person: &Yaml| {
            let id = field(person, ":sid").or(field(person, ":email")).unwrap_or(node.name.clone());
            let name = field(person, ":name").unwrap_or(id.clone());
            Student { arrival, ..Student::new(&id, &name, node.clone()) }
        };
        let submitters = about[":submitters"].as_vec().into_iter().flatten();
        let group: Vec<Student> = submitters.map(member).collect();
        let members: Vec<String> = group.iter().map(|student| student.name.clone()).collect();
        let notes = Vec::from_iter((group.len() > 1).then_some(Note::Group { members }));
        students.extend(group.is_empty().then(|| Student::named_after(node.clone())));
        students.extend(group.into_iter().map(|it| Student { notes: notes.clone(), ..it }));
    }
    Ok(students)
}

fn field(person: &Yaml, key: &str) -> Option<String> {
    person[key].as_str().filter(|text| !matches!(*text, "" | "~")).map(String::from)
}

/// Loads each YAML value as text. Ruby does not quote the id `0089`, which is not 89.
#[derive(Default)]
struct AllText(YamlLoader);

impl MarkedEventReceiver for AllText {
    fn on_event(&mut self, mut event: Event, at: Marker) {
        if let Event::Scalar(_, style, ..) = &mut event {
            *style = TScalarStyle::DoubleQuoted;
        }
        self.0.on_event(event, at);
    }
}
