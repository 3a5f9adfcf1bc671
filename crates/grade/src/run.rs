//! Grades a class: what is stored and still holds is used again, and the rest is marked.
//! Every mark is written before any failure is explained.

use std::cell::OnceCell;
use std::fmt;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use check::harness::{Cancel, in_parallel};
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use marks::{Address, Assignment, Confinement, Decisions, Grade, Policy, Record, StudentId};
use syllabus::{Course, Stage, Topic};

use crate::admit::{Source, admit, unmarked};
use crate::gradebook::Gradebook;
use crate::hand::WorkCopy;
use crate::intake::Class;
use crate::marking::{Cases, Marker, Scratch};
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
    pub source: Source,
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
        let (last, plan) =
            (results.summary()?, Plan { students: self.roll()?, ..self.plan.clone() });
        results.begin(&plan)?;
        policy_copy::keep(results, &self.policy.text)?;
        let similarity = &Similarity::begin(&results.folder, course, stages)?;
        let is_drawn = last.as_ref().is_some_and(|it| it.plan.assignment == plan.assignment);

        let stored = self.share_out("Reading", &plan.students, |_, id| {
            Ok(match self.open(id, true) {
                Ok((record, _)) if !self.holds(&record)? => None,
                Ok((record, stored)) => {
                    Some(self.publish(record, stored.filter(|_| is_drawn), similarity))
                }
                Err(error) => Some(self.failed(id, None, &error)),
            })
        })?;
        let stale = plan.students.iter().zip(&stored).filter(|(_, outcome)| outcome.is_none());
        let stale: Vec<&StudentId> = stale.map(|(id, _)| id).collect();
        let mut outcomes: Vec<Outcome> = stored.iter().flatten().cloned().collect();
        let bench = OnceCell::new();
        let bench = || -> Result<&(Scratch, Cases)> {
            if bench.get().is_none() {
                _ = bench.set(self.rehearse()?);
            }
            bench.get().context("it was just set")
        };
        if !stale.is_empty() {
            let (scratch, cases) = bench()?;
            outcomes.extend(self.share_out("Marking", &stale, |job, id| {
                let (mut record, _) = self.open(id, false)?;
                let sources = record.sources()?;
                Ok(match self.marker(scratch, job).and_then(|it| it.mark(&sources, cases)) {
                    Ok(marks) => {
                        (record.key, record.marks) = (plan.assignment.key(&sources), marks);
                        record.is_unexplained = Marker::has_more_to_say(&record);
                        self.publish(record, None, similarity)
                    }
                    Err(error) => self.failed(id, Some(record), &error),
                })
            })?);
        }
        say(&format!("Marked {}; {} unchanged.", count(stale.len()), outcomes.len() - stale.len()));

        outcomes.sort_by(|one, other| one.0.student.cmp(&other.0.student));
        let waiting =
            Vec::from_iter((0..outcomes.len()).filter(|&at| outcomes[at].1 && self.explains));
        let grades: Vec<Grade> = outcomes.into_iter().map(|(grade, _)| grade).collect();
        let identical = similarity.finish(
            &grades,
            self.earlier.as_ref().map_or(&[], |it| &it.students),
            self.gradebook,
        )?;
        let ignored = last.filter(|_| self.source.is_alone).map(|summary| summary.ignored);
        let ignored = ignored.unwrap_or_else(|| self.class.ignored().into());
        let mut summary = Summary { plan, grades, ignored, identical };
        let said = publish::class(results, &summary)?;
        if waiting.is_empty() {
            return Ok((summary, said));
        }

        let searches = &explain::Searches::default();
        let explained = bench().and_then(|(scratch, cases)| {
            self.share_out("Explaining", &waiting, |job, &at| {
                let mut record =
                    results.record(&summary.grades[at].student)?.context("it has gone")?;
                let explained = self
                    .marker(scratch, job)
                    .and_then(|it| it.explain(&mut record, cases, searches));
                Ok(explained.ok().map(|()| self.publish(record, None, similarity).0))
            })
        });
        let explained = waiting.iter().zip(explained.unwrap_or_default());
        let explained: Vec<_> = explained
            .filter_map(|(&at, grade)| Some((at, grade.filter(|it| !it.stages.is_empty())?)))
            .collect();
        if explained.len() < waiting.len() {
            say(
                "Explaining was cut short. Every mark is written, and the same command adds the rest.",
            );
        }
        explained.into_iter().for_each(|(at, grade)| summary.grades[at] = grade);
        publish::class(results, &summary).map(|said| (summary, said))
    }

    /// Those in the input, and everyone who was here before and whose folder still is.
    fn roll(&self) -> Result<Vec<StudentId>> {
        let mut earlier = self.earlier.as_ref().map_or(Vec::new(), |plan| plan.students.clone());
        earlier.extend(
            self.results.summary()?.into_iter().flat_map(|it| it.grades).map(|it| it.student),
        );
        earlier.retain(|id| self.results.student(id).exists());
        if let [student] = self.class.students()
            && self.class.is_nameless(student)
            && !earlier.is_empty()
        {
            let stored = self.results.record(&student.id)?.and_then(|mut it| it.history.seen.pop());
            if stored != Some(unmarked(student, self.class.read(student)?).digest()) {
                bail!(
                    "whose work is `{}`? Name it by the student's id, as in the first column of \
                     grades.csv: 101.zip, or a folder 101. Or give it a new --out",
                    student.name
                );
            }
        }
        let mut students: Vec<_> = self.class.students().iter().map(|it| it.id.clone()).collect();
        earlier.sort();
        earlier.dedup();
        earlier.retain(|id| !students.contains(id));
        if !earlier.is_empty() {
            say(&format!(
                "Not in this input, and kept: {}. To drop one, delete their folder in students/.",
                count(earlier.len())
            ));
        }
        students.append(&mut earlier);
        let awaited = self.policy.awaited(|id| students.contains(id))?;
        if !awaited.is_empty() {
            say(&format!("An extension, and no submission yet: {}.", list(&awaited)));
        }
        students.retain(|id| self.plan.shard.is_none_or(|shard| shard.holds(id)));
        students.sort();
        Ok(students)
    }

    /// The work that now counts, and the record that is stored.
    fn open(&self, id: &StudentId, is_told: bool) -> Result<(Record, Option<Record>)> {
        let stored = self.results.record(id)?;
        let Some(student) = self.class.students().iter().find(|student| student.id == *id) else {
            let lost = "this input lacks their work, and none is stored; give the whole download";
            return Ok((stored.clone().context(lost)?, stored));
        };
        let mut given = unmarked(student, self.class.read(student)?);
        if let (Some(gradebook), Some(Address::Moodle { .. })) = (self.gradebook, &student.address)
        {
            given.history.arrival = gradebook.arrival(&given.grade);
        }
        // A new decision is about the work that the last run showed. The oldest results hold no
        // files, but their key tells whether these are the same.
        let key = self
            .earlier
            .as_ref()
            .zip(given.sources().ok())
            .map(|(plan, it)| plan.assignment.key(&it));
        if let Some(shown) = stored.as_ref().filter(|it| Some(&it.key) != key.as_ref()) {
            self.import(shown)?;
        }
        let (record, said) = admit(self.course, given, stored.clone(), &self.source);
        said.iter().filter(|_| is_told).for_each(|said| say(said));
        Ok((record, stored))
    }

    /// Whether a record's marks are for its files. Where no files were kept, the marks stand.
    fn holds(&self, record: &Record) -> Result<bool> {
        let assignment = &self.plan.assignment;
        let is_whole = assignment.stages.iter().all(|it| record.marks.contains_key(&it.id));
        if record.history.seen.is_empty() {
            ensure!(
                is_whole,
                "no files of {} are stored to mark; give the whole download",
                record.grade
            );
            return Ok(true);
        }
        Ok(is_whole && record.key == assignment.key(&record.sources()?))
    }

    fn decisions(&self) -> MutexGuard<'_, Decisions> {
        self.decisions.lock().expect("no job panics")
    }

    fn import(&self, record: &Record) -> Result<()> {
        publish::import(
            self.results,
            record,
            &self.plan.assignment,
            Some(self.policy),
            &mut self.decisions(),
        )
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
            if drawn.as_ref() != Some(&record)
                || !folder.join(crate::report::FEEDBACK_TEXT).exists()
            {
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
        let given = self.class.students().iter().find(|student| student.id == *id);
        let (name, address) =
            given.map_or((id.to_string(), None), |it| (it.name.clone(), it.address.clone()));
        let work = work
            .map(|it| Record { marks: Default::default(), ..it })
            .filter(|it| self.import(it).is_ok());
        let grade = work.map(|it| it.graded(&self.plan.assignment, &self.decisions()));
        let mut grade = grade.unwrap_or(Grade::blank(id.clone(), name, address));
        grade.concerns.insert(0, format!("{error:#}"));
        (grade, false)
    }

    /// Builds what marking needs, and sees that the reference gets full marks with it.
    fn rehearse(&self) -> Result<(Scratch, Cases)> {
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        let spinner = spinner.with_message("Building the course's libraries");
        spinner.enable_steady_tick(Duration::from_millis(100));
        let scratch = Scratch::new(self.course, self.stages, self.plan.assignment.confinement)?;
        drop(spinner);
        let is_graded =
            |topic: &&Topic| self.stages.iter().any(|stage| stage.id.topic == topic.name);
        let topics: Vec<&Topic> = self.course.topics.iter().filter(is_graded).collect();
        let cases = self.share_out("Trying the reference", &topics, |job, topic| {
            let cases = self.marker(&scratch, job)?.rehearse(topic);
            cases.context("nobody was marked: the grader fails its own trial")
        })?;
        Ok((scratch, cases.into_iter().flatten().collect()))
    }

    fn marker<'s>(&'s self, scratch: &'s Scratch, job: usize) -> Result<Marker<'s>> {
        let assignment: &Assignment = &self.plan.assignment;
        Ok(Marker { assignment, scratch, desk: scratch.desk(job)?, cancel: &self.cancel })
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
        ensure!(self.cancel.check().is_ok(), "interrupted; the same command carries on from here");
        done
    }
}
