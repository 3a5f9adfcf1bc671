//! Turns a recording into beats and nodes, and folds what is past the limit.

use std::collections::HashMap;

use trace::{Call, Change, Event, Recording, Step, StepKind, Tile, Visit};

use super::label::{Labels, shortened};
use super::parts::{Beat, Kind, Node, STEP_LIMIT, Stay, Story};
use crate::puzzle::picture::{Puzzle, Redraw};
use crate::run::Source;

/// How many beats past [`STEP_LIMIT`] may go to folded calls.
const FOLDED_BEATS: usize = 4_000;
/// How many characters of a result or a step the tree shows.
const BRIEF: usize = 14;

/// The story, and the position of the recording's `first_wrong`.
pub fn tell(recording: &Recording, source: Option<&Source>) -> (Story, Option<usize>) {
    let Recording { scene, events, counts, .. } = recording;
    let labels = Labels::new(&events[..events.len().min(STEP_LIMIT)]);
    let puzzle = scene.as_ref().map(crate::puzzle::of);
    let start = puzzle.as_ref().map(|puzzle| puzzle.start());
    let has_miniatures = puzzle.as_ref().is_some_and(|puzzle| puzzle.miniature().is_some());
    let signature = labels.signature().filter(|_| !has_miniatures);
    let nodes = vec![Node { label: "program".into(), ..Node::default() }];
    let story = Story { nodes, signature, counts: *counts, ..Story::default() };
    let lines = source.map_or(Vec::new(), |source| source.text.lines().collect());
    let (open, pushed, waiting) = Default::default();
    let mut teller = Teller { story, labels, puzzle, lines, open, untold: 0, pushed, waiting };

    let (mut visits, mut first_wrong) = (recording.visits.iter().peekable(), None);
    for (index, event) in events.iter().enumerate() {
        while let Some(visit) = visits.next_if(|visit| visit.after <= index) {
            teller.visit(visit);
        }
        let (before, is_wrong) = (teller.story.beats.len(), recording.first_wrong == Some(index));
        match event {
            Event::Step(step) if is_wrong => teller.step(&step.clone().wrong()),
            event => teller.event(event),
        }
        if is_wrong && teller.story.beats.len() > before {
            first_wrong = Some(before + 1);
        }
    }
    visits.for_each(|visit| teller.visit(visit));
    if recording.truncated {
        teller.story.cut.get_or_insert(teller.story.beats.len());
    }
    recording.later.iter().for_each(|event| teller.event(event));
    let Teller { mut story, puzzle, .. } = teller;
    story.picture = puzzle.zip(start).map(|(puzzle, start)| puzzle.picture(start));
    if story.cut.is_none() {
        // The recorder counts only the traced calls, and a page with lines shows the others too.
        let calls = story.nodes[1..].iter().filter(|node| node.kind == Kind::Call);
        story.counts.calls = calls.clone().count() as u64;
        story.counts.depth = calls.map(|node| node.depth).max().unwrap_or(0);
    }
    story.frontier.sort_by_key(|stay| stay.end.unwrap_or(usize::MAX));
    (story, first_wrong)
}

/// A story part of the way through being told.
struct Teller<'a> {
    story: Story,
    labels: Labels<'a>,
    puzzle: Option<Box<dyn Puzzle + 'a>>,
    lines: Vec<&'a str>,
    /// Outermost first.
    open: Vec<Open<'a>>,
    /// How many more calls are open, inside a folded one.
    untold: usize,
    /// What is now on the stack, and which squares wait: places in the story's lists.
    pushed: Vec<usize>,
    waiting: HashMap<usize, usize>,
}

struct Open<'a> {
    node: usize,
    call: &'a Call,
    /// The board that it found. A helper that is called on the same board is shown by its name.
    miniature: Option<String>,
    /// The beat of its move that is not undone. On a board, each of its calls with such a beat.
    made: Option<usize>,
    tried: Vec<(usize, usize)>,
}

impl<'a> Teller<'a> {
    fn event(&mut self, event: &'a Event) {
        match event {
            Event::Call(call) => self.call(call),
            Event::Return(result) => self.leave(result.as_deref()),
            Event::Step(step) => self.step(step),
        }
    }

    /// Past the cut, only the calls that were open there go on, each with its own calls folded.
    fn call(&mut self, call: &'a Call) {
        let is_cut = self.is_cut();
        let caller = &self.story.nodes[self.running()];
        let is_inside = self.story.cut.is_some_and(|cut| caller.start > cut);
        if is_inside || self.untold > 0 || self.story.beats.len() >= STEP_LIMIT + FOLDED_BEATS {
            self.untold += 1;
            return;
        }
        let puzzle = self.puzzle.as_ref().filter(|_| !is_cut);
        let miniature = puzzle.and_then(|puzzle| puzzle.miniature());
        let is_helper =
            |caller: &Open| caller.miniature == miniature && caller.call.function != call.function;
        let label = match &miniature {
            Some(_) if self.open.last().is_some_and(is_helper) => call.function.clone(),
            Some(miniature) => miniature.clone(),
            None => self.labels.of(call),
        };
        let node = self.grow(Node { label, ..Node::default() });
        self.open.push(Open { node, call, miniature, made: None, tried: Vec::new() });
        self.beat(Beat { kind: Kind::Call, text: format!("{call:#}"), ..Beat::default() });
    }

