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

use std::cell::OnceCell;

use anyhow::Result;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

use crate::cli::Shared;
use crate::commands::render::stills;
use crate::console::say;
use crate::gpu::{Context, GpuOptions, Purpose, loader};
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
    let bench = Workbench::new(scenario, &shared.overrides)?;
    // A window system that is closed before the driver can take the driver's connection with it.
    let _display = events.owned_display_handle();
    let context = OnceCell::new();
    puffin::set_scopes_on(true);
    let mut viewer = Viewer { options: shared.gpu, context: &context, screen: None, bench, outcome: Ok(()) };
    events.run_app(&mut viewer)?;
    let outcome = std::mem::replace(&mut viewer.outcome, Ok(()));
    viewer.bench.preferences.store().unwrap_or_else(|error| say(format_args!("warning: {error:#}")));
    drop(viewer);
    outcome.and(context.into_inner().map_or(Ok(()), Context::finish))
}

struct Viewer<'a> {
    options: GpuOptions,
    /// It is opened once there is a window, so that the device is one that can draw to that.
    context: &'a OnceCell<Context>,
    screen: Option<Screen<'a>>,
    bench: Workbench,
    outcome: Result<()>,
}

impl Viewer<'_> {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let attributes =
            Window::default_attributes().with_title("Gristle").with_inner_size(LogicalSize::new(1280, 720));
        let window = events.create_window(attributes)?;
        let context = Context::open(loader()?, &self.options, Purpose::Window(&window))?.keeping_pipelines()?;
        let context = self.context.get_or_init(|| context);
        self.bench.suit(context);
        self.screen = Some(Screen::open(context, window, &self.bench)?);
        Ok(())
    }
}

impl ApplicationHandler for Viewer<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.screen.is_none() {
            self.outcome = self.open(events);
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
