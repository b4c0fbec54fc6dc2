//! Bodies and pieces themselves, with the caps of their cuts.

use ash::vk;
use gristle_core::PreparedVertex;
use gristle_core::staging::FigurePlan;
use gristle_core::staging::layout::FigureInstance;
use gristle_vulkan::{Tracked, Usage};

use crate::Error;
use crate::pipelines::{Builder, Output, Pipeline, Program, input};
use crate::recorder::Recorder;

pub const SKIN: Program = Program {
    mesh: Some(input::<PreparedVertex>()),
    lit: true,
    cull: vk::CullModeFlags::BACK,
    ..Program::new::<FigureInstance>("bodies/skin.vert", "bodies/skin.frag", Output::Body)
};
/// For what has holes, or is seen from behind.
const OPEN_SKIN: Program = Program { cull: vk::CullModeFlags::NONE, variant: 1, ..SKIN };
// The fan that closes a hollow-sided cut can fold over, so both sides of a cap are drawn.
pub const CAP: Program = Program { fragment: Some("bodies/cap.frag"), ..OPEN_SKIN };
const SHADOW: Program =
    Program { vertex: "bodies/shadow.vert", fragment: None, output: Output::Shadow, lit: false, ..SKIN };
pub const OPEN_SHADOW: Program =
    Program { fragment: Some("bodies/shadow.frag"), cull: vk::CullModeFlags::NONE, ..SHADOW };

pub struct Bodies {
    skin: [Pipeline; 2],
    cap: Pipeline,
    shadow: Option<[Pipeline; 2]>,
}

fn send(recorder: &mut Recorder, plan: &FigurePlan) {
    for draws in [&plan.skins, &plan.caps] {
        recorder.send_meshes(draws);
        draws.iter().for_each(|draw| recorder.resources.send_texture(recorder.commands, draw, recorder.frame));
    }
}

impl Bodies {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        let pair = |closed, open| Ok([builder.build(closed)?, builder.build(open)?]);
        let shadow = builder.formats.shadow.map(|_| pair(SHADOW, OPEN_SHADOW)).transpose()?;
        Ok(Self { skin: pair(SKIN, OPEN_SKIN)?, cap: builder.build(CAP)?, shadow })
    }

    pub fn record(&self, recorder: &mut Recorder, plan: &FigurePlan) {
        puffin::profile_scope!("bodies");
        send(recorder, plan);
        let scene = &mut recorder.scene;
        let depth = scene.depth.as_mut().map(|depth| (depth, Usage::DEPTH));
        let receivers = recorder.has_receivers.then_some((&mut scene.receivers, Usage::COLOR));
        let always = [(&mut recorder.color, Usage::COLOR), (&mut scene.shadow, Usage::SAMPLED)];
        recorder.commands.prepare(
            always
                .into_iter()
                .chain(depth)
                .chain(receivers)
                .chain(recorder.motion.as_mut().map(|motion| (motion, Usage::COLOR))),
        );
        let colors = [Some(recorder.color), recorder.has_receivers.then_some(scene.receivers), recorder.motion];
        let depth = scene.depth.map(|depth| depth.loaded());
        recorder.commands.render(recorder.area, colors.iter().flatten().map(Tracked::loaded), depth, || {
            recorder.surfaces(self.skin.each_ref(), &plan.skins, plan.instances);
            recorder.meshes(&self.cap, &plan.caps, plan.instances);
        });
    }

    pub fn record_shadows(&self, recorder: &mut Recorder, plan: &FigurePlan) {
        puffin::profile_scope!("body_shadows");
        let Some(pipelines) = &self.shadow else { return };
        send(recorder, plan);
        recorder.commands.prepare([(&mut recorder.scene.shadow, Usage::DEPTH)]);
        recorder.commands.render(recorder.area, [], Some(recorder.scene.shadow.loaded()), || {
            recorder.surfaces(pipelines.each_ref(), &plan.skins, plan.instances);
            recorder.surfaces(pipelines.each_ref(), &plan.caps, plan.instances);
        });
    }
}
