//! Checks one emitter's keys and turns them into a layer.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};

use super::atlas::{Atlas, Rect};
use super::format::LayerKeys;
use super::layer::{Birth, Ends, Layer, Look, Motion, Opacity, Order, Picture, Pictures, Scatter, Tint, Turning};
use super::looks::Stops;
use super::shapes::Shape;
use crate::{Error, Sheet, SheetClip, Space, json};

/// What is wrong with one key of a layer or a source.
pub(super) struct KeyError {
    pub key: &'static str,
    pub cause: String,
}

pub(super) type Checked<T> = Result<T, KeyError>;

pub(super) fn blame<E: ToString>(key: &'static str) -> impl Fn(E) -> KeyError {
    move |cause| KeyError { key, cause: cause.to_string() }
}

pub(super) fn require(holds: bool, key: &'static str, cause: &str) -> Checked<()> {
    if holds { Ok(()) } else { Err(blame(key)(cause)) }
}

/// Checks that each of a key's numbers is from `low` to `high`.
pub(super) fn bounded<'a>(
    key: &'static str,
    numbers: impl IntoIterator<Item = &'a f32>,
    low: f32,
    high: f32,
) -> Checked<()> {
    let stray = numbers.into_iter().find(|number| !(low..=high).contains(number));
    stray.map_or(Ok(()), |number| Err(blame(key)(format!("{} is not from {low} to {high}", json::short(*number)))))
}

/// The most particles in one burst, and the most that a file's `cap` may allow.
pub(super) const MAX_PARTICLES: f32 = 4_000_000.0;
/// The fewest seconds between bursts.
pub(super) const MIN_EVERY: f32 = 1e-4;
/// The most seconds that any time in a file may be.
pub(super) const MAX_SECONDS: f32 = 3600.0;
/// The largest that any other number may be.
pub(super) const MAX_VALUE: f32 = 1e9;
const MAX_STOPS: usize = 64;

/// What the layers of one file share.
pub(super) struct Compiler<'a> {
    pub space: Space,
    pub ppm: Option<f32>,
    pub names: &'a [String],
    /// `None` for a sheet that is missing.
    pub sheets: BTreeMap<&'a str, Option<Sheet>>,
    pub atlas: Atlas,
    /// Where each frame that is in use went, by its sheet and index.
    pub placed: BTreeMap<(String, usize), Rect>,
}

