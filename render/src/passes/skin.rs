//! Blood and wounds on bodies. A mesh finds the point of rest space under each pixel, and each mark is then
//! drawn over its own few pixels.

use ash::vk;
use gristle_core::PreparedVertex;
use gristle_core::staging::SkinPlan;
use gristle_core::staging::layout::{
    BlemishInstance, BurntInstance, CavityInstance, FigureInstance, MESH_CARVED, MESH_FINE, SoakInstance,
    VolumeInstance, WoundInstance,
};
use gristle_vulkan::{Blend, Usage};

use super::field::{self, Field, Reach};
use crate::Error;
use crate::pipelines::{Builder, MeshPipelines, Output, Pipeline, Program, input};
use crate::recorder::Recorder;
use crate::scratch::ScratchImages;

pub const LOCATE: Program = Program {
    mesh: Some(input::<PreparedVertex>()),
    cull: vk::CullModeFlags::BACK,
    ..Program::new::<FigureInstance>("skin/locate.vert", "skin/locate.frag", Output::Located)
};
pub const VOLUME: Program = Program::new::<VolumeInstance>("skin/volume.vert", "skin/volume.frag", Output::Located);
pub const BLEMISH: Program = Program {
    lit: true,
    ..Program::new::<BlemishInstance>("skin/blemish.vert", "skin/blemish.frag", Output::Color(Blend::Overlay))
};
pub const BURNT: Program = Program {
    lit: true,
    ..Program::new::<BurntInstance>("skin/burnt.vert", "skin/burnt.frag", Output::Color(Blend::Overlay))
};
pub const SOAK: Program =
    Program::new::<SoakInstance>("skin/soak.vert", "skin/soak.frag", Output::BareField(Blend::Add));
pub const FILM: Program = Program { fragment: Some("skin/film.frag"), ..field::SHADE };
pub const WOUND: Program = Program {
    lit: true,
    ..Program::new::<WoundInstance>("skin/wound.vert", "skin/wound.frag", Output::Masked(Blend::Overlay))
};
pub const LIP: Program =
    Program::new::<CavityInstance>("skin/cavity.vert", "skin/lip.frag", Output::Marking(Blend::Overlay));
pub const CAVITY: Program = Program {
    lit: true,
    ..Program::new::<CavityInstance>("skin/cavity.vert", "skin/cavity.frag", Output::Masked(Blend::Overlay))
};

pub struct Skin {
    locate: MeshPipelines,
    volume: Pipeline,
    /// Black eyes, then scorches.
    blemishes: [Pipeline; 2],
    burnt: Pipeline,
    soaks: [Pipeline; 6],
    shade: Pipeline,
    wounds: [Pipeline; 2],
    lip: Pipeline,
    cavity: Pipeline,
}

impl Skin {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        Ok(Self {
            locate: builder.for_meshes(
                &[LOCATE, Program { variant: MESH_CARVED, ..LOCATE }],
                Program { variant: MESH_FINE | MESH_CARVED, ..LOCATE },
            )?,
            volume: builder.build(VOLUME)?,
            blemishes: builder.variants(BLEMISH)?,
            burnt: builder.build(BURNT)?,
            soaks: builder.variants(SOAK)?,
            shade: builder.build(FILM)?,
            wounds: builder.variants(WOUND)?,
            lip: builder.build(LIP)?,
            cavity: builder.build(CAVITY)?,
        })
    }

    pub fn record(&self, recorder: &mut Recorder, scratch: &mut ScratchImages, field: &mut Field, plan: &SkinPlan) {
        puffin::profile_scope!("skin");
        let commands = recorder.commands;
        recorder.send_meshes(&plan.figures.skins);
        if plan.volumes.count > 0 {
            recorder.copy_color(&mut scratch.skin_picture, plan.regions());
            commands.prepare([(&mut scratch.skin_picture, Usage::SHADED)]);
        }
        commands.prepare(
            recorder.scene.read().chain([(&mut scratch.located, Usage::COLOR), (&mut scratch.mask, Usage::DEPTH)]),
        );
        let cleared = (&plan.touched, scratch.area);
        field.render_cleared(recorder, cleared, &[scratch.located], (&scratch.mask, Some(1.0)), || {
            commands.set_depth_test(vk::CompareOp::LESS);
            recorder.meshes(&self.locate, &plan.figures.skins, plan.figures.instances);
            commands.set_scissor(recorder.area);
            recorder.quads(&self.volume, plan.volumes);
        });

        commands.prepare([(&mut scratch.located, Usage::SHADED)]);
        if plan.bruises.count + plan.burns.count + plan.burnt.count > 0 {
            recorder.prepare_overlay([]);
            commands.render(recorder.area, recorder.overlaid(), None, || {
                recorder.quads(&self.blemishes[0], plan.bruises);
                recorder.quads(&self.blemishes[1], plan.burns);
                recorder.quads(&self.burnt, plan.burnt);
            });
        }
        field.gather(recorder, scratch, &plan.touched, Reach::Skin, |recorder| {
            self.soaks.iter().zip(plan.soaks).for_each(|(pipeline, soaks)| recorder.quads(pipeline, soaks));
        });
        field::shade(recorder, [&mut scratch.field, &mut scratch.mask, &mut scratch.located], |recorder| {
            recorder.quads(&self.shade, plan.tiles);
            self.wounds.iter().zip(plan.wounds).for_each(|(pipeline, wounds)| recorder.quads(pipeline, wounds));
            recorder.pin_depth(None);
            commands.set_depth_test(vk::CompareOp::ALWAYS);
            plan.cavities.iter().for_each(|(_, cavities)| recorder.quads(&self.lip, *cavities));
            commands.set_depth_test(vk::CompareOp::EQUAL);
            for (draw, cavities) in &plan.cavities {
                recorder.resources.bind_mesh(recorder.commands, recorder.bindings, draw);
                recorder.quads(&self.cavity, *cavities);
            }
        });
    }
}
