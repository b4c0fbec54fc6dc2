//! Reactions on a host's own animation.

use std::time::Duration;

use gristle_core::{Animator, BoneMatrix, Character, Hit, Matrix, Profile, Reflexes, Snapshot, Transform};
use gristle_physics::Gristle;

use super::*;

#[test]
fn a_host_with_its_own_physics_gets_the_layer_from_core_alone() {
    let (model, profile) = (cast::dummy(), Arc::<Profile>::default());
    let mut animator = Animator::default();
    animator.play(model.clip("walk").ok(), 0.0);
    let mut reflexes = Reflexes::new(3);
    let mut played: Vec<BoneMatrix> = Vec::new();
    let mut gaps = Vec::new();
    for step in 0..360 {
        animator.advance(&model, 1.0 / 30.0, 1.0, Transform::IDENTITY, &mut played);
        let figure = Figure::new(BodyId(4), &model, &profile, &played);
        if step == 20 {
            let weapon = blow("rifle", BACKWARD).weapon;
            for (body, at) in [(4, [0.0, 1.35, 0.1]), (5, [0.0, 1.35, 0.1]), (4, [f32::NAN; 3])] {
                reflexes.tell(&figure, &EventKind::Hit(Hit::new(BodyId(body), Segment::Torso, at, BACKWARD, &weapon)));
            }
            assert_eq!(reflexes.take_started().filter(|started| started.reaction == Reaction::Flinch).count(), 1);
        }
        reflexes.step(&figure, if step == 25 { f32::NAN } else { 1.0 / 30.0 }, None);
        let mut pose = played.clone();
        reflexes.apply(&model, &mut pose);
        reflexes.apply(&model, &mut pose[..3].to_vec());
        let chest = |pose: &[BoneMatrix]| cast::moved(&pose[model.parts()[2].bone], model.parts()[2].capsule.centre());
        gaps.push((chest(&pose) - chest(&played)).z);
    }
    // It staggers back, and since nothing takes its travel, walks home again.
    let furthest = gaps.iter().copied().fold(0.0, f32::min);
    assert!(
        gaps[19] == 0.0 && furthest < -0.3 && gaps[359] == 0.0 && gaps.iter().all(|gap| gap.is_finite()),
        "{furthest}"
    );
}

/// A game that poses one character standing still, and draws it by the matrices that it is given back.
struct Game {
    gristle: Gristle,
    character: &'static Character,
    body: BodyId,
    rest: Vec<Matrix>,
    place: Vec3,
    takes_travel: bool,
}

impl Game {
    fn new(takes_travel: bool) -> Self {
        let (character, rest) = crate::hosted::dummy_at_rest();
        let mut gristle = Gristle::new(flat()).unwrap();
        gristle.set_reactions(true);
        let body = gristle.add_body(character, &rest).unwrap();
        Self { gristle, character, body, rest, place: Vec3::ZERO, takes_travel }
    }

    /// Makes one frame at 144 a second, and returns where it draws the chest.
    fn frame(&mut self) -> Vec3 {
        let placed = glam::Mat4::from_translation(self.place);
        let moved = |matrix| (placed * glam::Mat4::from_cols_array_2d(matrix)).to_cols_array_2d();
        self.gristle.pose(self.body, self.character, &Vec::from_iter(self.rest.iter().map(moved))).unwrap();
        self.gristle.step(Duration::from_secs(1) / 144);
        let mut snapshot = Snapshot::default();
        self.gristle.snapshot(&mut snapshot);
        if self.takes_travel {
            self.place += Vec3::from(self.gristle.take_travel(self.body).unwrap());
        }
        let mut matrices = Vec::new();
        self.character.meshes()[0].joint_matrices(&snapshot.frame().draws().next().unwrap(), &mut matrices).unwrap();
        let mut pose = Vec::new();
        self.character.pose(&matrices, &mut pose).unwrap();
        let chest = self.character.model().parts()[2];
        cast::moved(&pose[chest.bone], chest.capsule.centre())
    }
}

#[test]
fn a_game_s_own_character_staggers_falls_and_gets_up_smoothly_whether_or_not_its_entity_follows() {
    for (weapon, takes_travel) in [("sniper", false), ("sniper", true), ("bat", false), ("bat", true)] {
        let mut game = Game::new(takes_travel);
        let start = (0..30).map(|_| game.frame()).last().unwrap();
        game.gristle.hit(game.body, start + Vec3::Z * 0.1, BACKWARD, weapon).unwrap();
        let path: Vec<Vec3> = std::iter::once(start).chain((0..144 * 11).map(|_| game.frame())).collect();
        // The flinch itself starts fast.
        let jump = path[12..].array_windows().map(|[a, b]| a.distance(*b)).fold(0.0, f32::max);
        let lowest = path.iter().map(|chest| chest.y).fold(f32::MAX, f32::min);
        let end = path[path.len() - 1];
        assert!(jump < 0.04 && (lowest < 0.5) == (weapon == "bat"), "{weapon} {takes_travel}: {jump} {lowest}");
        assert!(end.distance(start + game.place) < 0.01 && (game.place.z < -0.3) == takes_travel, "{weapon}: {end}");
        assert!(game.gristle.take_warnings().is_empty() && game.place.y.abs() < 0.05, "{}", game.place);
    }
}
