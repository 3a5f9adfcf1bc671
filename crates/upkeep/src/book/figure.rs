//! The run that stands in a figure's place.

use anyhow::Result;
use viewer::Story;

use crate::figures::Figure;

/// The figure's run, with only what the text around it has taught.
///
/// Hanoi's program shows an explicit stack beside every solver. A figure keeps that stack only
/// if its command asks for it.
pub fn story(figure: &Figure) -> Result<Story> {
    let mut story = figure.story()?;
    if story.paired && !story.title.contains("--method explicit-stack") {
        remove_explicit_stack(&mut story);
    }
    Ok(story)
}

/// Removes the stack, and the beats that push and pop it. Later positions move up.
fn remove_explicit_stack(story: &mut Story) {
    let stays = story.stack.drain(..);
    let mut removed: Vec<usize> =
        stays.flat_map(|stay| [Some(stay.start), stay.end]).flatten().collect();
    removed.sort_unstable();
    for position in removed.iter().rev() {
        story.beats.remove(position - 1);
    }

    let moved = |position| position - removed.partition_point(|&gone| gone <= position);
    for node in &mut story.nodes {
        (node.start, node.end) = (moved(node.start), node.end.map(moved));
    }
    story.opening = moved(story.opening);
    story.paired = false;
}
