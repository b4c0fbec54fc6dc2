//! The main thread's loop: it moves the game on, and hands each frame to the render thread.

use std::time::Instant;

use anyhow::Result;
use ash::vk;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

use crate::Options;
use crate::games::Game;
use crate::render_thread::{Instance, RenderThread, SIZE};

struct App<'a> {
    instance: Instance,
    options: &'a Options,
    game: Box<dyn Game>,
    last_frame: Option<Instant>,
    open: Option<(Window, RenderThread)>,
    outcome: Result<()>,
}

pub fn run(game: Box<dyn Game>, options: &Options) -> Result<()> {
    let events = EventLoop::new()?;
    let instance = Instance::new(Some(events.display_handle()?.as_raw()))?;
    let mut app = App { instance, options, game, last_frame: None, open: None, outcome: Ok(()) };
    events.run_app(&mut app)?;
    app.outcome
}

impl App<'_> {
    fn open(&self, events: &ActiveEventLoop) -> Result<(Window, RenderThread)> {
        let size = winit::dpi::PhysicalSize::new(SIZE.width, SIZE.height);
        let window = events.create_window(Window::default_attributes().with_title("ash host").with_inner_size(size))?;
        let display = window.display_handle()?.as_raw();
        let Instance { entry, raw } = &self.instance;
        // SAFETY: the window is kept until the render thread has ended.
        let surface =
            unsafe { ash_window::create_surface(entry, raw, display, window.window_handle()?.as_raw(), None) }?;
        Ok((window, RenderThread::start(&self.instance, Some(surface), self.game.character(), self.options)))
    }

    fn frame(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let (window, renderer) = match &mut self.open {
            Some(open) => open,
            None => self.open.insert(self.open(events)?),
        };
        let mut packet = renderer.free_packet()?;
        let now = Instant::now();
        self.game.frame(now - self.last_frame.replace(now).unwrap_or(now), &mut packet)?;
        let size = window.inner_size();
        renderer.draw(packet, Some(vk::Extent2D { width: size.width, height: size.height }));
        window.request_redraw();
        Ok(())
    }
}

impl ApplicationHandler for App<'_> {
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
        if let Some((_window, renderer)) = self.open.take() {
            let finished = renderer.finish().map(drop);
            self.outcome = std::mem::replace(&mut self.outcome, Ok(())).and(finished);
        }
    }
}
