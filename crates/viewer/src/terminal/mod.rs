//! Plays a story in the terminal.

mod frame;
mod line;
mod picture;

use std::io::{self, Write};
use std::time::Duration;
use std::{env, panic};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use crate::story::parts::Story;

/// Milliseconds a beat, from slow to fast.
const PACES: [u64; 7] = [1200, 600, 300, 120, 50, 15, 2];

/// A story starts at the slowest pace that tells it in this many milliseconds.
const PATIENCE: u64 = 45_000;

/// Plays `story` until the user quits, and leaves the terminal as it was. It pauses at a fault.
pub fn animate(story: &Story) -> io::Result<()> {
    let _screen = Screen::enter()?;
    let last = story.beats.len();
    let pause = story.fault.as_ref().map_or(last, |fault| fault.position);
    let too_slow = PACES.iter().take_while(|&pace| pace * pause as u64 > PATIENCE).count();
    let pace = too_slow.clamp(1, PACES.len() - 1);
    let mut player = Player { position: 0, last, playing: last > 0, pace };
    loop {
        draw(story, &player)?;
        if player.playing && !event::poll(Duration::from_millis(PACES[player.pace]))? {
            player.position += 1;
            player.playing = player.position < last && player.position != pause;
        } else if let Some(key) = Event::as_key_press_event(&event::read()?) {
            if quits(key) {
                return Ok(());
            }
            player.press(key.code);
        }
    }
}

struct Player {
    position: usize,
    last: usize,
    playing: bool,
    /// An index into [`PACES`].
    pace: usize,
}

impl Player {
    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(' ') => {
                if self.position == self.last {
                    self.position = 0;
                }
                self.playing = !self.playing && self.last > 0;
            }
            KeyCode::Left => self.go(self.position.saturating_sub(1)),
            KeyCode::Right => self.go(self.position + 1),
            KeyCode::Home => self.go(0),
            KeyCode::End => self.go(self.last),
            KeyCode::Char('+' | '=') => self.pace = (self.pace + 1).min(PACES.len() - 1),
            KeyCode::Char('-') => self.pace = self.pace.saturating_sub(1),
            _ => {}
        }
    }

    fn go(&mut self, position: usize) {
        (self.position, self.playing) = (position.min(self.last), false);
    }
}

/// In raw mode Ctrl-C is a key like any other, so it too ends by way of [`Screen`]'s `drop`.
fn quits(key: KeyEvent) -> bool {
    matches!(key.code, KeyCode::Char('q' | 'Q') | KeyCode::Esc)
        || (key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL))
}

fn draw(story: &Story, player: &Player) -> io::Result<()> {
    let (width, height) = terminal::size()?;
    let moment = story.at(player.position);
    let lines = frame::frame(moment, player.playing, width.into(), height.into());
    let coloured = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());

    // One write for the whole frame, over the last one, so that nothing flickers.
    let mut bytes = Vec::new();
    for (row, line) in (0..height).zip(lines) {
        queue!(bytes, cursor::MoveTo(0, row))?;
        write!(bytes, "{}", line.render(usize::from(width).saturating_sub(1), coloured))?;
        queue!(bytes, Clear(ClearType::UntilNewLine))?;
    }
    queue!(bytes, Clear(ClearType::FromCursorDown))?;
    io::stdout().write_all(&bytes)?;
    io::stdout().flush()
}

/// The terminal's second screen, in raw mode, for as long as this lives.
struct Screen;

impl Screen {
    fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let screen = Self;
        // A panic's message is printed before anything is dropped, and would vanish with the screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            Self::leave();
            report(panic);
        }));
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    fn leave() {
        if terminal::is_raw_mode_enabled().unwrap_or(true) {
            _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
            _ = terminal::disable_raw_mode();
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        Self::leave();
    }
}
