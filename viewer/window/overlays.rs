//! The debug views that are drawn over the scene.

use egui::ecolor::Hsva;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, Ui, vec2};
use glam::{Mat4, Quat, UVec2, Vec2, Vec3};
use gristle_core::staging::{Camera, Overdraw, Viewport};
use gristle_core::{Capsule, DepthDirection, SegmentId, View};
use gristle_render::Pass;

use super::workbench::Workbench;

#[derive(Default)]
pub struct Overlays {
    cost: bool,
    pub thickness: bool,
    colliders: bool,
    joints: bool,
    segments: bool,
}

impl Overlays {
    pub fn edit(&mut self, ui: &mut Ui) {
        ui.checkbox(&mut self.cost, "Cost per pixel")
            .on_hover_text("Each pass's measured time, shared among the tiles that it draws over");
        ui.checkbox(&mut self.thickness, "Stain thickness")
            .on_hover_text("From blue at the outline to red at the deepest");
        ui.checkbox(&mut self.colliders, "Colliders");
        ui.checkbox(&mut self.joints, "Joints");
        ui.checkbox(&mut self.segments, "Segments");
    }
}

/// Draws the world's shapes as lines.
struct Pen<'a> {
    painter: &'a Painter,
    clip_from_world: Mat4,
    /// Points on the screen for a metre, one metre away.
    scale: f32,
}

impl Pen<'_> {
    /// Where a point is, and how many points a metre is there.
    fn place(&self, point: [f32; 3]) -> Option<(Pos2, f32)> {
        let (clip, rect) = (self.clip_from_world * Vec3::from(point).extend(1.0), self.painter.clip_rect());
        (clip.w > 0.05)
            .then(|| (rect.center() + vec2(clip.x, clip.y) / clip.w * rect.size() / 2.0, self.scale / clip.w))
    }

    fn capsule(&self, capsule: Capsule, stroke: Stroke) -> Option<()> {
        let ends = [self.place(capsule.a)?, self.place(capsule.b)?];
        let angle = (ends[1].0 - ends[0].0).angle();
        let arc = |end: usize| {
            (0..=8).map(move |step| {
                ends[end].0
                    + egui::Vec2::angled(angle + (0.5 + end as f32 + step as f32 / 8.0) * std::f32::consts::PI)
                        * capsule.radius
                        * ends[end].1
            })
        };
        self.painter.add(egui::Shape::closed_line(arc(0).chain(arc(1)).collect(), stroke));
        Some(())
    }

    fn path(&self, points: impl Iterator<Item = [f32; 3]>, stroke: Stroke) {
        self.painter.line(points.filter_map(|point| Some(self.place(point)?.0)).collect(), stroke);
    }
}

fn segment_color(segment: SegmentId) -> Color32 {
    Hsva::new(segment.index() as f32 * 0.381 % 1.0, 0.85, 1.0, 1.0).into()
}

