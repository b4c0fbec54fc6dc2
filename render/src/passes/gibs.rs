//! Chunks, each marched inside its own box.

use gristle_core::staging::FleshPlan;
use gristle_core::staging::layout::GibInstance;

use super::flesh::Flesh;
use crate::Error;
use crate::pipelines::{Builder, Output, Pipeline, Program};
use crate::recorder::Recorder;

pub const MARCH: Program =
    Program { lit: true, ..Program::new::<GibInstance>("gibs/march.vert", "gibs/march.frag", Output::Solid) };

pub struct Gibs {
    /// By kind.
    marches: [Pipeline; 11],
}

impl Gibs {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        Ok(Self { marches: builder.variants(MARCH)? })
    }

    pub fn record(&self, recorder: &mut Recorder, flesh: &Flesh, plan: FleshPlan) {
        puffin::profile_scope!("gibs");
        flesh.record(recorder, &self.marches, plan);
    }
}
