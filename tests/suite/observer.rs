//! Hits and deaths, worked out from health and position alone.

use std::sync::Arc;

use glam::Vec3;
use gristle_core::{
    BodyId, BodyState, EventKind, Gore, Hit, Model, ModelDesc, Observer, Profile, Rules, Sighting, StepRate,
    Surroundings, Weapon,
};

const ATTACKER: BodyId = BodyId(0);

#[derive(Clone, Copy)]
struct Worm {
    at: Vec3,
    velocity: Vec3,
    health: f32,
    dead: bool,
    listed: bool,
}

/// An attacker at the origin who faces +z, and some others.
struct Game {
    observer: Observer,
    gore: Gore,
    model: Arc<Model>,
    profile: Arc<Profile>,
    worms: Vec<Worm>,
}

fn weapon(name: &str) -> Arc<Weapon> {
    Rules::builtin().weapon(name).unwrap().clone()
}

impl Game {
    fn new(others: &[[f32; 2]]) -> Self {
        let (rules, rate) = (Rules::builtin(), StepRate::default());
        let worm = |&[x, z]: &[f32; 2]| Worm {
            at: Vec3::new(x, 0.0, z),
            velocity: Vec3::ZERO,
            health: 100.0,
            dead: false,
            listed: true,
        };
        let mut game = Self {
            observer: Observer::new(&rules, rate).unwrap(),
            gore: Gore::new(&rules, rate, 0),
            model: Model::new(&ModelDesc::upright(1.0, 0.25)).unwrap(),
            profile: rules.profile("grub").unwrap().clone(),
            worms: [[0.0; 2]].iter().chain(others).map(worm).collect(),
        };
        game.observer.hold(ATTACKER, None);
        game.wait(0.1);
        game
    }

    fn step(&mut self) {
        self.observer.step((0..).zip(&self.worms).filter(|(_, worm)| worm.listed).map(|(id, worm)| {
            let mut seen = Sighting::new(BodyId(id), &self.model, &self.profile, worm.at);
            (seen.velocity, seen.health, seen.dead) = (Some(worm.velocity.into()), worm.health, worm.dead);
            seen
        }));
        self.gore.step(self.observer.events(), self.observer.figures(), Surroundings::default());
    }

    /// Returns the number of bursts in that time.
    fn wait(&mut self, seconds: f32) -> usize {
        let mut bursts = || {
            self.step();
            self.observer.events().iter().filter(|event| matches!(event.kind, EventKind::Burst { .. })).count()
        };
        (0..(seconds * 60.0).round() as u32).map(|_| bursts()).sum()
    }

    fn hits(&self) -> Vec<Hit> {
        self.observer
            .events()
            .iter()
            .filter_map(|event| if let EventKind::Hit(hit) = &event.kind { Some(hit.clone()) } else { None })
            .collect()
    }

    /// The weapon and the victim that a damage message is put down to.
    fn damage(&mut self) -> String {
        self.observer.damage();
        self.step();
        self.hits().iter().map(|hit| format!("{} {}", hit.weapon.name, hit.body.0)).collect()
    }
}

#[test]
fn a_fired_weapon_counts_within_its_window_and_for_its_number_of_hits() {
    for (name, window, hits) in
        [("bat", 2.5, 1), ("rope", 2.5, 3), ("shotgun", 2.0, 3), ("sniper", 3.0, 1), ("poison_arrow", 4.0, 1)]
    {
        let mut game = Game::new(&[[0.0, 1.5]]);
        game.observer.fire(ATTACKER, &weapon(name));
        game.wait(window - 0.1);
        (0..hits).for_each(|_| assert_eq!(game.damage(), format!("{name} 1")));
        assert_eq!(game.damage(), "blunt 1");
        game.observer.fire(ATTACKER, &weapon(name));
        game.wait(window + 0.05);
        assert_eq!(game.damage(), "blunt 1");
    }
}

#[test]
fn a_held_melee_weapon_needs_a_knocked_body_in_reach_that_has_not_just_landed() {
    for (name, units) in [("bat", 52.0), ("prod", 42.0), ("fire_punch", 48.0), ("nails", 44.0), ("rope", 46.0)] {
        let blame = |distance: f32, before: Vec3, after: Vec3| {
            let mut game = Game::new(&[[distance, 0.0]]);
            game.observer.hold(ATTACKER, Some(&weapon(name)));
            game.worms[1].velocity = before;
            game.wait(0.3);
            game.worms[1].velocity = after;
            game.damage()
        };
        let (reach, still) = (units * 0.04, Vec3::ZERO);
        assert_eq!(blame(reach - 0.02, still, Vec3::X), format!("{name} 1"));
        assert_eq!(
            [blame(reach + 0.02, still, Vec3::X), blame(1.0, still, still), blame(1.0, Vec3::Y * -12.0, still)],
            ["blunt 1", "blunt 1", "fall 1"]
        );
    }
}

