//! Turns the cosmetic side into a save's records, and back.

use glam::{Quat, Vec2, Vec3};

use super::saved::*;
use crate::anatomy::SkinPoint;
use crate::gore::body::{Cause, Mark, Marks, Victim, Wound};
use crate::gore::flesh::{GibLook, GibRecord, Gut};
use crate::gore::stains::{MovingSurface as Carrier, Stain};
use crate::rolls::Key;
use crate::rules::WoundShape;
use crate::stored::{Kind, SavedFigure, open_save, seal_save};
use crate::{BodyId, Catalog, Color, Error, GibKind, GibState, Gore, Model, Segment, StainKind, SurfaceId, Transform};

const SAVE: Kind = Kind { tag: *b"GristGs\0", name: "gore save" };

impl Gore {
    /// Every figure, mark, stain, gut and gib, as bytes that every later release reads. Particles, burns and what is
    /// fading away are left out, and so are the settings.
    pub fn save(&self, catalog: &Catalog) -> Result<Vec<u8>, Error> {
        let spill = &self.state;
        let now = spill.context.now;
        let victim = |victim: &Victim| SavedVictim {
            body: victim.body.0,
            marks: victim.marks.list.iter().filter_map(|mark| save_mark(mark, now)).collect(),
            eyes: victim.marks.eyes,
            last_hit: now - victim.last_hit,
            died: victim.died.map(|died| now - died),
        };
        let gut = |gut: &Gut| SavedGut {
            body: gut.body.0,
            key: gut.key.0,
            color: gut.color.0,
            born: now - gut.born,
            anchor: save_point(gut.anchor),
            points: gut.points[gut.root()..].iter().map(|&point| point.into()).collect(),
        };
        let gib = |gib: &GibRecord| SavedGib {
            kind: gib.look.kind as u8,
            key: gib.look.key.0,
            color: gib.look.color.0,
            palette: gib.look.palette,
            born: now - gib.look.born,
            transform: save_transform(gib.state.transform),
            half_size_velocity: [gib.look.half_size.into(), gib.state.velocity],
            asleep: gib.state.asleep,
        };
        let is_here = |body| !self.state.poses.of(body).is_empty();
        let saved = SavedGore {
            rate: spill.context.rate.into(),
            seed: spill.context.seed.0,
            now,
            origin: spill.context.origin.into(),
            figures: spill
                .poses
                .iter()
                .map(|posed| SavedFigure::new(&posed.figure(), catalog))
                .collect::<Result<_, _>>()?,
            victims: spill.victims.iter().filter(|victim| is_here(victim.body)).map(victim).collect(),
            stains: spill
                .stains
                .slots
                .iter()
                .flatten()
                .filter(|stain| stain.fading.is_none())
                .map(|stain| save_stain(stain, now))
                .collect(),
            carriers: spill
                .stains
                .carriers
                .iter()
                .map(|carrier| (carrier.surface.0, save_transform(carrier.now)))
                .collect(),
            guts: spill.guts.list.iter().filter(|gut| gut.fading.is_none()).map(gut).collect(),
            gibs: spill.gibs.list.iter().filter(|gib| gib.fading.is_none()).map(gib).collect(),
        };
        seal_save(SAVE, catalog, &saved)
    }

    /// Takes a save in place of all that it has. The next step tells the gib motion. After an error nothing has changed.
    pub fn load(&mut self, save: &[u8], catalog: &Catalog) -> Result<(), Error> {
        let saved: SavedGore = open_save(SAVE, catalog, save)?;
        SAVE.check_rate(saved.rate, self.state.context.rate)?;
        let mut gore = Self::new(&self.rules, self.state.context.rate, saved.seed);
        gore.set_settings(&self.state.settings)?;
        self.state.sprays.authored.iter().try_for_each(|authored| gore.set_effects(authored.effects()))?;
        gore.state.shift(saved.origin.into());
        gore.state.gibs = self.state.gibs.emptied();
        saved.figures.iter().try_for_each(|figure| {
            figure.open(catalog, |figure| {
                _ = gore.state.poses.admit(&figure);
                Ok(())
            })
        })?;
        gore.fill(saved).ok_or_else(|| SAVE.error("holds something that does not fit its body, or is out of range"))?;
        *self = gore;
        Ok(())
    }

    fn fill(&mut self, saved: SavedGore) -> Option<()> {
        let now = Some(saved.now).filter(|&now| now < 1 << 48)?;
        self.state.context.now = now;
        for SavedVictim { body, marks, eyes, last_hit, died } in saved.victims {
            let figures = self.state.poses.of(BodyId(body));
            let model = &figures.first()?.model;
            let list = marks.into_iter().map(|mark| load_mark(mark, model, now)).collect::<Option<_>>()?;
            let victim = self.state.victims.entry(BodyId(body), &self.state.context);
            victim.resume(Marks { list, burn: None, eyes }, figures);
            (victim.last_hit, victim.died) = (now.checked_sub(last_hit)?, died.map(|died| now.saturating_sub(died)));
        }
        for (surface, transform) in saved.carriers {
            let transform = load_transform(transform)?;
            self.state.stains.carriers.push(Carrier {
                surface: SurfaceId(surface),
                previous: transform,
                now: transform,
            });
        }
        for stain in saved.stains {
            self.state.stains.put(load_stain(stain, now)?);
        }
        for SavedGut { body, key, color, born, anchor, points } in saved.guts {
            let body = self.state.poses.holder(BodyId(body), Segment::Torso)?;
            let gut = Gut::new(body, load_point(anchor, &body.model)?, Key(key), Color(color), now.checked_sub(born)?);
            self.state.guts.list.push(gut.laid_through(&points)?);
        }
        for SavedGib {
            kind,
            key,
            color,
            palette,
            born,
            transform,
            half_size_velocity: [half_size, velocity],
            asleep,
        } in saved.gibs
        {
            let (kind, transform) = (*GibKind::ALL.get(usize::from(kind))?, load_transform(transform)?);
            let half_size =
                Some(Vec3::from(half_size)).filter(|half| half.min_element() > 1e-5 && half.max_element() < 100.0)?;
            let state = GibState { transform, velocity: Vec3::from(velocity).clamp_length_max(1e3).into(), asleep };
            self.state.gibs.put_back(
                GibLook { kind, key: Key(key), half_size, color: Color(color), palette, born: now.checked_sub(born)? },
                state,
            );
        }
        Some(())
    }
}

