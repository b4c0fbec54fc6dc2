//! Bodies and pieces themselves, with the caps of their cuts.

use ash::vk;
use gristle_core::PreparedVertex;
use gristle_core::staging::layout::FigureInstance;
use gristle_core::staging::{FigurePlan, MeshDraw};
use gristle_vulkan::Usage;

use crate::Error;
use crate::pipelines::{Builder, Output, Pipeline, Program, input};
use crate::recorder::Recorder;

pub const SKIN: Program = Program {
    mesh: Some(input::<PreparedVertex>()),
    lit: true,
    cull: vk::CullModeFlags::BACK,
    ..Program::new::<FigureInstance>("bodies/skin.vert", "bodies/skin.frag", Output::Body)
};
// The fan that closes a hollow-sided cut can fold over, so both sides of a cap are drawn.
pub const CAP: Program = Program { fragment: Some("bodies/cap.frag"), cull: vk::CullModeFlags::NONE, ..SKIN };
pub const SHADOW: Program =
    Program { vertex: "bodies/shadow.vert", fragment: None, output: Output::Shadow, lit: false, ..SKIN };

pub struct Bodies {
    skin: Pipeline,
    double_sided: Pipeline,
    cap: Pipeline,
    shadow: Option<Pipeline>,
}

impl Bodies {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        let shadow = builder.formats.shadow.map(|_| builder.build(SHADOW)).transpose()?;
        Ok(Self {
            skin: builder.build(SKIN)?,
            double_sided: builder.build(Program { cull: vk::CullModeFlags::NONE, ..SKIN })?,
            cap: builder.build(CAP)?,
            shadow,
        })
    }

    pub fn record(&self, recorder: &mut Recorder, plan: &FigurePlan) {
        puffin::profile_scope!("bodies");
        recorder.send_meshes(&plan.skins);
        let scene = &mut recorder.scene;
        let depth = scene.depth.as_mut().map(|depth| (depth, Usage::DEPTH));
        let receivers = recorder.has_receivers.then_some((&mut scene.receivers, Usage::COLOR));
        let always = [(&mut recorder.color, Usage::COLOR), (&mut scene.shadow, Usage::SAMPLED)];
        recorder.commands.prepare(always.into_iter().chain(depth).chain(receivers));
        let (color, receivers) = (recorder.color.loaded(), scene.receivers.loaded());
        let depth = scene.depth.map(|depth| depth.loaded());
        let draw = || {
            let is_double_sided = |draw: &MeshDraw| draw.model.mesh().is_double_sided();
            for alike in plan.skins.chunk_by(|a, b| is_double_sided(a) == is_double_sided(b)) {
                recorder.meshes(
                    if is_double_sided(&alike[0]) { &self.double_sided } else { &self.skin },
                    alike,
                    plan.instances,
                );
            }
            recorder.meshes(&self.cap, &plan.caps, plan.instances);
        };
        if recorder.has_receivers {
            recorder.commands.render(recorder.area, [color, receivers], depth, draw);
        } else {
            recorder.commands.render(recorder.area, [color], depth, draw);
        }
    }

    pub fn record_shadows(&self, recorder: &mut Recorder, plan: &FigurePlan) {
        puffin::profile_scope!("body_shadows");
        let Some(pipeline) = &self.shadow else { return };
        recorder.send_meshes(&plan.skins);
        recorder.commands.prepare([(&mut recorder.scene.shadow, Usage::DEPTH)]);
        recorder.commands.render(recorder.area, [], Some(recorder.scene.shadow.loaded()), || {
            recorder.meshes(pipeline, &plan.skins, plan.instances);
            recorder.meshes(pipeline, &plan.caps, plan.instances);
        });
    }
}
