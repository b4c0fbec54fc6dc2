//! Bodies that react.

mod deaths;
mod hosts;
mod living;
mod storing;

use std::sync::Arc;

use glam::Vec3;
use gristle_assets::builtin::{flat, ward};
use gristle_core::{
    BodyId, BodyState, EventKind, Figure, Level, Model, Reacted, Reaction, Reactions, Segment, SegmentId, StepRate,
};
use gristle_physics::{BodyDesc, World};

use crate::cast::{self, blow};
use crate::*;

const BACKWARD: [f32; 3] = [0.0, 0.0, -1.0];

/// One body in a world that has reactions, and all that it has started.
struct Scene {
    world: World,
    body: BodyId,
    started: Vec<Reacted>,
    /// The most metres that any of it has moved in one step.
    biggest_move: f32,
}

fn strength(reaction: Reaction, strength: f32) -> Reactions {
    Reactions::default().with(reaction, strength).unwrap()
}

impl Scene {
    fn new(level: Level, desc: &BodyDesc, seed: u64) -> Self {
        let mut world = World::new(level, StepRate::default(), seed).unwrap();
        world.set_reactions(true);
        let body = world.spawn(desc).unwrap();
        let mut scene = Self { world, body, started: Vec::new(), biggest_move: 0.0 };
        scene.run(0.4);
        scene.biggest_move = 0.0;
        scene
    }

    fn of(model: &Arc<Model>) -> Self {
        Self::new(flat(), &BodyDesc::new(model), 0)
    }

    fn man() -> Self {
        Self::of(&cast::dummy())
    }

    /// The same with only some reactions.
    fn only(mut self, reactions: &[Reaction]) -> Self {
        self.world.set_strengths(&Reactions::none());
        reactions.iter().for_each(|&reaction| self.world.set_strengths(&strength(reaction, 1.0)));
        self
    }

    fn figure(&self) -> Figure<'_> {
        self.world.figures().next().unwrap()
    }

    fn middles(&self) -> Vec<Vec3> {
        self.figure().capsules().map(|(_, _, capsule)| capsule.centre().into()).collect()
    }

    /// The middle of a segment, or of the chest.
    fn middle(&self, segment: impl Into<SegmentId>) -> Vec3 {
        let segment = segment.into();
        self.figure().capsules().filter(|(_, part, _)| part.id == segment).last().unwrap().2.centre().into()
    }

    fn joint(&self, segment: Segment) -> Vec3 {
        let figure = self.figure();
        let part = figure.model.parts().iter().find(|part| part.id == segment).unwrap();
        cast::moved(&figure.bones[part.bone], part.joint)
    }

    fn state(&self) -> BodyState {
        self.world.body(self.body).unwrap().state
    }

    fn strike(&mut self, segment: impl Into<SegmentId>, weapon: &str, damage: f32, direction: [f32; 3]) {
        let mut blow = blow(weapon, direction);
        blow.damage = damage;
        self.world.hit(self.body, segment, None, &blow).unwrap();
    }

    fn step(&mut self) {
        let before = self.middles();
        self.world.step();
        let after = self.middles();
        let moves = before.iter().zip(&after).filter(|_| before.len() == after.len()).map(|(a, b)| a.distance(*b));
        self.biggest_move = moves.fold(self.biggest_move, f32::max);
        for event in self.world.events() {
            if let EventKind::Reacted(reacted) = event.kind {
                self.started.push(reacted);
            }
        }
    }

    fn run(&mut self, seconds: f32) {
        (0..(seconds * 60.0).round() as u32).for_each(|_| self.step());
    }

    /// The seconds until something holds, which must be within a limit.
    #[track_caller]
    fn until(&mut self, most: f32, holds: impl Fn(&Self) -> bool) -> f32 {
        let steps = (0..(most * 60.0) as u32).position(|_| {
            self.step();
            holds(self)
        });
        steps.unwrap_or_else(|| panic!("not within {most} s: {:?}", self.state())) as f32 / 60.0
    }

    fn has(&self, reaction: Reaction) -> bool {
        self.started.iter().any(|started| started.reaction == reaction)
    }
}

/// The reactions that start in a scenario, with any one of them switched off.
fn started_in(name: &str, off: Option<Reaction>) -> Vec<Reaction> {
    let mut play = play_with(name, &["blood=off", "reactions=on", "cover=on"], 0.0);
    if let Some(reaction) = off {
        play.world.set_strengths(&strength(reaction, 0.0));
        play.simulation.world.set_body_strengths(play.bodies[0], &strength(reaction, 0.0)).unwrap();
    }
    let mut started = std::collections::BTreeSet::new();
    while play.seconds() < play.script.seconds {
        play.step().unwrap();
        for event in play.world.events() {
            if let EventKind::Reacted(reacted) = event.kind {
                started.insert(reacted.reaction);
            }
        }
    }
    Vec::from_iter(started)
}

#[test]
fn the_demo_has_every_reaction() {
    assert_eq!(started_in("demo", None), Reaction::ALL);
}

#[test]
fn the_showcase_has_every_reaction_and_each_can_be_switched_off() {
    let started = |off| started_in("reactions", off);
    assert_eq!(started(None), Reaction::ALL);
    Reaction::ALL.iter().for_each(|&reaction| assert!(!started(Some(reaction)).contains(&reaction), "{reaction}"));
}

#[test]
fn a_body_s_own_strengths_go_before_the_world_s_and_those_before_its_profile_s() {
    let profile =
        gristle_core::Profile::from_json(r#"{"reactions": {"flinch": 0.5, "clutch": 0, "wince": 0}}"#).unwrap();
    let mut desc = BodyDesc::new(&cast::dummy());
    desc.profile = profile;
    let mut scene = Scene::new(Level::default(), &desc, 0);
    scene.world.set_strengths(&strength(Reaction::Clutch, 1.0).with(Reaction::Stagger, 1.0).unwrap());
    scene.world.set_body_strengths(scene.body, &strength(Reaction::Stagger, 0.0)).unwrap();
    scene.strike(Segment::Torso, "rifle", 30.0, BACKWARD);
    scene.step();
    let started: Vec<Reaction> = scene.started.iter().map(|started| started.reaction).collect();
    assert!(started == [Reaction::Flinch, Reaction::Clutch] && scene.started[0].strength < 0.6, "{:?}", scene.started);
    for (text, words) in
        [(r#"{"flinch": 3}"#, "from 0 to 2"), (r#"{"flinsh": 1}"#, "flinch"), (r#"{"limp": -1}"#, "limp")]
    {
        let error = gristle_core::Profile::from_json(&format!(r#"{{"reactions": {text}}}"#)).unwrap_err().to_string();
        assert!(error.contains(words) && error.contains("reactions"), "{error}");
    }
}

#[test]
fn unasked_a_body_does_not_react() {
    let [hit, spared] = [30, 0].map(|damage| {
        let play = staged(json!({"bodies": [{}], "events": [{"hit": {"weapon": "bat", "damage": damage}}]}), 0.2);
        play.world.figures().next().unwrap().bones.to_vec()
    });
    assert_eq!(hit, spared);
}
