//! Two games for the one engine. Each runs on the main thread, and fills a packet for each frame.

pub mod fight;
pub mod own_physics;
pub mod puppet;

use std::time::Duration;

use anyhow::Result;
use gristle_core::{Character, Cue};

use crate::engine::mesh::Asset;
use crate::engine::packet::Packet;

pub trait Game {
    /// Its character, as the engine has it and as Gristle does.
    fn character(&self) -> (&Asset, &Character);

    /// Moves on by the time that a frame has taken, and fills in what to draw.
    fn frame(&mut self, elapsed: Duration, packet: &mut Packet) -> Result<()>;
}

fn play_sounds(cues: &[Cue]) {
    for cue in cues {
        println!("sound: {:?} at {:.2?}, strength {:.2}", cue.kind, cue.at, cue.strength);
    }
}
