//! The cosmetic side, driven as a host with its own physics would drive it.

use std::cell::Cell;
use std::sync::Arc;

use gristle_assets::builtin;
use gristle_core::{
    Animator, BodyId, BoneMatrix, Cast, Event, EventId, EventKind, Figure, Gore, Hit, Model, Profile, Rules, Scenery,
    Segment, StepRate, SurfaceHit, Surroundings, Transform,
};

use crate::*;

/// One body that stands 5 m up, with no `World`.
struct Host {
    gore: Gore,
    model: Arc<Model>,
    profile: Arc<Profile>,
    bones: Vec<BoneMatrix>,
}

impl Host {
    fn new() -> Self {
        let (model, mut bones) = (Model::new(&builtin::dummy()).unwrap(), Vec::new());
        Animator::default().advance(
            &model,
            0.0,
            1.0,
            Transform { position: [0.0, 5.0, 0.0], ..Transform::IDENTITY },
            &mut bones,
        );
        Self { gore: Gore::new(&Rules::builtin(), StepRate::default(), 1), model, profile: Arc::default(), bones }
    }

    fn step(&mut self, events: &[Event], lost: Option<Segment>, around: Surroundings) {
        let mut figure = Figure::new(BodyId(3), &self.model, &self.profile, &self.bones);
        figure.segments = lost.map_or(figure.segments, |lost| figure.segments - lost.subtree());
        self.gore.step(events, [figure], around);
    }

    fn wait(&mut self, steps: u32) {
        (0..steps).for_each(|_| self.step(&[], None, Surroundings::default()));
    }
}

fn shot(sequence: u32) -> Event {
    let hit = Hit::new(
        BodyId(3),
        Segment::Torso,
        [0.0, 6.3, 0.1],
        [0.0, 0.0, -1.0],
        Rules::builtin().weapon("sniper").unwrap(),
    );
    Event { id: EventId { step: 1, source: 3, sequence }, kind: EventKind::Hit(hit) }
}

#[test]
fn an_event_that_is_told_again_is_ignored() {
    let hash_after = |second: &[Event]| {
        let mut host = Host::new();
        host.step(&[shot(0)], None, Surroundings::default());
        host.step(second, None, Surroundings::default());
        host.gore.hash()
    };
    assert_eq!(hash_after(&[shot(0)]), hash_after(&[]));
    assert_ne!(hash_after(&[shot(1)]), hash_after(&[]));
}

#[test]
fn a_cut_that_is_rolled_back_leaves_no_stump() {
    let mut host = Host::new();
    host.step(&[], Some(Segment::ArmL), Surroundings::default());
    assert_eq!(host.gore.frame(1.0).counts().marked_bodies, 1);
    host.wait(200);
    let counts = host.gore.frame(1.0).counts();
    assert_eq!((counts.marked_bodies, counts.particles), (0, 0));
}

#[test]
fn with_no_scenery_blood_and_gibs_land_at_the_body_s_feet() {
    let mut host = Host::new();
    host.step(&[shot(0)], None, Surroundings::default());
    assert_eq!((host.gore.wounds(BodyId(3)), host.gore.cues().len()), (2, 1));
    host.wait(300);
    let frame = host.gore.frame(1.0);
    assert!(frame.counts().stains() > 50);
    assert!(
        frame.counts().gibs == 3
            && frame.gibs().all(|gib| gib.asleep && (gib.transform.position[1] - 5.0).abs() < 0.08)
    );
}

#[test]
fn no_step_asks_for_more_casts_than_the_budget() {
    struct Thrifty(Cell<usize>);
    impl Scenery for Thrifty {
        fn cast(&self, casts: &[Cast], _: &mut [Option<SurfaceHit>]) {
            self.0.set(self.0.get() + casts.len());
        }
        fn budget(&self) -> usize {
            20
        }
    }
    let (mut host, scenery) = (Host::new(), Thrifty(Cell::new(0)));
    host.gore.tear_belly(BodyId(3));
    let asked = (0..30).map(|_| {
        let mut around = Surroundings::default();
        around.scenery = Some(&scenery);
        host.step(&[shot(0)], None, around);
        scenery.0.take()
    });
    assert_eq!(asked.max(), Some(20));
}

#[test]
fn a_pose_of_nonsense_is_passed_over() {
    let mut host = Host::new();
    host.step(&[shot(0)], None, Surroundings::default());
    let mut twin = Host::new();
    twin.step(&[shot(0)], None, Surroundings::default());
    host.bones[2][3][1] = f32::NAN;
    host.wait(5);
    host.bones.pop();
    host.wait(5);
    twin.wait(10);
    assert_eq!(host.gore.hash(), twin.gore.hash());
}

#[test]
fn capacities_hold_and_what_is_lost_is_counted() {
    let counts = play_with("demo", &["max_stains=40", "max_gibs=4", "max_particles=100"], 14.2).frame(1.0).counts();
    assert!(counts.stains() <= 40 && counts.gibs == 4 && counts.particles <= 100, "{counts:?}");
    assert!(counts.stains_of(gristle_core::StainKind::Pool) > 0, "splats must not push every pool out");
    assert!(counts.dropped.stains > 0 && counts.dropped.gibs > 0 && counts.dropped.particles > 0);
}

#[test]
fn the_loads_hold_their_counts_while_they_are_measured() {
    for (name, expected, particles) in
        [("skirmish", [16, 32, 4, 16, 6], 500), ("massacre", [64, 4096, 32, 256, 6], 20_000)]
    {
        let mut play = play(name, 5.5);
        for _ in 0..30 {
            play.step().unwrap();
            let counts = play.frame(1.0).counts();
            assert_eq!(
                [counts.marked_bodies, counts.stains(), counts.guts, counts.gibs, play.lens.len()],
                expected,
                "{name}"
            );
            assert!(counts.particles >= particles * 98 / 100, "{name} has {} particles", counts.particles);
        }
    }
}