fn save_transform(transform: Transform) -> SavedTransform {
    SavedTransform(transform.position, transform.rotation)
}

fn load_transform(SavedTransform(position, rotation): SavedTransform) -> Option<Transform> {
    ((Quat::from_array(rotation).length() - 1.0).abs() < 0.01).then_some(Transform { position, rotation })
}

fn save_point(point: SkinPoint) -> SavedPoint {
    let SkinPoint { rest, normal, segment, bones, weights } = point;
    SavedPoint { rest_normal: [rest.into(), normal.into()], segment: segment as u8, bones, weights }
}

fn load_point(SavedPoint { rest_normal, segment, bones, weights }: SavedPoint, model: &Model) -> Option<SkinPoint> {
    let ([rest, normal], segment) = (rest_normal.map(Vec3::from), *Segment::ALL.get(usize::from(segment))?);
    bones.iter().all(|&bone| usize::from(bone) < model.bone_count()).then_some(SkinPoint {
        rest,
        normal,
        segment,
        bones,
        weights,
    })
}

fn save_mark(mark: &Mark, now: u64) -> Option<SavedMark> {
    let wound = |Wound { shape, along, size: [length, width], depth }| SavedWound {
        shape: shape as u8,
        along: along.into(),
        length_width_depth: [length, width, depth],
    };
    Some(SavedMark {
        cause: match mark.cause {
            Cause::Hit => SavedCause::Hit,
            Cause::Spatter => SavedCause::Spatter,
            Cause::Cut(cut) => SavedCause::Cut(cut as u8),
            Cause::Gash(index) => SavedCause::Gash(index),
            Cause::Old => SavedCause::Old,
            Cause::Preview => return None,
        },
        point: save_point(mark.point),
        down: mark.down.into(),
        radius_run_seed: [mark.radius, mark.run, mark.seed],
        born: now - mark.born,
        wetted: now - mark.wetted,
        wound: mark.wound.map(wound),
    })
}

fn load_mark(mark: SavedMark, model: &Model, now: u64) -> Option<Mark> {
    let [radius, run, seed] = mark.radius_run_seed;
    Some(Mark {
        cause: match mark.cause {
            SavedCause::Hit => Cause::Hit,
            SavedCause::Spatter => Cause::Spatter,
            SavedCause::Cut(cut) => Cause::Cut(*Segment::ALL.get(usize::from(cut))?),
            SavedCause::Gash(index) => Cause::Gash(index),
            SavedCause::Old => Cause::Old,
        },
        point: load_point(mark.point, model)?,
        down: mark.down.into(),
        radius,
        run,
        seed,
        born: now.checked_sub(mark.born)?,
        wetted: now.checked_sub(mark.wetted)?,
        wound: match mark.wound {
            Some(SavedWound { shape, along, length_width_depth: [length, width, depth] }) => Some(Wound {
                shape: *WoundShape::ALL.get(usize::from(shape))?,
                along: along.into(),
                size: [length, width],
                depth,
            }),
            None => None,
        },
    })
}

fn save_stain(stain: &Stain, now: u64) -> SavedStain {
    SavedStain {
        kind: stain.kind as u8,
        centre_normal_along: [stain.centre, stain.normal, stain.along].map(Into::into),
        radius_stretch_depth_seed_spread: [stain.radius, stain.stretch, stain.depth, stain.seed, stain.spread_time],
        walls: stain.walls.map(Into::into),
        color: stain.color.0,
        born: now - stain.born,
        wetted: now - stain.wetted,
        carrier: stain.carrier.map(|surface| surface.0),
    }
}

fn load_stain(stain: SavedStain, now: u64) -> Option<Stain> {
    let ([centre, normal, along], color) = (stain.centre_normal_along.map(Vec3::from), Color(stain.color));
    let [radius, stretch, depth, seed, spread_time] = stain.radius_stretch_depth_seed_spread;
    Some(Stain {
        kind: *StainKind::ALL.get(usize::from(stain.kind)).filter(|_| radius > 0.0)?,
        centre,
        normal,
        along,
        radius,
        stretch,
        depth,
        seed,
        color,
        absorption: color.absorption(),
        walls: stain.walls.map(Vec2::from),
        spread_time,
        born: now.checked_sub(stain.born)?,
        wetted: now.checked_sub(stain.wetted)?,
        fading: None,
        carrier: stain.carrier.map(SurfaceId),
    })
}
