//! Grades a class: what is stored and still holds is used again, and the rest is marked.
//! Every mark is written before any failure is explained.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use check::harness::{Cancel, in_parallel};
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use itertools::Itertools;
use marks::{Address, Confinement, Decisions, Digest, Grade, Policy, Record, StudentId};
use syllabus::{Course, Stage};

use crate::admit::{admit, unmarked};
use crate::gradebook::Gradebook;
use crate::hand::WorkCopy;
use crate::intake::Class;
use crate::marking::Marker;
use crate::report::FEEDBACK_TEXT;
use crate::similarity::Similarity;
use crate::terminal::{count, list, say};
use crate::{Plan, Results, Summary, policy_copy, publish};

/// A class to grade, and how.
pub struct Run<'a> {
    pub course: &'a Course,
    pub stages: &'a [&'a Stage],
    pub policy: &'a Policy,
    /// All but its list of students.
    pub plan: Plan,
    pub earlier: Option<Plan>,
    pub class: &'a Class,
    /// Of the input's path.
    pub input: Digest,
    pub gradebook: Option<&'a Gradebook>,
    pub results: &'a Results,
    pub decisions: Mutex<Decisions>,
    pub jobs: usize,
    pub explains: bool,
    pub cancel: Cancel,
}

/// A student's grade, and whether advice is still to be added to it.
type Outcome = (Grade, bool);

