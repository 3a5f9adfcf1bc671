//! A run arranged for showing: a tree of calls, and a line of beats through it.

mod blame;
pub mod label;
pub mod moment;
pub mod parts;
mod teller;
mod weave;

use self::parts::Story;
use crate::run::Run;

impl Story {
    pub fn new(run: &Run) -> Self {
        // A run that went wrong is shown alone, so that the other solver is never blamed.
        let companion = run.companion.as_ref().filter(|_| run.failure.is_none());
        let woven = companion.and_then(|companion| weave::weave(&run.recording, companion));
        let recording = woven.as_ref().unwrap_or(&run.recording);
        let (told, first_wrong) = teller::tell(recording, run.source.as_ref());
        let (title, failure, source) = (run.title.clone(), run.failure.clone(), run.source.clone());
        let mut story = Self { title, failure, source, paired: woven.is_some(), ..told };
        if let Some(failure) = &run.failure {
            let fault = story.blame(failure.culprit, first_wrong);
            (story.opening, story.fault) = (fault.position, Some(fault));
        }
        story
    }
}
