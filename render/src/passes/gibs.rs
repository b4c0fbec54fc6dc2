//! Chunks, each marched inside its own box, and the rigid meshes of parts and lodged things.

use gristle_core::staging::layout::{GibInstance, RigidInstance, RigidVertex};
use gristle_core::staging::{FleshPlan, RigidPlan};

use super::flesh::Flesh;
use crate::Error;
use crate::pipelines::{Builder, Output, Pipeline, Program, input};
use crate::recorder::Recorder;

const fn march(fragment: &'static str) -> Program {
    Program { lit: true, ..Program::new::<GibInstance>("gibs/march.vert", fragment, Output::Solid) }
}

/// By kind.
pub const MARCHES: [Program; 12] = [
    march("gibs/meat.frag"),
    march("gibs/long_bone.frag"),
    march("gibs/shaft.frag"),
    march("gibs/rib.frag"),
    march("gibs/shard.frag"),
    march("gibs/kidney.frag"),
    march("gibs/liver.frag"),
    march("gibs/heart.frag"),
    march("gibs/lung.frag"),
    march("gibs/intestine.frag"),
    march("gibs/eye.frag"),
    march("gibs/brain.frag"),
];

pub const RIGID: Program = Program {
    mesh: Some(input::<RigidVertex>()),
    lit: true,
    ..Program::new::<RigidInstance>("gibs/rigid.vert", "gibs/rigid.frag", Output::Solid)
};

pub struct Gibs {
    marches: Vec<Pipeline>,
    rigid: Pipeline,
}

impl Gibs {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        Ok(Self {
            marches: MARCHES.into_iter().map(|march| builder.build(march)).collect::<Result<_, _>>()?,
            rigid: builder.build(RIGID)?,
        })
    }

    pub fn record(&self, recorder: &mut Recorder, flesh: &Flesh, plan: FleshPlan, rigid: &RigidPlan) {
        puffin::profile_scope!("gibs");
        rigid.draws.iter().for_each(|(mesh, _)| recorder.resources.send_rigid(recorder.commands, mesh, recorder.frame));
        flesh.record(recorder, &self.marches, plan, |recorder| {
            rigid.draws.iter().for_each(|(mesh, instances)| recorder.rigid(&self.rigid, mesh, *instances));
        });
    }
}
