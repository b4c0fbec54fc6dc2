//! `gristle view`: a window with an orbit camera, in which a click shoots.

use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use glam::{Vec2, Vec3};
use gristle_core::{Accumulator, Figure, Weapon};
use gristle_physics::Blow;
use raw_window_handle::HasDisplayHandle;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{Key, NamedKey};
use winit::window::{Window, WindowId};

use crate::cli::Shared;
use crate::commands::render::stills;
use crate::gpu::{Context, Swapchain};
use crate::play::Play;
use crate::scenario::{Action, Script};
use crate::scene::{Painter, Quality, Shot};

const HELP: &str = "click: shoot | drag: orbit | right drag: pan | wheel: zoom | Tab: next weapon | P: preview | Space: pause | R: restart | Esc: quit";
/// The most steps that one frame catches up by. A software device takes this long over a frame.
const MOST_STEPS: u32 = 20;
/// The most pixels that a software device draws, which are then scaled up.
const SOFTWARE_PIXELS: f32 = 640.0 * 360.0;
/// Pixels that the pointer may move with the button down and still make a click.
const CLICK_SLOP: f32 = 4.0;

pub fn run(scenario: &str, shared: &Shared) -> Result<()> {
    let play = Play::new(Script::load(scenario, &shared.overrides)?.warn())?;
    let Ok(events) = EventLoop::new() else { return stills(play, shared) };
    // A window system that is closed before the driver can take the driver's connection with it.
    let display = events.owned_display_handle();
    let context = Context::new(&shared.gpu, Some(display.display_handle()?.as_raw()))?;
    if context.is_software {
        eprintln!("{} is a software device, so the picture is drawn small and scaled up", context.name);
    }
    eprintln!("{HELP}");
    let weapons: Vec<Arc<Weapon>> = play.script.rules.weapons().cloned().collect();
    let mut viewer = Viewer {
        context: &context,
        screen: None,
        clock: Accumulator::new(play.script.rate, MOST_STEPS),
        last_frame: Instant::now(),
        paused: false,
        weapon: weapons.iter().position(|weapon| weapon.name == "shotgun").unwrap_or(0),
        weapons,
        pointer: Vec2::ZERO,
        drag: None,
        outcome: Ok(()),
        play,
    };
    events.run_app(&mut viewer)?;
    let outcome = std::mem::replace(&mut viewer.outcome, Ok(()));
    drop(viewer);
    outcome.and(context.finish())
}

/// The fields are dropped in this order.
struct Screen<'a> {
    swapchain: Swapchain<'a>,
    painter: Painter<'a>,
    window: Window,
}

struct Viewer<'a> {
    context: &'a Context,
    screen: Option<Screen<'a>>,
    play: Play,
    clock: Accumulator,
    last_frame: Instant,
    paused: bool,
    weapons: Vec<Arc<Weapon>>,
    weapon: usize,
    pointer: Vec2,
    /// The button that is down, and how far the pointer has moved since.
    drag: Option<(MouseButton, f32)>,
    outcome: Result<()>,
}

impl ApplicationHandler for Viewer<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let opened = if self.screen.is_none() { self.open(events) } else { Ok(()) };
        self.stop_on_error(events, opened);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let handled = self.handle(events, event);
        self.stop_on_error(events, handled);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.screen = None;
    }
}

