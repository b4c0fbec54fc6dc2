//! Gristle's costs, as Bevy's diagnostics.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::diagnostic::{Diagnostic, DiagnosticPath, Diagnostics, RegisterDiagnostic};
use bevy::prelude::*;
use gristle_render::{Pass, Timing};

const PASSES: &[Pass] = Pass::INTERIOR_AND_GORE_BUT_SKIN;

/// The milliseconds that a frame's steps and its snapshot take on the CPU.
pub const STEP_TIME: DiagnosticPath = DiagnosticPath::const_new("gristle/cpu/step");

/// The milliseconds that a pass takes on the GPU in a frame, for all cameras together, such as `gristle/gpu/stains`.
/// The plugin has the stains, interior, guts, gibs, particles and lens passes. Wounds on skin are part of Bevy's own.
pub fn pass_time(pass: Pass) -> DiagnosticPath {
    DiagnosticPath::from_components(["gristle", "gpu", pass.name()])
}

pub(crate) fn plugin(app: &mut App) {
    for path in PASSES.iter().copied().map(pass_time).chain([STEP_TIME]) {
        app.register_diagnostic(Diagnostic::new(path).with_suffix("ms"));
    }
    app.init_resource::<PassTimes>().add_systems(PreUpdate, measure);
}

/// The times of the frames that the device has finished, on their way from the render world.
#[derive(Resource, Clone, Default)]
pub(crate) struct PassTimes(Arc<Mutex<BTreeMap<u64, [f32; PASSES.len()]>>>);

impl PassTimes {
    /// A pass that had nothing to draw in the last of the `finished` frames took no time in it.
    pub fn add<'a>(&self, finished: u64, timings: impl Iterator<Item = &'a Timing>) {
        let mut frames = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        frames.entry(finished).or_default();
        for timing in timings {
            let times = PASSES.iter().zip(frames.entry(timing.frame).or_default());
            times
                .filter(|(pass, _)| **pass == timing.pass)
                .for_each(|(_, sum)| *sum += timing.milliseconds.unwrap_or(0.0));
        }
    }
}

fn measure(times: Res<PassTimes>, mut diagnostics: Diagnostics, mut paths: Local<Vec<DiagnosticPath>>) {
    if paths.is_empty() {
        paths.extend(PASSES.iter().copied().map(pass_time));
    }
    // A system can add one measurement to each diagnostic in a frame.
    let frames = std::mem::take(&mut *times.0.lock().unwrap_or_else(PoisonError::into_inner));
    for (path, milliseconds) in paths.iter().zip(frames.into_values().next_back().into_iter().flatten()) {
        diagnostics.add_measurement(path, || milliseconds.into());
    }
}
