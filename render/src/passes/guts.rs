//! Intestines, marched one bend at a time.

use gristle_core::staging::FleshPlan;
use gristle_core::staging::layout::GutInstance;

use super::flesh::Flesh;
use crate::Error;
use crate::pipelines::{Builder, Output, Pipeline, Program};
use crate::recorder::Recorder;

pub const MARCH: Program =
    Program { lit: true, ..Program::new::<GutInstance>("guts/march.vert", "guts/march.frag", Output::Solid) };

pub const CABLES: Program = Program { fragment: Some("guts/cables.frag"), ..MARCH };

pub struct Guts {
    /// With fine detail, without it, and for cables.
    marches: [Pipeline; 3],
}

impl Guts {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        let [near, far] = builder.variants(MARCH)?;
        Ok(Self { marches: [near, far, builder.build(CABLES)?] })
    }

    pub fn record(&self, recorder: &mut Recorder, flesh: &Flesh, plan: FleshPlan) {
        puffin::profile_scope!("guts");
        flesh.record(recorder, &self.marches, plan, |_| {});
    }
}
