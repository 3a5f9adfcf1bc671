//! Grades a class: what is stored and still holds is used again, and the rest is marked.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use check::harness::{Cancel, StageResults, in_parallel};
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use syllabus::{Course, Stage, Topic};

use crate::case::{Origin, Past};
use crate::cli::{list, say};
use crate::gradebook::Gradebook;
use crate::hand::WorkCopy;
use crate::intake::{Class, Student, StudentId};
use crate::marking::{Marker, Roster, Scratch};
use crate::similarity::Similarity;
use crate::{
    Assignment, Case, Confinement, Digest, Grade, Plan, Points, Policy, Record, Results, Shard,
    Summary,
};

/// A class to grade, and how.
pub struct Run<'a> {
    pub course: &'a Course,
    pub stages: &'a [&'a Stage],
    pub policy: &'a Policy,
    pub class: &'a Class,
    pub gradebook: Option<&'a Gradebook>,
    pub results: &'a Results,
    pub confinement: Confinement,
    pub jobs: usize,
    pub shard: Option<Shard>,
    pub reveal: bool,
    pub cancel: Cancel,
}

/// A run with its assignment settled.
struct Grading<'a> {
    run: &'a Run<'a>,
    assignment: &'a Assignment,
    /// That of the last run here.
    earlier: Option<&'a Assignment>,
    /// What the last run drew pages for, if it came to its end.
    drawn: &'a [Grade],
    roll: &'a Roll,
    similarity: &'a Similarity,
}

/// Who is graded.
struct Roll {
    /// In order.
    students: Vec<StudentId>,
    /// The input is one submission, which joins a class that is already here.
    is_addition: bool,
}

impl Run<'_> {
    /// Fills the results folder. Gives what was found, and how many students were marked afresh.
    pub fn grade(&self) -> Result<(Summary, usize)> {
        let Self { course, stages, policy, class, results, confinement, shard, reveal, .. } = *self;
        let (last_plan, last_summary) = (results.plan()?, results.summary()?);
        if let Some((theirs, ours)) = last_plan.as_ref().and_then(|plan| plan.shard).zip(shard) {
            let folder = results.folder.display();
            ensure!(theirs == ours, "{folder} holds shard {theirs}; give each shard its own --out");
        }
        let roll = &self.roll(match (&last_summary, &last_plan) {
            (Some(summary), _) => summary.grades.iter().map(|it| it.student.clone()).collect(),
            (None, plan) => plan.iter().flat_map(|plan| plan.students.clone()).collect(),
        })?;

        let earlier = last_plan.as_ref().map(|plan| &plan.assignment);
        let assignment =
            Assignment::new(course, stages, policy, confinement, earlier.map(|it| it.seed))?;
        let assignment = &Assignment { reveal, ..assignment };
        let ids = Digest::of(class.students().iter().map(|student| student.id.as_str()));
        let students = roll.students.clone();
        let plan = Plan { assignment: assignment.clone(), class: ids, shard, students };
        let has_policy = !policy.text.is_empty() || results.kept_policy().is_some();
        results.begin(&plan, has_policy.then_some(&policy.text))?;

        let similarity = &Similarity::begin(&results.folder, course, stages)?;
        let drawn = last_summary.as_ref().map_or(&[][..], |summary| &summary.grades);
        let grading = Grading { run: self, assignment, earlier, drawn, roll, similarity };
        let (mut grades, marked) = grading.grades()?;
        grades.sort_by(|one, other| one.student.cmp(&other.student));
        if policy.late_penalty > Points::ZERO && !grades.iter().any(|grade| grade.late) {
            say("The late penalty applies to nobody in this run. Only Canvas's file names tell \
                 lateness; otherwise put `late = true` under the student in the policy.");
        }
        let identical = similarity.finish(&grades, self.gradebook)?;
        let ignored = last_summary.filter(|_| roll.is_addition).map(|summary| summary.ignored);
        let ignored = ignored.unwrap_or_else(|| class.ignored().into());
        let summary = Summary { plan, grades, ignored, identical };
        results.finish(&summary)?;
        Ok((summary, marked))
    }

    /// Those in the input, and of the `earlier` class those who stay.
    fn roll(&self, earlier: Vec<StudentId>) -> Result<Roll> {
        let mut students: Vec<_> = self.class.students().iter().map(|it| it.id.clone()).collect();
        let absent: Vec<_> = earlier.into_iter().filter(|id| !students.contains(id)).collect();
        let is_addition = students.len() == 1 && !absent.is_empty();
        if is_addition {
            say(&format!(
                "Adding {} to the class in {}.",
                students[0],
                self.results.folder.display()
            ));
        }
        let was_added = |id: &StudentId| {
            let history = self.results.record(id).ok().flatten().and_then(|record| record.history);
            history.is_some_and(|history| history.origin == Origin::Added { instead_of: None })
        };
        let (kept, gone): (Vec<_>, Vec<_>) =
            absent.into_iter().partition(|id| is_addition || was_added(id));
        students.extend(kept);
        let awaited = self.policy.awaited(|id| students.contains(id))?;
        if !awaited.is_empty() {
            say(&format!("An extension, and no submission yet: {}.", list(&awaited)));
        }
        if !gone.is_empty() {
            say(&format!(
                "No longer graded, as this input lacks them: {}. To add to a class, give one \
                 submission at a time.",
                list(&gone)
            ));
        }
        students.retain(|id| self.shard.is_none_or(|shard| shard.holds(id)));
        students.sort();
        Ok(Roll { students, is_addition })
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
        let jobs = if self.confinement == Confinement::OtherUser { 1 } else { self.jobs };
        let done = in_parallel(jobs, items, |job, item| {
            self.cancel.check()?;
            work(job, item).inspect(|_| bar.inc(1))
        });
        ensure!(self.cancel.check().is_ok(), "interrupted; the same command carries on from here");
        done
    }
}

