//! Every kind of camera shows the same gore.

use std::sync::Arc;

use bevy::anti_alias::taa::TemporalAntiAliasing;
use bevy::camera::{Hdr, RenderTarget, Viewport};
use bevy::core_pipeline::prepass::{DeferredPrepass, DepthPrepass, MotionVectorPrepass, NormalPrepass};
use bevy::diagnostic::DiagnosticsStore;
use bevy::material::OpaqueRendererMethod;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::Extent3d;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderCreation;
use bevy::tasks::block_on;
use bevy_gristle::prelude::*;
use bevy_gristle::{Pass, STEP_TIME, pass_time};

use crate::game::{FRAME, Game, dummy, renderer};
use crate::picture::Picture;

const SIZE: [u32; 2] = [256, 192];
const EYE: [f32; 3] = [1.9, 1.6, 1.5];
const WOUND: Vec3 = Vec3::new(0.0, 1.25, 0.1);
const MIDDLE: [f32; 3] = [0.2, 0.8, 0.0];

/// A man who has been shot and has lost an arm, beside a pool.
fn maim(game: &mut Game) -> Entity {
    game.world().resource_mut::<GristleSettings>().reactions = false;
    game.world().resource_mut::<GristleSettings>().lens = false;
    // A highlight is not counted as blood.
    game.world().resource_mut::<GristleSettings>().gloss = 0.0;
    game.floor();
    game.sun();
    let man = game.character(&dummy(), ());
    game.send(Hit::new(man, WOUND, Vec3::NEG_Z, "shotgun").with_damage(20.0));
    game.send(Sever::new(man, Segment::ArmL));
    game.world().resource_mut::<GristleWorld>().pour([0.0, 0.2, 0.7].into(), 0.4).unwrap();
    game.play(3.0);
    man
}

fn assert_alike(name: &str, picture: Picture, usual: &Picture, least: f32) {
    let overlap = picture.keep(name).blood_overlap(usual);
    assert!(overlap > least, "{name}: only {overlap} of the blood is in both pictures");
}

