//! The passes, one to a module, and the plan of what each draws in one view.

pub(crate) mod bodies;
pub(crate) mod field;
pub(crate) mod flesh;
pub(crate) mod gibs;
pub(crate) mod guts;
pub(crate) mod lens;
pub(crate) mod particles;
pub(crate) mod skin;
pub(crate) mod stains;

use gristle_core::staging::{
    self, Arena, Camera, Conventions, FigurePlan, FleshPlan, LensPlan, MeshDraw, ParticlePlan, RigidPlan, SkinPlan,
    StainPlan,
};
use gristle_core::{Frame, View};

use crate::pipelines::Builder;
use crate::recorder::Recorder;
use crate::scratch::ScratchImages;
use crate::{Error, Pass};

/// What each pass draws in the view in hand. It keeps its memory from one view to the next.
#[derive(Default)]
pub(crate) struct Plan {
    bodies: FigurePlan,
    interior: FigurePlan,
    pub stains: StainPlan,
    skin: SkinPlan,
    guts: FleshPlan,
    gibs: FleshPlan,
    pub rigid: RigidPlan,
    particles: ParticlePlan,
    lens: LensPlan,
}

impl Plan {
    /// Fills the arena for a pass, and returns how many things it has to draw.
    pub fn fill(
        &mut self,
        pass: Pass,
        frame: &Frame,
        view: &View,
        camera: &Camera,
        conventions: &Conventions,
        arena: &mut Arena,
    ) -> u32 {
        puffin::profile_scope!("fill", pass.name());
        // A deferred host's picture has not been lit when stains and skin are drawn.
        let reads_color = conventions.reads_color && conventions.gbuffer.is_none();
        match pass {
            Pass::BodyShadows | Pass::Bodies => {
                self.bodies.fill(frame, camera, true, arena);
                self.bodies.instances.count
            }
            Pass::InteriorShadows | Pass::Interior => {
                self.interior.fill(frame, camera, false, arena);
                self.interior.instances.count
            }
            Pass::Stains => {
                self.stains.fill(frame, view, camera, conventions.has_receivers, reads_color, arena);
                self.stains.count()
            }
            Pass::Skin => {
                self.skin.fill(frame, camera, reads_color, arena);
                self.skin.count()
            }
            Pass::Guts => {
                self.guts = FleshPlan::guts(frame, camera, arena);
                self.guts.items
            }
            Pass::Gibs => {
                self.gibs = FleshPlan::gibs(frame, view, camera, arena);
                self.gibs.items + self.rigid.fill(frame, view, camera, arena)
            }
            Pass::Particles => {
                self.particles.fill(frame, view, camera, arena);
                self.particles.instances.count
            }
            Pass::Lens => {
                self.lens.fill(frame, view, camera, conventions.reads_color, arena);
                self.lens.splats.count
            }
        }
    }

    /// The meshes that a filled pass draws.
    pub fn meshes(&self, pass: Pass) -> impl Iterator<Item = &MeshDraw> {
        let lists = match pass {
            Pass::BodyShadows | Pass::Bodies => [&self.bodies.skins[..], &self.bodies.caps],
            Pass::InteriorShadows | Pass::Interior => [&self.interior.caps[..], &[]],
            Pass::Skin => [&self.skin.figures.skins[..], &[]],
            _ => [&[][..]; 2],
        };
        lists.into_iter().flatten()
    }

    /// Lets go of the host's models, so that it can drop them.
    pub fn release(&mut self) {
        self.bodies.clear();
        self.interior.clear();
        self.skin.clear();
        self.rigid.draws.clear();
    }
}

/// Every pipeline.
pub(crate) struct Passes {
    particles: particles::Particles,
    /// A renderer with no depth image has only particles.
    world: Option<WorldPasses>,
}

struct WorldPasses {
    bodies: bodies::Bodies,
    field: field::Field,
    stains: stains::Stains,
    skin: skin::Skin,
    flesh: flesh::Flesh,
    guts: guts::Guts,
    gibs: gibs::Gibs,
    lens: lens::Lens,
}

impl Passes {
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        let world = |_| {
            Ok(WorldPasses {
                bodies: bodies::Bodies::new(builder)?,
                field: field::Field::default(),
                stains: stains::Stains::new(builder)?,
                skin: skin::Skin::new(builder)?,
                flesh: flesh::Flesh::new(builder)?,
                guts: guts::Guts::new(builder)?,
                gibs: gibs::Gibs::new(builder)?,
                lens: lens::Lens::new(builder)?,
            })
        };
        Ok(Self {
            particles: particles::Particles::new(builder)?,
            world: builder.formats.depth.map(world).transpose()?,
        })
    }

    pub fn has(&self, pass: Pass) -> bool {
        pass == Pass::Particles || self.world.is_some()
    }

    pub fn record(
        &mut self,
        pass: Pass,
        recorder: &mut Recorder,
        scratch: Option<&mut ScratchImages>,
        plan: &mut Plan,
        frame: &Frame,
    ) {
        match (pass, self.world.as_mut().zip(scratch)) {
            (Pass::Particles, _) => self.particles.record(recorder, &plan.particles, staging::atlas(frame)),
            (Pass::BodyShadows, Some((world, _))) => {
                puffin::profile_scope!("body_shadows");
                world.bodies.record_shadows(recorder, &plan.bodies);
            }
            (Pass::Bodies, Some((world, _))) => {
                puffin::profile_scope!("bodies");
                world.bodies.record(recorder, &plan.bodies);
            }
            (Pass::InteriorShadows, Some((world, _))) => {
                puffin::profile_scope!("interior_shadows");
                world.bodies.record_shadows(recorder, &plan.interior);
            }
            (Pass::Interior, Some((world, _))) => {
                puffin::profile_scope!("interior");
                world.bodies.record(recorder, &plan.interior);
            }
            (Pass::Stains, Some((world, scratch))) => {
                world.stains.record(recorder, scratch, &mut world.field, &mut plan.stains)
            }
            (Pass::Skin, Some((world, scratch))) => world.skin.record(recorder, scratch, &mut world.field, &plan.skin),
            (Pass::Guts, Some((world, _))) => world.guts.record(recorder, &world.flesh, plan.guts),
            (Pass::Gibs, Some((world, _))) => world.gibs.record(recorder, &world.flesh, plan.gibs, &plan.rigid),
            (Pass::Lens, Some((world, scratch))) => world.lens.record(recorder, scratch, &mut world.field, &plan.lens),
            (_, None) => {}
        }
    }
}
