//! Every particle, sorted, in one draw from one atlas.

use std::sync::Arc;

use gristle_core::staging::layout::ParticleInstance;
use gristle_core::staging::{Atlas, ParticlePlan};
use gristle_vulkan::{Blend, Usage};

use crate::Error;
use crate::pipelines::{Builder, Output, Pipeline, Program};
use crate::recorder::Recorder;

pub const WORLD: Program = Program {
    lit: true,
    ..Program::new::<ParticleInstance>("particles/sprite.vert", "particles/world.frag", Output::Tested(Blend::Over))
};
pub const STAGE: Program =
    Program { fragment: Some("particles/stage.frag"), output: Output::Color(Blend::Over), ..WORLD };

pub struct Particles {
    sprite: Pipeline,
}

impl Particles {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        Ok(Self { sprite: builder.build(if builder.formats.depth.is_some() { WORLD } else { STAGE })? })
    }

    pub fn record(&self, recorder: &mut Recorder, plan: &ParticlePlan, atlas: Option<&Arc<Atlas>>) {
        puffin::profile_scope!("particles");
        let commands = recorder.commands;
        atlas.into_iter().for_each(|atlas| recorder.resources.send_atlas(commands, atlas, recorder.frame));
        commands.prepare(recorder.scene.read().chain([(&mut recorder.color, Usage::COLOR)]));
        let depth = recorder.scene.depth.map(|depth| depth.loaded());
        commands
            .render(recorder.area, [recorder.color.loaded()], depth, || recorder.quads(&self.sprite, plan.instances));
    }
}