impl Grading<'_> {
    fn grades(&self) -> Result<(Vec<Grade>, usize)> {
        let Run { course, stages, confinement, ref cancel, .. } = *self.run;
        let students = &self.roll.students;
        let stored = self
            .run
            .share_out("Reading", students, |_, id| Ok((id.clone(), self.as_stored(id)?)))?;
        let stale = stored.iter().filter(|(_, grade)| grade.is_none());
        let stale: Vec<StudentId> = stale.map(|(id, _)| id.clone()).collect();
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
            Ok(Marker { assignment: self.assignment, scratch, desk: scratch.desk(job)?, cancel })
        };
        let is_graded = |topic: &&Topic| stages.iter().any(|stage| stage.id.topic == topic.name);
        let topics: Vec<&Topic> = course.topics.iter().filter(is_graded).collect();
        let rosters = self.run.share_out("Trying the reference", &topics, |job, topic| {
            marker(job)?
                .rehearse(topic)
                .context("nobody was marked: the grader fails its own trial")
        })?;
        let roster: Roster = rosters.into_iter().flatten().collect();

        grades.extend(self.run.share_out("Marking", &stale, |job, id| {
            let (case, copy) = match self.open(id, self.run.results.record(id)?.as_ref()) {
                Ok(opened) => opened,
                Err(error) => return Ok(self.unmarked(id, None, &error)),
            };
            let marks = marker(job).and_then(|it| it.mark(&case.submission.sources, &roster));
            let grade = marks.and_then(|marks| self.publish(&case, &copy, marks, None));
            Ok(grade.unwrap_or_else(|error| self.unmarked(id, Some(&case), &error)))
        })?);
        Ok((grades, stale.len()))
    }

    /// A student's grade, unless they must be marked for it.
    fn as_stored(&self, id: &StudentId) -> Result<Option<Grade>> {
        let Some(record) = self.run.results.record(id)? else { return Ok(None) };
        let is_whole = self.assignment.stages.iter().all(|it| record.marks.contains_key(&it.id));
        // The first release kept no files to mark again, so its marks stand.
        if record.history.is_none() && self.given(id).is_none() {
            ensure!(is_whole, "no files of {id} are stored to mark; give the whole download");
            let grade = Grade::new(
                &Case::stored(&record)?,
                &record.marks,
                self.assignment,
                self.run.policy,
            );
            let record = Record { grade, ..record };
            return self.run.results.add(&record, self.assignment).map(|()| Some(record.grade));
        }
        let (case, copy) = match self.open(id, Some(&record)) {
            Ok(opened) => opened,
            Err(error) => return Ok(Some(self.unmarked(id, None, &error))),
        };
        let holds = is_whole && record.key == self.assignment.key(&case.submission.sources);
        holds.then(|| self.publish(&case, &copy, record.marks.clone(), Some(&record))).transpose()
    }

    fn given(&self, id: &StudentId) -> Option<&Student> {
        self.run.class.students().iter().find(|student| student.id == *id)
    }

    fn open(&self, id: &StudentId, stored: Option<&Record>) -> Result<(Case, WorkCopy)> {
        let Run { class, results, policy, .. } = self.run;
        let read = |student: &Student| anyhow::Ok(Case::new(student.clone(), class.read(student)?));
        let given = self.given(id).map(read).transpose()?;
        let mut case = Case::choose(given, stored, self.roll.is_addition)?;
        let copy = WorkCopy::open(&results.student(id), &case.submission.sources)?;
        case.hand_marks = copy.marks(self.assignment)?;
        let past = stored.map(|record| Past { record, assignment: self.earlier });
        case.review(&policy.about(id), past, copy.is_outdated());
        Ok((case, copy))
    }

    fn unmarked(&self, id: &StudentId, case: Option<&Case>, error: &anyhow::Error) -> Grade {
        let unknown = Student::known_as(id.clone(), id.to_string());
        let student = case.map(|case| &case.student).or(self.given(id)).unwrap_or(&unknown);
        Grade::unmarked(student, case, error, self.assignment, self.run.policy)
    }

    fn publish(
        &self,
        case: &Case,
        copy: &WorkCopy,
        marks: StageResults,
        stored: Option<&Record>,
    ) -> Result<Grade> {
        let Case { student, submission, .. } = case;
        let record = Record::new(case, marks, self.assignment, self.run.policy);
        let is_drawn = self.earlier == Some(self.assignment) && self.drawn.contains(&record.grade);
        if !(is_drawn && stored == Some(&record) && self.run.results.has_pages(&student.id)) {
            self.run.results.add(&record, self.assignment)?;
        }
        // Only now that the record calls for review may a marked copy be moved.
        copy.renew()?;
        self.similarity.keep(student, submission)?;
        Ok(record.grade)
    }
}
