//! A wgpu program that hands its Vulkan handles to Gristle, and gets the passes in its own frame. All that Gristle needs
//! of wgpu is in `bridge.rs`.
//!
//! `cargo run --example wgpu_host` opens a window, and `-- --out FILE.png` writes a picture instead.

mod bridge;
mod engine;
mod window;

use anyhow::{Result, bail};
use gristle_assets::builtin;
use gristle_core::{BodyId, Model, Rules, Segment, StepRate};
use gristle_physics::{Blow, BodyDesc, Simulation};

/// A man who is cut, loses an arm and is shot.
pub struct Game {
    simulation: Simulation,
    man: BodyId,
}

impl Game {
    fn new() -> Result<Self> {
        let mut simulation = Simulation::new(builtin::flat(), &Rules::builtin(), StepRate::default(), 5)?;
        let man = simulation.world.spawn(&BodyDesc::new(&Model::new(&builtin::dummy())?))?;
        Ok(Self { simulation, man })
    }

    fn step(&mut self) -> Result<()> {
        let blows = [
            (20, "blade", Segment::Torso, 15.0),
            (40, "blade", Segment::ArmL, 25.0),
            (60, "shotgun", Segment::Torso, 46.0),
        ];
        if let Some((_, weapon, segment, damage)) =
            blows.into_iter().find(|blow| blow.0 == self.simulation.world.steps())
        {
            let mut blow = Blow::new(Rules::builtin().weapon(weapon)?, [-0.4, 0.0, -1.0]);
            blow.damage = damage;
            self.simulation.world.hit(self.man, segment, None, &blow)?;
        }
        self.simulation.step();
        Ok(())
    }
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut game = Game::new()?;
    match &arguments[..] {
        [] => window::run(game),
        [flag, path] if flag == "--out" => {
            let mut engine = engine::Engine::new(&engine::instance(), None)?;
            (0..180).try_for_each(|_| game.step())?;
            engine.draw(&game, 1.0)?;
            Ok(image::save_buffer(
                path,
                &engine.read_back()?,
                engine::SIZE[0],
                engine::SIZE[1],
                image::ColorType::Rgba8,
            )?)
        }
        _ => bail!("usage: wgpu_host [--out FILE.png]"),
    }
}
