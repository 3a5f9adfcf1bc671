//! Turns a form into decisions.

use anyhow::{Context, Result, ensure};
use marks::{Change, Decision, Grade, Part, Points, Record, Ruling};
use syllabus::StageId;

use super::state::Desk;

/// The fields of a form or of an address. A name may come more than once.
#[derive(serde::Deserialize)]
#[serde(transparent)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |field| field.0 == name).map(|field| field.1.trim())
    }

    pub fn get<'a>(&'a self, name: &'a str) -> &'a str {
        self.all(name).next().unwrap_or_default()
    }

    fn words(&self, name: &str) -> Result<String> {
        ensure!(!self.get(name).is_empty(), "the {name} is empty; write something there");
        Ok(self.get(name).into())
    }

    fn change(&self) -> Result<Change> {
        let text = self.get("points").replace('−', "-").replace(',', ".");
        let is_signed = text.starts_with(['+', '-']) || text.trim_matches('0').is_empty();
        let number = if text.is_empty() { Some(0.0) } else { text.parse::<f64>().ok() };
        let change = number.filter(|_| is_signed).and_then(|it| it.try_into().ok());
        change.context("write the points with their sign: -2 or +0.5")
    }

    fn number<T: std::str::FromStr>(&self) -> Result<T> {
        self.get("number").replace(',', ".").parse().ok().context("write a number, 0 or more")
    }

    fn points(&self) -> Result<Points> {
        Points::try_from(self.number::<f64>()?).map_err(anyhow::Error::msg)
    }
}

/// Does what a form asks. It is on the disk when this returns.
pub fn act(desk: &mut Desk, form: &Fields) -> Result<()> {
    let mut made = match form.get("do") {
        "undo" => {
            let is_named = |it: &&Decision| form.all("id").any(|id| id == it.id || id == it.act);
            desk.decisions.standing().filter(is_named).map(Decision::undoing).collect()
        }
        "rubric" => {
            let (name, points, text) = (form.words("name")?, form.change()?, form.words("text")?);
            vec![Decision::new(None, Ruling::Rubric { name, points, text })]
        }
        "all-on-time" => {
            let on_time =
                |it: &Grade| Decision::new(Some(&it.student), Ruling::Late { days: Some(0) });
            desk.students().filter(|grade| grade.is_lateness_asked()).map(on_time).collect()
        }
        kind => about_work(desk, &desk.record(form.get("student"))?, kind, form)?,
    };
    // A new decision replaces only what its marker could see. With any other, it disagrees.
    let seen: Vec<&str> = form.get("seen").split(' ').collect();
    let seen = Vec::from_iter(desk.decisions.standing().filter(|it| seen.contains(&&*it.id)));
    let replaces = |it: &&mut Decision| !matches!(it.ruling, Ruling::Comment { .. } | Ruling::Undo);
    for decision in made.iter_mut().filter(replaces) {
        let rivals = seen.iter().filter(|it| it.is_rival_of(decision));
        decision.replaces = rivals.map(|it| it.id.clone()).collect();
    }
    desk.decisions.add(&desk.marker, made)
}

fn about_work(desk: &Desk, record: &Record, kind: &str, form: &Fields) -> Result<Vec<Decision>> {
    let is_current = form.get("work") == record.digest().short();
    ensure!(is_current, "this work has changed; load its page again");
    let id: StageId = form.get("stage").parse().map_err(anyhow::Error::msg)?;
    let function = record.part(&id, form.get("function"));
    let whole = |ruling| record.decide(None, ruling);
    let decision = match kind {
        "comment" => {
            let (file, line) = form.get("line").rsplit_once(':').context("choose a line first")?;
            record.comment(file, line.parse()?, form.change()?, &form.words("text")?)
        }
        "stage" => record.decide(Some(&id), Ruling::Stage { points: form.points()? }),
        "total" => whole(Ruling::Total { points: form.points()? }),
        "late" => whole(Ruling::Late { days: Some(form.number()?) }),
        "extension" => whole(Ruling::Extension { days: form.number()? }),
        "reviewed" => whole(Ruling::Reviewed),
        "extra-credit" => whole(Ruling::ExtraCredit),
        _ => {
            let name = kind.strip_prefix("item ").context("there is no such act")?.into();
            record.about(function.clone(), Ruling::Item { name })
        }
    };

    // In the code of the others in a group, a comment stands at the top of the function.
    let ruling = match decision.ruling.clone() {
        Ruling::Comment { points, text, .. } => Ruling::Comment { line: 0, points, text },
        ruling => ruling,
    };
    let (mut all, groups) = (vec![decision], desk.summary.groups());
    let members =
        groups.iter().filter(|group| group.task.id == id).flat_map(|group| &group.members);
    let chosen: Vec<&str> = form.all("member").filter(|_| form.get("group") == "on").collect();
    for (grade, symptom) in members.filter(|it| it.1.function == form.get("function")) {
        if chosen.contains(&grade.student.as_str()) {
            let part = Part { digest: symptom.digest.clone(), ..function.clone() };
            let student = Some(grade.student.clone());
            all.push(Decision { student, ..record.about(part, ruling.clone()) });
        }
    }
    Ok(all)
}
