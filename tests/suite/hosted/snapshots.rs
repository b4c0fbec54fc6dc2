//! Frames that own what they show.

use gristle_core::{Frame, Lens, PieceId, Snapshot};
use gristle_render::Formats;

use super::*;
use crate::host::{Guest, HDR, Sight};

#[test]
fn a_snapshot_draws_the_same_picture_on_another_thread_while_the_game_goes_on() {
    let mut snapshot = Snapshot::default();
    // What it has held before must leave no trace, whether that is of another game or of this one.
    snapshot.fill(&play("massacre", 1.0).frame(1.0));
    let mut play = play("demo", 6.0);
    for seconds in [7.0, 8.0, 8.9, 9.0] {
        play.run_to(seconds).unwrap();
        snapshot.fill(&play.frame(0.9));
    }
    let counts = play.frame(0.4).counts();
    assert!(counts.particles > 0 && counts.stains() > 0 && counts.marked_bodies > 0, "{counts:?}");
    snapshot.set_blend(0.4);
    assert_eq!(snapshot.frame().counts(), counts);
    let picture = |frame: &Frame| {
        validated(|context| {
            let mut host = Guest::new(context, &context.host(), Formats::new(HDR, Some(vk::Format::D32_SFLOAT)));
            host.picture(&Sight::default(), frame, &Lens::default())
        })
    };
    let expected = picture(&play.frame(0.4));
    let render_thread = std::thread::spawn(move || picture(&snapshot.frame()));
    play.run_to(10.0).unwrap();
    assert_ne!(play.frame(0.4).counts(), counts);
    assert!(render_thread.join().unwrap() == expected);
}

#[test]
fn a_snapshot_is_refilled_without_allocating() {
    let mut snapshot = Snapshot::default();
    let mut rows = Vec::new();
    let mut refill = |play: &Play| {
        heap::count(|| {
            snapshot.fill(&play.frame(1.0));
            snapshot.lens.clone_from(&play.lens);
            snapshot.frame().write_wounds(&mut rows);
        })
    };
    let moments = [2.0, 2.5, 3.0].map(|seconds| play("massacre", seconds));
    let mut round = || moments.iter().map(&mut refill).sum::<u64>();
    assert!(round() > 0);
    round();
    assert_eq!(round(), 0);
}

#[test]
fn a_steady_frame_of_the_small_type_allocates_nothing() {
    let mut game = Game::new(&DUMMY);
    game.hit([0.0, 1.3], "blade");
    game.gristle.sever(game.body, gristle_core::Segment::HandL).unwrap();
    let matrices = DUMMY.stride(Mat4::IDENTITY, 0.1).remove(0);
    let mut back = Vec::new();
    let mut frame = |game: &mut Game| {
        game.gristle.step(FRAME);
        heap::count(|| {
            game.gristle.pose(game.body, &DUMMY.character, &matrices).unwrap();
            game.gristle.snapshot(&mut game.packet.snapshot);
            let draws = game.packet.snapshot.frame().draws();
            for draw in draws {
                let mesh = &DUMMY.character.meshes()[0];
                mesh.joint_matrices(&draw, &mut back).and_then(|()| mesh.collapse_joints(&draw, &mut back)).unwrap();
            }
        })
    };
    // Until then its pool takes new tiles.
    (0..1200).for_each(|_| _ = frame(&mut game));
    assert_eq!((0..60).map(|_| frame(&mut game)).sum::<u64>(), 0);
}

#[test]
fn a_drawn_pose_that_cannot_be_the_body_s_is_refused_with_its_likely_cause() {
    let mut game = Game::new(&DUMMY);
    game.pose(Mat4::from_translation(Vec3::X * 10.0), 0.0);
    game.run(2);
    let pose_at = |x: f32, scale: f32| {
        let mut pose = Vec::new();
        let entity = Mat4::from_translation(Vec3::X * x) * Mat4::from_scale(Vec3::splat(scale));
        DUMMY.character.pose(&DUMMY.stride(entity, 0.0)[0], &mut pose).unwrap();
        pose
    };
    let good = pose_at(10.2, 1.0);
    let cases = [
        (None, pose_at(0.0, 1.0), "in model space"),
        (
            None,
            good.iter().map(|bone| bone.map(|column| column.map(|number| number * 100.0))).collect(),
            "not in metres",
        ),
        (None, good[1..].to_vec(), "go through `Character::pose`"),
        (None, vec![[[f32::NAN; 3]; 4]; good.len()], "not finite"),
        (Some(PieceId(4)), good.clone(), "piece 4: is not in the snapshot"),
    ];
    let snapshot = &mut game.packet.snapshot;
    snapshot.set_pose(game.body, None, &good).unwrap();
    for (piece, pose, cause) in cases {
        let message = snapshot.set_pose(game.body, piece, &pose).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let mut back = Vec::new();
    DUMMY.character.meshes()[0].joint_matrices(&snapshot.frame().draws().next().unwrap(), &mut back).unwrap();
    assert!((back[0][3][0] - 10.2).abs() < 1e-4, "{:?}", back[0]);
}

/// What the page on threads promises.
const _: fn() = || {
    fn moves<T: Send>() {}
    fn is_shared<T: Send + Sync>() {}
    moves::<(Gristle, gristle_render::Renderer)>();
    is_shared::<(Snapshot, Character, Rules, Profile)>();
};

#[test]
fn a_snapshot_has_every_particle_of_a_stage_and_of_effects_that_follow_their_point() {
    for name in ["gallery", "gallery2d"] {
        let play = play(name, 1.5);
        let mut snapshot = Snapshot::default();
        // The first copy is a clone, so the second is the one that counts.
        snapshot.fill(&crate::play(name, 0.5).frame(1.0));
        snapshot.fill(&play.frame(1.0));
        assert!(play.frame(1.0).live_particles().count() > 20, "{name}");
        assert!(snapshot.frame().live_particles().eq(play.frame(1.0).live_particles()), "{name}");
    }
}
