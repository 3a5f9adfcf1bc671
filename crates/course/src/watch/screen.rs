//! The terminal: a line at the top, a line at the bottom, and text that scrolls between.

use std::io::{self, Write};

use anstream::adapter::strip_str;
use check::harness::report::{FAINT, wrap};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::KeyCode;
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

/// The rows that are not the body's: the head, a gap and the keys.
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
    body: String,
    /// The first line of the body that is shown.
    top: usize,
    /// What is on the terminal now, and how large that was.
    drawn: (Vec<u8>, (u16, u16)),
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let screen = Self { body: String::new(), top: 0, drawn: Default::default() };
        execute!(io::stdout(), EnterAlternateScreen, Hide)?;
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
        let keys =
            format!("{FAINT}{}{}{FAINT:#}", frame.keys, if is_cut { "   ↑↓ more" } else { "" });

        let mut bytes = Vec::new();
        queue!(bytes, MoveTo(0, 0), Clear(ClearType::FromCursorDown))?;
        queue!(bytes, Print(styled(&format!("{}\r\n\r\n{}", frame.head, shown.join("\r\n")))))?;
        queue!(bytes, MoveTo(0, height.saturating_sub(1)), Print(styled(&keys)))?;
        let drawn = (bytes, (width, height));
        if drawn != self.drawn {
            io::stdout().write_all(&drawn.0)?;
            self.drawn = drawn;
        }
        io::stdout().flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}

/// The text without its colours, where `NO_COLOR` asks for that.
fn styled(text: &str) -> String {
    match anstream::AutoStream::choice(&io::stdout()) {
        anstream::ColorChoice::Never => strip_str(text).to_string(),
        _ => text.into(),
    }
}
