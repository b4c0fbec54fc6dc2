//! Deaths and corpses.

use gristle_core::{Cast, ModelDesc, PieceKind, Plan, Reflexes};

use super::*;
use crate::cast::on_every_character;

fn is_dead(scene: &Scene) -> bool {
    scene.state() == BodyState::Dead
}

fn is_asleep(scene: &Scene) -> bool {
    scene.world.body(scene.body).unwrap().asleep
}

fn weak_man(seed: u64) -> Scene {
    let mut desc = BodyDesc::new(&cast::dummy());
    desc.health = Some(10.0);
    Scene::new(flat(), &desc, seed)
}

/// The sine of the angle by which a knee or an elbow is bent the wrong way.
fn backward_bend(scene: &Scene, [upper, lower, end]: [Segment; 3]) -> Option<f32> {
    let figure = scene.figure();
    let [first, second, _] = [upper, lower, end].map(|id| figure.model.parts().iter().find(|part| part.id == id));
    let has_end = figure.segments.contains(end) && figure.model.parts().iter().any(|part| part.id == end);
    let (first, second) = first.zip(second).filter(|_| has_end)?;
    let forward = if upper.piece() == Some(PieceKind::Thigh) { Vec3::NEG_Z } else { Vec3::Z };
    let hinge = (Vec3::from(second.joint) - Vec3::from(first.joint)).cross(forward).normalize();
    let hinge = cast::moved(&figure.bones[first.bone], hinge.into()) - cast::moved(&figure.bones[first.bone], [0.0; 3]);
    let [along, beyond] = [[upper, lower], [lower, end]].map(|[a, b]| (scene.joint(b) - scene.joint(a)).normalize());
    Some(-along.cross(beyond).dot(hinge.normalize()))
}

// Thirteen characters make 104 deaths.
on_every_character!(eight_deaths_on_the_stairs_come_to_a_plausible_rest, and the animals);
fn eight_deaths_on_the_stairs_come_to_a_plausible_rest(desc: &ModelDesc) {
    let model = Model::new(desc).unwrap();
    let level = ward();
    let mut random = Reflexes::new(desc.vertices.len() as u64).rolls();
    let mut unit = || random.unit();
    for seed in 0..8 {
        let x = 2.2 + unit();
        let mut body = BodyDesc::new(&model).at([x, (x - 2.0) * 0.6, -3.9 + unit()]);
        body.height = Some(if model.plan() == Plan::Biped { 1.8 } else { 0.6 });
        body.yaw = 6.3 * unit();
        body.health = Some(10.0);
        let mut scene = Scene::new(level.clone(), &body, seed);
        let segment = [Segment::Torso, Segment::Head, Segment::UplegL, Segment::Torso][seed as usize % 4];
        let segment = if model.parts().iter().any(|part| part.id == segment) { segment } else { Segment::Torso };
        scene.strike(segment, ["rifle", "bat", "pistol"][seed as usize % 3], 20.0, [unit() - 0.7, 0.0, unit() - 0.5]);
        scene.until(2.0, is_dead);
        let mut since_twitch = 0.0;
        for _ in 0..18 * 60 {
            let known = scene.started.len();
            scene.step();
            let has_twitched = scene.started[known..].iter().any(|started| started.reaction == Reaction::Twitch);
            since_twitch = if has_twitched { 0.0 } else { since_twitch + f32::from(!is_asleep(&scene)) / 60.0 };
        }
        assert!(scene.has(Reaction::Twitch) && is_asleep(&scene) && since_twitch < 8.0, "seed {seed}: {since_twitch}");
        check_corpse(&scene, seed);
    }
}

fn check_corpse(scene: &Scene, seed: u64) {
    use Segment::*;
    let excess = scene.world.joint_excess(scene.body).unwrap();
    assert!(excess < 0.1, "seed {seed}: a joint is {excess} past its limit");
    let figure = scene.figure();
    let limbs = [[ArmL, ForearmL, HandL], [ArmR, ForearmR, HandR], [UplegL, LegL, FootL], [UplegR, LegR, FootR]];
    for limb in limbs.into_iter().filter(|_| !figure.model.is_level()) {
        let bend = backward_bend(scene, limb).unwrap_or(0.0);
        assert!(bend < 0.15, "seed {seed}: {} bends back by {bend}", limb[1]);
        for (_, part, capsule) in figure.capsules().filter(|(_, part, _)| limb[1..].contains(&part.segment)) {
            assert!(figure.gap(Torso.into(), capsule.centre()) > 0.0, "seed {seed}: {} is in the trunk", part.id);
        }
    }
    for middle in scene.middles() {
        let from_above = scene.world.terrain().first_hit(&Cast::ray(middle.with_y(2.5), middle));
        assert!(from_above.is_none(), "seed {seed}: {middle} is in the floor");
    }
}

