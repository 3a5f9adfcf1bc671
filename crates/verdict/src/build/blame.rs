//! Builds whatever of a topic compiles, and says whose fault the rest is.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use syllabus::{Sources, StageId, Topic};

use super::{Builder, Built, Compiling, Goal, Message, salvage};

/// How often functions are taken out of one file before the whole of it is.
const MOST_SALVAGES: usize = 8;

pub const CHANGED: &str = "\
The checks call your code as it was handed out, and a name, a type or a `pub`
in your file has changed. Put that back, and leave the checks as they are.
";

impl Builder<'_> {
    /// What of `written` compiles, with a topic's checks. An error is never the student's fault.
    pub fn build(&mut self, topic: &Topic, written: &Sources) -> Result<Built> {
        if self.built.get(&topic.name).is_none_or(|(same, _)| same != written) {
            let built = self.salvage(topic, written)?;
            self.built.insert(topic.name.clone(), (written.clone(), built));
        }
        Ok(self.built[&topic.name].1.clone())
    }

    fn salvage(&mut self, topic: &Topic, written: &Sources) -> Result<Built> {
        let stages = self.course.built_on(topic).into_iter().flat_map(|topic| &topic.stages);
        let is_begun =
            |id: &&StageId| written.stage(id).is_some_and(|it| !self.course.is_untouched(id, it));
        let begun: Vec<&StageId> = stages.clone().map(|stage| &stage.id).filter(is_begun).collect();
        let mut built = Built { sources: written.clone(), ..Built::default() };
        // An old starter may not suit today's checks.
        for stage in stages.filter(|it| !begun.contains(&&it.id)) {
            built.sources.remove_stage(&stage.id);
        }

        let mut salvages = BTreeMap::new();
        loop {
            let errors = match self.compile(topic, &built.sources, Goal::Verdict)? {
                Ok(warnings) => return Ok(Built { warnings, ..built }),
                Err(errors) => errors,
            };
            let (stage, errors) = self.culprit(topic, &built.sources, &begun, errors)?;
            // A later stage may compile after all, once this one is dealt with.
            for &later in begun.iter().skip_while(|id| ***id != stage).skip(1) {
                if built.errors.remove(later).is_some() {
                    salvages.remove(later);
                    built.sources.set_stage(later, written.stage(later).unwrap_or_default());
                }
            }
            let times = salvages.entry(stage.clone()).and_modify(|times| *times += 1).or_insert(1);
            let (text, starter) = (built.sources.text(&stage), self.course.starter(&stage)?);
            match salvage::without_errors(&stage, &text, &starter, &errors) {
                Some(text) if *times <= MOST_SALVAGES => built.sources.set_stage(&stage, text),
                _ => built.sources.remove_stage(&stage),
            }
            built.errors.entry(stage).or_insert(errors);
        }
    }

    /// The first stage that does not compile when those after it are taken away, and its errors.
    /// Where an error lies is only a guess at that: a later file can break an earlier one.
    fn culprit(
        &mut self,
        topic: &Topic,
        sources: &Sources,
        begun: &[&StageId],
        errors: Vec<Message>,
    ) -> Result<(StageId, Vec<Message>)> {
        let mut stages = begun.to_vec();
        stages.retain(|id| sources.stage(id).is_some());
        let Some(last) = stages.len().checked_sub(1) else {
            let errors: String = errors.iter().map(Message::text).collect();
            bail!("the untouched stages of {} do not compile:\n{errors}", topic.name);
        };
        let is_named = |id: &&StageId| errors.iter().any(|error| error.is_about(id));
        let (mut at, mut cleared) = (stages.iter().position(is_named).unwrap_or(last), 0);
        loop {
            let mut so_far = sources.clone();
            stages[at + 1..].iter().for_each(|later| so_far.remove_stage(later));
            let compiled = if at == last {
                Err(errors.clone())
            } else {
                self.compile(topic, &so_far, Goal::Verdict)?
            };
            match compiled {
                Ok(_) => (at, cleared) = (at + 1, at + 1),
                Err(errors) => {
                    let own: Vec<Message> =
                        errors.iter().filter(|it| it.is_about(stages[at])).cloned().collect();
                    if !own.is_empty() || at == cleared {
                        return Ok((stages[at].clone(), if own.is_empty() { errors } else { own }));
                    }
                    at -= 1;
                }
            }
        }
    }

    /// Errors as the compiler words them, with each file named from the top of the course.
    pub fn worded(&self, stage: &StageId, errors: &[Message]) -> String {
        // Of errors in the checks, the compiler's own advice is to change the checks.
        let is_in_checks = |error: &Message| !error.spans.is_empty() && error.place().is_none();
        let mut said = String::from(if errors.iter().all(is_in_checks) { CHANGED } else { "" });
        said.extend(errors.iter().map(|error| format!("{}\n\n", error.text().trim_end())));
        let root = &self.course.root;
        let hidden = root.join("solutions").join(&stage.topic).join("hidden");
        let stages = Compiling::Stages.folder(&self.folder);
        let tops = [hidden.join("../../../"), stages.join(""), root.join("")];
        tops.iter().fold(said, |said, top| said.replace(&*top.to_string_lossy(), ""))
    }
}
