//! What the plugin adds to Bevy's frame. Three games with the same sixteen walking characters take turns: one without the
//! plugin, one with it and no bodies, and one in which all sixteen are wounded and bleeding.

use std::time::{Duration, Instant};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::camera::RenderTarget;
use bevy::diagnostic::{Diagnostic, DiagnosticsStore};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::TextureFormat;
use bevy::render::renderer::RenderDevice;
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use bevy_gristle::prelude::*;
use bevy_gristle::{Pass, STEP_TIME, pass_time};

const CHARACTERS: u8 = 16;
/// It stops at whichever comes first. A software device takes seconds over a frame.
const MOST_ROUNDS: usize = 400;
const MOST_TIME: Duration = Duration::from_secs(150);

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Without,
    NoBodies,
    Marked,
}

fn game(case: Case) -> App {
    let plugins = DefaultPlugins
        .build()
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PipelinedRenderingPlugin>()
        .set(WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() })
        .set(AssetPlugin { file_path: concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/data").into(), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    let mut app = App::new();
    app.add_plugins(if case == Case::Without { plugins } else { plugins.with_gristle() })
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60));
    app.finish();
    app.cleanup();

    let world = app.world_mut();
    let floor = (
        Mesh3d(world.add_asset(Cuboid::new(30.0, 1.0, 30.0))),
        MeshMaterial3d::<StandardMaterial>(world.add_asset(Color::WHITE)),
    );
    world.spawn((floor, Transform::from_xyz(0.0, -0.5, 0.0), Scenery::default()));
    world.spawn((
        DirectionalLight { shadow_maps_enabled: true, ..default() },
        Transform::default().looking_to(Vec3::NEG_ONE, Vec3::Y),
    ));
    let scene: Handle<WorldAsset> = world.load_asset("dummy.glb#Scene0");
    let (graph, walk) = AnimationGraph::from_clip(world.load_asset("dummy.glb#Animation1"));
    let graph = AnimationGraphHandle(world.add_asset(graph));
    let feet = |index: u8| Vec3::new(f32::from(index % 4) * 1.5 - 2.25, 0.0, f32::from(index / 4) * -1.5);
    let spawn = |index| world.spawn((WorldAssetRoot(scene.clone()), Transform::from_translation(feet(index)))).id();
    let characters: Vec<Entity> = (0..CHARACTERS).map(spawn).collect();
    while app.world_mut().query::<&AnimationPlayer>().iter(app.world()).count() < characters.len() {
        app.update();
    }
    let world = app.world_mut();
    for entity in world.query_filtered::<Entity, With<AnimationPlayer>>().iter(world).collect::<Vec<_>>() {
        world.entity_mut(entity).insert(graph.clone()).get_mut::<AnimationPlayer>().unwrap().play(walk).repeat();
    }
    if case == Case::Marked {
        for (index, &character) in (0..).zip(&characters) {
            world.entity_mut(character).insert(Body::default());
            for (height, weapon) in [(1.35, "pistol"), (1.15, "shotgun"), (0.95, "blade")] {
                world.write_message(
                    Hit::new(character, feet(index) + Vec3::new(0.0, height, 0.1), Vec3::NEG_Z, weapon)
                        .with_damage(12.0),
                );
            }
        }
        while app.world_mut().query::<&Vitals>().iter(app.world()).filter(|vitals| vitals.health < 100.0).count()
            < characters.len()
        {
            app.update();
        }
    }
    (0..120).for_each(|_| app.update());
    let world = app.world_mut();
    let target =
        RenderTarget::from(world.add_asset(Image::new_target_texture(1920, 1080, TextureFormat::Rgba8UnormSrgb, None)));
    world.spawn((
        Camera3d::default(),
        target,
        Transform::from_xyz(0.0, 2.6, 4.5).looking_at(Vec3::new(0.0, 0.8, -1.5), Vec3::Y),
    ));
    (0..4).for_each(|_| _ = frame(&mut app));
    // The frames that had no camera must not count towards the passes' times.
    app.world_mut().resource_mut::<DiagnosticsStore>().iter_mut().for_each(Diagnostic::clear_history);
    app
}

/// The milliseconds until a frame has been submitted, and until the device has finished it.
fn frame(app: &mut App) -> [f64; 2] {
    let start = Instant::now();
    app.update();
    let submitted = start.elapsed();
    app.world().resource::<RenderDevice>().poll(wgpu::PollType::wait_indefinitely()).unwrap();
    [submitted, start.elapsed()].map(|time| time.as_secs_f64() * 1000.0)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() {
    let mut games = [Case::Without, Case::NoBodies, Case::Marked].map(game);
    eprintln!("measuring for up to {MOST_TIME:?}");
    let start = Instant::now();
    let rounds = (0..MOST_ROUNDS).take_while(|_| start.elapsed() < MOST_TIME).map(|round| {
        let mut times = [[0.0; 2]; 3];
        // Each game follows each of the others as often.
        let order = if round % 2 == 0 { [0, 1, 2] } else { [1, 0, 2] };
        order.into_iter().for_each(|index| times[index] = frame(&mut games[index]));
        times
    });
    let rounds: Vec<[[f64; 2]; 3]> = rounds.collect();
    println!("medians of {} frames", rounds.len());
    for (index, name) in ["without the plugin", "no bodies", "16 marked bodies"].into_iter().enumerate() {
        let [cpu, whole] = [0, 1].map(|part| median(rounds.iter().map(|round| round[index][part])));
        let [cpu_ratio, ratio] =
            [0, 1].map(|part| median(rounds.iter().map(|round| round[index][part] / round[0][part])));
        println!("{name}: {cpu:.2} ms to submit ({cpu_ratio:.3} times), {whole:.1} ms to finish ({ratio:.3} times)");
    }
    let paths = Pass::INTERIOR_AND_GORE_BUT_SKIN.iter().copied().map(pass_time).chain([STEP_TIME]);
    for path in paths {
        let [idle, marked] = [1, 2].map(|index| {
            let store = games[index].world().resource::<DiagnosticsStore>();
            median(store.get(&path).unwrap().values().copied())
        });
        println!("{path}: {idle:.3} ms with no bodies, {marked:.2} ms with 16");
    }
}