#[test]
fn a_head_drops_it_at_once_and_a_chest_buckles_its_knees_first() {
    for seed in 0..6 {
        let mut brained = weak_man(seed);
        brained.strike(Segment::Head, "pistol", 18.0, BACKWARD);
        assert!(is_dead(&brained));
        assert!(brained.until(1.2, |scene| scene.middle(Segment::Head).y < 0.4) < 0.9);
        brained.run(4.0);
        assert!(brained.has(Reaction::Drop) && !brained.has(Reaction::Brace) && !brained.has(Reaction::Writhe));

        let mut shot = weak_man(seed);
        let hips = shot.joint(Segment::UplegL).y;
        shot.strike(Segment::Torso, "pistol", 18.0, BACKWARD);
        assert!(shot.until(1.5, is_dead) > 0.8);
        assert!(shot.joint(Segment::UplegL).y < 0.8 * hips && shot.middle(Segment::Head).y > 0.9);
        shot.run(1.5);
        assert!(shot.middle(Segment::Head).z < -0.5 && shot.has(Reaction::Buckle), "{}", shot.middle(Segment::Head));
    }
}

#[test]
fn a_fall_is_met_with_the_hands() {
    let hands_first = |brace: f32| {
        let lead = (0..6).map(|seed| {
            let mut scene = weak_man(seed);
            scene.world.set_strengths(&strength(Reaction::Brace, brace));
            scene.strike(Segment::Torso, "bat", 32.0, [0.0, 0.0, 1.0]);
            scene.until(2.0, |scene| scene.middle(Segment::Torso).y < 0.6);
            let hands = scene.middle(Segment::HandL).midpoint(scene.middle(Segment::HandR));
            (hands - scene.middle(Segment::Torso)).dot(Vec3::new(0.0, -0.7, 0.7))
        });
        lead.sum::<f32>() / 6.0
    };
    let [with, without] = [1.0, 0.0].map(hands_first);
    assert!(with > 0.3 && with > without + 0.15, "{with} and {without}");
}

#[test]
fn the_dying_move_less_and_less_and_no_two_seeds_end_alike() {
    let ends: Vec<Vec<Vec3>> = (0..8)
        .map(|seed| {
            let mut scene = weak_man(seed);
            scene.strike(Segment::Torso, "pistol", 18.0, BACKWARD);
            scene.until(3.0, |scene| scene.has(Reaction::Writhe));
            scene.run(0.5);
            let mut stirring = |seconds: f32| {
                let before = scene.middles();
                scene.run(seconds);
                scene.middles().into_iter().zip(before).map(|(a, b)| a.distance(b)).fold(0.0, f32::max)
            };
            let [early, _, late] = [0.7, 10.0, 0.7].map(&mut stirring);
            assert!(early > 0.08 && late < 0.005, "seed {seed}: {early} and {late}");
            scene.middles()
        })
        .collect();
    for (index, end) in ends.iter().enumerate() {
        assert!(ends[..index].iter().all(|other| other.iter().zip(end).any(|(a, b)| a.distance(*b) > 0.12)));
    }
}

#[test]
fn a_runner_carries_on_for_a_step_or_two() {
    let mut scene = weak_man(0);
    scene.world.walk(scene.body, [0.0, 0.0, 50.0], 4.0).unwrap();
    scene.run(1.0);
    let from = scene.middle(Segment::Torso).z;
    scene.strike(Segment::Torso, "pistol", 18.0, BACKWARD);
    scene.until(1.0, is_dead);
    let carried = scene.middle(Segment::Torso).z - from;
    assert!((1.0..3.0).contains(&carried) && scene.has(Reaction::RunOn), "{carried}");
}

fn corpse() -> Scene {
    let mut scene = weak_man(1);
    scene.strike(Segment::Head, "pistol", 18.0, BACKWARD);
    scene.run(5.0);
    scene.until(8.0, is_asleep);
    scene
}

#[test]
fn a_corpse_jerks_when_it_is_shot_and_settles_again() {
    let [with, without] = [1.0, 0.0].map(|jerk| {
        let mut scene = corpse();
        scene.world.set_strengths(&strength(Reaction::Jerk, jerk));
        scene.biggest_move = 0.0;
        scene.strike(Segment::Torso, "pistol", 18.0, [0.0, -1.0, -0.3]);
        scene.run(0.3);
        scene.until(8.0, is_asleep);
        scene.biggest_move
    });
    assert!(with > 0.008 && with > 3.0 * without, "{with} and {without}");
}

