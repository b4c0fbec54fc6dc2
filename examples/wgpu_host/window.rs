//! Shows the engine's picture in a window, scaled to fit.

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use gristle_core::{Accumulator, StepRate};
use wgpu::CurrentSurfaceTexture::{Suboptimal, Success};
use wgpu::util::TextureBlitter;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

use crate::Game;
use crate::engine::{Engine, SIZE, instance};

struct Screen {
    engine: Engine,
    surface: wgpu::Surface<'static>,
    /// The size that the surface has been given, and what copies to its format.
    configured: Option<((u32, u32), TextureBlitter)>,
    window: Arc<Window>,
}

struct App {
    game: Game,
    clock: (Accumulator, Instant),
    screen: Option<Screen>,
    outcome: Result<()>,
}

pub fn run(game: Game) -> Result<()> {
    let mut app =
        App { game, clock: (Accumulator::new(StepRate::default(), 8), Instant::now()), screen: None, outcome: Ok(()) };
    EventLoop::new()?.run_app(&mut app)?;
    app.outcome
}

impl App {
    fn frame(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let Screen { engine, surface, configured, window } = match &mut self.screen {
            Some(screen) => screen,
            None => {
                let attributes = Window::default_attributes()
                    .with_title("wgpu host")
                    .with_inner_size(winit::dpi::PhysicalSize::new(SIZE[0], SIZE[1]));
                let (window, instance) = (Arc::new(events.create_window(attributes)?), instance());
                let surface = instance.create_surface(window.clone())?;
                self.screen.insert(Screen {
                    engine: Engine::new(&instance, Some(&surface))?,
                    surface,
                    configured: None,
                    window,
                })
            }
        };
        window.request_redraw();
        let elapsed = std::mem::replace(&mut self.clock.1, Instant::now()).elapsed();
        (0..self.clock.0.advance(elapsed)).try_for_each(|_| self.game.step())?;
        engine.draw(&self.game, self.clock.0.blend())?;
        let size = (window.inner_size().width.max(1), window.inner_size().height.max(1));
        let blitter = match configured.take().filter(|(known, _)| *known == size) {
            Some((_, blitter)) => blitter,
            None => {
                let config = surface
                    .get_default_config(&engine.adapter, size.0, size.1)
                    .context("the window cannot be drawn to")?;
                surface.configure(&engine.device, &config);
                TextureBlitter::new(&engine.device, config.format)
            }
        };
        if let Success(shown) | Suboptimal(shown) = surface.get_current_texture() {
            let mut encoder = engine.device.create_command_encoder(&Default::default());
            blitter.copy(&engine.device, &mut encoder, &engine.color, &shown.texture.create_view(&Default::default()));
            engine.queue.submit([encoder.finish()]);
            engine.queue.present(shown);
            *configured = Some((size, blitter));
        }
        Ok(())
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.window_event(events, WindowId::dummy(), WindowEvent::RedrawRequested);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if event == WindowEvent::RedrawRequested && !events.exiting() {
            self.outcome = self.frame(events);
        }
        if event == WindowEvent::CloseRequested || self.outcome.is_err() {
            events.exit();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.screen = None;
    }
}
