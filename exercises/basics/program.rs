//! `cargo basics demo`: an example of each stage.

use std::process::ExitCode;

use basics::{lending, lists, loops, options, structs, values};
use program::{Demo, Lines, Result};

#[derive(clap::Parser)]
#[command(name = "basics")]
enum Command {
    Demo(Demo),
}

fn main() -> ExitCode {
    program::main(|Command::Demo(demo), console| demo.run(console, examples))
}

fn examples(lines: &mut Lines) -> Result<()> {
    lines.say(format!("5 minutes are {} seconds", values::seconds(5)));
    lines.say(loops::countdown(3));
    lines.say(format!("the frosts were {:?}", lists::frosts(&[3, -1, 0, -4])));
    lines.say(options::ticket(options::free_seat(&['A', 'B', '.'])));
    lines.say(format!("the hand is {:?}", lending::play(&mut vec![2, 9, 4, 7])));
    let mut player = structs::Player::new("Kim".to_string());
    player.win(3);
    lines.say(player);
    Ok(())
}