#[test]
fn a_corpse_is_dragged_by_a_hand_or_a_foot_in_one_piece() {
    for segment in [Segment::HandL, Segment::FootR] {
        let mut scene = corpse();
        let goal = Vec3::new(4.0, 0.7, 1.0);
        let length = |scene: &Scene| scene.joint(segment).distance(scene.joint(segment.parent().unwrap()));
        let before = length(&scene);
        scene.world.drag(scene.body, segment, goal, 1.2).unwrap();
        for _ in 0..420 {
            scene.step();
            assert!(length(&scene) < before + 0.03);
        }
        assert!(scene.middle(segment).distance(goal) < 0.2 && scene.middle(Segment::Torso).x > 2.3);
        scene.world.let_go(scene.body).unwrap();
        scene.run(0.2);
        scene.until(8.0, is_asleep);
        assert!(scene.middle(segment).y < 0.4);
    }
    let mut scene = corpse();
    assert!(scene.world.drag(scene.body, Segment::HandL, [f32::NAN; 3], 1.0).is_err());
    scene.world.drag(scene.body, Segment::HandL, [9.0, 0.0, 0.0], 1.0).unwrap();
    scene.run(0.2);
    scene.world.lose(scene.body, Segment::ForearmL).unwrap();
    scene.until(8.0, is_asleep);
    assert!(scene.middle(Segment::Torso).x < 1.0);
}

#[test]
fn whatever_is_done_to_a_body_in_whatever_state_leaves_it_whole_and_finite() {
    let mut random = Reflexes::new(7).rolls();
    for seed in 0..60 {
        let mut scene = Scene::new(ward(), &BodyDesc::new(&cast::dummy()).at([1.5, 0.0, -3.2]), seed);
        scene.world.set_strengths(&strength(Reaction::BloodLoss, 2.0));
        let Scene { mut world, body, .. } = scene;
        for _ in 0..14 {
            let [action, part, weapon, wait] = [12, 14, 4, 70].map(|count| (random.unit() * count as f32) as usize);
            let way = [(); 3].map(|()| random.unit() - 0.5);
            let at = Vec3::from(world.body(body).unwrap().position) + Vec3::from(way) + Vec3::Y * 0.3;
            let blow = blow(["bat", "blade", "pistol", "shotgun"][weapon], way);
            match action {
                0 => _ = world.slice(body, &gristle_core::Slice::new(at, way)).unwrap(),
                1 => world.explode(at, 1.5, 20.0 * part as f32, &blow.weapon).unwrap(),
                2 => world.heal(body, 50.0).unwrap(),
                3 => world.drag(body, Segment::ALL[part], at, 2.0).unwrap(),
                4 => world.walk(body, at * 2.0, weapon as f32).unwrap(),
                5 => world.set_reactions(weapon > 0),
                6 => world.shift_origin(way).unwrap(),
                _ => world.hit(body, Segment::ALL[part], None, &blow).unwrap(),
            }
            for _ in 0..wait {
                world.step();
                for bone in world.figures().flat_map(|figure| figure.bones) {
                    let size = glam::Affine3A::from_cols_array_2d(bone).matrix3.determinant();
                    assert!((size - 1.0).abs() < 0.05 && Vec3::from(bone[3]).length() < 60.0, "seed {seed}: {bone:?}");
                }
            }
        }
    }
}

#[test]
fn throes_stop_when_they_are_switched_off() {
    let mut scene = weak_man(0);
    scene.strike(Segment::Torso, "pistol", 18.0, BACKWARD);
    scene.until(3.0, |scene| scene.has(Reaction::Writhe));
    scene.world.set_reactions(false);
    scene.until(2.5, is_asleep);
    scene.biggest_move = 0.0;
    scene.run(8.0);
    assert!(scene.biggest_move == 0.0 && !scene.has(Reaction::Twitch));
}

#[test]
fn a_dying_body_can_be_dragged_and_a_half_severed_limb_tears_off_under_that() {
    let mut scene = Scene::man();
    scene.strike(Segment::ForearmL, "blade", 11.0, BACKWARD);
    scene.world.kill(scene.body).unwrap();
    scene.run(0.3);
    assert!(scene.has(Reaction::HalfSevered) && scene.state() == BodyState::Dying);
    scene.world.drag(scene.body, Segment::HandL, [9.0, 0.5, 0.0], 1.0).unwrap();
    assert!(is_dead(&scene));
    assert!(scene.until(3.0, |scene| !scene.figure().segments.contains(Segment::ForearmL)) > 0.5);
}
