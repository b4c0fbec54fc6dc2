//! Draws the scene and the panels into a window.

use std::time::Duration;

use anyhow::{Context as _, Result};
use ash::vk;
use egui_ash_renderer::{DynamicRendering, Options, Renderer};
use glam::{UVec2, Vec2};
use winit::event::WindowEvent;
use winit::window::Window;

use super::workbench::{Stale, Workbench};
use crate::gpu::{Context, IN_FLIGHT, Picture, Swapchain};
use crate::scene::{Painter, Quality};

/// The fields are dropped in this order.
pub struct Screen<'a> {
    context: &'a Context,
    /// There is none only while a lost one is being replaced.
    swapchain: Option<Swapchain<'a>>,
    painter: Painter<'a>,
    panels: Renderer,
    input: egui_winit::State,
    window: Window,
}

fn painter<'a>(context: &'a Context, bench: &Workbench) -> Result<Painter<'a>> {
    Painter::new(context, &bench.session.play, [1, 1], if context.is_software { Quality::FAST } else { Quality::BEST })
}

impl<'a> Screen<'a> {
    pub fn open(context: &'a Context, window: Window, bench: &Workbench) -> Result<Self> {
        // SAFETY: the context was made for this display, and `Screen` drops the window last.
        let swapchain = unsafe { Swapchain::new(context, &window) }?;
        let panels = Renderer::with_default_allocator(
            &context.instance.raw,
            context.physical_device,
            context.gpu.device.clone(),
            DynamicRendering { color_attachment_format: swapchain.format.format, depth_attachment_format: None },
            Options { srgb_framebuffer: true, in_flight_frames: IN_FLIGHT, ..Options::default() },
        )?;
        let (ui, scale) = (egui::Context::default(), window.scale_factor() as f32);
        super::panels::style(&ui);
        let input = egui_winit::State::new(ui, egui::ViewportId::ROOT, &window, Some(scale), None, None);
        window.request_redraw();
        Ok(Self { context, swapchain: Some(swapchain), painter: painter(context, bench)?, panels, input, window })
    }

    pub fn hear(&mut self, event: &WindowEvent) {
        _ = self.input.on_window_event(&self.window, event);
    }

    pub fn draw(&mut self, bench: &mut Workbench) -> Result<()> {
        self.window.request_redraw();
        let window = UVec2::from(<[u32; 2]>::from(self.window.inner_size()));
        if window.min_element() == 0 || self.window.is_minimized() == Some(true) {
            std::thread::sleep(Duration::from_millis(50));
            return Ok(());
        }
        bench.advance();
        let (ui, mut view) = (self.input.egui_ctx().clone(), egui::Rect::ZERO);
        let output = ui.run(self.input.take_egui_input(&self.window), |ui| view = bench.show(ui));
        self.input.handle_platform_output(&self.window, output.platform_output);
        let stale = std::mem::take(&mut bench.stale);
        let swapchain = self.swapchain.as_mut().context("the window has no swapchain")?;
        let textures = &output.textures_delta;
        // The frames that are on their way to the window read the painter's picture and the panels' textures.
        if !matches!(stale, Stale::Nothing) || !textures.is_empty() {
            swapchain.submitter.wait()?;
        }
        match stale {
            Stale::Nothing => {}
            Stale::Scene => self.painter.set_scene(&bench.session.play)?,
            Stale::Pipelines => self.painter = painter(self.context, bench)?,
        }

        let pixel = |point: egui::Pos2| (Vec2::new(point.x, point.y) * output.pixels_per_point).round().as_uvec2();
        let corner = pixel(view.min).min(window - 1);
        let extent = pixel(view.max).clamp(corner + 1, window) - corner;
        let size = bench.picture_size(extent);
        if size != self.painter.size() {
            swapchain.submitter.wait()?;
        }
        self.painter.resize(size)?;
        self.painter.queue(&bench.session.play, &bench.shot())?;
        self.painter.take_painted().for_each(|painted| bench.measures.add_frame(painted));
        let onto = vk::Rect2D {
            offset: vk::Offset2D { x: corner.x as i32, y: corner.y as i32 },
            extent: vk::Extent2D { width: extent.x, height: extent.y },
        };
        let (picture, shapes) = (
            Picture { image: self.painter.output(), size, onto },
            ui.tessellate(output.shapes, output.pixels_per_point),
        );
        self.panels.set_textures(self.context.queue, swapchain.submitter.pool(), &textures.set)?;
        let overlay =
            |commands, extent| Ok(self.panels.cmd_draw(commands, extent, output.pixels_per_point, &shapes)?);
        // SAFETY: the painter has submitted its picture, which is of that size.
        match unsafe { swapchain.present(picture, window.into(), overlay) } {
            Err(error) if Swapchain::is_lost(&error) => {
                self.swapchain = None;
                // SAFETY: as in `open`.
                self.swapchain = Some(unsafe { Swapchain::new(self.context, &self.window) }?);
            }
            other => other?,
        }
        if bench.wants_screenshot || !textures.free.is_empty() {
            self.swapchain.iter_mut().try_for_each(|swapchain| swapchain.submitter.wait())?;
        }
        self.panels.free_textures(&textures.free)?;
        if std::mem::take(&mut bench.wants_screenshot) {
            self.painter.resize(extent.into())?;
            bench.save_screenshot(&self.painter.picture(&bench.session.play, &bench.shot())?);
        }
        self.window.set_title(&bench.title(window.into()));
        puffin::GlobalProfiler::lock().new_frame();
        Ok(())
    }
}
