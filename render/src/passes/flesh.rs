//! What guts and gibs share: contact shadows that read depth, then a march that writes it.

use gristle_core::staging::FleshPlan;
use gristle_core::staging::layout::CapsuleInstance;
use gristle_vulkan::{Blend, Tracked, Usage};

use crate::Error;
use crate::pipelines::{Builder, Output, Pipeline, Program};
use crate::recorder::Recorder;

pub const CONTACT: Program =
    Program::new::<CapsuleInstance>("flesh/capsule.vert", "flesh/contact.frag", Output::Color(Blend::Multiply));

pub struct Flesh {
    contact: Pipeline,
}

impl Flesh {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        Ok(Self { contact: builder.build(CONTACT)? })
    }

    /// `also` draws any other solids.
    pub fn record(&self, recorder: &mut Recorder, marches: &[Pipeline], plan: FleshPlan, also: impl FnOnce(&Recorder)) {
        recorder.commands.prepare(recorder.scene.read().chain([(&mut recorder.color, Usage::COLOR)]));
        recorder
            .commands
            .render(recorder.area, [recorder.color.loaded()], None, || recorder.quads(&self.contact, plan.shadows));
        let depth = recorder.scene.depth.as_mut().map(|depth| (depth, Usage::DEPTH));
        let colors = [&mut recorder.color].into_iter().chain(&mut recorder.motion);
        recorder.commands.prepare(depth.into_iter().chain(colors.map(|image| (image, Usage::COLOR))));
        let depth = recorder.scene.depth.map(|depth| depth.loaded());
        recorder.commands.render(
            recorder.area,
            [recorder.color].iter().chain(&recorder.motion).map(Tracked::loaded),
            depth,
            || {
                also(recorder);
                marches.iter().zip(plan.solids).for_each(|(march, solids)| recorder.quads(march, solids));
            },
        );
    }
}
