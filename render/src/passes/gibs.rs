//! Chunks, each marched inside its own box.

use gristle_core::staging::FleshPlan;
use gristle_core::staging::layout::GibInstance;

use super::flesh::Flesh;
use crate::Error;
use crate::pipelines::{Builder, Output, Pipeline, Program};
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

pub struct Gibs {
    marches: Vec<Pipeline>,
}

impl Gibs {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        Ok(Self { marches: MARCHES.into_iter().map(|march| builder.build(march)).collect::<Result<_, _>>()? })
    }

    pub fn record(&self, recorder: &mut Recorder, flesh: &Flesh, plan: FleshPlan) {
        puffin::profile_scope!("gibs");
        flesh.record(recorder, &self.marches, plan);
    }
}
