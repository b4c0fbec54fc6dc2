//! Collects what Bevy, wgpu and the validation layer log. A process has one log, so its games take turns.

use std::fmt::{Debug, Write};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use bevy::log::tracing::field::Field;
use bevy::log::tracing::{Event, Subscriber};
use bevy::log::tracing_subscriber::Layer;
use bevy::log::tracing_subscriber::layer::Context;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

static LINES: Mutex<Vec<String>> = Mutex::new(Vec::new());
static TURN: Mutex<()> = Mutex::new(());

struct Collector;

impl<S: Subscriber> Layer<S> for Collector {
    fn on_event(&self, event: &Event, _: Context<S>) {
        let mut line = String::new();
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if field.name() == "message" {
                _ = write!(line, "{value:?}");
            }
        });
        LINES.lock().unwrap().push(line);
    }
}

/// The warnings and errors of one game.
pub struct Logs(#[allow(dead_code, reason = "it is only held")] MutexGuard<'static, ()>);

impl Logs {
    pub fn start() -> Self {
        static SUBSCRIBED: Once = Once::new();
        SUBSCRIBED.call_once(|| {
            App::new().add_plugins(LogPlugin {
                level: Level::WARN,
                filter: String::new(),
                fmt_layer: |_| Some(Box::new(Collector)),
                ..default()
            });
        });
        let logs = Self(TURN.lock().unwrap_or_else(PoisonError::into_inner));
        logs.take();
        logs
    }

    /// Takes all that has been logged, but for what Bevy and wgpu say of any game on this device.
    pub fn take(&self) -> Vec<String> {
        const NOT_OURS: &[&str] = &[
            "software rendering",
            "Unknown vertex attribute",
            "CompressedImageFormatSupport",
            "Render app did not exist",
            "ShadowLodOrigin",
            "Failed to send readback result",
            // Its deferred lighting. The plugin's own position is invariant.
            "without the @invariant attribute",
            // Mesa 22 says this of any GLSL shader with an invariant position, which Vulkan allows. It is not the layer's.
            "Decoration not allowed on struct members: SpvDecorationInvariant",
            // The line that follows any message of Vulkan's.
            "\tobjects: ",
        ];
        let mut lines = std::mem::take(&mut *LINES.lock().unwrap());
        lines.retain(|line| !NOT_OURS.iter().any(|known| line.contains(known)));
        lines
    }
}
