//! Bodies, as a game meets them through components and messages.

use bevy::mesh::skinning::SkinnedMesh;
use bevy::prelude::*;
use bevy_gristle::WornMaterial;
use bevy_gristle::gristle_core::{PieceKind, Reaction};
use bevy_gristle::prelude::*;

use crate::game::{Game, dummy};

const CHEST: Vec3 = Vec3::new(0.0, 1.3, 0.1);

fn yard() -> (Game, Entity) {
    let mut game = Game::blind();
    game.floor();
    let man = game.character(&dummy(), ());
    game.run(2);
    (game, man)
}

fn skins_under(game: &mut Game, top: Entity) -> Vec<Entity> {
    let search = move |children: Query<&Children>, skins: Query<(), With<SkinnedMesh>>| {
        children.iter_descendants(top).filter(|&entity| skins.contains(entity)).collect::<Vec<_>>()
    };
    bevy::ecs::system::RunSystemOnce::run_system_once(game.world(), search).unwrap()
}

#[test]
fn a_hit_that_is_sent_before_the_character_has_loaded_lands_once() {
    let mut game = Game::blind();
    let man = game.spawn((game.scene(&dummy()), Body::default()));
    game.send(Hit::new(man, CHEST, Vec3::NEG_Z, "pistol").with_damage(12.0));
    game.wait_until(|world| world.get::<Vitals>(man).is_some());
    let wounds = game.play_and_read::<Wounded>(0.5);
    assert!(
        matches!(&wounds[..], [wound] if wound.body == man && wound.segment == Segment::Torso && wound.weapon.name == "pistol")
    );
    assert_eq!(game.get::<Vitals>(man).health, 88.0);
    game.end();
}

#[test]
fn a_flinch_moves_the_joints_and_gives_them_back() {
    let (mut game, man) = yard();
    let head = game.named(man, ":Head");
    let [rest, own] = [game.place_of(head), game.get::<Transform>(head).translation];
    game.send(Shot::new(CHEST + Vec3::Z * 3.0, Dir3::NEG_Z, "pistol").with_damage(8.0));
    let reactions = game.play_and_read::<Reacted>(0.1);
    assert!(reactions.iter().any(|told| told.body == man && told.reaction == Reaction::Flinch));
    assert!(game.place_of(head).z < rest.z - 0.01, "{} from {rest}", game.place_of(head));
    assert_eq!(game.get::<Transform>(head).translation, own);
    game.play(12.0);
    assert!(game.place_of(head).distance(rest) < 1e-3, "{} from {rest}", game.place_of(head));
    game.end();
}

#[test]
fn a_stagger_moves_the_entity_only_if_that_is_asked_for() {
    let (mut game, fixed) = yard();
    let free = game.character(&dummy(), (Body::default().moving_its_entity(), Transform::from_xyz(3.0, 0.0, 0.0)));
    game.run(2);
    for (body, x) in [(fixed, 0.0), (free, 3.0)] {
        game.send(Hit::new(body, CHEST + Vec3::X * x, Vec3::NEG_Z, "shotgun").with_damage(35.0));
    }
    game.play(2.0);
    assert_eq!(game.place_of(fixed), Vec3::ZERO);
    assert!(game.place_of(free).z < -0.1, "{}", game.place_of(free));
    game.end();
}

