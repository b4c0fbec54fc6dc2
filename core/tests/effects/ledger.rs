//! The ledger, and viewers that follow it.

use std::cell::Cell;

use gristle_core::{Cast, Ledger, Scenery, SurfaceHit};

use crate::scenery::Room;
use crate::*;

const BUSY: &str = r#"{"effects": {
    "e": [{"n": [1, 4], "every": 0.013, "after": 0.02, "life": [0.3, 0.9], "speed": [1, 6], "g": 9.8, "drag": 0.5, "pull": 1, "bounce": 0.5, "skip": 0.1},
          {"every": 0.3, "life": [0.4, 0.6], "speed": [2, 3], "g": 9.8, "carry": "trail", "expire": "pop", "impact": "pop"}],
    "glow": [{"lasts": true, "follow": true, "speed": [0, 0.01]}, {"effect": "trail"}],
    "trail": [{"every": 0.04, "life": [0.2, 0.5], "speed": [0, 1], "inherit": 0.3}],
    "pop": [{"n": [2, 5], "life": [0.5, 0.7], "speed": [1, 2]}]}}"#;

fn busy_ledger(effects: &Effects) -> Ledger {
    let mut ledger = Ledger::new(StepRate::default(), 9);
    let flight = r#""at": [0, 1, 0], "to": [0.9, 2, 30], "fly": 7, "land": [{"effect": "e", "life": 6, "land": [{"effect": "pop"}]}]"#;
    for (effect, keys) in [
        ("e", r#""at": [0, 1, 0], "life": 12"#),
        ("e", flight),
        ("glow", flight),
        ("glow", r#""life": 9"#),
        ("pop", ""),
    ] {
        let mut spawn = spawn(keys);
        (spawn.effect, spawn.seed) = (effect.into(), None);
        ledger.emit(effects, spawn).unwrap();
    }
    ledger
}

#[test]
fn a_late_viewer_has_exactly_the_particles_of_an_early_one() {
    let effects = load(BUSY, Space::World).unwrap();
    let (mut ledger, new_viewer) = (busy_ledger(&effects), || Particles::new(&effects, StepRate::default(), 0));
    let (mut early, mut laggy) = (new_viewer(), new_viewer());
    for step in 1..=780 {
        ledger.step(|_| None);
        early.step(Some(&ledger), Some(&Room));
        // This one gets two updates at a time, and so sees only every second ledger.
        laggy.step(Some(&ledger).filter(|_| step % 2 == 0), Some(&Room));
        if step % 26 == 0 {
            let sent: Ledger = json::parse(&serde_json::to_string(&ledger).unwrap()).unwrap();
            let mut late = new_viewer();
            late.step(Some(&sent), Some(&Room));
            assert!(!early.is_empty() || step > 750);
            assert_eq!(sorted(&late), sorted(&early), "at step {step}");
            assert_eq!(sorted(&laggy), sorted(&early), "at step {step}");
        }
    }
}

#[test]
fn catching_up_costs_the_same_however_old_the_effect_is() {
    struct Counted(Cell<usize>);
    impl Scenery for Counted {
        fn cast(&self, casts: &[Cast], _: &mut [Option<SurfaceHit>]) {
            self.0.set(self.0.get() + casts.len());
        }
    }
    let effects = load(&file(r#""every": 0.05, "life": [1, 1], "speed": [1, 1], "bounce": 1"#), Space::World).unwrap();
    let casts_at = |age: u32| {
        let (mut ledger, scenery) = (Ledger::new(StepRate::default(), 0), Counted(Cell::new(0)));
        ledger.emit(&effects, spawn(r#""life": 100000"#)).unwrap();
        (0..age).for_each(|_| ledger.step(|_| None));
        let mut late = Particles::new(&effects, StepRate::default(), 0);
        late.step(Some(&ledger), Some(&scenery));
        (late.len(), scenery.0.get())
    };
    assert_eq!(casts_at(600), casts_at(216_000));
    assert_eq!(casts_at(600).0, 20);
}

#[test]
fn an_entry_stays_for_its_particles_or_for_hold_and_hold_does_not_lengthen_emission() {
    let effects = load(&file(r#""every": 0.1, "life": [1, 1]"#), Space::World).unwrap();
    for (hold, leaves) in [(0.0, 90..100), (3.0, 180..181)] {
        let (mut ledger, mut viewer) =
            (Ledger::new(StepRate::default(), 0), Particles::new(&effects, StepRate::default(), 0));
        ledger.hold = hold;
        let id = ledger.emit(&effects, spawn(r#""life": 0.5"#)).unwrap().id();
        let (mut steps, mut most) = (0, 0);
        while ledger.entry(id).is_some() {
            ledger.step(|_| None);
            viewer.step(Some(&ledger), None);
            (steps, most) = (steps + 1, viewer.len().max(most));
        }
        assert!(leaves.contains(&steps) && viewer.is_empty(), "it left after {steps} steps");
        assert_eq!(most, 5);
    }
}

#[test]
fn writing_an_entry_moves_and_stops_its_effect() {
    let effects = load(&file(r#""every": 0.25, "life": [9, 9]"#), Space::World).unwrap();
    let (mut ledger, mut viewer) =
        (Ledger::new(StepRate::default(), 0), Particles::new(&effects, StepRate::default(), 0));
    let id = ledger.emit(&effects, spawn(r#""life": 100"#)).unwrap().id();
    for step in 0..120 {
        match step {
            20 => ledger.entry(id).unwrap().spawn.at = [3.0, 0.0, 0.0].into(),
            25 => ledger.entry(id).unwrap().spawn.at = [f32::NAN; 3].into(),
            35 => ledger.entry(id).unwrap().spawn.at = [3.0, 0.0, 0.0].into(),
            50 => ledger.stop(id),
            _ => {}
        }
        ledger.step(|_| None);
        viewer.step(Some(&ledger), None);
    }
    assert_eq!(sorted(&viewer).iter().map(|p| p.position[0]).collect::<Vec<_>>(), [0.0, 0.0, 3.0, 3.0]);
}

#[test]
fn a_stored_ledger_of_version_1_opens() {
    let ledger: Ledger = json::parse(include_str!("ledger-v1.json")).unwrap();
    let mut viewer = viewer(&file(r#""every": 0.25, "life": [9, 9]"#), Space::World);
    viewer.step(Some(&ledger), None);
    assert_eq!(
        sorted(&viewer).iter().map(|p| (p.position, p.color)).collect::<Vec<_>>(),
        [([1.0, 2.0, 3.0], [1.0, 0.0, 0.0, 1.0]); 3]
    );
}
