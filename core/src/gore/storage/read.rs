//! Builds the cosmetic side from a save's records, on the models that the catalog has now.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Quat, Vec2, Vec3};

use super::SAVE;
use super::liquid::{SavedPorosity, SavedStainBlood};
use super::records::*;
use crate::anatomy::SkinPoint;
use crate::gore::State;
use crate::gore::body::{Cause, Edge, Mark, Marks, Smirch, SmirchKind, Wound};
use crate::gore::flesh::{GibLook, Gut};
use crate::gore::liquid::MovingSurface;
use crate::gore::stains::Stain;
use crate::rigid::MeshRef;
use crate::rolls::Key;
use crate::stored::{FigureReader, ModelFit, impossible};
use crate::{BodyId, Catalog, Color, Error, GibState, Gore, LoadReport, SurfaceId, Transform};

/// More steps than any game makes, and few enough that no sum of them overflows.
const MOST_STEPS: u64 = 1 << 48;
/// More litres than any stain has.
const MOST_LITRES: f32 = 1e6;
/// How far from unit length a saved quaternion may be.
const ROTATION_SLACK: f32 = 0.01;
/// The range of half a gib's side in metres, and its most metres a second.
const GIB_SIZE: std::ops::Range<f32> = 1e-5..100.0;
const GIB_SPEED: f32 = 1e3;

/// How each saved body's model has changed.
pub(super) type Fits = BTreeMap<BodyId, Arc<ModelFit>>;

impl GoreSave {
    /// The gore that is to take the place of `old`, whose rules, settings and effects it has.
    pub fn build(&self, old: &Gore, catalog: &Catalog) -> Result<(Gore, LoadReport), Error> {
        let Header { ref level, rate, seed, now, origin } = self.header;
        let context = &old.state.context;
        SAVE.check_header(level.as_deref(), rate, catalog, context.rate)?;
        if now >= MOST_STEPS {
            return Err(impossible("a number of steps that cannot be"));
        }
        let mut gore = Gore::new(&old.rules, context.rate, seed.unwrap_or(context.seed.0));
        gore.set_settings(old.settings())?;
        old.state.sprays.authored.iter().try_for_each(|authored| gore.set_effects(authored.effects()))?;
        let state = &mut gore.state;
        state.shift(origin.into());
        state.context.now = now;
        state.gibs = old.state.gibs.emptied();
        state.context.meshes = context.meshes.clone();
        state.context.crew = context.crew.clone();
        state.ignored = old.ignored();
        let mut report = LoadReport::default();
        let fits = self.add_figures(state, catalog, &mut report)?;
        self.authored.spare(state);
        self.victims.iter().try_for_each(|victim| add_victim(victim, self, &fits, state, &mut report))?;
        self.authored.add_to(state, &fits, &mut report)?;
        self.guts.iter().try_for_each(|gut| add_gut(gut, &fits, state, &mut report))?;
        add_stains(&self.stains, &self.liquid.stains, state)?;
        self.liquid.add_to(state)?;
        state.resume_tally(self.liquid.shed);
        self.gibs
            .iter()
            .enumerate()
            .try_for_each(|(index, gib)| add_gib(gib, self.authored.mesh_of_gib(index), state))?;
        Ok((gore, report))
    }

    fn add_figures(&self, state: &mut State, catalog: &Catalog, report: &mut LoadReport) -> Result<Fits, Error> {
        let mut reader = FigureReader::new(catalog, &self.models, &self.facets);
        let mut fits = Fits::new();
        for saved in &self.figures {
            let opened = reader.open(saved)?;
            let figure = opened.figure();
            if figure.segments.is_empty() && figure.piece.is_some() {
                report.pieces += 1;
                continue;
            }
            state.poses.admit(&figure).map_err(|_| impossible("a figure with no pose, or of two models"))?;
            fits.insert(figure.body, opened.fit.clone());
        }
        Ok(fits)
    }
}

