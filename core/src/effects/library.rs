//! An effects file, loaded.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec3;

use super::atlas::Atlas;
use super::compile::{Checked, Compiler, KeyError, MAX_PARTICLES, MAX_VALUE, bounded, require};
use super::format::{EffectsFile, LayerKeys};
use super::layer::{Layer, Scatter, Turning};
use super::left_out::left_out_keys;
use super::sources::Source;
use crate::json::{self, error_at};
use crate::named::Shared;
use crate::{Error, Sheet, Space};

/// The effects and sources of one file, checked and ready to throw.
#[derive(Debug)]
pub struct Effects {
    pub(crate) space: Space,
    pub(crate) alpha_test: f32,
    pub(crate) atlas: Arc<Atlas>,
    /// A hash of its text.
    mark: u64,
    pub(super) cap: usize,
    pub(super) stage_layer: String,
    pub(super) layers: Vec<Layer>,
    pub(super) effects: Vec<Effect>,
    pub(super) sources: Vec<Source>,
    /// In order, like `effects`.
    names: Vec<String>,
    warnings: Vec<String>,
}

/// An effect with its nesting flattened.
#[derive(Clone, Debug, Default)]
pub(super) struct Effect {
    /// Each emitter's index, and its offset from the effect's point.
    pub layers: Vec<(usize, Vec3)>,
    /// The most seconds after the effect's life ends that anything of it can be alive.
    pub linger: f32,
    /// When its last emitter throws its first burst.
    pub last_start: f64,
    /// The longest that one of its own particles lives, and one that follows, faces or beams.
    pub longest_life: f32,
    pub longest_tied_life: f32,
    /// Whether one of its own particles lasts as long as it does.
    pub lasts: bool,
    pub needs_dir: bool,
    pub needs_normal: bool,
    pub needs_to: bool,
    /// The length of its longest chain of effects within effects.
    depth: usize,
}

/// A layer of the file, before nesting is flattened.
enum Part {
    Emitter(usize),
    Nested(usize, Vec3),
}

const DEFAULT_CAP: usize = 65_536;
const MAX_LAYERS: usize = 1024;
const MAX_DEPTH: usize = 16;

impl Shared for Effects {
    const KIND: &str = "effects file";

    fn fingerprint(&self) -> u64 {
        self.mark
    }
}

impl Effects {
    /// Loads an effects file. `sheet` is asked once for each sheet that it names. A sheet that it does not have
    /// (`None`) is a warning, and is drawn as a placeholder.
    pub fn from_json<E: From<Error>>(
        text: &str,
        space: Space,
        mut sheet: impl FnMut(&str) -> Result<Option<Sheet>, E>,
    ) -> Result<Arc<Self>, E> {
        let (file, warnings): (EffectsFile, _) =
            json::parse_with_warnings(text).map_err(|error| left_out_keys(text).unwrap_or(error))?;
        check_top(&file, space).map_err(|wrong| error_at(text, &[wrong.key], wrong.cause))?;
        let mut sheets = BTreeMap::new();
        for name in file.effects.values().flatten().filter_map(|keys| keys.sheet.as_deref()) {
            if !sheets.contains_key(name) {
                sheets.insert(name, sheet(name)?);
            }
        }
        let mut effects = Self::compile(text, &file, space, sheets)?;
        effects.warnings.extend(warnings);
        Ok(Arc::new(effects))
    }

