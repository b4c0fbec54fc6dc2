//! The simulation as a resource, its settings, and its step.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use bevy::diagnostic::Diagnostics;
use bevy::prelude::*;
use bevy::tasks::ComputeTaskPool;
use gristle_core::{BloodSample, BodyId, Error, Level, Pour, Rules, Settings, Snapshot, Workers};
use gristle_physics::{Gristle, Simulation};

use crate::ray_casts::HasRayCasts;
use crate::reports::Refusals;
use crate::{STEP_TIME, Stage, Vitals};

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(GristleWorld::new()).init_resource::<GristleSettings>().init_resource::<Shown>().add_systems(
        PostUpdate,
        (
            apply_settings.run_if(resource_changed::<GristleSettings>).in_set(Stage::Prepare),
            step.run_if(not(resource_exists::<HasRayCasts>)).in_set(Stage::Step),
        ),
    );
}

/// Lends Bevy's threads to the step.
struct ComputePool;

impl Workers for ComputePool {
    fn run(&self, threads: usize, work: &(dyn Fn() + Sync)) {
        if let Some(pool) = ComputeTaskPool::try_get() {
            pool.scope(|scope| (0..threads.min(pool.thread_num())).for_each(|_| scope.spawn(async move { work() })));
        }
    }
}

/// Gristle's own state, for all that has no component or message.
#[derive(Resource)]
pub struct GristleWorld {
    pub(crate) gristle: Gristle,
    /// The built-in weapons and profiles, and those of every asset that has been loaded.
    pub(crate) rules: Rules,
    pub(crate) bodies: BTreeMap<BodyId, Entity>,
}

impl GristleWorld {
    fn new() -> Self {
        let mut gristle = Gristle::new(Level::default()).expect("an empty level is valid");
        gristle.simulation_mut().gore.set_workers(Some(Arc::new(ComputePool)));
        Self { gristle, rules: Rules::default(), bodies: BTreeMap::new() }
    }

    /// Gives a living body health, up to its full. Lost limbs stay lost.
    pub fn heal(&mut self, body: &Vitals, health: f32) -> Result<(), Error> {
        self.simulation_mut().world.heal(body.id, health)
    }

    /// Lets some litres of blood fall from a point, over a second.
    pub fn pour(&mut self, at: Vec3, litres: f32) -> Result<(), Error> {
        self.simulation_mut().gore.pour(Pour::new(at, litres))
    }

    /// Wipes the blood in a ball off the level and off bodies.
    pub fn wipe(&mut self, at: Vec3, radius: f32) -> Result<(), Error> {
        self.simulation_mut().gore.wipe(at, radius)
    }

    /// The blood on the [`Scenery`](crate::Scenery) that is nearest to a point, within five centimetres.
    pub fn blood_at(&self, at: Vec3) -> BloodSample {
        self.gristle.blood_at(at, None)
    }

    /// Gameplay and the blood, for all the rest.
    pub fn simulation(&self) -> &Simulation {
        self.gristle.simulation()
    }

    /// The same, to change. Leave stepping, loading, the origin, the settings, and which bodies and scenery there are to
    /// the plugin.
    pub fn simulation_mut(&mut self) -> &mut Simulation {
        self.gristle.simulation_mut()
    }

    /// The entity of a body. [`Vitals::id`] goes the other way.
    pub fn entity_of(&self, body: BodyId) -> Option<Entity> {
        self.bodies.get(&body).copied()
    }
}

/// What a player may switch and size. By default these are Gristle's own settings, with reactions on.
#[derive(Resource, Clone, Debug, Deref, DerefMut)]
pub struct GristleSettings(Settings);

impl Default for GristleSettings {
    fn default() -> Self {
        let mut settings = Settings::default();
        settings.reactions = true;
        Self(settings)
    }
}

/// What there is to draw in this frame.
#[derive(Resource, Default)]
pub(crate) struct Shown {
    pub snapshot: Snapshot,
    /// Whether the render world has yet to take it.
    pub is_new: bool,
}

impl Shown {
    /// Takes a step, and then what there is to draw.
    pub fn advance(&mut self, gristle: &mut Gristle, diagnostics: &mut Diagnostics, step: impl FnOnce(&mut Gristle)) {
        let start = Instant::now();
        step(gristle);
        gristle.snapshot(&mut self.snapshot);
        self.is_new = true;
        diagnostics.add_measurement(&STEP_TIME, || start.elapsed().as_secs_f64() * 1000.0);
    }
}

fn apply_settings(settings: Res<GristleSettings>, mut world: ResMut<GristleWorld>, mut refusals: Refusals) {
    refusals.check(None, "GristleSettings", world.gristle.set_settings(&settings));
}

fn step(time: Res<Time>, mut world: ResMut<GristleWorld>, mut shown: ResMut<Shown>, mut diagnostics: Diagnostics) {
    shown.advance(&mut world.gristle, &mut diagnostics, |gristle| gristle.step(time.delta()));
}
