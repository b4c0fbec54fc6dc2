//! Times the CPU's whole step through a fight: at its worst, once it has settled, and at ten times the size.

#[expect(dead_code, reason = "nothing here counts allocations")]
#[path = "../tests/suite/heap.rs"]
mod heap;
mod timing;

use std::path::Path;

use anyhow::{Result, ensure};
use glam::Vec3;
use gristle::gpu::{Context, GpuOptions};
use gristle::play::Play;
use gristle::scenario::{Overrides, Script};
use gristle::scene::{Painter, Quality, Shot};
use gristle_core::{Event, EventKind, Segment};
use gristle_physics::Blow;
use serde_json::{Value, json};

use timing::{median, seconds};

const PACK: usize = 16;
const DEATHS: usize = 13;
const REPLAYS: usize = 5;

fn start(scenario: &Value) -> Result<Play> {
    Play::new(Script::from_json("fight", &scenario.to_string(), Path::new(""), &Overrides::default())?)
}

fn massacre() -> Result<Play> {
    Play::new(Script::load("massacre", &Overrides::default())?)
}

/// Packs of sixteen badly hurt bodies that crawl and are shot, with the same capacities for each.
fn packs(count: usize) -> Value {
    let place = |body: usize| [(body / PACK * 12 + body % 4) as f32, 0.0, (body % PACK / 4) as f32];
    let all = || 0..count * PACK;
    let bodies: Vec<Value> = all().map(|body| json!({"at": place(body), "health": 20, "clip": "crawl"})).collect();
    let events = all().flat_map(|body| {
        let (name, [x, y, z]) = (body.to_string(), place(body));
        let hit = |round: usize| {
            let time = round as f32 * 2.0 + (body % PACK) as f32 / 8.0;
            json!({"t": time, "hit": {"body": name, "part": "torso", "weapon": "shotgun", "damage": 4}})
        };
        [json!({"walk": {"body": name, "to": [x, y, z + 3.0], "speed": 0.35}}), hit(0), hit(1), hit(2), hit(3)]
    });
    let settings = json!({"blood": "absurd", "max_stains": 1024 * count, "max_gibs": 128 * count, "max_guts": 8 * count,
        "max_particles": 16_384 * count, "max_corpses": PACK * count});
    json!({"settings": settings, "bodies": bodies, "events": events.collect::<Vec<_>>()})
}

/// How thirteen of each pack die.
#[derive(Clone, Copy, Debug)]
enum Death {
    Ragdoll,
    Burst,
}

fn kill(play: &mut Play, death: Death, packs: usize) -> Result<()> {
    let explosion = play.script.rules.weapon("explosion")?.clone();
    for body in play.bodies.clone().chunks(PACK).take(packs).flat_map(|pack| &pack[..DEATHS]) {
        match death {
            Death::Ragdoll => play.world.kill(*body)?,
            Death::Burst => {
                let at = Vec3::from(play.world.body(*body)?.position);
                play.world.explode(at + Vec3::Y * 0.1, 0.3, 200.0, &explosion)?;
            }
        }
    }
    Ok(())
}

struct Fight {
    play: Play,
    /// Each step's milliseconds: the least of several replays, which leaves out the machine's own hitches.
    steps: Vec<f64>,
    /// The most bytes that it held.
    heap: isize,
}

/// Plays a fight for `2 * middle` steps, with the deaths of some packs in the middle one.
fn fight(start: &dyn Fn() -> Result<Play>, middle: usize, death: Death, packs: usize) -> Result<Fight> {
    let replay = || {
        let (before, mut play, mut heap) = (heap::held(), start()?, 0);
        let mut steps = Vec::with_capacity(2 * middle);
        for step in 0..2 * middle {
            let mut stepped = Ok(());
            steps.push(
                1e3 * seconds(|| {
                    stepped = (if step == middle { kill(&mut play, death, packs) } else { Ok(()) })
                        .and_then(|()| play.step().map(drop))
                }),
            );
            stepped?;
            let is_death = |event: &&Event| matches!(event.kind, EventKind::Died { .. } | EventKind::Burst { .. });
            ensure!(
                step != middle || play.world.events().iter().filter(is_death).count() >= DEATHS * packs,
                "too few died"
            );
            heap = heap.max(heap::held() - before);
        }
        Ok(Fight { play, steps, heap })
    };
    (1..REPLAYS).try_fold(replay()?, |mut best, _| {
        best.steps.iter_mut().zip(replay()?.steps).for_each(|(least, time)| *least = least.min(time));
        Ok(best)
    })
}