    /// The top-level keys of an effects file.
    #[doc(hidden)]
    pub fn keys() -> &'static [&'static str] {
        json::keys_of::<EffectsFile>()
    }

    /// The JSON Schema of an effects file.
    #[cfg(feature = "schema")]
    #[doc(hidden)]
    pub fn json_schema() -> String {
        format!("{:#}\n", schemars::schema_for!(EffectsFile).as_value())
    }

    fn compile<'a>(
        text: &str,
        file: &'a EffectsFile,
        space: Space,
        sheets: BTreeMap<&'a str, Option<Sheet>>,
    ) -> Result<Self, Error> {
        let names: Vec<String> = file.effects.keys().cloned().collect();
        let missing = sheets.iter().filter(|(_, sheet)| sheet.is_none());
        let warnings = missing_sheets(missing.map(|(name, _)| *name));
        let mut compiler =
            Compiler { space, ppm: file.ppm, names: &names, sheets, atlas: Atlas::default(), placed: BTreeMap::new() };
        let place = |effect: usize, layer: usize, wrong: KeyError| {
            error_at(text, &["effects", &names[effect], &layer.to_string(), wrong.key], wrong.cause)
        };
        let mut layers = Vec::new();
        let mut parts = Vec::new();
        for (effect, list) in file.effects.values().enumerate() {
            let compiled = list.iter().enumerate().map(|(index, keys)| {
                part(&mut compiler, keys, &mut layers).map_err(|wrong| place(effect, index, wrong))
            });
            parts.push(compiled.collect::<Result<Vec<Part>, Error>>()?);
        }
        let mut tree = Tree {
            names: &names,
            layers: &layers,
            parts,
            done: vec![None; names.len()],
            path: Vec::new(),
            place: &place,
        };
        let effects: Vec<Effect> = (0..names.len()).map(|effect| tree.flatten(effect)).collect::<Result<_, _>>()?;
        let sources = file.sources.iter().map(|(name, keys)| {
            Source::new(name, keys, &compiler, &effects)
                .map_err(|wrong| error_at(text, &["sources", name, wrong.key], wrong.cause))
        });
        let sources = sources.collect::<Result<_, _>>()?;
        Ok(Self {
            space,
            alpha_test: file.alpha_test.unwrap_or(0.0),
            atlas: if compiler.atlas.has_frames() { Arc::new(compiler.atlas) } else { Atlas::shapes() },
            mark: xxhash_rust::xxh3::xxh3_64(text.as_bytes()),
            cap: file.cap.map_or(DEFAULT_CAP, |cap| cap as usize),
            stage_layer: file.layer.clone().unwrap_or_default(),
            layers,
            effects,
            sources,
            names,
            warnings,
        })
    }

    /// The effects' names, in alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    /// What was doubtful in the file, though not wrong.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The most particles that an effect throws in `seconds`, or in its first bursts, at `amount` times its counts.
    pub(crate) fn demand(&self, effect: usize, seconds: f32, amount: f32) -> f32 {
        let births = self.effects[effect].layers.iter().map(|&(layer, _)| &self.layers[layer].birth);
        let each = births.map(|birth| {
            let bursts = birth.every.map_or(1.0, |every| (seconds / every as f32).ceil().max(1.0));
            (birth.count[0].max(birth.count[1]) * amount).round() * bursts
        });
        each.sum()
    }

    /// About the litres of blood that an effect throws in its first bursts, and then in each second.
    pub(crate) fn litres(&self, effect: usize) -> [f32; 2] {
        let layers = self.effects[effect].layers.iter().map(|&(layer, _)| &self.layers[layer]);
        layers.filter(|layer| layer.ends.stain.is_some()).fold([0.0; 2], |[once, steadily], layer| {
            let ([fewest, most], [least, largest]) = (layer.birth.count, layer.birth.size);
            let mean_cube = (least + largest) * (least * least + largest * largest) / 4.0;
            let litres = fewest.midpoint(most) * mean_cube * layer.litres_by_size();
            layer.birth.every.map_or([once + litres, steadily], |every| [once, steadily + litres / every as f32])
        })
    }

    /// Whether any of an effect is blood when a body throws it.
    pub(crate) fn has_blood(&self, effect: usize) -> bool {
        self.effects[effect].layers.iter().any(|&(layer, _)| self.layers[layer].birth.is_blood[1])
    }

    pub(crate) fn emitters(&self, name: &str) -> impl Iterator<Item = usize> {
        self.find(name).into_iter().flat_map(|effect| &self.effects[effect].layers).map(|&(layer, _)| layer)
    }

    pub(crate) fn emitter(&self, index: usize) -> Option<&Layer> {
        self.layers.get(index)
    }

    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.names.binary_search_by(|known| known.as_str().cmp(name)).ok()
    }

    pub(crate) fn index(&self, name: &str) -> Result<usize, Error> {
        self.find(name).ok_or_else(|| Error::unknown("effect", name, self.names()))
    }
}

fn missing_sheets<'a>(mut names: impl Iterator<Item = &'a str>) -> Vec<String> {
    const NAMED: usize = 8;
    let named = names.by_ref().take(NAMED).map(|name| format!("sheet {name:?} is missing, so placeholders are drawn"));
    let mut warnings: Vec<String> = named.collect();
    warnings.extend(Some(names.count()).filter(|&more| more > 0).map(|more| format!("{more} more sheets are missing")));
    warnings
}

fn check_top(file: &EffectsFile, space: Space) -> Checked<()> {
    bounded("cap", &file.cap.map(|cap| cap as f32), 0.0, MAX_PARTICLES)?;
    require(file.cap.is_none_or(|cap| cap.fract() == 0.0), "cap", "must be a whole number")?;
    bounded("ppm", &file.ppm, 1e-6, MAX_VALUE)?;
    bounded("alphaTest", &file.alpha_test, 0.0, 1.0)?;
    require(space.is_flat() || file.layer.is_none(), "layer", "is for 2D only: if this is 2D, use --2d")?;
    require(!space.is_flat() || file.alpha_test.is_none(), "alphaTest", "is for 3D only")
}

