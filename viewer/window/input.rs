//! What the pointer and the keys do.

use egui::{Key, PointerButton, Response};
use glam::{Vec2, Vec3};
use gristle_core::{Amount, BodyId, Cast, Figure};

use super::workbench::Workbench;
use crate::scenario::format::{BodyKeys, EventKeys, ExplosionKeys, HealKeys, PreviewKeys, ShotKeys, WalkKeys, WhoKeys};

/// What a click does.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Weapon,
    Explode,
    /// Adds a body of this model and profile.
    Add(&'static str, &'static str),
    Heal,
    Walk,
    Remove,
    Effect,
    Slice,
}

impl Tool {
    /// In the order of the number keys, each with its name and how to use it.
    pub const ALL: [(Self, &str, &str); 8] = [
        (Self::Weapon, "Weapon", "Click to use the weapon."),
        (Self::Explode, "Explosion", "Click where it should go off."),
        (Self::Add("dummy", "human"), "Add body", "Click on the ground."),
        (Self::Heal, "Heal", "Click a living body."),
        (Self::Walk, "Walk", "Click a body, then where it should go."),
        (Self::Remove, "Remove", "Click a body."),
        (Self::Effect, "Effect", "Click to throw the effect that is chosen under Effects."),
        (Self::Slice, "Slice", "Drag across a body."),
    ];
}

pub const HELP: [(&str, &str); 16] = [
    ("Click", "Use the tool"),
    ("Drag", "Orbit, look round when flying, or cut with Slice"),
    ("Right drag, wheel", "Pan, zoom"),
    ("F, then W A S D Q E", "Fly. Shift is faster"),
    ("1 to 8", "Choose a tool"),
    ("N", "Next weapon"),
    ("P", "Preview the next weapon on a body"),
    ("B", "Next amount of blood"),
    ("Space", "Pause"),
    ("Comma, full stop", "One step back, one step on"),
    ("Left, Right", "One second back, one second on"),
    ("R", "Restart"),
    ("Ctrl+S, F12", "Save what was played, save a screenshot"),
    ("U, H", "Hide the panels, show this help"),
    ("Drop a file", "Open a model, level, effects file or scenario"),
    ("Esc", "Close this help, or quit"),
];

impl Workbench {
    pub fn press_keys(&mut self, ui: &egui::Context) {
        let (events, dropped) = ui.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        for path in dropped.into_iter().filter_map(|file| file.path) {
            let opened = self.open(&path);
            self.report(opened);
        }
        for event in events.into_iter().filter(|_| !ui.wants_keyboard_input()) {
            if let egui::Event::Key { key, pressed: true, modifiers, .. } = event {
                self.press(key, modifiers.command);
            }
        }
        let flown = ui.input(|input| {
            let axis = |[more, less]: [Key; 2]| f32::from(input.key_down(more)) - f32::from(input.key_down(less));
            let metres = input.stable_dt.min(0.3) * if input.modifiers.shift { 9.0 } else { 3.0 };
            [[Key::D, Key::A], [Key::E, Key::Q], [Key::W, Key::S]]
                .map(|keys| axis(keys) * metres * f32::from(!input.modifiers.command))
        });
        if self.flies && flown != [0.0; 3] && !ui.wants_keyboard_input() {
            self.session.play.camera_is_free = true;
            self.session.play.camera.fly(flown);
        }
    }

    fn press(&mut self, key: Key, command: bool) {
        let (now, second) = (self.session.play.world.steps(), u64::from(u32::from(self.session.play.script.rate)));
        match key {
            Key::S if command => self.save_scenario(),
            _ if command => {}
            Key::Escape => self.quits = !std::mem::take(&mut self.shows_help),
            Key::H | Key::F1 => self.shows_help ^= true,
            Key::U => self.shows_panels ^= true,
            Key::F => self.flies ^= true,
            Key::Space => self.paused ^= true,
            Key::Comma => self.seek(now.saturating_sub(1)),
            Key::Period => self.seek(now + 1),
            Key::ArrowLeft => self.seek(now.saturating_sub(second)),
            Key::ArrowRight => self.seek(now + second),
            Key::R => self.restart(),
            Key::F12 => self.wants_screenshot = true,
            Key::P => self.preview(),
            Key::N => {
                let names = || self.session.play.script.rules.weapons().map(|weapon| weapon.name.clone());
                let next = names().find(|name| *name > self.preferences.weapon).or_else(|| names().next());
                (self.preferences.weapon, self.tool) = (next.unwrap_or_default(), Tool::Weapon);
            }
            Key::B => {
                let next = match self.session.play.gore.settings().blood {
                    Amount::Off => "light",
                    Amount::Light => "heavy",
                    Amount::Heavy => "absurd",
                    Amount::Absurd => "off",
                };
                self.set("blood", next.into());
                self.tell(format!("Blood: {next}"));
            }
            _ => {
                let numbered =
                    key.name().parse::<usize>().ok().and_then(|number| Tool::ALL.get(number.checked_sub(1)?));
                self.tool = numbered.map_or(self.tool, |(tool, ..)| *tool);
            }
        }
    }

