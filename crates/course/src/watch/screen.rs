//! The terminal: a line at the top, a line at the bottom, and text that scrolls between.

use std::io::{self, Write};

use anstream::adapter::strip_str;
use check::harness::report::{FAINT, wrap};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::KeyCode;
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

/// The rows that are not the body's: two of the head, and the keys.
const MARGINS: u16 = 3;

pub struct Frame {
    pub head: String,
    pub body: String,
    /// A line of the body to scroll to.
    pub keep_in_sight: Option<usize>,
    pub keys: &'static str,
}

/// Holds the terminal, and gives it back as it was when dropped.
pub struct Screen {
    /// It only adds lines, and a key takes effect with Enter.
    pub is_plain: bool,
    body: String,
    /// The first line of the body that is shown.
    top: usize,
    /// What is on the terminal now, and how large that was.
    drawn: (Vec<u8>, (u16, u16)),
}

impl Screen {
    pub fn open(is_plain: bool) -> io::Result<Self> {
        let screen = Self { is_plain, body: String::new(), top: 0, drawn: Default::default() };
        if !is_plain {
            terminal::enable_raw_mode()?;
            execute!(io::stdout(), EnterAlternateScreen, Hide)?;
        }
        Ok(screen)
    }

    pub fn scroll(&mut self, key: KeyCode) {
        self.top = self.top.saturating_add_signed(match key {
            KeyCode::Up => -1,
            KeyCode::Down => 1,
            KeyCode::PageUp => -10,
            KeyCode::PageDown | KeyCode::Char(' ') => 10,
            _ => 0,
        });
    }

    pub fn draw(&mut self, frame: &Frame) -> io::Result<()> {
        if self.is_plain {
            return self.add_lines(frame);
        }
        let (width, height) = terminal::size()?;
        let room = usize::from(height.saturating_sub(MARGINS).max(1));
        let lines = wrap(frame.body.trim_end(), usize::from(width.max(1)));

        if frame.body != self.body {
            self.body.clone_from(&frame.body);
            self.top = frame.keep_in_sight.map_or(0, |line| line.saturating_sub(room / 2));
        }
        self.top = self.top.min(lines.len().saturating_sub(room));
        let shown = &lines[self.top..lines.len().min(self.top + room)];
        let is_cut = shown.len() < lines.len() && frame.keep_in_sight.is_none();
        let more = if is_cut { "   ↑↓ more" } else { "" };
        let keys = format!("{FAINT}{}{more}{FAINT:#}", frame.keys);
        let text = format!("{}\r\n{}", frame.head.replace('\n', "\r\n"), shown.join("\r\n"));

        let mut bytes = Vec::new();
        queue!(bytes, MoveTo(0, 0), Clear(ClearType::FromCursorDown), Print(styled(&text)))?;
        queue!(bytes, MoveTo(0, height.saturating_sub(1)), Print(styled(&keys)))?;
        let drawn = (bytes, (width, height));
        if drawn != self.drawn {
            io::stdout().write_all(&drawn.0)?;
            self.drawn = drawn;
        }
        io::stdout().flush()
    }

    /// Says the body from its first line that is new, or all of it if it is about something else.
    fn add_lines(&mut self, Frame { body, keys, .. }: &Frame) -> io::Result<()> {
        let old = std::mem::replace(&mut self.body, strip_str(body).to_string());
        let same = old.lines().zip(self.body.lines()).take_while(|(old, new)| old == new).count();
        if old != self.body {
            let new = Vec::from_iter(self.body.lines().skip(if same > 4 { same } else { 0 }));
            writeln!(io::stdout(), "\n{}\nType a letter, then Enter: {keys}", new.join("\n"))?;
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if !self.is_plain {
            _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
            _ = terminal::disable_raw_mode();
        }
    }
}

/// The text without its colours, where `NO_COLOR` asks for that.
fn styled(text: &str) -> String {
    match anstream::AutoStream::choice(&io::stdout()) {
        anstream::ColorChoice::Never => strip_str(text).to_string(),
        _ => text.into(),
    }
}