#[test]
fn a_sword_goes_with_the_severed_hand_and_a_hat_with_the_corpse() {
    let (mut game, man) = yard();
    let [sword, hat] =
        [":LeftHand", ":Head"].map(|joint| (game.named(man, joint), Transform::from_xyz(0.0, 0.05, 0.0)));
    let [sword, hat] = [sword, hat].map(|(joint, place)| game.spawn((place, ChildOf(joint))));
    game.send(Sever::new(man, Segment::ForearmL));
    let cuts = game.play_and_read::<Severed>(0.2);
    assert!(matches!(cuts[..], [cut] if cut.body == man && cut.segment == Segment::ForearmL));
    assert!(!game.play_and_read::<Landed>(3.0).is_empty());
    let [piece] = game.pieces_of(man)[..] else { panic!("it has not one piece") };
    assert_eq!((game.get::<Piece>(piece).kind, game.get::<PieceOf>(piece)), (PieceKind::Forearm, PieceOf(man)));
    assert!((0.0..0.1).contains(&game.place_of(piece).y) && game.place_of(sword).distance(game.place_of(piece)) < 0.3);
    assert!(game.place_of(hat).y > 0.9);

    game.send(Kill::new(man));
    assert!(matches!(game.play_and_read::<Died>(5.0)[..], [death] if death.body == man && !death.has_burst));
    assert!(game.place_of(hat).y < 0.4 && game.place_of(hat).distance(game.place_of(game.named(man, ":Head"))) < 0.06);
    game.world().despawn(piece);
    game.run(3);
    assert!(
        game.get::<GlobalTransform>(sword).scale().x < 1e-3 && game.gristle().simulation().world.pieces().count() == 0
    );
    game.end();
}

#[test]
fn a_picked_mesh_or_a_piece_stands_for_its_body() {
    let (mut game, man) = yard();
    let skins = skins_under(&mut game, man);
    game.send(Slice::new(skins[1], Vec3::Y * 1.1, Dir3::Y));
    assert!(matches!(game.play_and_read::<Sliced>(4.0)[..], [cut] if cut.body == man));
    assert_eq!(game.get::<Vitals>(man).state, BodyState::Crawling);
    let piece = game.pieces_of(man)[0];
    let meshes = skins_under(&mut game, piece);
    assert_eq!(meshes.len(), skins.len());
    game.send(Hit::new(meshes[0], game.place_of(piece), Vec3::NEG_Y, "pistol"));
    assert!(matches!(&game.play_and_read::<Wounded>(0.2)[..], [wound] if wound.body == man));
    game.end();
}

#[test]
fn a_body_keeps_its_health_and_its_pieces_through_a_change_of_clothes() {
    let (mut game, man) = yard();
    game.send(Hit::new(man, CHEST, Vec3::NEG_Z, "pistol").with_damage(10.0));
    game.send(Sever::new(man, Segment::HandR));
    game.play(0.3);
    let piece = game.pieces_of(man)[0];
    let before = game.get::<Vitals>(man);
    let skins = skins_under(&mut game, man);
    game.world().despawn(skins[1]);
    game.wait_until(|world| {
        let is_skin = |child: &Entity| world.get::<SkinnedMesh>(*child).is_some();
        world.get::<Children>(piece).unwrap().iter().filter(is_skin).count() == skins.len() - 1
    });
    assert_eq!(game.get::<Vitals>(man), before);
    game.send(Sever::new(man, Segment::HandL));
    game.play(0.3);
    assert_eq!(game.pieces_of(man).len(), 2);
    game.end();
}

#[test]
fn a_corpse_stays_down_while_it_is_given_a_hat_that_is_refused_and_a_copy_of_it_is_another_body() {
    let (mut game, man) = yard();
    game.send(Kill::new(man));
    game.play(4.0);
    let skin = skins_under(&mut game, man)[0];
    let hat = game.spawn((game.get::<Mesh3d>(skin), game.get::<SkinnedMesh>(skin), ChildOf(man)));
    for _ in 0..5 {
        game.run(1);
        assert!(game.place_of(game.named(man, ":Head")).y < 0.4 && game.world().get::<WornMaterial>(skin).is_some());
    }
    assert!(matches!(&game.logs.take()[..], [line] if line.contains(&format!("{hat} has no `StandardMaterial`"))));

    let copy = game.world().entity_mut(man).clone_and_spawn_with_opt_in(|only| _ = only.allow::<(Body, Vitals)>());
    game.world().despawn(copy);
    game.run(2);
    assert_eq!(game.gristle().simulation().world.bodies().count(), 1);
    game.end();
}

