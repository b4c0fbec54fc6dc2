//! The panel that throws a file's effects.

use egui::{Button, DragValue, Slider, Ui};
use glam::Vec3;
use gristle_core::staging::emitters;
use gristle_core::{Color, Coordinates, Spawn};

use super::input::Tool;
use super::panels::heading;
use super::workbench::Workbench;
use crate::scenario::format::EventKeys;
use crate::scenario::{Overrides, Script};

/// The chosen effect, and how it is thrown.
pub struct Thrower {
    spawn: Spawn,
    seed: u64,
    /// Its `dir`, in place of the normal of what was clicked.
    dir: Option<[f32; 3]>,
    /// How far along `dir` its `to` is.
    reach: f32,
    loops: bool,
    every: f32,
    layer: Option<usize>,
    /// Where it was last thrown, with the normal there, and in which step.
    last: Option<(Coordinates, Coordinates, u64)>,
}

impl Default for Thrower {
    fn default() -> Self {
        let mut spawn = Spawn::default();
        spawn.life = 1.0;
        Self { spawn, seed: 1, dir: None, reach: 1.5, loops: false, every: 2.0, layer: None, last: None }
    }
}

impl Thrower {
    pub fn only_emitter(&self, script: &Script) -> Option<usize> {
        emitters(script.effects.as_ref()?, &self.spawn.effect).get(self.layer?).copied()
    }

    fn spawn_at(&self, at: Coordinates, normal: Coordinates) -> Spawn {
        let wide =
            |numbers: &[f32]| Vec3::from_array(std::array::from_fn(|axis| numbers.get(axis).copied().unwrap_or(0.0)));
        let is_flat = at.len() == 2;
        let narrow = |vector: Vec3| {
            if is_flat { vector.truncate().to_array().into() } else { Coordinates::from(vector.to_array()) }
        };
        let dir = self.dir.map_or(wide(&normal), Vec3::from);
        let mut spawn = self.spawn.clone();
        (spawn.at, spawn.normal, spawn.dir, spawn.seed) = (at, Some(normal), Some(narrow(dir)), Some(self.seed));
        spawn.to = Some(narrow(wide(&at) + dir.normalize_or_zero() * self.reach * if is_flat { 100.0 } else { 1.0 }));
        spawn
    }

    fn edit(&mut self, ui: &mut Ui) {
        fn optional<T>(ui: &mut Ui, name: &str, value: &mut Option<T>, usual: T, edit: impl FnOnce(&mut Ui, &mut T)) {
            ui.horizontal(|ui| {
                let mut given = value.is_some();
                ui.checkbox(&mut given, name);
                *value = given.then(|| value.take().unwrap_or(usual));
                if let Some(value) = value {
                    edit(ui, value);
                }
            });
        }
        let number = |ui: &mut Ui, value: &mut f32| _ = ui.add(DragValue::new(value).speed(0.05));
        ui.add(Slider::new(&mut self.spawn.life, 0.0..=10.0).suffix(" s").text("life"));
        ui.add(Slider::new(&mut self.spawn.scale, 0.1..=10.0).logarithmic(true).text("scale"));
        ui.add(Slider::new(&mut self.reach, 0.1..=10.0).text("metres to the target"));
        optional(ui, "dir", &mut self.dir, [0.0, 1.0, 0.0], |ui, dir| dir.iter_mut().for_each(|part| number(ui, part)));
        optional(ui, "tint", &mut self.spawn.tint, Color([255, 160, 40]), |ui, tint| {
            _ = ui.color_edit_button_srgb(&mut tint.0)
        });
        optional(ui, "floor", &mut self.spawn.floor, 0.0, number);
        optional(ui, "fly", &mut self.spawn.fly, 2.0, number);
    }
}

impl Workbench {
    pub fn throw_effect(&mut self, at: Coordinates, normal: Coordinates) {
        let Some(effects) = &self.session.play.script.effects else {
            return self.tell("This scenario has no effects file: drop one on the window.".into());
        };
        if effects.names().all(|name| name != self.thrower.spawn.effect) {
            self.thrower.spawn.effect = effects.names().next().unwrap_or_default().into();
        }
        self.thrower.last = Some((at, normal, self.session.play.world.steps()));
        self.act(EventKeys { emit: Some(self.thrower.spawn_at(at, normal).into()), ..EventKeys::default() });
    }

    fn throw_again(&mut self) {
        let play = &self.session.play;
        let usual = match play.script.stage {
            Some([_, size]) => (size.map(|side| side / 2.0).into(), [0.0, -1.0].into()),
            None => (play.camera.target.into(), [0.0, 1.0, 0.0].into()),
        };
        let last: Option<(Coordinates, Coordinates)> = self.thrower.last.map(|(at, normal, _)| (at, normal));
        let (at, normal) = last.filter(|(at, _)| (at.len() == 2) == play.script.stage.is_some()).unwrap_or(usual);
        self.throw_effect(at, normal);
    }

    /// Throws a looping effect again if that is due, unless what was played is being watched again.
    pub fn loop_effect(&mut self) {
        let (play, thrower) = (&self.session.play, &self.thrower);
        let is_due = thrower
            .last
            .is_none_or(|(.., step)| play.world.steps().abs_diff(step) >= play.script.rate.steps_in(thrower.every));
        if thrower.loops && is_due && play.script.effects.is_some() && play.world.steps() == self.session.furthest {
            self.throw_again();
        }
    }

    pub fn effects_panel(&mut self, ui: &mut Ui) {
        let script = &self.session.play.script;
        let (effects, is_flat) = (script.effects.clone(), script.stage.is_some());
        ui.weak("Drop an effects file on the window. It reloads whenever it is saved.");
        if !is_flat && ui.button("Use the built-in gallery's effects").clicked() {
            self.load(
                self.scenario.clone(),
                Overrides { effects: Some("gallery".into()), ..self.overrides.clone() },
                false,
            );
        }
        let Some(effects) = effects else { return };
        heading(ui, "Effect");
        let mut throws = false;
        ui.horizontal_wrapped(|ui| {
            for name in effects.names() {
                if ui.add(Button::new(name).selected(self.thrower.spawn.effect == name)).clicked() {
                    (self.thrower.spawn.effect, self.thrower.layer, self.tool, throws) =
                        (name.into(), None, Tool::Effect, true);
                }
            }
        });
        ui.weak("Click in the scene to throw it there.");
        let thrower = &mut self.thrower;
        ui.horizontal(|ui| {
            throws |= ui.button("Throw again").clicked();
            if ui.button("Reseed").clicked() {
                (thrower.seed, throws) = (thrower.seed + 1, true);
            }
            ui.add(DragValue::new(&mut thrower.seed).range(0..=u32::MAX).prefix("seed "));
        });
        ui.horizontal(|ui| {
            ui.checkbox(&mut thrower.loops, "Loop every");
            ui.add(DragValue::new(&mut thrower.every).range(0.1..=60.0).speed(0.05).suffix(" s"));
        });
        heading(ui, "Layers to show");
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut thrower.layer, None, "All");
            for layer in 0..emitters(&effects, &thrower.spawn.effect).len() {
                ui.selectable_value(&mut thrower.layer, Some(layer), layer.to_string());
            }
        });
        heading(ui, "Spawn");
        thrower.edit(ui);
        if throws {
            self.throw_again();
        }
    }
}