fn add_victim(
    saved: &SavedVictim,
    save: &GoreSave,
    fits: &Fits,
    state: &mut State,
    report: &mut LoadReport,
) -> Result<(), Error> {
    let body = BodyId(saved.body);
    let now = state.context.now;
    let Some(fit) = fits.get(&body) else {
        report.marks += saved.marks.len();
        return Ok(());
    };
    let details: BTreeMap<u32, SavedDetail> =
        save.mark_details.iter().filter(|own| own.body == saved.body).map(|own| (own.mark, own.detail)).collect();
    let blood = save.body_blood.iter().find(|own| own.body == saved.body);
    let marks = (0..).zip(&saved.marks).map(|(index, each)| {
        let (color, is_stopped) = blood.and_then(|blood| blood.marks.get(index as usize)).copied().unwrap_or_default();
        let opened = mark(each, details.get(&index).copied(), fit, now)?;
        Ok::<_, Error>(opened.map(|mark| Mark { color: color.map(Color), is_stopped, ..mark }))
    });
    let smirches = blood.iter().flat_map(|blood| &blood.smirches).filter_map(|each| smirch(each, fit, now).transpose());
    let smirches = smirches.collect::<Result<_, _>>()?;
    let [litres, drained] = blood.map_or([0.0; 2], |blood| blood.litres_and_drained.map(|litres| litres.max(0.0)));
    let list: Vec<Mark> = marks.filter_map(Result::transpose).collect::<Result<_, _>>()?;
    report.marks += saved.marks.len() - list.len();
    let victim = state.victims.entry(body, &state.context);
    victim.resume(Marks { list, eyes: saved.eyes, smirches, litres, ..Marks::default() }, state.poses.of(body), now);
    victim.drained = drained;
    victim.last_hit = now.saturating_sub(saved.hit_age);
    victim.died = saved.death_age.map(|age| now.saturating_sub(age));
    Ok(())
}

/// A mark, if there is still skin under it.
fn mark(saved: &SavedMark, detail: Option<SavedDetail>, fit: &ModelFit, now: u64) -> Result<Option<Mark>, Error> {
    let edge = match detail {
        Some(SavedDetail::CleanCut) => Edge::Clean,
        Some(SavedDetail::TornCut) => Edge::Torn,
        _ => Edge::Rough,
    };
    let cause = match &saved.cause {
        SavedCause::Hit => Cause::Hit,
        SavedCause::Spatter => Cause::Spatter,
        SavedCause::Cut(segment) => Cause::Cut(segment.open()?, edge),
        SavedCause::Gash(index) => Cause::Gash(*index),
        SavedCause::Old => Cause::Old,
    };
    let saved_point = point(&saved.point)?;
    let found = match cause {
        Cause::Cut(cut, _) => fit.cut_point(saved_point, cut),
        _ => fit.skin_point(saved_point),
    };
    let Some((point, turn)) = found else { return Ok(None) };
    let wound = |saved: &SavedWound| {
        let size = saved.size.map(|half| half * fit.growth);
        let along = turn * Vec3::from(saved.along);
        let usual = Wound::straight(saved.shape.open(), point.normal, along, size, saved.depth, fit.model.scale());
        match detail {
            Some(SavedDetail::Cavity { shape, into, reach }) => {
                Wound { shape: shape.open(), into: turn * Vec3::from(into), reach: reach * fit.growth, ..usual }
            }
            _ => usual,
        }
    };
    Ok(Some(Mark {
        cause,
        point,
        down: turn * Vec3::from(saved.down),
        radius: saved.radius * fit.growth,
        run: if cause == Cause::Spatter { saved.run } else { saved.run * fit.growth },
        seed: saved.seed,
        born: now.saturating_sub(saved.age),
        wetted: now.saturating_sub(saved.wet_age),
        wound: saved.wound.as_ref().map(wound),
        color: None,
        is_stopped: false,
    }))
}

/// A smirch, if there is still skin under it.
fn smirch(saved: &SavedSmirch, fit: &ModelFit, now: u64) -> Result<Option<Smirch>, Error> {
    let was = point(&saved.point)?;
    let [x, y, z, tide] = saved.down_and_tide;
    Ok(fit.skin_point(was).map(|(point, turn)| Smirch {
        kind: match saved.is_trickle {
            true => SmirchKind::Trickle,
            false => SmirchKind::Touch { down: turn * Vec3::new(x, y, z), tide: tide * fit.growth },
        },
        point,
        line: saved.line.map(|end| point.rest + turn * (Vec3::from(end) - was.rest) * fit.growth),
        radius: saved.radius_and_seed[0] * fit.growth,
        color: Color(saved.color),
        seed: saved.radius_and_seed[1],
        born: now.saturating_sub(saved.age),
        wetted: now.saturating_sub(saved.wet_age),
        printed: None,
    }))
}