impl Compiler<'_> {
    pub fn effect(&self, key: &'static str, name: &str) -> Checked<usize> {
        let found = self.names.binary_search_by(|known| known.as_str().cmp(name));
        found.map_err(|_| blame(key)(Error::unknown("effect", name, self.names.iter().map(String::as_str))))
    }

    pub fn vector(&self, key: &'static str, numbers: Option<&Vec<f32>>) -> Checked<Option<Vec3>> {
        numbers.map(|numbers| self.space.vector(numbers).map_err(blame(key))).transpose()
    }

    pub fn direction(&self, key: &'static str, numbers: Option<&Vec<f32>>) -> Checked<Option<Vec3>> {
        let unit = |vector: Vec3| vector.try_normalize().ok_or_else(|| blame(key)("has no direction: it is all zeros"));
        self.vector(key, numbers)?.map(unit).transpose()
    }

    pub fn layer(&mut self, keys: &LayerKeys) -> Checked<Layer> {
        check_ranges(keys)?;
        check_pairs(keys, self.space)?;
        let effect = |key, name: &Option<String>| name.as_deref().map(|name| self.effect(key, name)).transpose();
        let ends = Ends {
            carry: effect("carry", &keys.carry)?,
            impact: effect("impact", &keys.impact)?,
            expire: effect("expire", &keys.expire)?,
            splash: effect("splash", &keys.splash)?,
            stain: keys.stain,
        };
        let motion = Motion {
            gravity: keys.g.unwrap_or(0.0),
            drag: keys.drag.unwrap_or(0.0),
            pull: keys.pull.unwrap_or(0.0),
            pace: in_order("pace", keys.pace.clone(), |step| step[0])?,
            bounce: keys.bounce,
        };
        Ok(Layer { birth: self.birth(keys)?, motion, ends, look: self.look(keys)? })
    }

    fn birth(&self, keys: &LayerKeys) -> Checked<Birth> {
        let start_box = keys.start_box.as_ref().map(|numbers| self.space.corners(numbers).map_err(blame("box")));
        Ok(Birth {
            count: keys.n.unwrap_or([1.0; 2]),
            after: keys.after.unwrap_or(0.0),
            every: keys.every,
            life: keys.life,
            skip: keys.skip.unwrap_or(0.0),
            size: keys.size.unwrap_or([1.0; 2]),
            spin: keys.spin,
            dir: self.direction("dir", keys.dir.as_ref())?,
            aim: keys.aim,
            scatter: match (keys.spread, keys.variance) {
                (Some(spread), _) => Scatter::Cone(spread),
                (_, Some([horizontal, vertical])) => Scatter::Fan { horizontal, vertical },
                _ => Scatter::Everywhere,
            },
            speed: keys.speed.unwrap_or_default(),
            outward: keys.outward.unwrap_or_default(),
            inherit: keys.inherit.unwrap_or(0.0),
            jitter: self.vector("jitter", keys.jitter.as_ref())?.unwrap_or_default(),
            start_box: start_box.transpose()?.unwrap_or_default(),
            tint: keys.tint,
            is_blood: keys.blood.map_or([false, looks_like_blood(keys)], |is_blood| [is_blood; 2]),
        })
    }

    fn look(&mut self, keys: &LayerKeys) -> Checked<Look> {
        let on = |flag: Option<bool>| flag == Some(true);
        let turning = if on(keys.beam) {
            Turning::Beam
        } else if on(keys.stretch) || keys.streak.is_some() {
            Turning::Stretch(keys.streak.unwrap_or(0.0))
        } else if on(keys.face) {
            Turning::Face
        } else {
            Turning::Spin
        };
        let numbers = |list: &Vec<[f32; 2]>| list.iter().map(|&[share, value]| (share, [value])).collect();
        let growth = keys.grows.as_ref().map_or(vec![(0.0, [1.0]), (1.0, [keys.grow.unwrap_or(1.0)])], numbers);
        let wet = keys.shape.is_some_and(Shape::is_wet);
        Ok(Look {
            pictures: self.pictures(keys)?,
            growth: stops("grows", growth)?,
            tint: match &keys.tints {
                Some(tints) => Tint::Stops(
                    stops("tints", tints.iter().map(|&(share, c)| (share, c.srgb().into())).collect())?.into(),
                ),
                None => match keys.tint {
                    Some(start) => Tint::Stops(Box::new(Stops::new(&[
                        (0.0, start.srgb().into()),
                        (1.0, keys.tint1.unwrap_or(start).srgb().into()),
                    ]))),
                    None => Tint::Towards(keys.tint1.map(|end| end.srgb())),
                },
            },
            opacity: match &keys.alphas {
                Some(alphas) => Opacity::Stops(stops("alphas", numbers(alphas))?),
                None => match ([keys.a0, keys.a1].map(|end| end.unwrap_or(1.0)), keys.fade) {
                    ([from, to], None) => Opacity::Stops(Stops::new(&[(0.0, [from]), (1.0, [to])])),
                    ([from, to], Some(seconds)) => Opacity::Fade { from, to, seconds },
                },
            },
            flips: in_order("flips", keys.flips.clone(), |flip| flip[0])?,
            light: keys.light,
            follow: on(keys.follow),
            origin: keys.origin.map(Vec2::from),
            turning,
            gain: keys.gain.unwrap_or(1.0),
            add: on(keys.add),
            lit: keys.lit.unwrap_or(wet && !self.space.is_flat()),
            wet,
        })
    }

    fn pictures(&mut self, keys: &LayerKeys) -> Checked<Pictures> {
        let Some(name) = keys.sheet.as_deref() else {
            return Ok(shape_pictures(keys.shape.unwrap_or(Shape::Square), 1.0));
        };
        let ppm =
            self.ppm.ok_or_else(|| blame("sheet")("needs `ppm` at the top of the file, to give its pixels a size"))?;
        let Some(Some(sheet)) = self.sheets.get(name) else { return Ok(placeholder(keys, self.space, ppm)) };
        let whole = SheetClip { frames: (0..sheet.frames.len()).collect(), loops: true };
        let unknown = |clip| blame("clip")(Error::unknown("clip", clip, sheet.clips.keys().map(String::as_str)));
        let clip =
            keys.clip.as_deref().map_or(Ok(&whole), |clip| sheet.clips.get(clip).ok_or_else(|| unknown(clip)))?;
        require(!clip.frames.is_empty(), "sheet", "has no frame to draw")?;
        let mut list = Vec::new();
        let mut until = 0.0;
        for &index in &clip.frames {
            let frame = sheet.frames.get(index).ok_or_else(|| blame("clip")("names a frame that the sheet lacks"))?;
            let rect = match self.placed.get(&(name.to_owned(), index)) {
                Some(&rect) => rect,
                None => self.atlas.add(frame).map_err(blame("sheet"))?,
            };
            self.placed.insert((name.to_owned(), index), rect);
            until += frame.seconds.max(1e-3);
            let size = Vec2::from(frame.size.map(|pixels| pixels as f32)) / ppm;
            list.push(Picture { rect, size, pivot: frame.pivot.map(Vec2::from), until });
        }
        let order = if keys.play == Some(true) { Order::Timed { loops: clip.loops } } else { Order::OverLife };
        Ok(Pictures { list, order })
    }
}

/// Whether a layer that does not say is blood when it comes from a body.
fn looks_like_blood(keys: &LayerKeys) -> bool {
    let stops = keys.tints.iter().flatten().map(|(_, color)| color);
    let is_red = keys.add != Some(true) && stops.chain(&keys.tint).next().is_some_and(|color| color.is_blood_red());
    let takes_its_color = keys.tint.is_none() && keys.tints.is_none();
    is_red || takes_its_color || keys.stain.is_some() || keys.shape.is_some_and(Shape::is_wet)
}

