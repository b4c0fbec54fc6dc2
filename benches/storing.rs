//! The size of a checkpoint and of a save, and the time to write and to read each.

mod timing;

use anyhow::Result;
use gristle::play::Play;
use gristle::scenario::{Overrides, Script};
use gristle_core::{Catalog, Error};
use gristle_physics::Simulation;

use timing::{median, seconds};

type Write = fn(&Simulation, &Catalog) -> Result<Vec<u8>, Error>;
type Read = fn(&mut Simulation, &[u8], &Catalog) -> Result<(), Error>;

const KINDS: [(&str, Write, Read); 3] = [
    (
        "A checkpoint of gameplay",
        |game, names| game.world.checkpoint(names),
        |game, bytes, names| game.world.restore(bytes, names),
    ),
    ("A checkpoint of everything", Simulation::checkpoint, Simulation::restore),
    ("A save", Simulation::save, Simulation::load),
];

fn main() -> Result<()> {
    println!("| | At the end of | kB | Writing, ms | Reading, ms |");
    for name in ["demo", "massacre"] {
        let mut play = Play::new(Script::load(name, &Overrides::default())?)?;
        play.run_to(play.script.seconds)?;
        let (names, game) = (play.script.catalog(), &mut play.simulation);
        for (kind, write, read) in KINDS {
            let bytes = write(game, &names)?;
            let writing = median((0..21).map(|_| seconds(|| _ = write(game, &names)))) * 1e3;
            read(game, &bytes, &names)?;
            let reading = median((0..21).map(|_| seconds(|| _ = read(game, &bytes, &names)))) * 1e3;
            println!("| {kind} | `{name}` | {} | {writing:.1} | {reading:.1} |", bytes.len() / 1000);
        }
    }
    Ok(())
}
