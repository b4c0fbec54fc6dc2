//! Gristle's own passes, in Bevy's frame.

mod cameras;
mod device;
mod light;
mod passes;
mod textures;

use bevy::core_pipeline::core_3d::{main_opaque_pass_3d, main_transparent_pass_3d};
use bevy::core_pipeline::{Core3d, Core3dSystems};
use bevy::prelude::*;
use bevy::render::{MainWorld, Render, RenderApp, RenderStartup, RenderSystems};
use gristle_core::Snapshot;

pub use cameras::NoGore;
pub(crate) use device::DevicePlugin;

use crate::Stage;
use crate::diagnostics::PassTimes;
use crate::world::Shown;
use device::Renderers;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (cameras::make_depth_readable, cameras::aim_lens).in_set(Stage::Take));
    let times = app.world().resource::<PassTimes>().clone();
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let has_device = resource_exists::<Renderers>;
    let scene = passes::draw_scene.after(main_opaque_pass_3d).before(main_transparent_pass_3d);
    let lens = passes::draw_lens.after(Core3dSystems::EarlyPostProcess).before(Core3dSystems::PostProcess);
    render_app
        .insert_resource(times)
        .init_resource::<Drawn>()
        .init_resource::<cameras::Cameras>()
        .add_systems(RenderStartup, device::open)
        .add_systems(ExtractSchedule, (extract, cameras::extract))
        .add_systems(Render, device::begin_frame.run_if(has_device).in_set(RenderSystems::PrepareResources))
        .add_systems(Render, device::end_frame.run_if(has_device).in_set(RenderSystems::Cleanup))
        .add_systems(Core3d, (scene.in_set(Core3dSystems::MainPass), lens).run_if(has_device));
}

/// The render world's half of a pair of snapshots.
#[derive(Resource, Default)]
struct Drawn {
    snapshot: Snapshot,
    is_clean: bool,
    /// The game's seconds since the last frame.
    seconds: f32,
}

fn extract(mut main_world: ResMut<MainWorld>, mut drawn: ResMut<Drawn>) {
    let seconds = main_world.resource::<Time>().delta_secs();
    let mut shown = main_world.resource_mut::<Shown>();
    drawn.seconds = 0.0;
    if std::mem::take(&mut shown.is_new) {
        std::mem::swap(&mut shown.snapshot, &mut drawn.snapshot);
        drawn.is_clean = drawn.snapshot.frame().is_clean();
        drawn.seconds = seconds;
    }
}