fn shape_pictures(shape: Shape, size: f32) -> Pictures {
    let picture =
        |variant| Picture { rect: Atlas::shape_rect(shape, variant), size: Vec2::splat(size), pivot: None, until: 0.0 };
    Pictures { list: (0..shape.variants()).map(picture).collect(), order: Order::Random }
}

/// Stands in for a clip of a missing sheet: the shape that has the clip's name, or else a glow.
fn placeholder(keys: &LayerKeys, space: Space, ppm: f32) -> Pictures {
    let named = keys.clip.as_deref().and_then(|clip| serde_json::from_value(clip.into()).ok());
    shape_pictures(named.unwrap_or(Shape::Glow), if space.is_flat() { 16.0 / ppm } else { 1.0 })
}

fn in_order<T>(key: &'static str, list: Option<Vec<T>>, time: impl Fn(&T) -> f32) -> Checked<Vec<T>> {
    let list = list.unwrap_or_default();
    require(list.len() <= MAX_STOPS, key, "has more than the limit of 64 entries")?;
    require(list.is_sorted_by(|a, b| time(a) <= time(b)), key, "must be in order, earliest first")?;
    Ok(list)
}

fn stops<const N: usize>(key: &'static str, list: Vec<(f32, [f32; N])>) -> Checked<Stops<N>> {
    require(!list.is_empty(), key, "needs at least one stop")?;
    bounded(key, list.iter().map(|(share, _)| share), 0.0, 1.0)?;
    Ok(Stops::new(&in_order(key, Some(list), |(share, _)| *share)?))
}

fn check_ranges(keys: &LayerKeys) -> Checked<()> {
    bounded("n", keys.n.iter().flatten(), 0.0, MAX_PARTICLES)?;
    bounded("every", &keys.every.map(|seconds| seconds as f32), MIN_EVERY, MAX_SECONDS)?;
    bounded("life", keys.life.iter().flatten(), 0.0, MAX_SECONDS)?;
    let after = keys.after.map(|seconds| seconds as f32);
    for (key, seconds) in [("after", after), ("skip", keys.skip), ("fade", keys.fade), ("streak", keys.streak)] {
        bounded(key, &seconds, 0.0, MAX_SECONDS)?;
    }
    bounded("bounce", &keys.bounce, 0.0, 1.0)?;
    for (key, number) in [("spread", keys.spread), ("gain", keys.gain), ("stain", keys.stain), ("drag", keys.drag)] {
        bounded(key, &number, 0.0, MAX_VALUE)?;
    }
    let signed =
        [("g", keys.g), ("pull", keys.pull), ("grow", keys.grow), ("spin", keys.spin), ("inherit", keys.inherit)];
    for (key, number) in signed.into_iter().chain([("a0", keys.a0), ("a1", keys.a1)]) {
        bounded(key, &number, -MAX_VALUE, MAX_VALUE)?;
    }
    let pairs = [("size", keys.size), ("speed", keys.speed), ("outward", keys.outward), ("origin", keys.origin)];
    for (key, pair) in pairs.into_iter().chain([("variance", keys.variance)]) {
        bounded(key, pair.iter().flatten(), -MAX_VALUE, MAX_VALUE)?;
    }
    for (key, list) in [("pace", &keys.pace), ("grows", &keys.grows), ("alphas", &keys.alphas)] {
        bounded(key, list.iter().flatten().flatten(), -MAX_VALUE, MAX_VALUE)?;
    }
    let light = keys.light.map(|light| [light.intensity, light.distance, light.decay]);
    bounded("light", light.iter().flatten(), 0.0, MAX_VALUE)
}

/// Checks the keys that need, or rule out, another.
fn check_pairs(keys: &LayerKeys, space: Space) -> Checked<()> {
    let lasts = keys.lasts == Some(true);
    require(keys.at.is_none(), "at", "goes with `effect`: use `box` to move an emitter")?;
    require(keys.sheet.is_some() || keys.clip.is_none(), "clip", "needs a `sheet`")?;
    let rivals = [
        ("lasts", lasts, "life", keys.life.is_some()),
        ("shape", keys.shape.is_some(), "sheet", keys.sheet.is_some()),
        ("variance", keys.variance.is_some(), "spread", keys.spread.is_some()),
        ("aim", keys.aim.is_some(), "dir", keys.dir.is_some()),
    ];
    for (key, has_key, rival, has_rival) in rivals {
        require(!(has_key && has_rival), key, &format!("cannot go with `{rival}`: give one or the other"))?;
    }
    let solid = [
        ("light", keys.light.is_some()),
        ("lit", keys.lit.is_some()),
        ("stain", keys.stain.is_some()),
        ("variance", keys.variance.is_some()),
    ];
    solid.into_iter().try_for_each(|(key, given)| require(!(given && space.is_flat()), key, "is for 3D only"))
}