impl Fight {
    /// Prints the median step of the two seconds round the deaths, and other steps beside it.
    fn report(self, name: &str, death: Death) -> Result<()> {
        let middle = self.steps.len() / 2;
        let round = &self.steps[middle - 60..middle + 60];
        let (usual, worst) = (median(round.iter().copied()), round.iter().copied().fold(0.0, f64::max));
        let [deaths, worst, settled] = [self.steps[middle], worst, settled(self.play)?].map(|time| time / usual);
        println!("| {name} | {death:?} | {usual:.2} | {deaths:.1} | {worst:.1} | {settled:.3} |");
        Ok(())
    }
}

/// The median step of a fight's aftermath, once the rest have died too and all has dried.
fn settled(mut play: Play) -> Result<f64> {
    play.bodies.clone().into_iter().try_for_each(|body| play.world.kill(body))?;
    let running: Vec<_> = play.world.ledger().entries().iter().map(|entry| entry.id()).collect();
    running.into_iter().for_each(|effect| play.world.ledger_mut().stop(effect));
    play.run_to(150.0)?;
    Ok(median((0..240).map(|_| 1e3 * seconds(|| _ = play.step()))))
}

/// The slowest step that has a weapon's first hit in this process, and the slowest that has its fifth.
fn first_uses() -> Result<[f64; 2]> {
    let bodies: Vec<Value> = (0..17 * 5).map(|body| json!({"at": [body % 10 * 4, 0, body / 10 * 4]})).collect();
    let mut play = start(&json!({"bodies": bodies}))?;
    play.run_to(0.5)?;
    let (weapons, mut bodies): (Vec<_>, _) = (play.script.rules.weapons().cloned().collect(), play.bodies.clone());
    let mut slowest = [0.0; 5];
    for (round, weapon) in (0..5).flat_map(|round| weapons.iter().map(move |weapon| (round, weapon))) {
        let Some(body) = bodies.pop() else { break };
        let usual = median((0..9).map(|_| seconds(|| _ = play.step())));
        let time = seconds(|| {
            _ = play.world.hit(body, Segment::Torso, None, &Blow::new(weapon, [0.0, 0.0, -1.0]));
            _ = play.step();
        });
        slowest[round] = f64::max(slowest[round], (time - usual) * 1e3);
    }
    Ok([slowest[0], slowest[4]])
}

/// The median and the worst of `battle`'s steps from 60 s on, each the least of three replays from a checkpoint.
fn battle() -> Result<[f64; 2]> {
    let mut play = Play::new(Script::load("battle", &Overrides::default())?)?;
    play.run_to(60.0)?;
    let moment = play.moment()?;
    let mut steps = vec![f64::INFINITY; 900];
    for _ in 0..3 {
        play.go_to(&moment)?;
        for least in &mut steps {
            let times = play.step()?;
            *least = least.min((times.physics + times.gore).as_secs_f64() * 1e3);
        }
    }
    Ok([median(steps.iter().copied()), steps.into_iter().fold(0.0, f64::max)])
}

/// The bytes of the simulation's heap and of the renderer, with `massacre` at the default capacities.
fn memory() -> Result<[u64; 2]> {
    let script = Script::load("massacre", &Overrides::default())?;
    let (before, mut play) = (heap::held(), Play::new(script)?);
    play.gore.set_settings(&Default::default())?;
    (0..360).try_for_each(|_| play.step().map(drop))?;
    let held = (heap::held() - before) as u64;
    let context = Context::new(&GpuOptions { validate: false, device: None })?;
    let mut painter = Painter::new(&context, &play, [1920, 1080], Quality::MEASURED)?;
    Ok([held, painter.paint(&play, &Shot::of(&play))?.memory])
}

fn main() -> Result<()> {
    let [first, fifth] = first_uses()?;
    println!("A weapon's first hit adds at most {first:.2} ms to a step, and its fifth {fifth:.2} ms");
    println!("| Fight | Deaths | Median step, ms | With 13 deaths | Worst | Settled |");
    for death in [Death::Ragdoll, Death::Burst] {
        fight(&massacre, 290, death, 1)?.report("massacre", death)?;
        let [one, ten] = [1, 10].map(|count| fight(&|| start(&packs(count)), 240, death, count));
        let (one, ten) = (one?, ten?);
        let time = ten.steps.iter().sum::<f64>() / one.steps.iter().sum::<f64>();
        let memory = ten.heap as f64 / one.heap as f64;
        one.report("16 crawlers", death)?;
        println!("Ten times the crawlers take {time:.1} times the time, and {memory:.1} times the memory");
    }
    let [usual, worst] = battle()?;
    println!("A step of `battle` takes {usual:.1} ms, and the worst {:.1} times that", worst / usual);
    let [heap, device] = memory()?.map(|bytes| bytes as f64 / 1e6);
    println!("`massacre` holds {heap:.1} MB of heap, and its renderer {device:.1} MB at 1920x1080");
    Ok(())
}