fn part(compiler: &mut Compiler, keys: &LayerKeys, layers: &mut Vec<Layer>) -> Checked<Part> {
    let Some(name) = &keys.effect else {
        layers.push(compiler.layer(keys)?);
        return Ok(Part::Emitter(layers.len() - 1));
    };
    let alone = *keys == LayerKeys { effect: keys.effect.clone(), at: keys.at.clone(), ..LayerKeys::default() };
    require(alone, "effect", "stands for another effect's layers, so only `at` can go with it")?;
    Ok(Part::Nested(compiler.effect("effect", name)?, compiler.vector("at", keys.at.as_ref())?.unwrap_or_default()))
}

/// Follows the references between effects, depth first.
struct Tree<'a> {
    names: &'a [String],
    layers: &'a [Layer],
    parts: Vec<Vec<Part>>,
    done: Vec<Option<Effect>>,
    /// The effects that are being flattened, outermost first.
    path: Vec<usize>,
    place: &'a dyn Fn(usize, usize, KeyError) -> Error,
}

impl Tree<'_> {
    fn flatten(&mut self, index: usize) -> Result<Effect, Error> {
        if let Some(effect) = &self.done[index] {
            return Ok(effect.clone());
        }
        self.path.push(index);
        let mut effect = Effect::default();
        for position in 0..self.parts[index].len() {
            let part = match self.parts[index][position] {
                Part::Emitter(layer) => self.emitter(layer, index, position)?,
                Part::Nested(inner, offset) => {
                    let mut inner = self.follow(inner, index, position, "effect")?;
                    inner.layers.iter_mut().for_each(|(_, at)| *at += offset);
                    inner
                }
            };
            effect.absorb(part);
            if effect.layers.len() > MAX_LAYERS {
                let cause = format!("brings this effect past the limit of {MAX_LAYERS} layers");
                return Err((self.place)(index, position, KeyError { key: "effect", cause }));
            }
        }
        self.path.pop();
        self.done[index] = Some(effect.clone());
        Ok(effect)
    }

    /// The effect that `key` names, in the layer at `position` of the effect `outer`.
    fn follow(&mut self, inner: usize, outer: usize, position: usize, key: &'static str) -> Result<Effect, Error> {
        let place = self.place;
        let too_deep = || {
            place(outer, position, KeyError { key, cause: format!("nests effects past the limit of {MAX_DEPTH} deep") })
        };
        if let Some(start) = self.path.iter().position(|&open| open == inner) {
            let cycle: Vec<String> =
                self.path[start..].iter().chain([&inner]).map(|&e| format!("{:?}", self.names[e])).collect();
            return Err(place(
                outer,
                position,
                KeyError { key, cause: format!("makes a cycle: {}", cycle.join(" -> ")) },
            ));
        }
        if self.path.len() > MAX_DEPTH {
            return Err(too_deep());
        }
        let mut effect = self.flatten(inner)?;
        effect.depth += 1;
        if effect.depth > MAX_DEPTH { Err(too_deep()) } else { Ok(effect) }
    }

    /// An effect of one emitter.
    fn emitter(&mut self, index: usize, outer: usize, position: usize) -> Result<Effect, Error> {
        let Layer { birth, ends, look, .. } = &self.layers[index];
        let mut effect = Effect { layers: vec![(index, Vec3::ZERO)], lasts: birth.life.is_none(), ..Effect::default() };
        for (key, inner) in ends.effects() {
            let inner = self.follow(inner, outer, position, key)?;
            let thrown = require(!inner.needs_to, key, "names an effect with a `beam`, but a particle has no `to`");
            thrown.map_err(|wrong| (self.place)(outer, position, wrong))?;
            (effect.linger, effect.depth) = (effect.linger.max(inner.linger), effect.depth.max(inner.depth));
        }
        (effect.last_start, effect.longest_life) = (birth.after, birth.life.map_or(0.0, |[low, high]| low.max(high)));
        effect.longest_tied_life = if look.is_tied() { effect.longest_life } else { 0.0 };
        effect.linger += birth.after as f32 + effect.longest_life;
        let steers = birth.scatter != Scatter::Everywhere;
        effect.needs_normal = steers && birth.aim.is_some();
        effect.needs_dir = steers && birth.dir.is_none() && birth.aim != Some(super::format::Aim::Normal);
        effect.needs_to = look.turning == Turning::Beam;
        Ok(effect)
    }
}

impl Effect {
    fn absorb(&mut self, other: Self) {
        self.layers.extend(other.layers);
        self.linger = self.linger.max(other.linger);
        self.depth = self.depth.max(other.depth);
        self.last_start = self.last_start.max(other.last_start);
        self.longest_life = self.longest_life.max(other.longest_life);
        self.longest_tied_life = self.longest_tied_life.max(other.longest_tied_life);
        self.lasts |= other.lasts;
        self.needs_dir |= other.needs_dir;
        self.needs_normal |= other.needs_normal;
        self.needs_to |= other.needs_to;
    }
}
