//! Grades a class: what is stored and still holds is used again, and the rest is marked.

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;
use std::{fmt, thread};

use anyhow::{Context, Result, ensure};
use check::harness::Cancel;
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use syllabus::{Course, Stage, Topic};

use crate::intake::{Class, Student, Submission};
use crate::marking::{Marker, Marks, Roster, Scratch};
use crate::similarity::Similarity;
use crate::{
    Assignment, Confinement, Digest, Grade, Plan, Policy, Record, Results, Shard, Summary,
};

/// A class to grade, and how.
pub struct Run<'a> {
    pub course: &'a Course,
    pub stages: &'a [&'a Stage],
    pub class: &'a Class,
    pub results: &'a Results,
    /// With none, the policy kept in the results is used, if there is one.
    pub policy: Option<&'a Path>,
    pub confinement: Confinement,
    pub jobs: usize,
    pub shard: Option<Shard>,
    pub cancel: Cancel,
}

/// A run with its policy read and its assignment settled.
struct Grading<'a> {
    run: &'a Run<'a>,
    policy: Policy,
    assignment: Assignment,
    similarity: &'a Similarity,
}

impl Run<'_> {
    /// Fills the results folder. Gives what was found, and how many students were marked afresh.
    pub fn grade(&self) -> Result<(Summary, usize)> {
        let Self { course, stages, class, results, confinement, shard, .. } = *self;
        ensure!(course.has_solutions(), "this is a handout; grade from the full course");
        let file = self.policy.map(Path::to_owned).or_else(|| results.kept_policy());
        let policy = file.map(|file| Policy::read(&file, stages, class.students())).transpose()?;

        let earlier = results.plan()?;
        if let Some((theirs, ours)) = earlier.as_ref().and_then(|plan| plan.shard).zip(shard) {
            let folder = results.folder.display();
            ensure!(theirs == ours, "{folder} holds shard {theirs}; give each shard its own --out");
        }
        let text = policy.as_ref().map(|policy| policy.text.clone());
        let (policy, seed) = (policy.unwrap_or_default(), earlier.map(|it| it.assignment.seed));
        let assignment = Assignment::new(course, stages, &policy, confinement, seed)?;
        let ids = Digest::of(class.students().iter().map(|student| student.id.as_str()));
        let plan = Plan { assignment: assignment.clone(), class: ids, shard };
        results.begin(&plan, text.as_deref())?;

        let similarity = &Similarity::begin(&results.folder, course, stages)?;
        let (mut grades, marked) =
            Grading { run: self, policy, assignment, similarity }.grades()?;
        grades.sort_by(|one, other| one.student.cmp(&other.student));
        let identical = similarity.finish(&grades)?;
        let summary = Summary { plan, grades, ignored: class.ignored().into(), identical };
        results.finish(&summary)?;
        Ok((summary, marked))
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
        let queue = Mutex::new(items.iter());
        let next = || queue.lock().ok()?.next().filter(|_| self.cancel.check().is_ok());
        let job = |job| {
            let done = std::iter::from_fn(next).map(|item| work(job, item));
            done.inspect(|_| bar.inc(1)).collect::<Result<Vec<R>>>()
        };
        // Two students' code, run as one user with no Landlock, could reach each other's files.
        let jobs = if self.confinement == Confinement::OtherUser { 1 } else { self.jobs };
        let done: Result<Vec<_>> = thread::scope(|scope| {
            let jobs = 0..jobs.min(items.len());
            let threads: Vec<_> = jobs.map(|number| scope.spawn(move || job(number))).collect();
            threads.into_iter().map(|thread| thread.join().expect("jobs do not panic")).collect()
        });
        ensure!(self.cancel.check().is_ok(), "interrupted; the same command carries on from here");
        Ok(done?.into_iter().flatten().collect())
    }
}

impl Grading<'_> {
    fn grades(&self) -> Result<(Vec<Grade>, usize)> {
        let Run { course, stages, class, confinement, shard, ref cancel, .. } = *self.run;
        let is_ours = |student: &&Student| shard.is_none_or(|shard| shard.holds(&student.id));
        let students: Vec<&Student> = class.students().iter().filter(is_ours).collect();
        let stored = self.run.share_out("Reading", &students, |_, &student| {
            Ok((student, self.as_stored(student)?))
        })?;
        let stale: Vec<&Student> = stored
            .iter()
            .filter(|(_, grade)| grade.is_none())
            .map(|(student, _)| *student)
            .collect();
        let mut grades: Vec<Grade> = stored.into_iter().filter_map(|(_, grade)| grade).collect();
        if stale.is_empty() {
            return Ok((grades, 0));
        }

        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        let spinner = spinner.with_message("Building the course's libraries");
        spinner.enable_steady_tick(Duration::from_millis(100));
        let scratch = &Scratch::new(course, stages, confinement)?;
        drop(spinner);
        let marker = |job| -> Result<Marker> {
            Ok(Marker { assignment: &self.assignment, scratch, desk: scratch.desk(job)?, cancel })
        };
        let is_graded = |topic: &&Topic| stages.iter().any(|stage| stage.id.topic == topic.name);
        let topics: Vec<&Topic> = course.topics.iter().filter(is_graded).collect();
        let rosters = self.run.share_out("Trying the reference", &topics, |job, topic| {
            marker(job)?
                .rehearse(topic)
                .context("nobody was marked: the grader fails its own trial")
        })?;
        let roster: Roster = rosters.into_iter().flatten().collect();

        grades.extend(self.run.share_out("Marking", &stale, |job, student| {
            let grade = class.read(student).and_then(|submission| {
                let marks = marker(job)?.mark(&submission.sources, &roster)?;
                self.publish(student, submission, marks)
            });
            Ok(grade.unwrap_or_else(|error| Grade::unmarked(student, &error, &self.policy)))
        })?);
        Ok((grades, stale.len()))
    }

    /// A student's grade from stored marks, if nothing that they depend on has changed.
    fn as_stored(&self, student: &Student) -> Result<Option<Grade>> {
        let Some(record) = self.run.results.record(&student.id)? else { return Ok(None) };
        // Marking meets the same trouble with these files, and reports it.
        let Ok(submission) = self.run.class.read(student) else { return Ok(None) };
        let is_whole =
            self.assignment.stages.iter().all(|task| record.marks.contains_key(&task.id));
        let holds = is_whole && record.key == self.assignment.key(&submission.sources);
        holds.then(|| self.publish(student, submission, record.marks)).transpose()
    }

    fn publish(&self, student: &Student, submission: Submission, marks: Marks) -> Result<Grade> {
        self.similarity.keep(student, &submission)?;
        let Submission { sources, notes } = submission;
        let grade = Grade::new(student, &notes, &marks, &self.assignment, &self.policy);
        let record = Record { key: self.assignment.key(&sources), grade, notes, marks };
        self.run.results.add(&record, &self.assignment)?;
        Ok(record.grade)
    }
}
