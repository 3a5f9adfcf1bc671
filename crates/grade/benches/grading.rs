//! Times `cargo grade` beside the loop that an instructor would otherwise write.
//!
//! ```text
//! cargo bench -p grade --profile dev --bench grading -- --help
//! ```
//!
//! `--profile dev` measures the program that the `cargo grade` alias runs. It needs Linux.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use check::Rng;
use clap::{Parser, ValueEnum};
use syllabus::catalogue::{self, Expected};
use syllabus::{Choice, Course, Sources, Stage};
use tempfile::TempDir;
use verdict::Toolchain;
use walkdir::WalkDir;

#[derive(Parser)]
struct Options {
    /// What to measure (repeatable) [default: all]
    #[arg(long = "part", value_name = "PART")]
    parts: Vec<Part>,
    /// The size of the class in `peers`
    #[arg(long, default_value = "30")]
    students: NonZero<usize>,
    /// The size of the class in `rerun` and `scale`
    #[arg(long, default_value = "300")]
    large: NonZero<usize>,
    /// Students at a time, on both sides [default: one a core]
    #[arg(long)]
    jobs: Option<NonZero<usize>>,
    #[command(flatten)]
    choice: Choice,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Confined grading, beside a cold and a warm `cargo test` a student
    Peers,
    /// A large class in which nothing has changed
    Rerun,
    /// A large class beside a tenth of it
    Scale,
}

struct Bench<'a> {
    course: &'a Course,
    stages: &'a [&'a Stage],
    jobs: usize,
    folder: TempDir,
}

/// Seconds by the clock, and of processor time.
#[derive(Clone, Copy)]
struct Cost {
    wall: f64,
    cpu: f64,
}

fn main() -> Result<()> {
    let Options { parts, students, large, jobs, choice, bench } = Options::parse();
    if !bench {
        return Ok(());
    }
    let course = &Course::find(None)?;
    let jobs = jobs.map_or_else(thread::available_parallelism, Ok)?.get();
    let stages = &course.with_prerequisites(&choice.of(course)?);
    let bench = || anyhow::Ok(Bench { course, stages, jobs, folder: TempDir::new()? });
    println!("{} stages, {jobs} students at a time", stages.len());
    Toolchain::build_for_grading(course)?;

    let is_chosen = |part| parts.is_empty() || parts.contains(&part);
    if is_chosen(Part::Peers) {
        bench()?.peers(students.get())?;
    }
    if is_chosen(Part::Rerun) {
        bench()?.rerun(large.get())?;
    }
    if is_chosen(Part::Scale) {
        for students in [large.get().div_ceil(10), large.get()] {
            bench()?.scale(students)?;
        }
    }
    Ok(())
}