pub(super) fn point(saved: &SavedPoint) -> Result<SkinPoint, Error> {
    let SavedPoint { position, normal, ref segment, bones, weights } = *saved;
    Ok(SkinPoint { rest: position.into(), normal: normal.into(), segment: segment.open()?, bones, weights })
}

fn transform(SavedTransform { position, rotation }: SavedTransform) -> Result<Transform, Error> {
    let is_unit = (Quat::from_array(rotation).length() - 1.0).abs() < ROTATION_SLACK;
    is_unit.then_some(Transform { position, rotation }).ok_or_else(|| impossible("a rotation that is none"))
}

fn add_gut(saved: &SavedGut, fits: &Fits, state: &mut State, report: &mut LoadReport) -> Result<(), Error> {
    let body = BodyId(saved.body);
    let anchor = point(&saved.anchor)?;
    let belly = fits.get(&body).and_then(|fit| fit.skin_point(anchor));
    let Some((figure, (anchor, _))) = belly.and_then(|(anchor, _)| state.poses.holder_of(body, &anchor)).zip(belly)
    else {
        report.guts += 1;
        return Ok(());
    };
    let gut = Gut::new(figure, anchor, Key(saved.key), Color(saved.color), state.context.now.saturating_sub(saved.age));
    state
        .guts
        .list
        .push(gut.laid_through(&saved.points).ok_or_else(|| impossible("a gut of a length that cannot be"))?);
    Ok(())
}

fn add_stains(saved: &SavedStains, blood: &[SavedStainBlood], state: &mut State) -> Result<(), Error> {
    for &(surface, placement) in &saved.carriers {
        let now = transform(placement)?;
        state.stains.carriers.push(MovingSurface { surface: SurfaceId(surface), previous: now, now });
    }
    for (index, saved) in saved.stains.iter().enumerate() {
        let blood = blood.get(index);
        let spring = blood.and_then(|blood| blood.spring).map(SavedPorosity::open);
        if saved.radius <= 0.0 {
            return Err(impossible("a stain of no size"));
        }
        let stain = Stain {
            kind: saved.kind.open(),
            centre: saved.centre.into(),
            normal: saved.normal.into(),
            along: saved.along.into(),
            radius: saved.radius,
            stretch: saved.stretch,
            depth: saved.depth,
            seed: saved.seed,
            color: Color(saved.color),
            absorption: Color(saved.color).absorption(),
            walls: saved.walls.map(Vec2::from),
            spread_time: saved.spread_seconds,
            born: state.context.now.saturating_sub(saved.age),
            wetted: state.context.now.saturating_sub(saved.wet_age),
            fading: None,
            carrier: saved.carrier.map(SurfaceId),
            litres: 0.0,
            flows: spring.is_some(),
            ground: spring.unwrap_or_default(),
        };
        let litres = blood.map_or_else(|| stain.usual_litres(), |blood| blood.litres).clamp(0.0, MOST_LITRES);
        state.stains.put(Stain { litres, ..stain });
    }
    Ok(())
}

fn add_gib(saved: &SavedGib, mesh: Option<MeshRef>, state: &mut State) -> Result<(), Error> {
    if !saved.half_size.iter().all(|half| GIB_SIZE.contains(half)) {
        return Err(impossible("a gib of a size that cannot be"));
    }
    let look = GibLook {
        key: Key(saved.key),
        kind: saved.kind.open(),
        mesh,
        half_size: saved.half_size.into(),
        color: Color(saved.color),
        palette: saved.palette,
        born: state.context.now.saturating_sub(saved.age),
    };
    let velocity = Vec3::from(saved.velocity).clamp_length_max(GIB_SPEED);
    state.gibs.put_back(look, GibState::new(transform(saved.transform)?, velocity, saved.asleep));
    Ok(())
}