#[test]
fn all_kinds_of_camera_show_the_same_blood() {
    let mut game = Game::new();
    let man = maim(&mut game);
    let usual = game.camera(SIZE, EYE, MIDDLE, ());
    assert_eq!(game.get::<Msaa>(usual), Msaa::Sample4);
    let shown = game.picture(&[usual]).keep("camera-usual");
    assert!(shown.blood() > 1000, "{}", shown.blood());
    let store = game.world().resource::<DiagnosticsStore>();
    for (path, has_work) in [Pass::Stains, Pass::Interior, Pass::Particles]
        .map(|pass| (pass_time(pass), true))
        .into_iter()
        .chain([(STEP_TIME, true), (pass_time(Pass::Gibs), false)])
    {
        let longest = store.get(&path).unwrap().values().copied().reduce(f64::max).unwrap();
        assert_eq!(longest > 0.0, has_work, "{path} took {longest} ms");
    }

    let map = game.camera(SIZE, EYE, MIDDLE, NoGore);
    let bare = game.picture(&[map]).keep("camera-no-gore");
    assert!(bare.blood() < shown.blood() / 2);
    // Bevy leaves a hole in the skin, through which the floor shows unless Gristle fills it with flesh.
    let filled = shown.near(game.on_screen(usual, WOUND), 6.0).filter(|&at| shown.differs_at(&bare, at)).count();
    assert!(filled > 8, "{filled}");

    let halves = [0, 1].map(|half| {
        let viewport =
            Viewport { physical_position: UVec2::X * SIZE[0] * half, physical_size: SIZE.into(), ..default() };
        Camera { is_active: false, order: half as isize, viewport: Some(viewport), ..default() }
    });
    let [left_half, right_half] = halves;
    let left = game.camera([2 * SIZE[0], SIZE[1]], [0.0, 1.0, -9.0], [0.0, 9.0, -20.0], left_half);
    let target = game.get::<RenderTarget>(left);
    let right = game.camera(SIZE, EYE, MIDDLE, (right_half, target));
    let both = game.picture(&[left, right]).keep("camera-two");
    assert_eq!(both.part(0, SIZE).blood(), 0);
    assert_alike("camera-right", both.part(SIZE[0], SIZE), &shown, 0.95);
    game.aim(left, EYE.into(), MIDDLE.into());
    assert_alike("camera-left", game.picture(&[left, right]).part(0, SIZE), &shown, 0.95);

    game.set_active(&[usual], true);
    for factor in [3, 1] {
        let image = game.get::<RenderTarget>(usual).as_image().unwrap().clone();
        let size = Extent3d { width: SIZE[0] * factor, height: SIZE[1] * factor, ..default() };
        game.world().resource_mut::<Assets<Image>>().get_mut(&image).unwrap().resize(size);
        assert_alike("camera-resized", game.picture(&[usual]).shrunk_to(SIZE), &shown, 0.85);
    }

    // The stump's flesh is Gristle's to light, and the rest of the arm Bevy's.
    let stump = game.place_of(game.named(man, ":LeftArm")).lerp(game.place_of(game.named(man, ":LeftForeArm")), 0.5);
    let lamp = game.spawn((
        PointLight { intensity: 30_000.0, ..default() },
        Transform::from_translation(stump + Vec3::new(0.4, -0.3, 0.1)),
    ));
    let lit = game.picture(&[usual]).keep("camera-lamp");
    let flesh: Vec<UVec2> =
        shown.near(game.on_screen(usual, stump), 6.0).filter(|&at| shown.differs_at(&bare, at)).collect();
    let [dim, bright] =
        [&shown, &lit].map(|picture| flesh.iter().map(|&at| u32::from(picture.pixel(at)[0])).sum::<u32>());
    assert!(flesh.len() > 5 && bright > dim * 5 / 4, "{} pixels go from {dim} to {bright}", flesh.len());
    game.world().despawn(lamp);

    let hdr = game.camera(SIZE, EYE, MIDDLE, Hdr);
    assert_alike("camera-hdr", game.picture(&[hdr]), &shown, 0.95);

    // It comes in from the side, so that wrong motion vectors would smear what Gristle draws.
    let temporal = game.camera(SIZE, EYE, MIDDLE, (Hdr, Msaa::Off, TemporalAntiAliasing::default()));
    game.set_active(&[temporal], true);
    let mut frames_left = (1..=10_u8).rev();
    game.wait_until(|world| {
        let Some(left) = frames_left.next() else { return true };
        let aside = Vec3::new(0.02, 0.01, -0.02) * f32::from(left - 1);
        let place =
            Transform::from_translation(Vec3::from(EYE) + aside).looking_at(Vec3::from(MIDDLE) + aside, Vec3::Y);
        world.entity_mut(temporal).insert(place);
        false
    });
    assert_alike("camera-temporal", game.next_frame(&[temporal], std::time::Duration::ZERO), &shown, 0.78);

    for (_, material) in game.world().resource_mut::<Assets<StandardMaterial>>().iter_mut() {
        material.opaque_render_method = OpaqueRendererMethod::Deferred;
    }
    let prepasses = (DepthPrepass, NormalPrepass, MotionVectorPrepass, DeferredPrepass);
    let deferred = game.camera(SIZE, EYE, MIDDLE, (Hdr, Msaa::Off, prepasses));
    game.picture(&[deferred]);
    assert_alike("camera-deferred", game.picture(&[deferred]), &shown, 0.95);

    game.world().resource_mut::<GristleSettings>().lens = true;
    game.aim(deferred, Vec3::new(0.0, 1.4, 0.9), Vec3::new(0.0, 1.4, 0.0));
    game.set_active(&[deferred], true);
    game.send(Explosion::new(Vec3::new(0.0, 1.0, -0.3), 3.0, 1000.0));
    game.run(2);
    assert_eq!(game.get::<Vitals>(man).state, BodyState::Gone);
    game.aim(deferred, Vec3::new(0.0, 50.0, 0.0), Vec3::new(9.0, 60.0, 0.0));
    assert!(game.next_frame(&[deferred], FRAME).keep("camera-lens").blood() > 50);
    game.end();
}

#[test]
fn on_another_back_end_it_says_so_once_and_the_game_goes_on() {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends: wgpu::Backends::NOOP,
        backend_options: wgpu::BackendOptions { noop: wgpu::NoopBackendOptions { enable: true }, ..default() },
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let adapter = block_on(instance.request_adapter(&default())).unwrap();
    let (device, queue) = block_on(adapter.request_device(&default())).unwrap();
    let creation = RenderCreation::manual(
        RenderDevice::from(device),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        default(),
    );
    let mut game = Game::with(|plugins| plugins.disable::<PipelinedRenderingPlugin>().set(renderer(creation)));
    let man = maim(&mut game);
    let camera = game.camera(SIZE, EYE, MIDDLE, ());
    game.set_active(&[camera], true);
    game.run(4);
    assert!(game.place_of(game.pieces_of(man)[0]).y < 0.15 && game.app.should_exit().is_none());
    let lines = game.logs.take();
    let ours: Vec<&String> = lines.iter().filter(|line| line.contains("Gristle")).collect();
    assert!(matches!(ours[..], [line] if line.contains("passes are off") && line.contains("noop")), "{lines:#?}");
}
