//! The one small type in a world of other axes, and through shifts, saves and rollbacks.

use gristle_core::{Catalog, DepthDirection, Level, Segment, Snapshot, UpAxis, View};
use gristle_physics::Struck;
use gristle_render::Formats;

use super::*;
use crate::host::{Guest, HDR, Sight};
use crate::pictures::assert_alike;

/// The same fight in a world of any space. Returns its snapshot, and where a shot and its sound were in that world.
fn fight(space: HostSpace) -> (Snapshot, [Vec3; 2]) {
    let [x, y, z] = Vec3::AXES.map(|axis| Vec3::from(space.to_host(axis)).extend(0.0));
    let matrices = DUMMY.stride(Mat4::from_cols(x, y, z, glam::Vec4::W), 0.2).remove(0);
    let room = room::mesh();
    let mut level = Level::default();
    level.add_mesh(
        &room.vertices.iter().map(|vertex| space.to_host(vertex.position)).collect::<Vec<_>>(),
        &room.triangles,
    );
    let mut gristle = Gristle::in_world(level, space).unwrap();
    let body = gristle.add_body(&DUMMY.character, &matrices).unwrap();
    let away = space.to_host(Vec3::NEG_Z);
    let struck = gristle.shoot(space.to_host([0.0, 1.3, 3.0]), away, "pistol");
    let Ok(Some(Struck::Body { at, .. })) = struck else { panic!("{space:?}: {struck:?}") };
    gristle.step(FRAME);
    let heard = gristle.cues()[0].at;
    gristle.hit(body, space.to_host([0.05, 1.1, 0.12]), away, "blade").unwrap();
    gristle.sever(body, Segment::HandL).unwrap();
    (0..12).for_each(|_| gristle.step(FRAME));
    let mut snapshot = Snapshot::default();
    gristle.snapshot(&mut snapshot);
    (snapshot, [at, heard].map(Vec3::from))
}

#[test]
fn a_world_of_centimetres_with_z_up_is_stated_once() {
    let space = HostSpace::new(UpAxis::Z, 0.01).unwrap();
    assert_eq!(space.to_host([1.0, 2.0, 3.0]), [100.0, -300.0, 200.0]);
    let (usual, expected) = fight(HostSpace::default());
    let (foreign, actual) = fight(space);
    for (actual, expected) in actual.into_iter().zip(expected) {
        assert!(actual.distance(space.to_host(expected).into()) < 0.1, "{actual} for {expected}");
    }
    validated(|context| {
        let mut host = Guest::new(context, &context.host(), Formats::new(HDR, Some(vk::Format::D32_SFLOAT)));
        let expected = host.picture(&Sight::default(), &usual.frame(), &usual.lens);
        let sight = Sight { up: UpAxis::Z, metres_per_unit: 0.01, tells_its_space: false, ..Sight::default() };
        assert_alike("host-space", &host.picture(&sight, &foreign.frame(), &foreign.lens), &expected, 0.1, 30);
    });
}

#[test]
fn an_infinite_reversed_projection_that_is_not_declared_is_named() {
    use gristle_core::staging::{Camera, Viewport};
    let projection = glam::camera::rh::proj::directx::perspective_infinite_reverse(1.0, 1.0, 0.1);
    let mut view = View::new(Mat4::IDENTITY.to_cols_array_2d(), projection.to_cols_array_2d());
    let viewport = Viewport { rect: [0, 0, 64, 64], flipped: false };
    let message = Camera::new(&view, viewport).err().unwrap().to_string();
    assert!(message.contains("DepthDirection::Reversed"), "{message}");
    view.depth = DepthDirection::Reversed;
    assert!(Camera::new(&view, viewport).is_ok());
}

impl Game {
    /// How far along x Gristle has the body in the snapshot.
    fn shown_x(&self) -> f32 {
        let mut matrices = Vec::new();
        let draw = self.packet.snapshot.frame().draws().next().unwrap();
        self.actor.character.meshes()[0].joint_matrices(&draw, &mut matrices).unwrap();
        matrices[0][3][0].round()
    }

    fn catalog(&self) -> Catalog {
        let mut catalog = Catalog::new(&Rules::builtin(), "room");
        catalog.add_model("actor", self.actor.character.model());
        catalog
    }
}

#[test]
fn a_jump_is_followed_with_a_warning_and_a_shift_of_the_origin_is_none() {
    let mut game = Game::new(&DUMMY);
    game.pose(Mat4::from_translation(Vec3::X * 10.0), 0.0);
    game.run(2);
    assert!(matches!(&game.gristle.take_warnings()[..], [warning] if warning.contains("in model space")));
    assert_eq!(game.shown_x(), 10.0);
    game.gristle.shift_origin([1000.0, 0.0, 0.0]).unwrap();
    game.run(2);
    assert_eq!(game.shown_x(), -990.0);
    game.pose(Mat4::from_translation(Vec3::X * -990.0), 0.0);
    assert!(game.gristle.take_warnings().is_empty());
}

#[test]
fn a_save_goes_on_in_a_new_game_and_over_a_later_one() {
    let mut game = Game::new(&DUMMY);
    game.pose(Mat4::from_translation(Vec3::X * 2.0), 0.0);
    game.gristle.sever(game.body, Segment::HandL).unwrap();
    game.run(30);
    let save = game.gristle.simulation().save(&game.catalog()).unwrap();
    game.pose(Mat4::from_translation(Vec3::X * 4.0), 0.0);
    game.run(2);
    let fresh = Game { gristle: Gristle::new(room::level()).unwrap(), body: game.body, ..Game::new(&DUMMY) };
    for mut game in [game, fresh] {
        game.gristle.load(&save, &game.catalog()).unwrap();
        game.run(2);
        assert_eq!((game.shown_x(), game.packet.snapshot.frame().draws().count()), (2.0, 2));
        game.pose(Mat4::from_translation(Vec3::X * 3.0), 0.0);
        game.run(2);
        assert_eq!(game.shown_x(), 3.0);
        assert_eq!(game.gristle.simulation().world.body(game.body).unwrap().position[0].round(), 3.0);
    }
}

#[test]
fn steps_that_are_played_again_make_no_sound() {
    let mut game = Game::new(&DUMMY);
    game.run(2);
    let catalog = game.catalog();
    let checkpoint = game.gristle.simulation().world.checkpoint(&catalog).unwrap();
    game.run(4);
    game.hit([0.0, 1.3], "pistol");
    game.run(1);
    assert!(!game.gristle.cues().is_empty());
    game.gristle.simulation_mut().world.restore(&checkpoint, &catalog).unwrap();
    game.gristle.step(FRAME * 4);
    assert_eq!(game.gristle.cues(), []);
}

#[test]
fn a_pause_a_hitch_and_a_burst_leave_it_sound() {
    let mut game = Game::new(&DUMMY);
    game.gristle.step(Duration::ZERO);
    game.pose(Mat4::from_translation(Vec3::X * 3.0), 0.0);
    game.gristle.step(Duration::from_secs(3600));
    game.run(0);
    assert_eq!((game.gristle.simulation().world.steps(), game.shown_x()), (8, 3.0));
    let explosion = Rules::builtin().weapon("explosion").unwrap().clone();
    game.gristle.simulation_mut().world.explode([3.0, 0.5, 0.0], 1.0, 2000.0, &explosion).unwrap();
    game.run(5);
    game.gristle.pose(game.body, &DUMMY.character, &[]).unwrap();
    let frame = game.packet.snapshot.frame();
    assert!(frame.draws().count() > 0 && frame.draws().all(|draw| draw.piece.is_some()));
}
