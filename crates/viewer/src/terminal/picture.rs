//! A picture's boxes in characters.

use std::ops::Range;

use super::line::{Ink, Line};
use crate::puzzle::picture::{COLUMN, Form, ROW, Rect};
use crate::story::moment::Moment;

const JOINTS: [[char; 3]; 3] = [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']];

/// As much of the picture as fits in `width` by `height` characters, around the latest step.
pub fn picture(moment: Moment, width: usize, height: usize) -> Vec<Line> {
    let Some(picture) = &moment.story.picture else { return Vec::new() };
    let shapes = moment.shapes();
    let boxes = || picture.layers.iter().flat_map(|it| it.rects.iter().map(|&at| (it.form, at)));
    let rules = |across: usize| {
        let thin = boxes().filter(|&(form, rect)| form == Form::Rule && rect[across + 2] == 0);
        thin.map(|(_, rect)| rect[across]).collect()
    };
    let [x, y, ..] = shapes.last().map_or([0; 4], |latest| latest.rect);
    let [left, top, wide, high] = picture.view;
    let columns = Axis::new(COLUMN, rules(0), left + wide, x, width);
    let rows = Axis::new(ROW, rules(1), top + high, y, height);
    let cells = vec![vec![(Ink::Plain, ' '); columns.view.len()]; rows.view.len()];
    let mut paper = Paper { columns, rows, cells };

    boxes().for_each(|(form, rect)| paper.draw(form, rect, ""));
    shapes.iter().for_each(|shape| paper.draw(shape.form, shape.rect, &shape.text));
    paper.cells.into_iter().map(Line).collect()
}

struct Paper {
    columns: Axis,
    rows: Axis,
    cells: Vec<Vec<(Ink, char)>>,
}

/// One direction of the paper. A rule has no thickness in a picture, but takes a character here.
struct Axis {
    unit: i32,
    rules: Vec<i32>,
    view: Range<i32>,
}

impl Axis {
    /// The view moves in strides, so that it seldom moves.
    fn new(unit: i32, rules: Vec<i32>, length: i32, focus: i32, room: usize) -> Self {
        let all = (length + unit - 1) / unit + rules.len() as i32;
        let (size, stride) = (all.min(room as i32), (room as i32 / 3).max(1));
        let first = ((focus / unit / stride - 1) * stride).clamp(0, all - size);
        Self { unit, rules, view: first..first + size }
    }

    fn cell(&self, at: i32) -> i32 {
        at.div_euclid(self.unit) + self.rules.iter().filter(|&&rule| rule <= at).count() as i32
    }

    /// 0 on the first rule, 2 on the last, and otherwise 1.
    fn third(&self, cell: i32) -> usize {
        let last = self.rules.last().map(|&rule| self.cell(rule) - 1);
        usize::from(cell > 0) + usize::from(Some(cell) == last)
    }

    /// The characters in view that a stretch covers, and `reach` more at each end.
    fn cells(&self, from: i32, length: i32, reach: i32) -> Range<i32> {
        let (first, end) = match length {
            0 => (self.cell(from) - 1, self.cell(from)),
            _ => (self.cell(from) - reach, self.cell(from + length - 1) + 1 + reach),
        };
        first.max(self.view.start)..end.min(self.view.end)
    }
}

impl Paper {
    fn draw(&mut self, form: Form, [x, y, width, height]: Rect, text: &str) {
        let ink = match form {
            // A dot after each upright line marks the squares.
            Form::Line if width == 0 => return self.draw(Form::Empty, [x, y, 1, height], ""),
            Form::Line | Form::Axis => return,
            Form::Given | Form::Landmark | Form::Name => Ink::Strong,
            Form::Chosen | Form::Trail | Form::Disk => Ink::Chosen,
            Form::Frontier | Form::Ring | Form::Undone => Ink::Latest,
            Form::Foul => Ink::Wrong,
            _ => Ink::Faint,
        };
        // A rule reaches the rules at its ends.
        let reach = i32::from(form == Form::Rule);
        let columns = self.columns.cells(x, width, reach);
        for row in self.rows.cells(y, height, reach) {
            for column in columns.clone() {
                let (is_first, is_last) = (column == columns.start, column + 1 == columns.end);
                let is_half = (1..COLUMN * 3 / 4).contains(&((x + width) % COLUMN));
                let joint = JOINTS[self.rows.third(row)][self.columns.third(column)];
                let Some(cell) = self.at(column, row) else { continue };
                let letter = match (form, cell.1) {
                    (Form::Rule, '─') if width == 0 => joint,
                    (Form::Rule, _) if height == 0 => '─',
                    (Form::Rule | Form::Pole, _) => '│',
                    (Form::Empty, _) if is_first => '·',
                    (Form::Floor, _) => '▔',
                    (Form::Disk, _) if is_half && is_first => '▐',
                    (Form::Disk, _) if is_half && is_last => '▌',
                    (Form::Disk | Form::Wall, _) => '█',
                    (Form::Foul, _) if is_last => '✗',
                    (Form::Ring | Form::Undone | Form::Foul | Form::Name, under) => under,
                    _ => ' ',
                };
                *cell = (ink, letter);
            }
        }
        let left = x + (width - COLUMN * text.chars().count() as i32) / 2;
        let (left, row) = (self.columns.cell(left), self.rows.cell(y + height / 2));
        for (column, letter) in (left..).zip(text.chars().filter(|_| form != Form::Undone)) {
            if let Some(cell) = self.at(column, row) {
                *cell = (ink, letter);
            }
        }
    }

    fn at(&mut self, column: i32, row: i32) -> Option<&mut (Ink, char)> {
        let row = self.cells.get_mut(usize::try_from(row - self.rows.view.start).ok()?)?;
        row.get_mut(usize::try_from(column - self.columns.view.start).ok()?)
    }
}