    /// Follows the pointer over the scene.
    pub fn point(&mut self, scene: &Response) {
        let slices = self.tool == Tool::Slice;
        if slices && (scene.dragged_by(PointerButton::Primary) || scene.drag_stopped_by(PointerButton::Primary)) {
            return self.follow_stroke(scene);
        }
        let (play, rect) = (&mut self.session.play, scene.rect);
        let shift = scene.drag_delta() / rect.height();
        let wheel = if scene.hovered() { scene.ctx.input(|input| input.raw_scroll_delta.y) } else { 0.0 };
        play.camera_is_free |= scene.dragged() || wheel != 0.0;
        match scene.dragged_by(PointerButton::Primary) {
            true if self.flies => play.camera.look([-shift.x * 1.5, shift.y * 1.5]),
            true => play.camera.orbit([-shift.x * 3.0, shift.y * 3.0], 1.0),
            false if scene.dragged() => play.camera.pan([-shift.x, -shift.y]),
            false if wheel != 0.0 => play.camera.orbit([0.0; 2], libm::powf(0.88, wheel / 40.0)),
            false => {}
        }
        if let Some(pointer) = scene.interact_pointer_pos().filter(|_| scene.clicked()) {
            let at = (pointer - rect.center()) / rect.size() * 2.0;
            self.click(Vec2::new(at.x, at.y), rect.aspect_ratio());
        }
    }

    pub(super) fn name_of(&self, body: BodyId) -> Option<String> {
        let play = &self.session.play;
        Some(play.script.bodies[play.bodies.iter().position(|known| *known == body)?].0.clone())
    }

    /// Uses the tool at a point of the picture, which runs from -1 to 1 across and down.
    fn click(&mut self, at: Vec2, aspect: f32) {
        let play = &self.session.play;
        if let Some([corner, size]) = play.script.stage.map(|stage| stage.map(Vec2::from)) {
            let shown = Vec2::new(aspect, 1.0) * (size / Vec2::new(aspect, 1.0)).max_element();
            return self.throw_effect((corner + size / 2.0 + at * shown / 2.0).to_array().into(), [0.0, -1.0].into());
        }
        let (eye, ray) = (Vec3::from(play.camera.eye), play.camera.ray(at, aspect));
        let sight = Cast::ray(eye, eye + ray * 200.0);
        let ground = play
            .world
            .terrain()
            .first_hit(&sight)
            .map(|hit| (Vec3::from(sight.point(hit.share)), Vec3::from(hit.normal)));
        let parts =
            play.world.figures().flat_map(|figure| figure.capsules().map(move |(.., capsule)| (figure.body, capsule)));
        let met = parts.filter_map(|(body, capsule)| {
            let offset = Vec3::from(capsule.centre()) - eye;
            let is_seen = offset.dot(ray) > 0.0
                && ground.is_none_or(|(point, _)| offset.dot(ray) < point.distance(eye) + capsule.radius);
            (is_seen && offset.reject_from_normalized(ray).length() < capsule.radius + capsule.half_length() * 0.7)
                .then_some((offset.dot(ray) - capsule.radius, body))
        });
        let met = met.min_by(|a, b| a.0.total_cmp(&b.0));
        let (body, surface) =
            (met.and_then(|(_, body)| self.name_of(body)), met.map(|(far, _)| (eye + ray * far, -ray)).or(ground));
        let mut keys = EventKeys::default();
        match (self.tool, body, surface) {
            (Tool::Weapon, ..) => {
                keys.shot = Some(ShotKeys {
                    from: Some(eye.into()),
                    dir: Some(ray.into()),
                    weapon: Some(self.preferences.weapon.clone()),
                    ..ShotKeys::default()
                })
            }
            (Tool::Explode, _, Some((point, normal))) => {
                keys.explosion =
                    Some(ExplosionKeys { at: (point + normal * 0.2).into(), radius: Some(2.0), damage: Some(170.0) })
            }
            (Tool::Add(model, profile), None, Some((point, _))) => {
                let name = (1..usize::MAX)
                    .map(|number| format!("{profile} {number}"))
                    .find(|name| play.script.bodies.iter().all(|(known, _)| known != name));
                keys.add = Some(BodyKeys {
                    name,
                    model: Some(model.into()),
                    profile: Some(profile.into()),
                    at: point.into(),
                    yaw: libm::atan2f(-ray.x, -ray.z),
                    ..BodyKeys::default()
                });
            }
            (Tool::Heal, body @ Some(_), _) => keys.heal = Some(HealKeys { body, amount: None }),
            (Tool::Remove, body @ Some(_), _) => keys.remove = Some(WhoKeys { body }),
            (Tool::Walk, body @ Some(_), _) => return self.chosen = body,
            (Tool::Walk, None, Some((point, _))) if self.chosen.is_some() => {
                keys.walk = Some(WalkKeys { body: self.chosen.clone(), to: point.into(), speed: None })
            }
            (Tool::Effect, _, Some((point, normal))) => {
                return self.throw_effect((point + normal * 0.05).to_array().into(), normal.to_array().into());
            }
            _ => return self.tell(self.hint().into()),
        }
        self.act(keys);
    }

    pub fn hint(&self) -> &'static str {
        Tool::ALL
            .into_iter()
            .find(|(tool, ..)| std::mem::discriminant(tool) == std::mem::discriminant(&self.tool))
            .map_or("", |(.., hint)| hint)
    }

    /// Shows the next weapon, across the view, on the body that is nearest to its middle.
    pub fn preview(&mut self) {
        let (world, camera) = (&self.session.play.world, self.session.play.camera);
        let off = |figure: &Figure| {
            world.body(figure.body).map_or(f32::MAX, |info| Vec3::from(info.position).distance(camera.target.into()))
        };
        let nearest = world.figures().filter(|figure| figure.piece.is_none()).min_by(|a, b| off(a).total_cmp(&off(b)));
        let Some(body) = nearest.map(|figure| self.name_of(figure.body)) else {
            return self.tell("There is no body to preview on: add one.".into());
        };
        let dir = Some(camera.forward().cross(Vec3::Y).normalize_or(Vec3::X).into());
        self.act(EventKeys { preview: Some(PreviewKeys { body, dir }), ..EventKeys::default() });
    }
}