impl Run<'_> {
    /// Fills the results folder. Gives what was found, and what there is to say of the uploads.
    pub fn grade(&self) -> Result<(Summary, Vec<String>)> {
        let Self { course, stages, results, .. } = *self;
        let last = results.summary()?;
        let plan = Plan { students: self.roll(last.as_ref())?, ..self.plan.clone() };
        results.begin(&plan)?;
        policy_copy::keep(results, &self.policy.text)?;
        let similarity = &Similarity::begin(&results.folder, course, stages)?;
        let is_drawn = last.as_ref().is_some_and(|it| it.plan.assignment == plan.assignment);

        let stored = self.share_out("Reading", &plan.students, |_, id| {
            Ok(match self.open(id, true) {
                Ok((record, _)) if !self.holds(&record)? => Err(id.clone()),
                Ok((record, stored)) => {
                    Ok(self.publish(record, stored.filter(|_| is_drawn), similarity))
                }
                Err(error) => Ok(self.failed(id, None, &error)),
            })
        })?;
        let (mut outcomes, stale): (Vec<Outcome>, Vec<_>) = stored.into_iter().partition_result();
        let marker = (!stale.is_empty()).then(|| self.rehearse()).transpose()?;
        if let Some(marker) = &marker {
            outcomes.extend(self.share_out("Marking", &stale, |job, id| {
                let (mut record, _) = self.open(id, false)?;
                Ok(match marker.mark(job, &mut record) {
                    Ok(()) => self.publish(record, None, similarity),
                    Err(error) => self.failed(id, Some(record), &error),
                })
            })?);
        }
        say(&format!("Marked {}; {} unchanged.", count(stale.len()), outcomes.len() - stale.len()));

        outcomes.sort_by(|one, other| one.0.student.cmp(&other.0.student));
        let waiting = outcomes.iter().positions(|(_, waits)| *waits && self.explains).collect_vec();
        let grades: Vec<Grade> = outcomes.into_iter().map(|(grade, _)| grade).collect();
        let identical = similarity.finish(&grades, self.former(), self.gradebook)?;
        let ignored = last.filter(|_| self.is_alone()).map(|summary| summary.ignored);
        let ignored = ignored.unwrap_or_else(|| self.class.ignored().into());
        let mut summary = Summary { plan, grades, ignored, identical };
        let said = publish::class(results, &summary)?;
        if waiting.is_empty() {
            return Ok((summary, said));
        }

        let searches = &explain::Searches::default();
        let explained = marker.map_or_else(|| self.rehearse(), Ok).and_then(|marker| {
            self.share_out("Explaining", &waiting, |job, &at| {
                let record = results.record(&summary.grades[at].student)?;
                let mut record = record.context("the stored result is missing")?;
                let explained = marker.explain(job, &mut record, searches).ok();
                let grade = explained.map(|()| self.publish(record, None, similarity).0);
                Ok(grade.filter(|it| !it.stages.is_empty()).map(|grade| (at, grade)))
            })
        });
        let explained = explained.unwrap_or_default().into_iter().flatten().collect_vec();
        if explained.len() < waiting.len() {
            say("Explaining stopped early. Every mark is written; the same command adds the rest.");
        }
        explained.into_iter().for_each(|(at, grade)| summary.grades[at] = grade);
        publish::class(results, &summary).map(|said| (summary, said))
    }

    fn is_alone(&self) -> bool {
        self.class.students().len() == 1
    }

    /// Those whom the last run set out to grade.
    fn former(&self) -> &[StudentId] {
        self.earlier.as_ref().map_or(&[], |plan| &plan.students)
    }

    /// Those in the input, and everyone who was here before and whose folder still is.
    fn roll(&self, last: Option<&Summary>) -> Result<Vec<StudentId>> {
        let graded = last.into_iter().flat_map(|it| &it.grades).map(|it| &it.student);
        let mut students: BTreeSet<&StudentId> = self.former().iter().chain(graded).collect();
        students.retain(|id| self.results.student(id).exists());
        if let [student] = self.class.students()
            && self.class.is_nameless(student)
            && !students.is_empty()
        {
            let stored = self.results.record(&student.id)?.and_then(|mut it| it.history.seen.pop());
            ensure!(
                stored == Some(unmarked(student, self.class.read(student)?).digest()),
                "whose work is `{}`? Name it by the student's id, as in the first column of \
                 grades.csv: 101.zip, or a folder 101. Or give it a new --out",
                student.name
            );
        }
        students.extend(self.class.students().iter().map(|it| &it.id));
        if students.len() > self.class.students().len() {
            let kept = count(students.len() - self.class.students().len());
            let cure = "To drop one, delete their folder in students/.";
            say(&format!("Not in this input, and kept: {kept}. {cure}"));
        }
        let awaited = self.policy.awaited(|id| students.contains(id))?;
        if !awaited.is_empty() {
            say(&format!("An extension, and no submission yet: {}.", list(&awaited)));
        }
        students.retain(|id| self.plan.shard.is_none_or(|shard| shard.holds(id)));
        Ok(students.into_iter().cloned().collect())
    }

    /// The work that now counts, and the record that is stored.
    fn open(&self, id: &StudentId, is_told: bool) -> Result<(Record, Option<Record>)> {
        let stored = self.results.record(id)?;
        let Some(student) = self.class.student(id) else {
            let lost = "this input lacks their work, and none is stored; give the whole download";
            return Ok((stored.clone().context(lost)?, stored));
        };
        let mut given = unmarked(student, self.class.read(student)?);
        given.history.input = self.input.clone();
        let is_from_moodle = matches!(student.address, Some(Address::Moodle { .. }));
        if is_from_moodle && let Some(gradebook) = self.gradebook {
            given.history.arrival = gradebook.arrival(&given.grade);
        }
        // A new decision is about the work that the last run showed. The oldest results hold no
        // files, but their key tells whether these are the same.
        let earlier = self.earlier.as_ref().zip(given.sources().ok());
        let key = earlier.map(|(plan, sources)| plan.assignment.key(&sources));
        if let Some(shown) = stored.as_ref().filter(|it| Some(&it.key) != key.as_ref()) {
            self.import(shown)?;
        }
        let (record, said) = admit(self.course, given, stored.clone(), self.is_alone());
        said.iter().filter(|_| is_told).for_each(|said| say(said));
        Ok((record, stored))
    }

    /// Whether a record's marks are for its files. Where no files were kept, the marks stand.
    fn holds(&self, record: &Record) -> Result<bool> {
        let (assignment, who) = (&self.plan.assignment, &record.grade);
        let is_whole = assignment.stages.iter().all(|it| record.marks.contains_key(&it.id));
        if record.history.seen.is_empty() {
            ensure!(is_whole, "no files of {who} are stored to mark; give the whole download");
            return Ok(true);
        }
        Ok(is_whole && record.key == assignment.key(&record.sources()?))
    }

    fn decisions(&self) -> MutexGuard<'_, Decisions> {
        self.decisions.lock().expect("no job panics")
    }

    fn import(&self, record: &Record) -> Result<()> {
        let Self { results, plan, policy, .. } = self;
        publish::import(results, record, &plan.assignment, Some(policy), &mut self.decisions())
    }

    /// Grades a record and stores it, unless it is the one whose pages are `drawn`.
    fn publish(
        &self,
        mut record: Record,
        drawn: Option<Record>,
        similarity: &Similarity,
    ) -> Outcome {
        let folder = self.results.student(&record.grade.student);
        let mut store = || {
            self.import(&record)?;
            record.grade = record.graded(&self.plan.assignment, &self.decisions());
            if drawn.as_ref() != Some(&record) || !folder.join(FEEDBACK_TEXT).exists() {
                publish::student(self.results, &record, &self.plan.assignment)?;
            }
            WorkCopy::open(&folder, &record)?.renew()?;
            similarity.keep(&record)
        };
        match store() {
            Ok(()) => (record.grade, record.is_unexplained),
            Err(error) => self.failed(&record.grade.student, None, &error),
        }
    }

    /// The row of a student who has no marks. If their work is known, a person can give it a total.
    fn failed(&self, id: &StudentId, work: Option<Record>, error: &anyhow::Error) -> Outcome {
        let work = work.map(|it| Record { marks: Default::default(), ..it });
        let mut grade = match (work, self.class.student(id)) {
            (Some(work), _) if self.import(&work).is_ok() => {
                work.graded(&self.plan.assignment, &self.decisions())
            }
            (_, Some(student)) => student.blank(),
            (_, None) => Grade::blank(id.clone(), id.to_string(), None),
        };
        grade.concerns.insert(0, format!("{error:#}"));
        (grade, false)
    }

    /// Builds what marking needs, and sees that the reference gets full marks with it.
    fn rehearse(&self) -> Result<Marker> {
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        let spinner = spinner.with_message("Building the course's libraries");
        spinner.enable_steady_tick(Duration::from_millis(100));
        let mut marker = Marker::new(self.course, self.stages, self.plan.assignment.clone())?;
        marker.cancel = self.cancel.clone();
        drop(spinner);
        let cases = self.share_out("Trying the reference", &marker.topics(), |job, topic| {
            let cases = marker.rehearse(job, topic);
            cases.context("nobody was marked: the grader fails its own test of the reference")
        })?;
        marker.cases = cases.into_iter().flatten().collect();
        Ok(marker)
    }

    /// Does `work` on every item, several at a time, and tells it which job it is.
    fn share_out<T: Sync, R: Send>(
        &self,
        doing: &'static str,
        items: &[T],
        work: impl Fn(usize, &T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        let left = |state: &ProgressState, line: &mut dyn fmt::Write| {
            if state.pos() > 2 {
                _ = write!(line, ", {:#} left", HumanDuration(state.eta()));
            }
        };
        let style = ProgressStyle::with_template("{msg} {bar:36} {pos}/{len}{left}")?;
        let style = style.with_key("left", left);
        let bar = ProgressBar::new(items.len() as u64).with_style(style).with_message(doing);
        let bar = bar.with_finish(ProgressFinish::AndClear);
        bar.tick();
        // Two students' code, run as one user with no Landlock, could reach each other's files.
        let jobs =
            if self.plan.assignment.confinement == Confinement::OtherUser { 1 } else { self.jobs };
        let done = in_parallel(jobs, items, |job, item| {
            self.cancel.check()?;
            work(job, item).inspect(|_| bar.inc(1))
        });
        ensure!(self.cancel.check().is_ok(), "interrupted; the same command continues from here");
        done
    }
}
