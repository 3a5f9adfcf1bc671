//! Questions about one recorded call. The recording has the answers, so they are never wrong.

use trace::{Argument, Call, Event, Frame, Limits, Recording, Visit};

/// What can be asked about a call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    Returns,
    /// The steps of the recording, in order.
    Prints,
    Calls,
    Depth,
    Ends,
    /// Every call, in the order that they begin.
    Order,
    /// A variable of the third call. It takes a recording with probes.
    Local,
}

/// A question with its right answer, each on one line.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub text: String,
    pub answer: String,
}

impl Ask {
    /// The question about the first call of a recording, unless that does not show the answer.
    /// A run that has passed the usual limit on depth is taken never to end.
    pub fn about(self, recording: &Recording) -> Option<Question> {
        let frame = recording.frames().into_iter().next()?;
        let call = &frame.call;
        let (text, answer) = match (self, frame.ended) {
            (Self::Ends, ended) => {
                let ran_away = recording.counts.depth > Limits::default().depth;
                let answer = ended.map(|_| "yes").or(ran_away.then_some("no"))?;
                (format!("Does {call} ever return? Say yes or no."), answer.into())
            }
            (_, None) => return None,
            (Self::Returns, _) => (
                format!("What does {call} return?"),
                frame.result.clone().filter(|result| !result.ends_with('…'))?,
            ),
            (Self::Prints, Some(end)) => (
                format!("What does {call} print? Give it all on one line, with spaces between."),
                steps(&recording.events[frame.began..end])?,
            ),
            (Self::Calls, _) => (
                format!("How many calls does {call} take in all, counting itself?"),
                frame.all().len().to_string(),
            ),
            (Self::Depth, _) => (
                format!(
                    "How many calls are open at once at the deepest point of {call}, counting itself?"
                ),
                depth(&frame).to_string(),
            ),
            (Self::Order, _) => {
                let calls = in_order(&frame).into_iter().map(|it| &it.call);
                let calls = calls.map(|call| call.is_whole().then(|| call.to_string()));
                (
                    format!("List the calls of these functions as they begin, from {call} on."),
                    calls.collect::<Option<Vec<_>>>()?.join(", "),
                )
            }
            (Self::Local, _) => {
                let (line, Argument { name, value }) =
                    local(in_order(&frame).get(2)?, call, recording)?;
                let text = format!(
                    "In the third of those calls, what does {name} hold as line {line} begins?"
                );
                (text, value.clone())
            }
        };
        Some(Question { text, answer })
    }
}

impl Question {
    /// What form the answer has, if a reply is of another and so is no attempt at it.
    pub fn objection(&self, reply: &str) -> Option<&'static str> {
        let (reply, answer) = (words(reply), words(&self.answer));
        let is_number = |word: &String| word.parse::<i64>().is_ok();
        let lacks = |form: fn(&String) -> bool| answer.iter().all(form) && !reply.iter().all(form);
        if lacks(is_number) {
            Some("Answer in digits, such as 4.")
        } else if lacks(|word| word == "yes" || word == "no") {
            Some("Say yes or no.")
        } else if lacks(|word| word == "true" || word == "false") {
            Some("Say true or false.")
        } else if reply.concat().len() == 1 && !reply.iter().all(is_number) {
            Some("That is only one letter. Try again.")
        } else {
            None
        }
    }

    /// Whether a reply is the answer, but for capitals, spacing and punctuation.
    pub fn accepts(&self, reply: &str) -> bool {
        words(reply) == words(&self.answer)
    }
}

fn steps(events: &[Event]) -> Option<String> {
    let steps = events.iter().filter_map(|event| match event {
        Event::Step(step) => Some(step.text.clone()),
        _ => None,
    });
    steps.reduce(|all, next| format!("{all} {next}"))
}

fn in_order(frame: &Frame) -> Vec<&Frame> {
    let mut frames = frame.all();
    frames.sort_by_key(|it| it.began);
    frames
}

/// The newest variable on the last line that a call runs just once, but for any that the
/// `first` call gives away.
fn local<'a>(frame: &Frame, first: &Call, recording: &'a Recording) -> Option<(u32, &'a Argument)> {
    let holds = |frame: &Frame, at| frame.began < at && frame.ended.is_none_or(|end| at <= end);
    let is_own = |at| holds(frame, at) && !frame.inside.iter().any(|inner| holds(inner, at));
    let visits: Vec<&Visit> = recording.visits.iter().filter(|it| is_own(it.after)).collect();
    let is_only = |line| visits.iter().filter(|it| it.line == line).count() == 1;
    let last = visits.iter().rfind(|it| is_only(it.line))?;
    let is_one = |name: &str| {
        visits.iter().all(|visit| visit.locals.iter().filter(|it| it.name == name).count() <= 1)
    };
    let is_open = |it: &Argument| !it.value.ends_with('…') && !first.arguments.contains(it);
    let newest = last.locals.iter().rfind(|it| is_one(&it.name) && is_open(it))?;
    Some((last.line, newest))
}

fn depth(frame: &Frame) -> usize {
    1 + frame.inside.iter().map(depth).max().unwrap_or(0)
}

fn words(text: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || ",;.[]\"'\u{feff}".contains(c);
    let spelt_out = |word: &str| match word {
        "y" => "yes".into(),
        "n" => "no".into(),
        word => word.into(),
    };
    text.to_lowercase().split(is_gap).filter(|word| !word.is_empty()).map(spelt_out).collect()
}
