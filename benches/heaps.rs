//! Holds the time and memory of a heap against those of the same things spread out.

#[path = "../tests/suite/crowds.rs"]
mod crowds;
#[path = "../tests/suite/heap.rs"]
#[expect(dead_code, reason = "only the bytes are counted")]
mod heap;
#[expect(dead_code, reason = "the least of three is taken")]
mod timing;

use std::path::Path;

use anyhow::Result;
use gristle::play::Play;
use gristle::scenario::{Overrides, Script};
use serde_json::Value;

/// The seconds that a scene's steps take, and the most megabytes that it holds.
fn cost(scene: &Value, seconds: f32) -> Result<[f64; 2]> {
    let before = heap::held();
    let mut play = Play::new(Script::from_json("bench", &scene.to_string(), Path::new(""), &Overrides::default())?)?;
    let mut most = 0;
    let time = timing::seconds(|| {
        while play.seconds() < seconds && play.step().is_ok() {
            most = most.max(heap::held() - before);
        }
    });
    Ok([time, most as f64 / 1e6])
}

fn main() -> Result<()> {
    println!("| Scene | Spread out, s | On one spot, s | Ratio | Spread out, MB | On one spot, MB | Ratio |");
    for (name, seconds, scene) in crowds::SCENES {
        let mut least = [[f64::MAX; 2]; 2];
        for _ in 0..3 {
            for (apart, least) in [crowds::APART, 0.0].into_iter().zip(&mut least) {
                let [time, bytes] = cost(&scene(apart), seconds)?;
                *least = [least[0].min(time), least[1].min(bytes)];
            }
        }
        let [spread, heaped] = least;
        let [time, memory] =
            [0, 1].map(|at| format!("{:.1} | {:.1} | {:.1}", spread[at], heaped[at], heaped[at] / spread[at]));
        println!("| {name} | {time} | {memory} |");
    }
    Ok(())
}
