//! What a graphics card needs that a software device does not, tried with the one disguised as the other.

mod commands;
#[cfg(target_os = "linux")]
mod drivers;
mod faults;
mod frames;
mod memory;
mod shim;

use gristle::gpu::{Context, GpuOptions, Purpose};
pub use shim::Disguise;
use shim::STATE;

use crate::*;

/// A validated device in a disguise.
pub fn disguised(disguise: Disguise) -> anyhow::Result<Context> {
    let options = GpuOptions { validate: true, device: None };
    let mut context = Context::open(shim::entry(disguise), &options, Purpose::Images)?;
    context.defers_pipelines = true;
    Ok(context)
}

/// Runs `test` on one, and fails on any message from the validation layer, and on any leak.
fn on<T>(disguise: Disguise, test: impl FnOnce(&Context) -> T) -> T {
    let context = disguised(disguise).unwrap();
    let result = test(&context);
    context.finish().unwrap();
    assert_eq!(STATE.with_borrow(|state| state.stand_ins), 0);
    result
}

/// How often any of some functions has been called since the last count.
fn count<const N: usize>(names: [&str; N]) -> u32 {
    STATE.with_borrow_mut(|state| names.into_iter().filter_map(|name| state.calls.remove(name)).sum())
}

/// A small scene in which every pass draws: a wounded, cut man by a pool, with a gut, gibs, spray, and blood on the lens.
fn every_pass(seconds: f32) -> Play {
    let scenario = json!({
        "camera": {"eye": [0.3, 1.2, 1.7], "target": [0, 0.7, 0]},
        "bodies": [{}],
        "events": [
            {"t": 0, "pour": {"at": [0.3, 0.2, -0.8], "litres": 1}},
            {"t": 0.1, "hit": {"weapon": "shotgun", "damage": 12, "dir": [0, 0, -1], "at": [-0.07, 1.18, 0.12]}},
            {"t": 0.2, "lose": {"part": "armL"}},
            {"t": 0.3, "tear": {}},
            {"t": 0.4, "gibs": {"at": [0.3, 0.5, -0.3], "count": 8}},
            {"t": 0.9, "lens": {"at": [0.6, -0.4], "radius": 0.25}},
        ],
    });
    staged(scenario, seconds)
}
