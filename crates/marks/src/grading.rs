//! Works a grade out.

use check::diagnosis::{DOES_NOT_COMPILE, NOT_WRITTEN};
use check::harness::{Miss, StageResult, Work};
use itertools::Itertools;

use crate::{
    Arrival, Assignment, Change, Decision, Decisions, Grade, HandMark, Note, Points, Progress,
    Record, Ruling, StageGrade, Standing, Symptom, Task,
};

/// The lines that stand around each body in the reference, and in no starter.
const MARKERS: [&str; 2] = ["// BEGIN SOLUTION", "// END SOLUTION"];

/// Finds the first decision of a kind, and gives a value from it.
macro_rules! find {
    ($decisions:expr, $ruling:pat => $value:expr) => {
        $decisions.iter().find_map(|it| if let $ruling = &it.ruling { Some($value) } else { None })
    };
}

impl Record {
    /// With no marks, there is a grade only if a person has set the total.
    pub fn graded(&self, assignment: &Assignment, decisions: &Decisions) -> Grade {
        let Grade { student, name, address, .. } = self.grade.clone();
        let (own, rubric) = (&decisions.about(Some(&student)), &decisions.about(None));
        let mut grade =
            Grade { decided: decisions.stamp(&student), ..Grade::blank(student, name, address) };
        let (hand_marks, lapsed) = self.hand_marks(own, rubric);
        let set_total = find!(own, Ruling::Total { points } => *points);
        let stage =
            |task: &Task| Some(stage(self, task, self.marks.get(&task.id)?, &hand_marks, own));
        let stages: Option<Vec<StageGrade>> = assignment.stages.iter().map(stage).collect();
        if stages.is_none() && set_total.is_none() {
            return grade;
        }
        (grade.stages, grade.overridden) = (stages.unwrap_or_default(), set_total.is_some());
        grade.reason = find!(own, Ruling::Reason { text } => text.clone()).unwrap_or_default();

        let stated =
            find!(own, Ruling::Late { days } => days.map_or(Arrival::Late, Arrival::days_late));
        let extension = find!(own, Ruling::Extension { days } => *days).unwrap_or(0);
        let told = self.history.arrival.against(assignment.due, 0);
        let arrival = stated.filter(|it| *it != Arrival::Late || told.days().is_none());
        let arrival = arrival.unwrap_or(told).against(assignment.due, extension);
        grade.days_late = arrival.days();
        grade.late = arrival == Arrival::Late || grade.days_late.is_some();
        let penalty = assignment.late_penalty.filter(|_| set_total.is_none()).unwrap_or_default();
        let penalty = penalty.of(arrival, extension > 0, assignment.max());
        let earned: Points = grade.stages.iter().map(|stage| stage.points).sum();
        grade.late_penalty = penalty.unwrap_or_default().min(earned);
        grade.total = Some(set_total.unwrap_or(earned.less(grade.late_penalty)));

        // A review settles doubts about the work. It answers no question that needs a number.
        let mut open = Vec::from_iter(penalty.err().map(String::from));
        open.extend(disagreements(own, rubric));
        let allows_extra = own.iter().any(|it| it.ruling == Ruling::ExtraCredit);
        open.extend(excess(&grade, assignment).filter(|_| !allows_extra));
        let digest = if own.is_empty() { String::new() } else { self.digest().short() };
        let is_reviewed = own.iter().any(|it| it.ruling == Ruling::Reviewed && it.digest == digest);
        let is_outdated = |it: &&&Decision| match it.ruling {
            Ruling::Total { .. } => it.digest != digest,
            Ruling::Stage { .. } => {
                it.place.parse().is_ok_and(|id| it.digest != self.stage_digest(&id))
            }
            _ => false,
        };
        let outdated = own.iter().filter(is_outdated).map(|it| (it, "It still applies"));
        let changed = outdated.chain(lapsed.iter().map(|it| (it, "It no longer counts")));
        open.extend(changed.filter(|_| !is_reviewed).map(|(decision, effect)| {
            format!("The work has changed since this was decided: {decision}. {effect}. Look at the new work.")
        }));
        let changed = "The work has changed since you decided on it. Look at the new work.";
        open.extend((self.history.is_in_question && !is_reviewed).then(|| changed.into()));
        let doubts = self.doubts();
        let is_settled = open.is_empty() && (doubts.is_empty() || is_reviewed || grade.overridden);
        grade.status = if is_settled { Standing::Graded } else { Standing::Review };
        grade.concerns = [open, doubts].concat();
        grade
    }