impl Workbench {
    pub fn draw_overlays(&self, painter: &Painter) {
        let (play, rect, overlays) = (&self.session.play, painter.clip_rect(), &self.overlays);
        if play.script.stage.is_some() || !rect.is_positive() {
            return;
        }
        let [view, projection] =
            [play.camera.view_from_world(), play.camera.clip_from_view(rect.aspect_ratio(), DepthDirection::Forward)];
        if overlays.cost {
            self.draw_cost(painter, View::new(view.to_cols_array_2d(), projection.to_cols_array_2d()));
        }
        let pen =
            Pen { painter, clip_from_world: projection * view, scale: projection.y_axis.y.abs() * rect.height() / 2.0 };
        let line = |asleep: bool| Stroke::new(1.0, if asleep { Color32::LIGHT_BLUE } else { Color32::GREEN });
        for figure in play.world.figures() {
            for (_, part, capsule) in figure.capsules().filter(|_| overlays.colliders || overlays.segments) {
                pen.capsule(
                    capsule,
                    if overlays.segments { Stroke::new(2.0, segment_color(part.id)) } else { line(figure.still) },
                );
                if let Some((at, _)) =
                    pen.place(capsule.centre()).filter(|&(_, scale)| overlays.segments && scale > 150.0)
                {
                    painter.text(at, Align2::CENTER_CENTER, part.id, FontId::proportional(11.0), Color32::WHITE);
                }
            }
            for joint in figure.joints().filter(|_| overlays.joints) {
                pen.capsule(
                    Capsule { a: joint.at, b: joint.at, radius: joint.radius },
                    Stroke::new(1.5, Color32::YELLOW),
                );
            }
        }
        let frame = play.frame(1.0);
        for gib in frame.gibs().filter(|_| overlays.colliders) {
            // One line along every edge of a box. Bit n of a corner says which way it lies along axis n.
            let corner = |corner: u8| {
                Vec3::from([0, 1, 2].map(|axis| if corner >> axis & 1 == 1 { 1.0 } else { -1.0 }))
                    * Vec3::from(gib.half_size)
            };
            let placed = |local: Vec3| {
                (Quat::from_array(gib.transform.rotation) * local + Vec3::from(gib.transform.position)).into()
            };
            pen.path(
                [0, 1, 3, 2, 0, 4, 5, 1, 5, 7, 3, 7, 6, 2, 6, 4].into_iter().map(corner).map(placed),
                line(gib.asleep),
            );
        }
        frame.guts().filter(|_| overlays.colliders).for_each(|gut| pen.path(gut.points(), line(false)));
    }

    fn draw_cost<'a>(&'a self, painter: &Painter, mut view: View<'a>) -> Option<()> {
        let (play, rect) = (&self.session.play, painter.clip_rect());
        let size = self.picture_size(
            (Vec2::new(rect.width(), rect.height()) * painter.pixels_per_point()).as_uvec2().max(UVec2::ONE),
        );
        view.lens = Some(&play.lens);
        let camera =
            Camera::new(&view, Viewport { rect: [0, 0, size[0] as u16, size[1] as u16], flipped: false }).ok()?;
        let Overdraw { columns, passes } = Overdraw::of(&play.frame(1.0), &view, &camera);
        let mut nanoseconds = vec![0.0; passes[0].len()];
        for (counts, &pass) in passes.iter().zip(Pass::GORE) {
            let pixels = counts.iter().map(|&count| f32::from(count)).sum::<f32>().max(1.0)
                * (Overdraw::TILE * Overdraw::TILE) as f32;
            nanoseconds
                .iter_mut()
                .zip(counts)
                .for_each(|(sum, &count)| *sum += f32::from(count) * self.measures.latest(pass) * 1e6 / pixels);
        }
        let (most, side) =
            (nanoseconds.iter().copied().fold(1e-6, f32::max), Overdraw::TILE as f32 * rect.width() / size[0] as f32);
        let mut mesh = egui::Mesh::default();
        for (index, cost) in nanoseconds.into_iter().enumerate().filter(|(_, cost)| *cost > 0.0) {
            let tile = Rect::from_min_size(
                rect.min + vec2((index % columns) as f32, (index / columns) as f32) * side,
                vec2(side, side),
            );
            mesh.add_colored_rect(
                tile,
                Color32::from(Hsva::new(0.66 * (1.0 - (cost / most).sqrt()), 1.0, 1.0, 1.0)).gamma_multiply(0.6),
            );
        }
        painter.add(mesh);
        let legend = painter.layout_no_wrap(
            format!("Blue is cheap. Red is {most:.1} ns a pixel."),
            FontId::proportional(13.0),
            Color32::WHITE,
        );
        let at = rect.left_bottom() + vec2(12.0, -28.0);
        painter.rect_filled(Rect::from_min_size(at, legend.size()).expand(5.0), 4, Color32::from_black_alpha(210));
        painter.galley(at, legend, Color32::WHITE);
        Some(())
    }
}