impl Bench<'_> {
    /// The loop runs the visible checks only, and its first build is not counted as warm.
    /// The grader's time holds all of its run, with its trial of the reference.
    fn peers(&self, students: usize) -> Result<()> {
        let mut class = self.class(students + self.jobs)?;
        let others = class.split_off(students);
        for job in 0..self.jobs {
            copy(&self.course.root, &self.path(&format!("peer-{job}")))?;
        }
        let cold = measure(|| self.cargo_test_each(&others))?.each(others.len());
        others.iter().try_for_each(fs::remove_dir_all)?;
        let warm = measure(|| self.cargo_test_each(&class))?.each(students);
        let ours = measure(|| self.grade(students).map(drop))?.each(students);

        println!(
            "\n{students} students{:>24}{:>12}{:>16}",
            "s each", "CPU s each", "times grade's"
        );
        for (name, Cost { wall, cpu }) in
            [("cargo grade, confined", ours), ("warm cargo test", warm), ("cold cargo test", cold)]
        {
            let (by_wall, by_cpu) = (wall / ours.wall, cpu / ours.cpu);
            println!("{name:<27}{wall:>8.2}{cpu:>12.2}{by_wall:>8.2} ({by_cpu:.2} by CPU)");
        }
        Ok(())
    }

    /// A few students are marked, and copied with their stored marks to make up the class.
    fn rerun(&self, students: usize) -> Result<()> {
        let marked = self.class(self.jobs.min(students))?.len();
        self.grade(marked)?;
        for number in marked..students {
            for folder in ["class", "out/students"] {
                let student = |number| self.path(&format!("{folder}/student-{number}"));
                copy(&student(number % marked), &student(number))?;
            }
        }
        self.grade(0)?;
        let Cost { wall, cpu } = measure(|| self.grade(0).map(drop))?;
        println!("\nUnchanged rerun of {students}: {wall:.2} s, {cpu:.2} s of CPU\n");
        Ok(())
    }

    fn scale(&self, students: usize) -> Result<()> {
        self.class(students)?;
        let mut peak = String::new();
        let cost = measure(|| self.grade(students).map(|memory| peak = memory))?;
        let Cost { wall, cpu } = cost.each(students);
        println!("{students:>4} students: {wall:.2} s each, {cpu:.2} of CPU; grader's peak {peak}");
        Ok(())
    }

    /// Writes students whose every stage is right, and unlike anybody else's.
    fn class(&self, students: usize) -> Result<Vec<PathBuf>> {
        let mut class = vec![Sources::default(); students];
        let mut rng = Rng::with_seed(0);
        for stage in self.stages {
            let mut entries = catalogue::entries(self.course, &stage.id)?;
            // A right answer can still be too slow for a stage that is built on it.
            let is_needed = self.stages.iter().any(|later| later.needs.contains(&stage.id));
            entries.retain(|entry| entry.expected == Expected::Right && !is_needed);
            let mut answers: Vec<String> = entries.into_iter().map(|it| it.source).collect();
            answers.push(self.course.reference(&stage.id)?);
            for (number, sources) in class.iter_mut().enumerate() {
                let gap = "\n".repeat(rng.usize(..20));
                let answer = marks::without_markers(&answers[rng.usize(..answers.len())]);
                let text = format!("{gap}{answer}\npub const STUDENT: u32 = {number};\n");
                sources.set_stage(&stage.id, text);
            }
        }
        let write = |(number, sources): (usize, &Sources)| {
            let folder = self.path(&format!("class/student-{number}"));
            sources.write(&folder).map(|()| folder)
        };
        class.iter().enumerate().map(write).collect()
    }

    /// Grades the class, of which `fresh` must need marking. Gives the grader's peak memory.
    fn grade(&self, fresh: usize) -> Result<String> {
        let mut grade = Command::new(env!("CARGO_BIN_EXE_grade"));
        grade.arg("run").arg(self.path("class")).arg("--out").arg(self.path("out"));
        grade.args(self.stages.iter().map(|stage| format!("--stage={}", stage.id)));
        let mut run = grade.arg(format!("--jobs={}", self.jobs)).stdout(Stdio::piped()).spawn()?;
        let mut peak = String::new();
        while run.try_wait()?.is_none() {
            let status = fs::read_to_string(format!("/proc/{}/status", run.id()))?;
            if let Some(memory) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
                peak = memory.trim().into();
            }
            thread::sleep(Duration::from_millis(20));
        }
        let said = String::from_utf8(run.wait_with_output()?.stdout)?;
        ensure!(said.contains(&format!("Marked {fresh} student")), "the grader said: {said}");
        for row in csv::Reader::from_path(self.path("out/grades.csv"))?.records() {
            let row = row?;
            ensure!(row[3] == row[4] && &row[5] == "graded", "a right answer is in doubt: {row:?}");
        }
        Ok(peak)
    }

    /// The peer: copy a student's files into a checkout, and run the self-check there.
    fn cargo_test_each(&self, class: &[PathBuf]) -> Result<()> {
        let queue = Mutex::new(class.iter());
        let job = |job| {
            let checkout = self.path(&format!("peer-{job}"));
            while let Some(student) = queue.lock().ok().and_then(|mut queue| queue.next()) {
                copy(student, &checkout)?;
                let mut cargo = Command::new(env!("CARGO"));
                cargo.current_dir(&checkout).env_remove("CARGO_TARGET_DIR").arg("test");
                cargo.args(self.stages.iter().map(|stage| format!("--package={}", stage.id.topic)));
                let output = cargo.arg("--no-fail-fast").output()?;
                let is_whole = |stage: &&Stage| {
                    let passed = format!("✓ {}", stage.id);
                    String::from_utf8_lossy(&output.stdout).contains(&passed)
                };
                ensure!(self.stages.iter().all(is_whole), "the self-check failed: {output:?}");
            }
            Ok(())
        };
        thread::scope(|scope| {
            let jobs: Vec<_> = (0..self.jobs).map(|it| scope.spawn(move || job(it))).collect();
            jobs.into_iter().try_for_each(|job| job.join().expect("jobs do not panic"))
        })
    }

    fn path(&self, inside: &str) -> PathBuf {
        self.folder.path().join(inside)
    }
}

impl Cost {
    fn each(self, students: usize) -> Self {
        Self { wall: self.wall / students as f64, cpu: self.cpu / students as f64 }
    }
}

fn measure(work: impl FnOnce() -> Result<()>) -> Result<Cost> {
    let (start, before) = (Instant::now(), childrens_cpu()?);
    work()?;
    Ok(Cost { wall: start.elapsed().as_secs_f64(), cpu: childrens_cpu()? - before })
}

/// The seconds of processor time that this program's finished children have used.
fn childrens_cpu() -> Result<f64> {
    let stat = fs::read_to_string("/proc/self/stat").context("this benchmark needs Linux")?;
    let ticks = stat.split(' ').skip(15).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / 100.0)
}

/// Copies a folder's files, apart from what is built or fetched.
fn copy(from: &Path, to: &Path) -> Result<()> {
    let left_out = ["target", ".git", "node_modules"];
    let walk = WalkDir::new(from).into_iter();
    for entry in walk.filter_entry(|entry| left_out.iter().all(|it| entry.file_name() != *it)) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}