    /// The comments and items that stand, and those whose function has changed.
    fn hand_marks<'a>(
        &self,
        own: &[&'a Decision],
        rubric: &[&Decision],
    ) -> (Vec<HandMark>, Vec<&'a Decision>) {
        let (mut marks, mut lapsed) = (Vec::new(), Vec::new());
        for decision in own {
            let said = match &decision.ruling {
                Ruling::Comment { line, points, text } => Some((*line, points, text)),
                Ruling::Item { name: wanted } => rubric.iter().find_map(|it| match &it.ruling {
                    Ruling::Rubric { name, points, text } if name == wanted => {
                        Some((0, points, text))
                    }
                    _ => None,
                }),
                _ => None,
            };
            let Some((line, &Change { given, taken }, text)) = said else { continue };
            let parts = self.parts(&decision.place);
            let Some(part) = parts.into_iter().find(|it| it.digest == decision.digest) else {
                lapsed.push(*decision);
                continue;
            };
            let line = (part.lines.start() + line).min(*part.lines.end());
            let mark = HandMark { file: part.file, line, given, taken, text: text.clone() };
            // Two markers who say the same have said it once.
            marks.extend((!marks.contains(&mark)).then_some(mark));
        }
        marks.sort_by_key(|mark| mark.line);
        (marks, lapsed)
    }

    /// What a person should look at in the work itself.
    fn doubts(&self) -> Vec<String> {
        let unclear = self.notes.iter().filter(|note| note.needs_review());
        let mut doubts: Vec<String> = unclear.map(Note::to_string).collect();
        let mut doubt = |text: &str| doubts.push(text.into());
        if self.notes.iter().any(Note::needs_review) {
            let zip = "the zip that `cargo course submit` writes";
            doubt(&format!("Open what was handed in, or ask the student for {zip}."));
        } else if !self.marks.values().any(StageResult::is_attempted) {
            doubt("No graded stage is begun. Ask whether the right files were handed in.");
        }
        if self.history.arrival == Arrival::Draft {
            doubt("This is a draft that was never submitted. Decide whether it counts.");
        }
        for (path, _) in self.files.iter().filter(|(_, text)| text.lines().any(is_marker)) {
            let step = "See whether it was pasted.";
            doubt(&format!("{path} has the reference's SOLUTION lines. {step}"));
        }
        for said in self.marks.values().flat_map(|stage| &stage.doubts) {
            doubt(&format!("{said} Read that code."));
        }
        for (id, stage) in self.marks.iter().filter(|(_, stage)| !stage.is_complete()) {
            if stage.recursion_unseen {
                doubt(&format!("No recursion was seen in {id}. See whether it is a loop."));
            }
            if stage.checks.iter().all(|mark| mark.verdict.is_pass() != mark.check.is_hidden()) {
                let step = "See whether it is a table of answers.";
                doubt(&format!("{id} passes every visible check and no hidden one. {step}"));
            }
        }
        doubts
    }
}

