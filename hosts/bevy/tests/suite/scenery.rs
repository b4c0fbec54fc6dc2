//! The level: what is marked, what moves, and a game's own ray casts.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy_gristle::gristle_core::Cast;
use bevy_gristle::prelude::*;
use bevy_gristle::{RayCastPlugin, RayCasts, RayHit};

use crate::game::{Game, dummy, renderer};

fn pour(game: &mut Game, at: [f32; 3]) {
    game.world().resource_mut::<GristleWorld>().pour(at.into(), 0.1).unwrap();
}

fn height_at(game: &Game, x: f32) -> Option<f32> {
    let cast = Cast::ray([x, 9.0, 0.1], [x, -1.0, 0.1]);
    let hit = game.gristle().simulation().world.terrain().first_hit(&cast)?;
    Some((cast.point(hit.share)[1] * 100.0).round() / 100.0)
}

#[test]
fn the_level_follows_its_entities_and_their_meshes() {
    let mut game = Game::blind();
    let root = game.spawn((Scenery::default(), Transform::from_scale(Vec3::new(-1.0, 2.0, 1.0)), Visibility::Hidden));
    let block = game.block([1.0; 3], [3.0, 0.5, 0.0]);
    let mesh = block.0.clone();
    let block = game.spawn(block);
    type Change<'a> = &'a dyn Fn(&mut World);
    let changes: [(Change, [Option<f32>; 3]); 10] = [
        (&|_| {}, [None; 3]),
        (&|world| _ = world.entity_mut(block).insert(ChildOf(root)), [Some(2.0), None, None]),
        (&|world| world.get_mut::<Transform>(root).unwrap().translation.x = 3.0, [None, Some(2.0), None]),
        (&|world| world.get_mut::<Transform>(root).unwrap().translation.x = 6.0, [None, None, Some(2.0)]),
        (&|world| world.get_mut::<Transform>(root).unwrap().scale.y = 3.0, [None, None, Some(3.0)]),
        (
            &|world| world.resource_mut::<Assets<Mesh>>().get_mut(&mesh).unwrap().translate_by(Vec3::Y),
            [None, None, Some(6.0)],
        ),
        (&|world| _ = world.entity_mut(block).remove::<ChildOf>(), [None; 3]),
        (&|world| _ = world.entity_mut(block).insert(Scenery::default()), [None, None, Some(2.0)]),
        (&|world| world.get_mut::<Transform>(block).unwrap().scale = Vec3::ZERO, [None; 3]),
        (&|world| world.get_mut::<Transform>(block).unwrap().scale = Vec3::ONE, [None, None, Some(2.0)]),
    ];
    for (index, (change, heights)) in changes.into_iter().enumerate() {
        change(game.world());
        game.run(4);
        assert_eq!([-3.0, 0.0, 3.0].map(|x| height_at(&game, x)), heights, "after change {index}");
    }
    game.end();
}

#[test]
fn a_corpse_falls_when_what_it_lay_on_is_despawned() {
    let mut game = Game::blind();
    game.floor();
    let deck = game.block([5.0, 0.2, 5.0], [0.0, 0.9, 0.0]);
    let deck = game.spawn((deck, Scenery::default()));
    let man = game.character(&dummy(), Transform::from_xyz(0.0, 1.0, 0.0));
    game.send(Kill::new(man));
    game.play(7.0);
    assert!(game.get::<Vitals>(man).position.y > 1.0);
    game.world().despawn(deck);
    game.play(2.0);
    assert!(game.get::<Vitals>(man).position.y < 0.4);
    game.end();
}

/// The only thing in a game's physics: the top of a tray, with no end.
#[derive(Component)]
struct Tray;

#[derive(SystemParam)]
struct Physics<'w, 's>(Query<'w, 's, (Entity, &'static GlobalTransform), With<Tray>>);

impl RayCasts for Physics<'_, '_> {
    fn cast(&self, ray: Ray3d, _: f32, radius: f32) -> Option<RayHit> {
        let (tray, place) = self.0.single().ok().filter(|_| ray.direction.y < 0.0)?;
        let distance =
            ray.intersect_plane(place.translation() + Vec3::Y * (0.05 + radius), InfinitePlane3d::new(Vec3::Y))?;
        Some(RayHit::new(distance, Vec3::Y).carried_by(tray))
    }
}

/// A tray is jerked aside in a frame that is too short for a step, with a camera that goes with it.
#[test]
fn blood_stays_exactly_on_what_moves_whoever_casts_the_rays() {
    for has_physics in [false, true] {
        let mut game = Game::unfinished(|plugins| {
            plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>()
        });
        if has_physics {
            game.app.add_plugins(RayCastPlugin::<Physics>::default());
        }
        game.finish();
        // Highlights and mottling stay with the world, so the light is bright enough for the darkest blood to count.
        game.world().resource_mut::<GristleSettings>().gloss = 0.0;
        game.world().resource_mut::<GlobalAmbientLight>().brightness = 2000.0;
        let tray = game.block([2.0, 0.1, 2.0], [0.0, 1.0, 0.0]);
        let tray = game.spawn((tray, Tray));
        if !has_physics {
            game.world().entity_mut(tray).insert(Scenery::moving());
        }
        let camera = game.camera([128, 128], [0.0, 1.2, 0.6], [0.0; 3], (Msaa::Off, ChildOf(tray)));
        game.run(1);
        pour(&mut game, [0.1, 1.3, 0.0]);
        game.play(3.0);
        let still = game.picture(&[camera]).keep("tray");
        assert!(still.blood() > 300, "{}", still.blood());

        game.set_active(&[camera], true);
        let moved = Transform::from_xyz(0.4, 1.1, 0.0).with_rotation(Quat::from_rotation_y(0.7));
        game.world().entity_mut(tray).insert(moved);
        let overlap = game.next_frame(&[camera], Duration::ZERO).keep("tray-moved").blood_overlap(&still);
        assert!(overlap > 0.9, "with physics {has_physics}: {overlap}");
        game.world().despawn(tray);
        game.play(1.0);
        assert!(game.gristle().simulation().gore.frame(1.0).is_clean(), "with physics {has_physics}");
        game.end();
    }
}

#[test]
fn a_second_source_of_ray_casts_is_passed_over_with_a_warning() {
    #[derive(SystemParam)]
    struct Nothing;

    impl RayCasts for Nothing {
        fn cast(&self, _: Ray3d, _: f32, _: f32) -> Option<RayHit> {
            None
        }
    }

    let mut game =
        Game::unfinished(|plugins| plugins.set(renderer(WgpuSettings { backends: None, ..default() }.into())));
    game.app.add_plugins((RayCastPlugin::<Physics>::default(), RayCastPlugin::<Nothing>::default()));
    game.finish();
    game.play(1.1);
    assert!((58..=60).contains(&game.gristle().simulation().world.steps()));
    assert!(matches!(&game.logs.take()[..], [line] if line.contains("RayCastPlugin")));
}
