//! Nothing is left behind.

use bevy::prelude::*;
use bevy::render::storage::ShaderBuffer;
use bevy_gristle::gristle_core::Cast;
use bevy_gristle::prelude::*;

use crate::game::{Game, dummy};

/// The entities that are somewhere, and the assets of each kind that the plugin makes or holds.
fn census(game: &mut Game) -> [usize; 4] {
    let world = game.world();
    [
        world.query::<&GlobalTransform>().iter(world).count(),
        world.resource::<Assets<Mesh>>().len(),
        world.resource::<Assets<StandardMaterial>>().len(),
        world.resource::<Assets<ShaderBuffer>>().len(),
    ]
}

/// It has Bevy's render thread, as a game does by default.
#[test]
fn a_fight_that_is_despawned_leaves_no_entity_asset_or_pixel() {
    let mut game = Game::with(|plugins| plugins);
    game.world().resource_mut::<GristleSettings>().lens = false;
    game.world().resource_mut::<GristleSettings>().reactions = false;
    let camera = game.camera([256, 192], [1.9, 1.6, 1.5], [0.2, 0.8, 0.0], ());
    let ground = game.block([20.0, 1.0, 20.0], [0.0, -0.5, 0.0]);
    let ground = game.spawn(ground);
    let empty = game.picture(&[camera]).keep("empty");
    let before = census(&mut game);

    game.world().entity_mut(ground).insert(Scenery::default());
    let men = [0.0, -1.0].map(|x| game.character(&dummy(), Transform::from_xyz(x, 0.0, 0.0)));
    game.send(Sever::new(men[0], Segment::ArmL));
    game.send(Slice::new(men[1], Vec3::new(-1.0, 1.1, 0.0), Vec3::Y));
    game.play(3.0);
    assert!(game.picture(&[camera]).keep("despawning").blood() > 500);

    let stump = game.on_screen(camera, game.place_of(game.named(men[0], ":LeftArm")));
    game.world().entity_mut(men[0]).insert(Visibility::Hidden);
    game.world().resource_mut::<GristleSettings>().particles = false;
    game.run(3);
    assert_eq!(game.picture(&[camera]).keep("hidden").blood_near(stump, 25.0), 0.0);

    men.into_iter().for_each(|man| _ = game.world().despawn(man));
    game.world().entity_mut(ground).remove::<Scenery>();
    game.play(10.0);
    assert_eq!(game.picture(&[camera]).keep("despawned").differences(&empty), 0);
    assert_eq!(census(&mut game), before);
    let simulation = game.gristle().simulation();
    assert!(simulation.world.figures().count() == 0 && simulation.gore.frame(1.0).is_clean());
    assert_eq!(simulation.world.terrain().first_hit(&Cast::ray([0.0, 1.0, 0.0], [0.0, -1.0, 0.0])), None);
    game.end();
}

#[test]
fn a_character_looks_the_same_with_a_body_and_has_its_own_look_back_without() {
    let mut game = Game::new();
    game.floor();
    game.sun();
    game.world().resource_mut::<GristleSettings>().blood = bevy_gristle::gristle_core::Amount::Off;
    let camera = game.camera([256, 192], [1.0, 1.6, 2.5], [0.0, 0.8, 0.0], ());
    let man = game.spawn(game.scene(&dummy()));
    game.wait_until(|world| world.get::<Children>(man).is_some());
    let own = game.picture(&[camera]).keep("own-look");
    game.world().entity_mut(man).insert(Body::default());
    game.wait_until(|world| world.get::<Vitals>(man).is_some());
    assert_eq!(game.picture(&[camera]).differences(&own), 0);

    let paint = |game: &mut Game, factor: f32| {
        for (_, material) in game.world().resource_mut::<Assets<StandardMaterial>>().iter_mut() {
            material.base_color = (material.base_color.to_linear() * factor).with_alpha(1.0).into();
        }
        game.picture(&[camera]);
    };
    let chest = game.on_screen(camera, Vec3::Y * 1.3).as_uvec2();
    paint(&mut game, 0.25);
    assert!(game.picture(&[camera]).differs_at(&own, chest));
    paint(&mut game, 4.0);

    game.send(Sever::new(man, Segment::Head));
    game.play(3.0);
    let headless = game.picture(&[camera]).keep("headless");
    let head = Vec3::Y * 1.68;
    let shadow = game.on_screen(camera, head - Vec3::new(4.0, 8.0, 4.5) * head.y / 8.0).as_uvec2();
    assert!(headless.differences(&own) > 1000 && headless.pixel(shadow)[1] > own.pixel(shadow)[1] + 30);
    game.world().entity_mut(man).remove::<Body>();
    game.run(2);
    assert_eq!(game.picture(&[camera]).keep("own-look-again").differences(&own), 0);
    assert!(game.pieces_of(man).is_empty() && game.world().get::<Vitals>(man).is_none());
    game.end();
}