    fn leave(&mut self, result: Option<&str>) {
        if self.untold > 0 {
            self.untold -= 1;
            return;
        }
        let Some(Open { node, call, miniature, tried, .. }) = self.open.pop() else { return };
        let text = result.map_or(call.to_string(), |result| format!("{call} → {result}"));
        let mut beat = Beat { kind: Kind::Return, text, call: node, ..Beat::default() };
        let choice = result.and_then(|result| self.choose(&tried, result, &mut beat));
        self.story.beats.push(beat);
        if let Some(caller) = self.open.last_mut().filter(|_| miniature.is_some()) {
            // A helper may make the move for its caller.
            caller.tried.extend(caller.made.or(choice).map(|made| (node, made)));
        }

        let (node, end) = (&mut self.story.nodes[node], self.story.beats.len());
        node.end = Some(end);
        node.result = result.map(String::from);
        // `Ok(())` tells nothing, and would crowd the tree.
        node.badge = result.filter(|&it| it != "Ok(())").map(|result| shortened(result, BRIEF));
    }

    /// Names and rings, in the `beat` of a return, the first move that led to its result.
    fn choose(&mut self, tried: &[(usize, usize)], result: &str, beat: &mut Beat) -> Option<usize> {
        let Story { nodes, beats, .. } = &mut self.story;
        let &(node, made) = tried.iter().find(|it| nodes[it.0].result == Some(result.into()))?;
        nodes[node].chosen = true;
        beat.text += &format!(", from {}", beats[made].text);
        beat.redraw = beats[made].redraw.as_ref().map(Redraw::recalled);
        Some(made)
    }

    fn visit(&mut self, Visit { line, locals, .. }: &Visit) {
        let place = (*line as usize).wrapping_sub(1);
        if self.is_cut() || place >= self.lines.len() {
            return;
        }
        let Some(open) = self.open.last() else { return };
        let began = &mut self.story.beats[self.story.nodes[open.node].start - 1];
        if began.line.is_none() {
            // The call began at its signature, with the variables that its first line finds.
            let signature = format!("fn {}", open.call.function);
            let above = self.lines[..=place].iter().rposition(|line| line.contains(&signature));
            (began.line, began.locals) = (Some(above.unwrap_or(place) as u32 + 1), locals.clone());
        }
        let (text, locals) = (shortened(self.lines[place].trim(), 100), locals.clone());
        self.beat(Beat { kind: Kind::Line, text, line: Some(*line), locals, ..Beat::default() });
    }

    fn step(&mut self, step: &Step) {
        if self.is_cut() {
            return;
        }
        if let Some(open) = self.open.last_mut() {
            open.made = (step.kind == StepKind::Made).then_some(self.story.beats.len());
        }
        let brief = || step.changes.is_empty().then(|| shortened(&step.text, BRIEF));
        let (kind, leaf) = match (step.kind, &self.puzzle) {
            (StepKind::Made, Some(puzzle)) => (Kind::Step, puzzle.move_name(step)),
            // With no puzzle to show it on, a step would leave no mark.
            (StepKind::Made, None) => (Kind::Step, brief()),
            (StepKind::Undone, _) => (Kind::Undo, None),
            (StepKind::Pruned, _) => (Kind::Prune, Some("pruned".into())),
            (StepKind::Wrong, _) => (Kind::Wrong, Some("✗ wrong".into())),
        };
        if let Some(label) = leaf {
            let end = Some(self.story.beats.len() + 1);
            self.grow(Node { kind, label, end, ..Node::default() });
        }
        step.changes.iter().for_each(|change| self.list(change));
        let redraw = self.puzzle.as_mut().map(|puzzle| puzzle.play(step));
        let redraw = redraw.filter(|redraw| !redraw.pieces.is_empty());
        self.beat(Beat { kind, text: step.text.clone(), redraw, ..Beat::default() });
    }

    /// Follows the solver's own stack and its frontier.
    fn list(&mut self, change: &Change) {
        let Story { stack, frontier, beats, .. } = &mut self.story;
        let now = beats.len() + 1;
        let join = |list: &mut Vec<Stay>, text| {
            list.push(Stay { text, start: now, end: None });
            list.len() - 1
        };
        let leave = |list: &mut [Stay], place: Option<usize>| {
            place.into_iter().for_each(|place| list[place].end = Some(now));
        };
        match (change, &self.puzzle) {
            (Change::Push(frame), _) => self.pushed.push(join(stack, frame.clone())),
            (Change::Pop, _) => leave(stack, self.pushed.pop()),
            (&Change::Paint { index, tile: Tile::WAITING }, Some(puzzle)) => {
                let square = self.waiting.entry(index);
                square.or_insert_with(|| join(frontier, puzzle.square_name(index)));
            }
            (Change::Paint { index, .. }, _) => leave(frontier, self.waiting.remove(index)),
            (Change::Shift { .. }, _) => {}
        }
    }

    /// Whether there is no room to tell one more thing in full, which the story then has to say.
    fn is_cut(&mut self) -> bool {
        if self.story.beats.len() >= STEP_LIMIT {
            self.story.cut.get_or_insert(STEP_LIMIT);
        }
        self.story.cut.is_some()
    }

    fn running(&self) -> usize {
        self.open.last().map_or(0, |open| open.node)
    }

    /// Hangs a node under the running call, to appear with the next beat.
    fn grow(&mut self, node: Node) -> usize {
        let (parent, Story { nodes, beats, .. }) = (self.running(), &mut self.story);
        let index = nodes.len();
        nodes[parent].children.push(index);
        nodes.push(Node { parent, depth: nodes[parent].depth + 1, start: beats.len() + 1, ..node });
        index
    }

    fn beat(&mut self, beat: Beat) {
        self.story.beats.push(Beat { call: self.running(), ..beat });
    }
}
