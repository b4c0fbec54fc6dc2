//! The slice tool: a drag across the picture is a stroke of a blade.

use egui::{Color32, LayerId, Response, Stroke};
use glam::{Vec2, Vec3};

use super::workbench::Workbench;
use crate::scenario::format::{EventKeys, SliceKeys};

const TRAIL: Stroke = Stroke { width: 2.0, color: Color32::WHITE };

impl Workbench {
    /// Draws the stroke while the button is held, and cuts when it is let go.
    pub(super) fn follow_stroke(&mut self, scene: &Response) {
        if scene.drag_started() {
            self.stroke_start = scene.ctx.input(|input| input.pointer.press_origin());
        }
        let Some(ends) = self.stroke_start.zip(scene.interact_pointer_pos()).map(<[_; 2]>::from) else { return };
        if !scene.drag_stopped() {
            scene.ctx.layer_painter(LayerId::background()).line_segment(ends, TRAIL);
            return;
        }
        self.stroke_start = None;
        let rays = ends.map(|pointer| {
            let at = (pointer - scene.rect.center()) / scene.rect.size() * 2.0;
            self.session.play.camera.ray(Vec2::new(at.x, at.y), scene.rect.aspect_ratio())
        });
        let slices = self.slices_between(rays);
        if slices.is_empty() {
            self.tell(self.hint().into());
        }
        slices.into_iter().for_each(|slice| self.act(EventKeys { slice: Some(slice), ..EventKeys::default() }));
    }

    /// One for each body that the fan between two rays from the eye goes through.
    fn slices_between(&self, [from, to]: [Vec3; 2]) -> Vec<SliceKeys> {
        let play = &self.session.play;
        let eye = Vec3::from(play.camera.eye);
        let Some(normal) = from.cross(to).try_normalize() else { return Vec::new() };
        let middle = from.midpoint(to);
        let slices = play.bodies.iter().filter_map(|&body| {
            let capsules =
                play.world.figures().filter(|figure| figure.body == body).flat_map(|figure| figure.capsules());
            let met = capsules.filter_map(|(.., capsule)| {
                let offset = Vec3::from(capsule.centre()) - eye;
                let far = offset.dot(middle) / middle.length_squared();
                let reach = far * from.distance(to) / 2.0;
                let bound = capsule.radius + capsule.half_length();
                let miss = offset.distance(middle * far);
                (offset.dot(normal).abs() < bound && miss < reach + bound).then_some((miss, eye + middle * far, reach))
            });
            let (_, at, reach) = met.filter(|(.., reach)| *reach > 0.0).min_by(|a, b| a.0.total_cmp(&b.0))?;
            Some(SliceKeys { body: self.name_of(body), at: at.into(), normal: normal.into(), reach: Some(reach) })
        });
        slices.collect()
    }
}
