//! Times the cosmetic step for gibs and guts while they move, and once they are asleep.

#[expect(dead_code, reason = "a step times itself")]
mod timing;

use std::path::Path;

use anyhow::Result;
use gristle::play::Play;
use gristle::scenario::{Overrides, Script};
use serde_json::{Value, json};

use timing::median;

/// The microseconds of a cosmetic step over the half second from each of two times.
fn steps(scene: &Value, times: [f32; 2]) -> Result<[f64; 2]> {
    let mut play = Play::new(Script::from_json("bench", &scene.to_string(), Path::new(""), &Overrides::default())?)?;
    Ok(times.map(|time| {
        _ = play.run_to(time);
        median((0..30).filter_map(|_| Some(play.step().ok()?.gore.as_secs_f64() * 1e6)))
    }))
}

fn report(name: &str, count: u32, times: [f32; 2], scene: impl Fn(&str) -> Value) -> Result<()> {
    let (with, without) = (steps(&scene("on"), times)?, steps(&scene("off"), times)?);
    let [moving, asleep] = [0, 1].map(|when| (with[when] - without[when]) / f64::from(count));
    println!("| {name} | {moving:.2} | {asleep:.3} | {:.1}% |", asleep / moving * 100.0);
    Ok(())
}

fn main() -> Result<()> {
    println!("Microseconds each:\n| | Moving | Asleep | Share |");
    let place = |index: u32, height: f32| [(index % 8) as f32 * 2.5, height, (index / 8) as f32 * 2.5];
    report("Gib", 256, [0.5, 15.0], |gibs| {
        let events: Vec<Value> =
            (0..16).map(|index| json!({"gibs": {"at": place(index, 0.6), "count": 16, "speed": 2}})).collect();
        json!({"settings": {"gibs": gibs, "particles": "off", "stains": "off"}, "events": events})
    })?;
    report("Gut", 32, [2.0, 40.0], |guts| {
        let bodies: Vec<Value> = (0..32).map(|index| json!({"at": place(index, 0.0)})).collect();
        let events = (0..32)
            .map(|body| body.to_string())
            .flat_map(|body| [json!({"tear": {"body": body}}), json!({"t": 3, "kill": {"body": body}})]);
        json!({"settings": {"guts": guts, "particles": "off", "stains": "off"}, "bodies": bodies, "events": events.collect::<Vec<_>>()})
    })
}