impl Viewer<'_> {
    fn stop_on_error(&mut self, events: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            events.exit();
        }
    }

    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let window = events.create_window(
            Window::default_attributes().with_title("Gristle").with_inner_size(LogicalSize::new(1280, 720)),
        )?;
        let quality = if self.context.is_software { Quality::FAST } else { Quality::BEST };
        let painter = Painter::new(self.context, &self.play, [1, 1], quality)?;
        // SAFETY: the context was made for this display, and `Screen` drops the window last.
        let swapchain = unsafe { Swapchain::new(self.context, &window) }?;
        window.request_redraw();
        self.screen = Some(Screen { swapchain, painter, window });
        self.last_frame = Instant::now();
        Ok(())
    }

    fn size(&self) -> Vec2 {
        self.screen.as_ref().map_or(Vec2::ONE, |screen| <[f32; 2]>::from(screen.window.inner_size()).into())
    }

    fn handle(&mut self, events: &ActiveEventLoop, event: WindowEvent) -> Result<()> {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => self.draw()?,
            WindowEvent::CursorMoved { position, .. } => self.point_at(<[f32; 2]>::from(position).into()),
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => self.drag = Some((button, 0.0)),
            WindowEvent::MouseInput { .. } => {
                let drag = self.drag.take();
                if drag.is_some_and(|(button, moved)| button == MouseButton::Left && moved <= CLICK_SLOP) {
                    self.shoot()?;
                }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let lines = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / 40.0,
                };
                self.play.camera_is_free = true;
                self.play.camera.orbit([0.0; 2], libm::powf(0.88, lines));
            }
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => match event.logical_key.as_ref() {
                Key::Named(NamedKey::Escape) => events.exit(),
                Key::Named(NamedKey::Space) => self.paused = !self.paused,
                Key::Named(NamedKey::Tab) => self.weapon = (self.weapon + 1) % self.weapons.len(),
                Key::Character("p" | "P") => self.preview()?,
                Key::Character("r" | "R") => self.play = Play::new(self.play.script.clone())?,
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    fn point_at(&mut self, pointer: Vec2) {
        let pixels = pointer - std::mem::replace(&mut self.pointer, pointer);
        let shift = pixels / self.size().y;
        let Some((button, moved)) = &mut self.drag else { return };
        *moved += pixels.length();
        if *moved > CLICK_SLOP {
            self.play.camera_is_free = true;
            match button {
                MouseButton::Left => self.play.camera.orbit([-shift.x * 3.0, shift.y * 3.0], 1.0),
                _ => self.play.camera.pan((-shift).into()),
            }
        }
    }

    fn shoot(&mut self) -> Result<()> {
        let (size, camera) = (self.size().max(Vec2::ONE), self.play.camera);
        let blow = Blow::new(&self.weapons[self.weapon], camera.ray(self.pointer / size * 2.0 - 1.0, size.x / size.y));
        Ok(self.play.act(Action::Shot { rewind: 0, from: camera.eye, blow })?)
    }

    /// Shows the next weapon, across the view, on the body that is nearest to its middle.
    fn preview(&mut self) -> Result<()> {
        let Play { world, gore, camera, .. } = &mut self.play;
        let off = |figure: &Figure| {
            world.body(figure.body).map_or(f32::MAX, |info| Vec3::from(info.position).distance(camera.target.into()))
        };
        if let Some(nearest) =
            world.figures().filter(|figure| figure.piece.is_none()).min_by(|a, b| off(a).total_cmp(&off(b)))
        {
            eprintln!(
                "preview: {}",
                gore.preview(nearest.body, camera.forward().cross(Vec3::Y).normalize_or(Vec3::X))?.name
            );
        }
        Ok(())
    }

    fn draw(&mut self) -> Result<()> {
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        for _ in 0..if self.paused { 0 } else { self.clock.advance(elapsed) } {
            self.play.step()?;
        }
        let size = self.size();
        let Some(Screen { swapchain, painter, window }) = &mut self.screen else { return Ok(()) };
        window.request_redraw();
        if size.min_element() < 1.0 {
            std::thread::sleep(std::time::Duration::from_millis(50));
            return Ok(());
        }
        let scale =
            if self.context.is_software { (SOFTWARE_PIXELS / size.element_product()).sqrt().min(1.0) } else { 1.0 };
        let drawn = (size * scale).ceil().as_uvec2().into();
        painter.resize(drawn)?;
        let painted = painter.paint(&self.play, &Shot { blend: self.clock.blend(), ..Shot::of(&self.play) })?;
        // SAFETY: the painter has waited for its picture, which is of that size.
        unsafe { swapchain.present(painter.output(), drawn, size.as_uvec2().into()) }?;

        let times = painted
            .timings
            .iter()
            .filter_map(|timing| Some(format!(" {} {:.2}", timing.pass.name(), timing.milliseconds?)));
        let (weapon, pieces) = (&self.weapons[self.weapon].name, self.play.world.pieces().count());
        window.set_title(&format!(
            "Gristle | {}x{} | {weapon} | {pieces} pieces | GPU ms:{}",
            drawn[0],
            drawn[1],
            times.collect::<String>()
        ));
        puffin::GlobalProfiler::lock().new_frame();
        Ok(())
    }
}
