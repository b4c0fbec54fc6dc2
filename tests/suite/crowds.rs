//! Scenes of many things, on one spot or spread out, for the tests and the benchmark of heaps.

use serde_json::{Value, json};

/// A scene's name, the seconds over which it is measured, and what makes it given the metres between its places.
pub type Scene = (&'static str, f32, fn(f32) -> Value);

pub const SCENES: [Scene; 6] = [
    ("100 deaths", 1.0, |apart| deaths(100, apart)),
    ("100 deaths, 10 a second", 12.0, deaths_in_turn),
    ("100 bursts", 2.0, bursts),
    ("2,560 gibs in one throw", 3.0, |apart| gibs(if apart == 0.0 { 1 } else { 160 }, 3.0, apart)),
    ("2,560 gibs in 160 throws", 3.0, |apart| gibs(160, 3.0, apart)),
    ("2,560 gibs in 160 drops", 3.0, |apart| gibs(160, 0.0, apart)),
];

/// Metres between places that have nothing to do with one another.
pub const APART: f32 = 6.0;

fn place(index: u32, apart: f32, height: f32) -> [f32; 3] {
    [(index % 13) as f32 * apart, height, (index / 13) as f32 * apart]
}

fn scene(bodies: u32, apart: f32, events: impl Iterator<Item = Value>) -> Value {
    let bodies: Vec<Value> = (0..bodies).map(|index| json!({"at": place(index, apart, 0.0)})).collect();
    let settings = json!({"particles": "off", "stains": "off", "max_gibs": 5120, "max_pieces": 1000});
    json!({"settings": settings, "bodies": bodies, "events": events.collect::<Vec<_>>()})
}

pub fn deaths(count: u32, apart: f32) -> Value {
    scene(count, apart, (0..count).map(|body| json!({"kill": {"body": body.to_string()}})))
}

fn deaths_in_turn(apart: f32) -> Value {
    scene(100, apart, (0..100).map(|body| json!({"t": body as f32 * 0.1, "kill": {"body": body.to_string()}})))
}

fn bursts(apart: f32) -> Value {
    let blast = |index| json!({"t": 0.05, "explosion": {"at": place(index, apart, 1.0), "radius": 1, "damage": 200}});
    scene(100, apart, (0..if apart == 0.0 { 1 } else { 100 }).map(blast))
}

fn gibs(throws: u32, speed: f32, apart: f32) -> Value {
    scene(
        0,
        apart,
        (0..throws)
            .map(|index| json!({"gibs": {"at": place(index, apart, 1.0), "count": 2560 / throws, "speed": speed}})),
    )
}
