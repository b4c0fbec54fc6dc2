//! Times flowing blood against the ragdolls that shed it, and tiles that hold more and more blood at one coverage.

mod timing;

use std::path::Path;

use anyhow::Result;
use gristle::gpu::{Context, GpuOptions};
use gristle::play::Play;
use gristle::scenario::{Overrides, Script};
use gristle::scene::{Painter, Quality, Shot};
use gristle_core::{StainDesc, StainKind};
use gristle_render::Pass;
use serde_json::{Value, json};

use timing::{median, seconds};

fn main() -> Result<()> {
    flow()?;
    let context = Context::new(&GpuOptions::default())?;
    compare(&context, "1 and 1,000 pools on one spot", [pools(1)?, pools(1000)?])?;
    compare(&context, "1,000 and 100,000 baked stains", [baked(1000, 0.085)?, baked(100_000, 0.0049)?])
}

fn staged(scene: &Value) -> Result<Play> {
    Play::new(Script::from_json("bench", &scene.to_string(), Path::new(""), &Overrides::default())?)
}

/// All that the setting adds to the cosmetic step is counted: sheets, trickles and touches.
fn flow() -> Result<()> {
    let bodies: Vec<Value> = (0..32).map(|index| json!({"at": [index % 8 * 3, 0, index / 8 * 3]})).collect();
    let hits = (0..32).map(|body| json!({"hit": {"body": body.to_string(), "weapon": "shotgun", "damage": 100}}));
    let events: Vec<Value> = hits.collect();
    let times = |flow: &str| -> Result<Vec<[f64; 2]>> {
        let mut play = staged(
            &json!({"seconds": 20, "settings": {"flow": flow, "gibs": "off"}, "bodies": bodies, "events": events}),
        )?;
        play.act_on_due()?;
        Ok((0..900)
            .map(|_| [seconds(|| play.world.step()), seconds(|| play.follow())].map(|time| time * 1e3))
            .collect())
    };
    let [on, off] = [times("on")?, times("off")?];
    let ragdolls = median(on[..90].iter().map(|[world, _]| *world));
    let each_second = on.chunks(60).zip(off.chunks(60)).map(|(on, off)| {
        let [on, off] = [on, off].map(|steps| median(steps.iter().map(|[_, gore]| *gore)));
        on - off
    });
    let worst = each_second.fold(0.0, f64::max);
    println!(
        "32 bleeding bodies: flow adds {worst:.2} ms in its worst second, and their fall takes {ragdolls:.2}: {:.2} of it",
        worst / ragdolls
    );
    Ok(())
}

fn pools(count: usize) -> Result<Play> {
    let events = vec![json!({"stain": {"kind": "pool", "radius": 0.6}}); count];
    let mut play =
        staged(&json!({"seconds": 12, "camera": {"eye": [0, 4, 0.1], "target": [0, 0, 0]}, "events": events}))?;
    play.run_to(12.0)?;
    Ok(play)
}

/// Splats that are spread evenly over the picture.
fn baked(count: u32, radius: f32) -> Result<Play> {
    let mut play =
        staged(&json!({"settings": {"max_stains": 1}, "camera": {"eye": [0, 8, 0.1], "target": [0, 0, 0]}}))?;
    for index in 0..count {
        let [x, z] = [0.754_877_666, 0.569_840_291].map(|stride| (f64::from(index) * stride).fract() as f32 - 0.5);
        play.gore.stain(StainDesc::new(StainKind::Splat, [x * 9.0, 0.0, z * 5.0], [0.0, 1.0, 0.0], radius))?;
    }
    play.run_to(1.0)?;
    Ok(play)
}

fn compare(context: &Context, name: &str, plays: [Play; 2]) -> Result<()> {
    let mut measured = Vec::new();
    for play in &plays {
        let mut painter = Painter::new(context, play, [1920, 1080], Quality::MEASURED)?;
        let whole = painter.picture(play, &Shot::of(play))?;
        let coverage = painter.coverage(play, &whole, Pass::Stains)? * 100.0;
        measured.push((painter, coverage, Vec::new()));
    }
    for _ in 0..9 {
        for (play, (painter, _, times)) in plays.iter().zip(&mut measured) {
            let timing =
                painter.paint(play, &Shot::of(play))?.timings.into_iter().find(|timing| timing.pass == Pass::Stains);
            times.push(f64::from(timing.and_then(|timing| timing.milliseconds).unwrap_or(0.0)));
        }
    }
    let [few, many] = [0, 1].map(|index| median(measured[index].2.iter().copied()));
    println!(
        "{name}: {few:.1} ms at {:.1}% and {many:.1} ms at {:.1}%: {:.2} times",
        measured[0].1,
        measured[1].1,
        many / few
    );
    Ok(())
}
