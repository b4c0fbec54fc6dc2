//! The one small type.

use gristle_core::{BodyState, CueKind, ErrorKind, EventKind, Segment, SegmentId};
use gristle_physics::Struck;

use super::*;

impl Game {
    /// Where the engine draws each vertex of the body or of its first piece, by the matrices that Gristle gives it.
    fn given_back(&self, is_piece: bool) -> Vec<Vec3> {
        let draw = self.packet.snapshot.frame().draws().find(|draw| draw.piece.is_some() == is_piece).unwrap();
        let mesh = &self.actor.character.meshes()[0];
        let mut matrices = Vec::new();
        mesh.joint_matrices(&draw, &mut matrices).unwrap();
        let skin = self.actor.skin(&matrices);
        mesh.index_ranges(draw.segments).flatten().map(|at| skin[mesh.indices()[at as usize] as usize]).collect()
    }
}

on_both!(a_corpse_and_its_arm_lie_on_the_floor_in_the_host_s_own_joints);
fn a_corpse_and_its_arm_lie_on_the_floor_in_the_host_s_own_joints(actor: &'static Actor) {
    let mut game = Game::new(actor);
    game.pose(Mat4::from_translation(Vec3::Z * 2.0), 0.2);
    game.run(2);
    game.gristle.sever(game.body, Segment::ArmL).unwrap();
    game.gristle.kill(game.body).unwrap();
    game.run(300);
    assert_eq!(game.gristle.state(game.body), Ok(BodyState::Dead));
    game.pose(Mat4::from_translation(Vec3::Y * 9.0), 0.0);
    game.run(2);
    for (is_piece, tallest) in [(false, 0.7), (true, 0.2)] {
        let heights = game.given_back(is_piece).into_iter().map(|point| point.y);
        let [low, high] = heights.fold([f32::MAX, f32::MIN], |[low, high], y| [low.min(y), high.max(y)]);
        assert!((-0.08..0.02).contains(&low) && high < tallest, "piece {is_piece}: from {low} to {high}");
    }
}

#[test]
fn a_runner_s_arm_comes_off_where_it_is_drawn_and_carries_on_at_any_frame_rate() {
    for frames_a_second in [20, 60, 144] {
        let frame = Duration::from_secs(1) / frames_a_second;
        let mut game = Game::with(&DUMMY, Profile::default(), StepRate::new(30).unwrap());
        let mut seconds = 0.0;
        let mut advance = |game: &mut Game| {
            seconds += frame.as_secs_f32();
            game.pose(Mat4::from_translation(Vec3::Z * 6.0 * seconds), 0.0);
            game.gristle.step(frame);
            game.run(0);
        };
        (0..frames_a_second / 2 + 1).for_each(|_| advance(&mut game));
        game.gristle.sever(game.body, Segment::ArmL).unwrap();
        while game.packet.snapshot.frame().draws().count() < 2 {
            advance(&mut game);
        }
        let [body, arm] = [false, true].map(|is_piece| {
            let points = game.given_back(is_piece);
            points.iter().sum::<Vec3>() / points.len() as f32
        });
        assert!((arm.z - body.z).abs() < 0.1, "at {frames_a_second} the arm is {} m ahead", arm.z - body.z);
    }
}

#[test]
fn a_shot_meets_the_body_where_it_is_drawn() {
    let mut game = Game::new(&DUMMY);
    game.run(2);
    game.pose(Mat4::from_translation(Vec3::X * 0.6), 0.0);
    let mut shoot = |x: f32| game.gristle.shoot([x, 1.2, 3.0], Vec3::NEG_Z, "pistol").unwrap().unwrap();
    assert!(matches!(shoot(0.0), Struck::Level { .. }));
    assert!(matches!(shoot(0.6), Struck::Body { segment: Segment::Torso, .. }));
}

#[test]
fn a_hit_finds_its_segment_and_each_frame_tells_its_own_events_once() {
    let mut game = Game::new(&DUMMY);
    let thigh = game.drawn(DUMMY.vertex_in_front(Vec2::new(0.1, 0.65)));
    assert_eq!(game.gristle.hit(game.body, thigh, Vec3::NEG_Z, "pistol"), Ok(SegmentId::from(Segment::UplegL)));
    game.gristle.step(FRAME / 10);
    assert!(game.gristle.events().is_empty());
    game.gristle.step(FRAME * 3);
    assert!(matches!(game.gristle.events(), [event] if matches!(event.kind, EventKind::Hit(_))));
    assert!(game.gristle.cues().iter().any(|cue| cue.kind == CueKind::Spray));
    game.gristle.step(FRAME);
    assert!(game.gristle.events().is_empty());
    assert_eq!(game.gristle.simulation().ignored().total(), 0);
}

#[test]
fn a_body_is_drawn_from_the_frame_that_adds_it_to_the_frame_that_removes_it() {
    let mut game = Game::new(&DUMMY);
    let draws = |game: &mut Game, frames| {
        game.run(frames);
        game.packet.snapshot.frame().draws().map(|draw| (draw.is_whole(), draw.is_marked())).collect::<Vec<_>>()
    };
    assert_eq!(draws(&mut game, 0), [(true, false)]);
    game.gristle.sever(game.body, Segment::HandR).unwrap();
    assert_eq!(draws(&mut game, 2), [(false, true); 2]);
    game.gristle.remove_body(game.body).unwrap();
    assert_eq!(draws(&mut game, 0), []);
    assert_eq!(game.gristle.pose(game.body, &DUMMY.character, &[]).unwrap_err().kind(), ErrorKind::StaleId);
}

#[test]
fn a_call_that_cannot_be_meant_says_why() {
    let Game { mut gristle, body, .. } = Game::new(&DUMMY);
    let cases = [
        (gristle.hit(body, [12.0, 1.0, 0.0], Vec3::Z, "pistol").map(drop), "out the transform of its entity"),
        (gristle.hit(body, [f32::NAN; 3], Vec3::Z, "pistol").map(drop), "at: must be finite"),
        (gristle.hit(body, Vec3::Y, Vec3::ZERO, "pistol").map(drop), "not all zeros"),
        (gristle.hit(body, Vec3::Y, Vec3::Z, "pistl").map(drop), "pistol"),
        (gristle.sever(body, SegmentId::TAIL), "has no cut at tail"),
        (gristle.sever(body, Segment::Torso), "has no cut at torso"),
        (gristle.add_body(&DUMMY.character, &[]).map(drop), "has 0, and"),
        (gristle.set_camera(Vec3::ZERO, Vec3::ZERO), "forward"),
    ];
    for (outcome, cause) in cases {
        let message = outcome.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(gristle.simulation().world.figures().count(), 1);
}
