//! Bodies and pieces themselves with their bare flesh, or for the interior pass that alone.

use ash::vk;
use gristle_core::PreparedVertex;
use gristle_core::staging::FigurePlan;
use gristle_core::staging::layout::{FigureInstance, MESH_CARVED, MESH_FINE, MESH_HOLES, MESH_RELIEF, MESH_RICH};
use gristle_vulkan::{Tracked, Usage};

use crate::Error;
use crate::pipelines::{Builder, MeshPipelines, Output, Program, input};
use crate::recorder::Recorder;

pub const SKIN: Program = Program {
    mesh: Some(input::<PreparedVertex>()),
    lit: true,
    cull: vk::CullModeFlags::BACK,
    ..Program::new::<FigureInstance>("bodies/skin.vert", "bodies/skin.frag", Output::Body)
};
/// For what has holes, or is seen from behind.
const OPEN_SKIN: Program = Program { cull: vk::CullModeFlags::NONE, variant: MESH_HOLES, ..SKIN };
// The fan that closes a hollow-sided cut can fold over, so both sides of a cap are drawn.
pub const CAP: Program =
    Program { vertex: "interior/flesh.vert", fragment: Some("interior/flesh.frag"), variant: 0, ..OPEN_SKIN };
pub const CAP_SHADOW: Program =
    Program { fragment: Some("interior/shadow.frag"), output: Output::Shadow, lit: false, ..CAP };
const SHADOW: Program =
    Program { vertex: "bodies/shadow.vert", fragment: None, output: Output::Shadow, lit: false, ..SKIN };
pub const OPEN_SHADOW: Program =
    Program { fragment: Some("bodies/shadow.frag"), cull: vk::CullModeFlags::NONE, variant: MESH_HOLES, ..SHADOW };

pub struct Bodies {
    skin: MeshPipelines,
    cap: MeshPipelines,
    /// Of skins, and of caps.
    shadows: Option<[MeshPipelines; 2]>,
}

fn send(recorder: &mut Recorder, plan: &FigurePlan) {
    recorder.send_meshes(&plan.skins);
    recorder.send_meshes(&plan.caps);
}

impl Bodies {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        let with = |needs, program: Program| Program { variant: program.variant | needs, ..program };
        let skins = [0, MESH_RELIEF, MESH_RELIEF | MESH_RICH].map(|needs| [with(needs, SKIN), with(needs, OPEN_SKIN)]);
        let carved = [with(MESH_CARVED, SKIN), with(MESH_CARVED | MESH_RELIEF | MESH_RICH, OPEN_SKIN)];
        let flesh = |program| [0, MESH_RICH, MESH_FINE].map(|needs| with(needs, program));
        let shadows = |_| {
            Ok([
                builder.for_meshes(
                    &[SHADOW, OPEN_SHADOW, with(MESH_CARVED, OPEN_SHADOW)],
                    with(MESH_FINE | MESH_CARVED, OPEN_SHADOW),
                )?,
                builder.for_meshes(&flesh(CAP_SHADOW), with(MESH_FINE | MESH_RICH, CAP_SHADOW))?,
            ])
        };
        let uncarved_fine = with(MESH_RELIEF | MESH_RICH | MESH_FINE, OPEN_SKIN);
        let some = [skins.as_flattened(), &carved, &[uncarved_fine]].concat();
        Ok(Self {
            skin: builder.for_meshes(&some, with(MESH_CARVED, uncarved_fine))?,
            cap: builder.for_meshes(&flesh(CAP), with(MESH_FINE | MESH_RICH, CAP))?,
            shadows: builder.formats.shadow.map(shadows).transpose()?,
        })
    }

    pub fn record(&self, recorder: &mut Recorder, plan: &FigurePlan) {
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
            recorder.meshes(&self.skin, &plan.skins, plan.instances);
            recorder.meshes(&self.cap, &plan.caps, plan.instances);
        });
    }

    pub fn record_shadows(&self, recorder: &mut Recorder, plan: &FigurePlan) {
        let Some([skin, cap]) = &self.shadows else { return };
        send(recorder, plan);
        recorder.commands.prepare([(&mut recorder.scene.shadow, Usage::DEPTH)]);
        recorder.commands.render(recorder.area, [], Some(recorder.scene.shadow.loaded()), || {
            recorder.meshes(skin, &plan.skins, plan.instances);
            recorder.meshes(cap, &plan.caps, plan.instances);
        });
    }
}
