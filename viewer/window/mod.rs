//! `gristle view`: the window, and the loop that draws it.

mod effects;
mod files;
mod input;
mod measure;
mod overlays;
mod panels;
mod preferences;
mod screen;
mod stroke;
mod tune;
mod workbench;

use anyhow::Result;
use raw_window_handle::HasDisplayHandle;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::WindowId;

use crate::cli::Shared;
use crate::commands::render::stills;
use crate::console::say;
use crate::gpu::Context;
use crate::play::Play;
use crate::scenario::Script;
pub use preferences::FRESH_SCENE;
pub use preferences::Preferences;
use screen::Screen;
use workbench::Workbench;

pub fn run(scenario: &str, shared: &Shared) -> Result<()> {
    let Ok(events) = EventLoop::new() else {
        return stills(Play::new(Script::load(scenario, &shared.overrides)?.warn())?, shared);
    };
    let mut bench = Workbench::new(scenario, &shared.overrides)?;
    // A window system that is closed before the driver can take the driver's connection with it.
    let display = events.owned_display_handle();
    let context = Context::new(&shared.gpu, Some(display.display_handle()?.as_raw()))?;
    bench.suit(&context);
    puffin::set_scopes_on(true);
    let mut viewer = Viewer { context: &context, screen: None, bench, outcome: Ok(()) };
    events.run_app(&mut viewer)?;
    let outcome = std::mem::replace(&mut viewer.outcome, Ok(()));
    viewer.bench.preferences.store().unwrap_or_else(|error| say(format_args!("warning: {error:#}")));
    drop(viewer);
    outcome.and(context.finish())
}

struct Viewer<'a> {
    context: &'a Context,
    screen: Option<Screen<'a>>,
    bench: Workbench,
    outcome: Result<()>,
}

impl ApplicationHandler for Viewer<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.screen.is_none() {
            self.outcome = Screen::open(self.context, events, &self.bench).map(|screen| self.screen = Some(screen));
        }
        if self.outcome.is_err() {
            events.exit();
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = self.screen.as_mut().filter(|_| !events.exiting()) else { return };
        screen.hear(&event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.bench.quits = true,
            WindowEvent::RedrawRequested => self.outcome = screen.draw(&mut self.bench),
            _ => {}
        }
        if self.bench.quits || self.outcome.is_err() {
            events.exit();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.screen = None;
    }
}
