//! Blood as a liquid.

mod bodies;
mod flowing;
mod lasting;
mod litres;
mod looks;

use glam::Vec3;
use gristle_core::{BloodSample, Gore, Level, Litres, Pour, Rules, Scenery, StepRate, Surroundings};
use gristle_physics::Terrain;

use crate::*;

/// Blood alone, on some scenery.
struct Bench<S> {
    gore: Gore,
    scenery: S,
}

impl Bench<Terrain> {
    fn on(level: Level) -> Self {
        Self::new(Terrain::new(level).unwrap())
    }
}

impl<S: Scenery> Bench<S> {
    fn new(scenery: S) -> Self {
        Self { gore: Gore::new(&Rules::builtin(), StepRate::default(), 0), scenery }
    }

    fn set(&mut self, key: &str, value: &str) {
        let mut settings = self.gore.settings().clone();
        settings.set(key, value).unwrap();
        self.gore.set_settings(&settings).unwrap();
    }

    fn step(&mut self) {
        let mut around = Surroundings::default();
        around.scenery = Some(&self.scenery);
        self.gore.step(&[], [], around);
    }

    fn run(&mut self, seconds: u32) {
        (0..seconds * 60).for_each(|_| self.step());
        assert_adds_up(self.gore.litres());
    }

    /// Pours from too low to splash.
    fn pour(&mut self, at: Vec3, litres: f32) {
        let mut pour = Pour::new(at + Vec3::Y * 0.1, litres);
        pour.seconds = 3.0;
        self.gore.pour(pour).unwrap();
    }

    fn at(&self, point: Vec3) -> BloodSample {
        self.gore.blood_at(point, &self.scenery)
    }

    /// The offsets from `centre` that have blood, on a level grid of 4 cm.
    fn wet_round(&self, centre: Vec3) -> Vec<Vec3> {
        let offsets =
            (0..50 * 50).map(|index| Vec3::new((index % 50) as f32 - 24.3, 0.0, (index / 50) as f32 - 24.3) * 0.04);
        offsets.filter(|offset| self.at(centre + *offset).mm > 0.0).collect()
    }

    fn area_round(&self, centre: Vec3) -> f32 {
        self.wet_round(centre).len() as f32 * 0.04 * 0.04
    }
}

fn assert_adds_up(litres: Litres) {
    let Litres { shed, airborne, on_level, on_bodies, lost, .. } = litres;
    let parts = [airborne, on_level, on_bodies, lost];
    assert!(
        parts.iter().all(|part| *part >= -1e-6) && (parts.iter().sum::<f64>() - shed).abs() <= 0.001 * shed + 1e-6,
        "{litres:?}"
    );
}

/// A level square of `cells` by `cells` quads.
fn floor(centre: Vec3, half: f32, cells: u32) -> Level {
    let place = |index: u32| half * (2.0 * index as f32 / cells as f32 - 1.0);
    let corners = (0..(cells + 1).pow(2))
        .map(|index| centre + Vec3::new(place(index % (cells + 1)), 0.0, place(index / (cells + 1))));
    let quads = (0..cells * cells).map(|index| index / cells * (cells + 1) + index % cells);
    let triangles = quads.flat_map(|at| [[at, at + cells + 1, at + 1], [at + 1, at + cells + 1, at + cells + 2]]);
    let mut level = Level::default();
    level.add_mesh(&corners.map(Into::into).collect::<Vec<_>>(), &triangles.collect::<Vec<_>>());
    level
}

fn mm(play: &Play, point: [f32; 3]) -> f32 {
    play.gore.blood_at(point, play.world.terrain()).mm
}

/// The share of some points along a line that have blood.
fn share_along(play: &Play, from: [f32; 3], to: [f32; 3]) -> f32 {
    let points = (0..100).map(|index| Vec3::from(from).lerp(to.into(), index as f32 / 99.0));
    points.filter(|point| mm(play, (*point).into()) > 0.0).count() as f32 / 100.0
}

fn poured_in_ward(at: [f32; 3], litres: f32, seconds: f32) -> Play {
    let play =
        staged(json!({"level": "ward", "events": [{"pour": {"at": at, "litres": litres, "seconds": 8}}]}), seconds);
    assert_adds_up(play.gore.litres());
    play
}
