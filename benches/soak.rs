//! Plays `battle` round and round, for three simulated hours or for `GRISTLE_SOAK_MINUTES`. It fails if the heap grows once the blood's
//! budget is full, or if anything stays under the ground.

#[expect(dead_code, reason = "nothing here counts allocations")]
#[path = "../tests/suite/heap.rs"]
mod heap;

use std::time::Instant;

use anyhow::{Result, ensure};
use glam::Vec3;
use gristle::play::Play;
use gristle::scenario::{Overrides, Script, battle};
use gristle_core::{BodyId, BodyState, Cast, PieceId};

/// The fight covers too little ground to fill the usual budget.
const BLOOD_MB: usize = 16;
/// The rounds that the budget takes to fill, and those whose mean is one figure.
const FILLING_ROUNDS: usize = 4;
const MEAN_ROUNDS: usize = 4;
const MOST_GROWTH: f64 = 1.03;
/// Metres from the middle of the yard to its edge, which things can be thrown over.
const YARD: f32 = 15.0;

fn main() -> Result<()> {
    let minutes: f32 = std::env::var("GRISTLE_SOAK_MINUTES").map_or(Ok(180.0), |minutes| minutes.parse())?;
    let overrides = Overrides { settings: vec![format!("max_blood_mb={BLOOD_MB}")], ..Overrides::default() };
    let mut play = Play::new(Script::load(battle::NAME, &overrides)?)?;
    let mut heaps = Vec::new();
    println!("| Minutes | Mean heap, MB | Blood, MB | Mean step, ms |");
    while play.seconds() < minutes * 60.0 {
        let start = Instant::now();
        let heap = round(&mut play)?;
        let step = start.elapsed().as_secs_f64() * 1e3 / play.script.rate.steps_in(play.script.seconds) as f64;
        heaps.push(heap);
        println!(
            "| {:.1} | {heap:.2} | {:.2} | {step:.1} |",
            play.seconds() / 60.0,
            play.gore.blood_memory() as f64 / 1e6
        );
    }
    let full = heaps.get(FILLING_ROUNDS..).unwrap_or_default().chunks_exact(MEAN_ROUNDS);
    let means: Vec<f64> = full.map(|rounds| rounds.iter().sum::<f64>() / MEAN_ROUNDS as f64).collect();
    ensure!(means.iter().all(|mean| *mean <= means[0] * MOST_GROWTH), "the heap has grown: {means:.2?}");
    Ok(())
}

/// Plays the scenario once, and has its last bodies start it again. Returns the mean megabytes of heap.
fn round(play: &mut Play) -> Result<f64> {
    let seconds = play.script.seconds as u32;
    let mut bytes = 0;
    let mut buried = Vec::new();
    for _ in 0..seconds {
        (0..play.script.rate.steps_in(1.0)).try_for_each(|_| play.step().map(drop))?;
        bytes += heap::held();
        buried = check_ground(play, &buried)?;
    }
    play.repeat(battle::PLACES);
    remove_gone(play)?;
    Ok(bytes as f64 / f64::from(seconds) / 1e6)
}

/// Removes the bodies of which nothing is left, as a game does when it despawns their entities.
fn remove_gone(play: &mut Play) -> Result<()> {
    let bodies: Vec<BodyId> = play.world.bodies().map(|(body, ..)| body).collect();
    for body in bodies {
        if play.world.body(body)?.state == BodyState::Gone && play.world.pieces_of(body).next().is_none() {
            play.world.remove(body)?;
        }
    }
    Ok(())
}

type FigureId = (BodyId, Option<PieceId>);

/// A figure may be on its way out of a crater's side, so those that are under the ground are returned, and fail only if they were
/// `buried` a second ago too.
fn check_ground(play: &Play, buried: &[FigureId]) -> Result<Vec<FigureId>> {
    let is_under = |point: [f32; 3]| {
        let point = Vec3::from(point);
        let below = play.world.terrain().first_hit(&Cast::ray(point + Vec3::Y * 0.25, point - Vec3::Y * 500.0));
        !point.is_finite() || (below.is_none() && point.with_y(0.0).abs().max_element() <= YARD)
    };
    let frame = play.frame(1.0);
    let mut offal = frame.gibs().map(|gib| gib.transform.position).chain(frame.guts().flat_map(|gut| gut.points()));
    ensure!(!offal.any(is_under), "a gib or a gut is under the ground at {} s", play.seconds());
    let figures =
        play.world.figures().filter(|figure| figure.capsules().take(1).any(|(.., first)| is_under(first.centre())));
    let under: Vec<FigureId> = figures.map(|figure| (figure.body, figure.piece)).collect();
    ensure!(
        !under.iter().any(|figure| buried.contains(figure)),
        "one of {under:?} is under the ground at {} s",
        play.seconds()
    );
    Ok(under)
}