#[test]
fn a_material_that_is_given_at_any_time_is_the_one_that_is_worn() {
    let mut game = Game::blind();
    let man = game.spawn((game.scene(&dummy()), Body::default()));
    game.wait_until(|world| world.get::<Children>(man).is_some());
    let skin = skins_under(&mut game, man)[0];
    for _ in 0..2 {
        let material: Handle<StandardMaterial> = game.world().add_asset(Color::BLACK);
        game.world().entity_mut(skin).insert(MeshMaterial3d(material.clone()));
        game.wait_until(|world| world.get::<Vitals>(man).is_some());
        game.run(1);
        assert_eq!(*game.get::<WornMaterial>(skin).handle(), material);
    }
    game.end();
}

#[test]
fn a_mirrored_giant_under_a_turned_parent_loses_the_arm_on_its_own_left() {
    let (mut game, _) = yard();
    let parent = game
        .spawn((Transform::from_xyz(5.0, 0.0, 0.0).with_rotation(Quat::from_rotation_y(0.2)), Visibility::default()));
    let giant = game.character(&dummy(), (ChildOf(parent), Transform::from_scale(Vec3::new(-1.5, 1.5, 1.5))));
    game.run(2);
    game.send(Sever::new(giant, Segment::HandL));
    game.run(2);
    let hand = game.place_of(game.pieces_of(giant)[0]);
    assert!(hand.x > 5.3 && hand.distance(game.place_of(game.named(giant, ":RightHand"))) < 0.4, "{hand}");
    assert!(game.logs.take().iter().all(|line| line.contains("is mirrored")));
    game.end();
}

#[test]
fn what_cannot_be_used_is_refused_once_with_its_cause() {
    let (mut game, man) = yard();
    let block = game.block([1.0; 3], [5.0, 0.5, 0.0]);
    let statue = game.spawn((block, Body::default()));
    let nobody = game.spawn(Transform::default());
    let ghoul = game.spawn((game.scene(&dummy()), Body::of_kind("zombi")));
    game.send(Hit::new(statue, CHEST, Vec3::NEG_Z, "pistol"));
    game.send(Hit::new(nobody, CHEST, Vec3::NEG_Z, "pistol"));
    game.send(Hit::new(man, CHEST, Vec3::NEG_Z, "pistle"));
    game.send(Hit::new(man, Vec3::NAN, Vec3::NEG_Z, "pistol"));
    game.send(Shot::new(CHEST, Vec3::ZERO, "pistol"));
    game.send(Emit::new("spark", CHEST));
    let hips = game.named(man, ":Hips");
    game.world().get_mut::<Transform>(hips).unwrap().translation = Vec3::NAN;
    game.world().resource_mut::<GristleSettings>().dry_time = -1.0;
    let expected = [
        (Some(statue), "none is skinned"),
        (Some(statue), "was refused"),
        (Some(nobody), "has a `Body`"),
        (Some(ghoul), "zombie"),
        (Some(man), "\"pistol\""),
        (Some(man), "at: must be finite"),
        (Some(man), "is not finite"),
        (None, "not all zeros"),
        (None, "ActiveEffects"),
        (None, "dry_time"),
    ];
    let refusals = game.play_and_read::<Refused>(2.0);
    assert_eq!(refusals.len(), expected.len(), "{refusals:#?}");
    for (entity, words) in expected {
        assert!(
            refusals.iter().any(|told| told.entity == entity && told.text.contains(words)),
            "{words}: {refusals:#?}"
        );
    }
    assert_eq!(game.logs.take().len(), expected.len());

    game.world().entity_mut(ghoul).insert(Body::of_kind("zombie"));
    game.wait_until(|world| world.get::<Vitals>(ghoul).is_some());
    game.end();
}
