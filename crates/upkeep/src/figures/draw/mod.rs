//! One moment of a story as an SVG picture, in the shapes and styles of the page.

mod drawing;
mod tree;

use drawing::{Drawing, at, class, text_width};
use maud::{PreEscaped, html};
use viewer::{DRAWING_STYLES, Moment, Shape, Story};

const WIDTH: usize = 880;
const NARROWEST_PANEL: usize = 200;
const MARGIN: usize = 20;
/// The height of a panel's heading, and of a frame on a stack.
const HEADING: usize = 28;
const FRAME: usize = 27;
const TALLEST_STACK: usize = 11;

const STYLES: &str = "
.card { fill: var(--card); stroke: var(--line); }
.heading { font: 700 14px var(--sans); text-anchor: start; }
.heading tspan, text.aside { fill: var(--faint); font: 13px var(--sans); }
text.command { fill: var(--faint); font-size: 11px; text-anchor: end; }
text.start, .frame text { text-anchor: start; }
";

/// One part of a picture.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Puzzle,
    Calls,
    Frames,
    Tree,
}

/// The picture has a background of its own, so it reads on a page of any colour.
pub fn svg(moment: Moment, rows: &[&[Panel]]) -> String {
    let mut y = MARGIN + 40;
    let mut panels = Vec::new();
    for row in rows {
        let widths = share_width(row, moment);
        let columns =
            || row.iter().zip(&widths).map(|(p, &width)| (p, width, p.draw(moment, width)));
        let heights = columns().map(|(_, width, drawing)| drawing.height_within(width));
        let (height, mut x) = (heights.max().unwrap_or(0), MARGIN);
        for (panel, width, drawing) in columns() {
            let (name, aside) = panel.heading(moment.story);
            panels.push(html! {
                text.heading x=(x) y=(y + 8) { (name) tspan dx="10" { (aside) } }
                svg x=(x) y=(y + HEADING) width=(width) height=(height)
                    viewBox={ "0 0 " (drawing.width) " " (drawing.height) }
                    preserveAspectRatio="xMidYMax" overflow="visible" { (drawing.shapes) }
            });
            x += width + MARGIN;
        }
        y += HEADING + height + MARGIN;
    }

    y += 14;
    let title = &moment.story.title;
    let beat = moment.beat().map_or("", |beat| &beat.text);
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(y)
            viewBox={ "0 0 " (WIDTH) " " (y) } role="img" {
            title { (title) ": " (beat) }
            style { (PreEscaped(DRAWING_STYLES.replace('\r', "") + STYLES)) }
            rect.card x="0.5" y="0.5" width=(WIDTH - 1) height=(y - 1) rx="10" {}
            text.start x=(MARGIN) y="26" style="font-size: 14px" { (beat) }
            text.aside x=(WIDTH - MARGIN) y="26" style="text-anchor: end" {
                "step " (moment.position) " of " (moment.story.beats.len())
            }
            path.card d={ "M0 46.5H" (WIDTH) } {}
            @for panel in panels { (panel) }
            text.command x=(WIDTH - MARGIN) y=(y - 16) { "cargo " (title) " --html run.html" }
        }
    };
    picture.into_string().replace("<g ", "\n<g ") + "\n"
}

/// Divides the picture's width among a row's panels, by how much each needs.
fn share_width(row: &[Panel], moment: Moment) -> Vec<usize> {
    let needs = row.iter().map(|panel| panel.draw(moment, 0).width.max(NARROWEST_PANEL));
    let (total, room) = (needs.clone().sum::<usize>(), WIDTH - MARGIN * (row.len() + 1));
    needs.map(|need| need * room / total).collect()
}

impl Panel {
    fn heading(self, story: &Story) -> (&'static str, String) {
        match (self, &story.signature) {
            (Self::Puzzle, _) => ("Puzzle", String::new()),
            (Self::Calls, _) => ("Call stack", String::new()),
            (Self::Frames, _) => ("Explicit stack", String::new()),
            (Self::Tree, Some(call)) => ("Call tree", format!("each box is a call of {call}")),
            (Self::Tree, None) => ("Call tree", String::new()),
        }
    }

    fn draw(self, moment: Moment, width: usize) -> Drawing {
        let calls = moment.calls().map(|call| moment.story.call_text(call));
        match self {
            Self::Puzzle => picture(moment),
            Self::Calls => stack(calls.collect(), width),
            Self::Frames => stack(moment.stack(), width),
            Self::Tree => tree::draw(moment),
        }
    }
}

fn picture(moment: Moment) -> Drawing {
    let Some(picture) = &moment.story.picture else { return Drawing::default() };
    let [left, top, width, height] = picture.view;
    let outline = |&[x, y, w, h]: &[i32; 4]| format!("M{x} {y}h{w}v{h}h{}z", -w);
    let shapes = html! {
        g transform=(at(-left, -top)) {
            @for layer in &picture.layers {
                path.(class(layer.form)) d=(String::from_iter(layer.rects.iter().map(outline))) {}
            }
            @for Shape { form, rect: [x, y, width, height], text } in moment.shapes() {
                g.box.(class(form)) transform=(at(x, y)) font-size=(height) {
                    rect width=(width) height=(height) {}
                    text x=(width / 2) y=(height / 2) { (text) }
                }
            }
        }
    };
    Drawing { width: width as usize, height: height as usize, shapes }
}

/// `frames` come newest first.
fn stack(frames: Vec<&str>, width: usize) -> Drawing {
    let shown = frames.len().min(TALLEST_STACK);
    let hidden = frames.len() - shown;
    let floor = FRAME * (shown + hidden.min(1));
    let width = frames.iter().map(|frame| text_width(frame) + 8).fold(width, usize::max);
    let shapes = html! {
        @for (age, frame) in frames[..shown].iter().enumerate() {
            g.node.call.frame.(if age == 0 { "running" } else { "waiting" })
                transform=(at(0, age * FRAME)) {
                rect width=(width) height=(FRAME - 5) {}
                text x="9" y="11" { (frame) }
            }
        }
        @if hidden > 0 { text.aside x=(width / 2) y=(floor - 15) { "⋮ " (hidden) " more frames" } }
        path.floor d={ "M1 " (floor) "H" (width - 1) } {}
    };
    Drawing { width, height: floor + 3, shapes }
}