fn stage(
    record: &Record,
    task: &Task,
    marks: &StageResult,
    hand_marks: &[HandMark],
    own: &[&Decision],
) -> StageGrade {
    let progress = match marks.passed() {
        _ if !marks.is_attempted() => Progress::NotStarted,
        _ if marks.is_complete() => Progress::Passed,
        0 => Progress::Failed,
        _ => Progress::Partial,
    };
    let is_broken = matches!(marks.work, Work::DoesNotCompile(_)) && !marks.is_complete();
    let mistake =
        if is_broken { Some(&DOES_NOT_COMPILE) } else { marks.first_miss().map(Miss::diagnosis) };
    let misses = marks.checks.iter().filter_map(|mark| mark.verdict.miss());
    let firsts = misses.filter(|it| *it.diagnosis() != NOT_WRITTEN).unique_by(|it| &it.function);
    let symptoms = firsts.map(|miss| symptom(miss, record.part(&task.id, &miss.function).digest));

    let id = task.id.to_string();
    let here: Vec<_> = own.iter().filter(|it| it.place == id).collect();
    let set = find!(here, Ruling::Stage { points } => *points);
    let is_own =
        |mark: &&HandMark| mark.file.strip_prefix(&id).is_some_and(|it| it.starts_with(['.', '/']));
    let hand_marks: Vec<HandMark> = hand_marks.iter().filter(is_own).cloned().collect();
    let given =
        hand_marks.iter().map(|mark| mark.given).chain([set.unwrap_or(task.earned_by(marks))]);
    StageGrade {
        points: given.sum::<Points>().less(hand_marks.iter().map(|mark| mark.taken).sum()),
        overridden: set.is_some(),
        set,
        progress,
        mistake: mistake.map(|it| it.name.to_string()),
        symptoms: symptoms.collect(),
        hand_marks,
        fix: marks.fix.clone().filter(|_| set.is_none() && !marks.is_complete()),
    }
}

fn symptom(Miss { function, failure, .. }: &Miss, digest: String) -> Symptom {
    // Two students who panic in the same way seldom do so on the same line.
    let place = failure.place.as_ref().map_or(String::new(), |place| format!(" at {place}"));
    let got = if failure.got.is_empty() { &*failure.diagnosis.name } else { &failure.got };
    let short = |text: &str| text.chars().take(200).collect();
    let (input, result) = (short(&failure.input), short(&got.replace(&place, "")));
    Symptom { function: function.clone(), input, result, digest }
}

fn disagreements(own: &[&Decision], rubric: &[&Decision]) -> Vec<String> {
    let is_applied = |item: &&&Decision| {
        let Ruling::Rubric { name, .. } = &item.ruling else { return false };
        own.iter().any(|it| it.ruling == Ruling::Item { name: name.clone() })
    };
    let all: Vec<_> = own.iter().chain(rubric.iter().filter(is_applied)).collect();
    let pairs = (0..all.len()).flat_map(|at| all[..at].iter().zip(std::iter::repeat(all[at])));
    let clashes = pairs.filter(|(one, other)| one.is_rival_of(other) && one.ruling != other.ruling);
    let said = |(one, other)| format!("Two decisions disagree. {one}; {other}. Undo one of them.");
    clashes.map(said).collect()
}

fn excess(grade: &Grade, assignment: &Assignment) -> Option<String> {
    let stages = assignment.stages.iter().zip(&grade.stages).filter(|_| !grade.overridden);
    let stages = stages.map(|(task, stage)| (task.id.to_string(), stage.points, task.max));
    let total = grade.total.map(|total| ("The total".into(), total, assignment.max()));
    let (what, points, max) = stages.chain(total).find(|(_, points, max)| points > max)?;
    let step = "If that is meant, allow it on the marking page, or by `extra_credit = true`.";
    Some(format!("{what} is {points} out of {max}. {step}"))
}

fn is_marker(line: &str) -> bool {
    MARKERS.contains(&line.trim())
}

/// A reference as a student might have written it.
pub fn without_markers(text: &str) -> String {
    let is_code = |line: &&str| !is_marker(line) && !line.starts_with(syllabus::stub::DIRECTIVE);
    text.split_inclusive('\n').filter(is_code).collect()
}