#[test]
fn a_bullet_needs_a_body_in_a_cone_that_narrows_with_distance() {
    let blame = |others: &[[f32; 2]]| {
        let mut game = Game::new(others);
        game.observer.hold(ATTACKER, Some(&weapon("sniper")));
        game.damage()
    };
    assert_eq!(blame(&[[0.0, -1.0], [0.5, 20.0], [0.0, 30.0]]), "sniper 2");
    assert_eq!([blame(&[[0.8, 2.0]]), blame(&[[8.0, 20.0]])], ["sniper 1", "blunt 1"]);
}

#[test]
fn a_stop_from_over_230_units_a_second_is_a_fall_that_grows_with_the_speed() {
    let fall = |speed: f32| {
        let mut game = Game::new(&[[5.0, 0.0]]);
        game.worms[1].velocity.y = -speed;
        game.wait(0.3);
        game.worms[1].velocity.y = 0.0;
        (game.damage(), game.hits()[0].damage.round())
    };
    assert_eq!(
        [fall(9.1), fall(9.3), fall(40.0)],
        [("blunt 1".into(), 15.0), ("fall 1".into(), 8.0), ("fall 1".into(), 40.0)]
    );
}

#[test]
fn the_victim_is_the_hardest_knocked_or_else_the_nearest_and_the_spray_leans_to_its_knock() {
    let mut game = Game::new(&[[0.0, 6.0], [0.0, 2.0], [0.0, 4.0]]);
    assert_eq!((game.damage(), game.hits()[0].direction), ("blunt 2".into(), [0.0, 0.0, 1.0]));
    (game.worms[1].velocity, game.worms[3].velocity) = (Vec3::X * 5.0, Vec3::X * 2.0);
    assert_eq!(game.damage(), "blunt 1");
    assert!(Vec3::from(game.hits()[0].direction).distance(Vec3::new(1.0, 0.0, 1.0).normalize()) < 1e-5);
}

#[test]
fn an_explosion_bleeds_all_in_it_away_with_the_signature_fired_in_the_last_twenty_seconds() {
    for (seconds, name) in [(19.9, "crush"), (20.1, "explosion")] {
        let mut game = Game::new(&[[9.0, 0.0], [11.0, 0.0], [20.0, 0.0]]);
        game.observer.fire(ATTACKER, &weapon("crush"));
        game.wait(seconds);
        game.observer.explode([10.0, 0.55, 0.0], 3.0, 40.0).unwrap();
        assert_eq!(game.damage(), format!("{name} 1{name} 2"));
        assert_eq!(game.hits().iter().map(|hit| hit.direction[0].round()).collect::<Vec<_>>(), [-1.0, 1.0]);
    }
}

#[test]
fn damage_is_shown_once_whether_health_follows_late_or_comes_alone() {
    let mut game = Game::new(&[[0.0, 2.0]]);
    let shown = |game: &Game| game.observer.figures().last().unwrap().health;
    game.damage();
    assert!(shown(&game) == 85.0 && game.gore.wounds(BodyId(1)) == 1);
    for left in (80..100).rev() {
        game.worms[1].health = left as f32;
        game.step();
        assert_eq!((game.hits().len(), shown(&game)), (0, left.min(85) as f32));
    }
    game.wait(0.6);
    game.damage();
    game.worms[1].health = 75.0;
    game.wait(0.6);
    assert_eq!(shown(&game), 75.0);
    game.worms[1].health = 50.0;
    game.step();
    assert_eq!((game.hits()[0].damage, shown(&game)), (25.0, 50.0));
}

#[test]
fn a_dying_body_bursts_once_at_the_first_of_four_signs() {
    type Sign = fn(&mut Game);
    let signs: [(Sign, f32); 4] = [
        (|game| game.observer.explode([0.0, 0.5, 5.0], 1.0, 10.0).unwrap(), 0.0),
        (|game| game.worms[1].dead = true, 0.0),
        (|game| game.worms[1].listed = false, 0.3),
        (|_| {}, 38.9),
    ];
    for (sign, delay) in signs {
        let mut game = Game::new(&[[0.0, 5.0]]);
        game.worms[1].health = 0.0;
        assert_eq!((game.wait(1.0), game.observer.figures().last().unwrap().state), (0, BodyState::Dying));
        let gibs = game.gore.frame(1.0).counts().gibs;
        sign(&mut game);
        assert_eq!([game.wait(delay), game.wait(0.2)], [0, 1]);
        game.worms[1].dead = true;
        assert_eq!(
            (game.wait(1.0), game.observer.figures().count(), game.gore.frame(1.0).counts().gibs - gibs),
            (0, 1, 12)
        );
    }
}
