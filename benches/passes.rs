//! Times the bodies, stains, skin and gibs passes at 1920x1080 as their counts grow and their coverage stays the same.

#[expect(dead_code, reason = "the device has its own timers")]
mod timing;

use std::path::Path;

use anyhow::Result;
use gristle::gpu::{Context, GpuOptions};
use gristle::play::Play;
use gristle::scenario::{Overrides, Script};
use gristle::scene::{Floor, Painter, Quality, Shot};
use gristle_render::Pass;
use serde_json::{Value, json};

use timing::median;

const SIZE: [u32; 2] = [1920, 1080];

/// `count` places on a grid of the picture's shape, from -1 to 1 each way.
fn grid(count: u32) -> impl Iterator<Item = [f32; 2]> {
    let columns = (count as f32 * 16.0 / 9.0).sqrt().ceil() as u32;
    let rows = count.div_ceil(columns);
    let place = |index: u32, of: u32| (2 * index + 1) as f32 / of as f32 - 1.0;
    (0..count).map(move |index| [place(index % columns, columns), place(index / columns, rows)])
}

/// Splats seen from above. `size` 1 covers about a tenth of the picture.
fn stains(count: u32, size: f32) -> Value {
    let radius = 4.4 * size / (count as f32).sqrt();
    let events = grid(count).map(|[x, z]| json!({"stain": {"at": [x * 13.0, 0, z * 7.3], "radius": radius}}));
    json!({"seconds": 1, "settings": {"max_stains": count}, "camera": {"eye": [0, 22, 0.1], "target": [0, 0, 0]}, "events": events.collect::<Vec<_>>()})
}

/// Hit bodies that hang in rows before the camera. With more of them, the camera is further off.
fn skin(count: u32, size: f32) -> Value {
    let spread = (count as f32 / 16.0).sqrt() / size;
    let bodies = grid(count).map(|[x, y]| json!({"at": [x * 2.4 * spread, 200.0 + y * 1.35 * spread, -y * 0.5]}));
    let hits = (0..count).flat_map(|body| {
        [("torso", "shred"), ("uplegL", "blade"), ("uplegR", "bite"), ("armR", "bite")].map(
            |(part, weapon)| json!({"hit": {"body": body.to_string(), "part": part, "weapon": weapon, "damage": 17}}),
        )
    });
    json!({"seconds": 4, "settings": {"particles": "off", "stains": "off", "guts": "off", "gibs": "off", "lens": "off"},
        "camera": {"eye": [0, 201.1, 4.0 * spread], "target": [0, 201.1, 0]}, "bodies": bodies.collect::<Vec<_>>(), "events": hits.collect::<Vec<_>>()})
}

/// The same rows, unhurt, of a character of 59,000 triangles.
fn people(count: u32, data: &str) -> Value {
    let mut scene = skin(count, 1.0);
    (scene["events"], scene["seconds"]) = (json!([]), json!(0.1));
    let bodies = scene["bodies"].as_array_mut().into_iter().flatten();
    bodies.for_each(|body| body["model"] = format!("{data}/models/casual.glb").into());
    scene
}

/// Gibs of every kind at rest, seen from above.
fn gibs(count: u32, size: f32) -> Value {
    let spread = (count as f32 / 16.0).sqrt() / size;
    let events = grid(count)
        .map(|[x, z]| json!({"gibs": {"at": [x * 1.5 * spread, 0.15, z * 0.8 * spread], "count": 1, "speed": 0}}));
    json!({"seconds": 3, "settings": {"particles": "off", "stains": "off"}, "camera": {"eye": [0, 2.6 * spread, 0.01], "target": [0, 0, 0]}, "events": events.collect::<Vec<_>>()})
}

fn close_gib() -> Value {
    json!({"seconds": 3, "settings": {"particles": "off", "stains": "off"}, "camera": {"eye": [0, 0.4, 0.01], "target": [0, 0, 0], "fov": 0.12},
        "events": [{"gibs": {"at": [0, 0.05, 0], "count": 1, "speed": 0, "kind": "liver"}}]})
}

/// Prints a row for a scene, first resized until it has the coverage that is `wanted`, if any is.
fn measure(context: &Context, name: &str, pass: Pass, wanted: Option<f32>, scene: impl Fn(f32) -> Value) -> Result<()> {
    let mut size = 1.0;
    for tries_left in (0..4).rev() {
        let mut play =
            Play::new(Script::from_json(name, &scene(size).to_string(), Path::new(""), &Overrides::default())?)?;
        play.run_to(play.script.seconds)?;
        let mut painter = Painter::new(context, &play, SIZE, Quality::MEASURED)?;
        let whole = painter.picture(&play, &Shot::of(&play))?;
        let coverage = painter.coverage(&play, &whole, pass)?;
        if let Some(wanted) = wanted.filter(|wanted| tries_left > 0 && (coverage / wanted - 1.0).abs() > 0.08) {
            size *= (wanted / coverage.max(1e-4)).sqrt();
            continue;
        }
        let (mut floor, mut times, mut items) = (Floor::new(context, SIZE)?, Vec::new(), 0);
        for _ in 0..7 {
            let timing = painter.paint(&play, &Shot::of(&play))?.timings.into_iter().find(|timing| timing.pass == pass);
            items = timing.map_or(0, |timing| timing.items);
            times
                .push([timing.and_then(|timing| timing.milliseconds).unwrap_or(0.0), floor.time(&mut painter, &play)?]);
        }
        let [ms, floor] = [0, 1].map(|column| median(times.iter().map(|time| f64::from(time[column]))));
        println!("| {name} | {items} | {:.1}% | {ms:.1} | {:.3} |", coverage * 100.0, ms / floor);
        break;
    }
    Ok(())
}

fn main() -> Result<()> {
    let context = Context::new(&GpuOptions { validate: false, device: None })?;
    println!("{}\n| Scene | Drawn | Coverage | ms | Of the floor |", context.name);
    for (data, count) in std::env::var("GRISTLE_TEST_DATA").iter().flat_map(|data| [(data, 16), (data, 64)]) {
        measure(&context, &format!("{count} detailed bodies"), Pass::Bodies, None, |_| people(count, data))?;
    }
    for count in [32, 4096, 40_960] {
        measure(&context, &format!("{count} stains"), Pass::Stains, Some(0.1), |size| stains(count, size))?;
    }
    for count in [16, 64] {
        measure(&context, &format!("{count} marked bodies"), Pass::Skin, Some(0.04), |size| skin(count, size))?;
    }
    for count in [16, 256] {
        measure(&context, &format!("{count} gibs"), Pass::Gibs, Some(0.02), |size| gibs(count, size))?;
    }
    measure(&context, "1 gib that fills the view", Pass::Gibs, None, |_| close_gib())
}
