//! Blood that passes by touch: from a pool to a body, from a body to the ground, and from loose flesh to a body.
//! Metres in constants are for a body of the usual height.

use glam::{Quat, Vec3};

use super::smirch::{Smirch, SmirchKind};
use super::{Marks, Victims};
use crate::anatomy::{SkinPoint, affine};
use crate::gore::context::Context;
use crate::gore::poses::{PosedFigure, Poses};
use crate::gore::stains::{StainDesc, StainKind, StainWriter};
use crate::rolls::Key;
use crate::{BodyState, Capsule, Cast, Color, Part, PieceKind, SegmentId};

/// Seconds between looks at a figure that moves, and at one that lies still while blood flows.
const MOVING_SECONDS: f32 = 0.08;
const STILL_SECONDS: f32 = 0.4;
/// The metres that a limb's underside may be over a pool, and under it.
const TOUCHING: std::ops::Range<f32> = -0.08..0.03;
/// Metres up a limb that a pool wets, and the radii more for anything but a foot that treads in it.
const TIDE: f32 = 0.022;
const TIDE_RADII: f32 = 1.1;
/// Skin is within this many radii of a limb's line, and these metres more.
const LIMB_RADII: f32 = 1.45;
const LIMB_MARGIN: f32 = 0.025;
/// The cosine between two ways down within which a limb is on the same side.
const SAME_SIDE: f32 = 0.75;
/// Litres that a limb takes for each square metre of its outline.
const TAKEN: f32 = 0.12;
/// The share of the drying time for which blood on skin comes off, the metres from the ground within which it does, and
/// the radii that a limb moves between prints.
const WET_SHARE: f32 = 0.35;
const PRINTING_REACH: f32 = 0.04;
const PRINT_SPACING: f32 = 2.0;
/// A print's half width in its limb's radii, how much blood it has out of 1, and the most litres.
const PRINT_WIDTH: f32 = 0.55;
const PRINT_LOAD: f32 = 0.55;
const PRINT_LITRES: f32 = 0.0012;
/// What loose flesh leaves on skin: the metres within which it touches, the range of the radius, and the litres.
const BRUSHING: f32 = 0.015;
const SMUDGE_RADIUS: [f32; 2] = [0.025, 0.06];
const SMUDGE_LITRES: f32 = 0.001;

/// What falls back from one spurt of a stump: the places that it meets, how densely it sprinkles one, and the chance
/// that it soaks that instead.
const RAIN_PLACES: u64 = 4;
const RAIN_DENSITY: f32 = 0.7;
const SOAKING_CHANCE: f32 = 0.75;
/// The ranges of the radius and the length of the streak that that leaves, and how far it strays from straight down.
const SPLASH_RADIUS: [f32; 2] = [0.045, 0.085];
const SPLASH_LENGTH: [f32; 2] = [0.1, 0.3];
const SPLASH_SLANT: f32 = 0.35;
/// Metres to the side and down within which a gush meets a limb, the least half length of one that it streaks, and the streaks on each.
const SHOWER_REACH: f32 = 0.4;
const SHOWER_DROP: f32 = 0.8;
const SHOWERED_LENGTH: f32 = 0.06;
const SHOWER_STREAKS: u64 = 2;
/// The streaks on a severed piece. Each starts these radians round it from the last, and these radii further from its cut.
const SPILL_STREAKS: u8 = 5;
const SPILL_TURN: f32 = 2.4;
const SPILL_RADII: f32 = 0.4;
/// The litres that a body has lost when it starts to smear itself, and the chance that it does at each look.
const WALLOWING_LITRES: f32 = 0.2;
const WALLOWING_CHANCE: f32 = 0.85;
/// The touches from which a body takes no more streaks, and no more smears. That leaves room for those of a pool.
const MOST_SPLASHES: [usize; 2] = [16, 38];
/// The radius of the patch that is soaked on a hand that holds a stump, and by a poured stream.
const RAIN_RADIUS: f32 = 0.045;
const DRENCH_RADIUS: f32 = 0.11;
/// Metres that a spurt rises over its stump.
const SPURT_HEIGHT: f32 = 1.0;
/// Metres from a stump within which a hand is holding it.
const HOLDING: f32 = 0.13;

impl Victims {
    /// Bloodies the figures whose turn it is where they touch a pool, and lays their prints where they touch the ground.
    pub fn touch_ground(&mut self, poses: &Poses, writer: &mut StainWriter) {
        let context = writer.context;
        if !context.settings.smirches() {
            return;
        }
        let is_flowing = writer.stains.sheets.is_flowing();
        for (index, figure) in (0u64..).zip(poses.iter()).filter(|(_, figure)| is_flowing || !figure.still) {
            let every = context.rate.steps_in(if figure.still { STILL_SECONDS } else { MOVING_SECONDS }).max(1);
            if !(context.now + index).is_multiple_of(every) {
                continue;
            }
            if writer.stains.has_wet_ground() {
                self.dip(figure, writer);
            }
            if let Some(victim) = self.get_mut(figure.body).filter(|victim| victim.drained > WALLOWING_LITRES) {
                victim.marks.wallow(figure, context);
            }
            if let Some(victim) = self.get_mut(figure.body).filter(|_| !figure.still && context.settings.trails) {
                victim.marks.print(figure, writer);
            }
        }
    }

    fn dip(&mut self, figure: &PosedFigure, writer: &mut StainWriter) {
        let context = writer.context;
        let scale = figure.scale();
        let is_upright = figure.state == BodyState::Standing && !figure.is_piece();
        let highest =
            if is_upright { figure.centre().y - 0.6 * (figure.centre().y - figure.feet().y) } else { f32::MAX };
        for (_, part, capsule) in figure.figure().capsules() {
            let [a, b] = [capsule.a, capsule.b].map(|end| Vec3::from(end) - Vec3::Y * capsule.radius);
            let lows = [a.midpoint(b), a, b].into_iter().filter(|low| low.y < highest);
            let heights = TOUCHING.start * scale..TOUCHING.end * scale;
            let mut wet = lows.filter_map(|low| Some((low, writer.stains.wet_ground(low, heights.clone(), context)?)));
            let Some((low, (height, color, address))) = wet.next() else { continue };
            let Some(marks) = self.marks_with_room(figure, context) else { return };
            let treads = is_upright && part.id.piece() == Some(PieceKind::Foot);
            let tide = TIDE * scale + if treads { 0.0 } else { TIDE_RADII * capsule.radius };
            if marks.dip(figure, (part, capsule), low, low.y - height + tide, color, context) {
                let wanted = TAKEN * 4.0 * capsule.radius * (capsule.half_length() + capsule.radius);
                match address {
                    Some(address) => marks.litres += writer.stains.sheets.draw(address, wanted, context.now),
                    None => marks.bleed(wanted),
                }
            }
        }
    }

    /// Soaks each limb that a stream falls on, from `top` down to a height. Returns the litres that stay on them.
    pub fn drench(&mut self, top: Vec3, bottom: f32, color: Color, poses: &Poses, context: &Context) -> f32 {
        let is_under = |figure: &&PosedFigure| {
            (figure.centre() - top).with_y(0.0).length() < figure.model.height() * figure.size * 0.75
        };
        let mut litres = 0.0;
        for figure in poses.iter().filter(is_under) {
            for (_, part, capsule) in figure.figure().capsules() {
                let ends = [capsule.a, capsule.b].map(Vec3::from);
                let high = ends[usize::from(ends[1].y > ends[0].y)];
                let points = [high, ends[0].midpoint(ends[1]), ends[0], ends[1]].map(|point| top.with_y(point.y));
                let is_met = |at: &Vec3| (bottom..top.y).contains(&at.y) && capsule.distance((*at).into()) < BRUSHING;
                let Some(at) = points.into_iter().find(is_met) else { continue };
                let key = context.seed.named("drench").with(context.now).with(part.bone as u64);
                // It comes off what is above on any side.
                let way = (key.rolls().direction().with_y(0.0) - Vec3::Y * 0.6).normalize_or(Vec3::NEG_Y);
                let point = figure.figure().skin_under(part.id, at - way * capsule.radius, way);
                if let Some((point, marks)) = point.zip(self.marks_with_room(figure, context)) {
                    litres += marks.drench(figure, point, DRENCH_RADIUS, color, key, context.now);
                }
            }
        }
        litres
    }

    /// Marks the figures that a ball of loose flesh touches.
    pub fn smudge(&mut self, at: Vec3, radius: f32, color: Color, poses: &Poses, context: &Context) {
        let is_near = |figure: &&PosedFigure| {
            !figure.model.by_depth && figure.centre().distance(at) < figure.model.height() * figure.size * 0.75
        };
        for figure in poses.iter().filter(is_near) {
            let touched =
                figure.figure().capsules().find(|(.., capsule)| capsule.distance(at.into()) < radius + BRUSHING);
            let Some((_, part, capsule)) = touched else { continue };
            let rest = affine(&figure.bones[part.bone]).inverse().transform_point3(at);
            let reach = (radius * 1.5).clamp(SMUDGE_RADIUS[0], SMUDGE_RADIUS[1]) / figure.size;
            let Some(marks) = self.marks_with_room(figure, context) else { continue };
            if marks.smirches.iter().any(|old| !old.is_trickle() && old.gap(rest) < old.radius + radius + BRUSHING) {
                continue;
            }
            let Some(point) = figure.figure().skin_under(part.id, at, -capsule.offset(at)) else { continue };
            let down = super::trickle::down_at(point, figure);
            let kind = SmirchKind::Touch { down, tide: reach };
            marks.smirch(touch(kind, point, [point.rest, point.rest + down * reach], reach, color, context));
            marks.bleed(SMUDGE_LITRES);
        }
    }

    /// A figure's marks, unless it has none and there is no room for more bodies. A touch pushes no wound out.
    fn marks_with_room(&mut self, figure: &PosedFigure, context: &Context) -> Option<&mut Marks> {
        let has_room = self.get(figure.body).is_some_and(super::Victim::is_marked)
            || self.marked_count() < context.settings.max_marked_bodies;
        has_room.then(|| &mut self.entry(figure.body, context).marks)
    }
}

fn touch(kind: SmirchKind, point: SkinPoint, line: [Vec3; 2], radius: f32, color: Color, context: &Context) -> Smirch {
    let seed = Key(context.now).with(point.rest.element_sum().to_bits()).rolls().unit();
    Smirch { kind, point, line, radius, color, seed, born: context.now, wetted: context.now, printed: None }
}

impl Marks {
    /// Lets some of a stump's spurt fall back on what is under it.
    pub(super) fn rain_from(&mut self, figure: &PosedFigure, stump: SkinPoint, key: Key, context: &Context) {
        let top = stump.posed(&figure.bones).0;
        let posed = figure.figure();
        let color = context.color_of(&figure.profile);
        for (_, part, capsule) in posed.capsules().filter(|(_, part, _)| part.id.piece() == Some(PieceKind::Hand)) {
            let holds = capsule.distance(top.into()) < HOLDING * figure.scale();
            if let Some(point) =
                holds.then(|| posed.skin_under(part.id, capsule.centre().into(), Vec3::NEG_Y)).flatten()
            {
                self.drench(figure, point, RAIN_RADIUS, color, key, context.now);
            }
        }
        let is_down = figure.state != BodyState::Standing;
        let rise = SPURT_HEIGHT * figure.scale() * if is_down { 1.0 } else { -0.1 };
        let below = || posed.capsules().filter(|(.., capsule)| capsule.centre()[1] < top.y + rise);
        for key in (0..RAIN_PLACES).map(|place| key.with(place)) {
            let mut rolls = key.rolls();
            let Some((_, part, capsule)) = below().nth((rolls.unit() * below().count() as f32) as usize) else {
                return;
            };
            let middle = Vec3::from(capsule.a).lerp(capsule.b.into(), rolls.unit());
            let outward = ((top - middle).with_y(0.0).normalize_or_zero() * 0.6
                + Vec3::Y * f32::from(is_down)
                + rolls.direction())
            .normalize_or(Vec3::Y);
            let Some(point) = posed.skin_under(part.id, middle + outward * capsule.radius, -outward) else { continue };
            if rolls.unit() < SOAKING_CHANCE {
                self.splash(figure, point, color, MOST_SPLASHES[0], key, context);
            }
            if self.has_room_for_patch() {
                self.spatter(figure, point, RAIN_DENSITY, None, key, context.now);
            }
        }
    }

    /// Lets a gush of blood from a point of the world run down each limb that is under it.
    pub(super) fn shower(&mut self, figure: &PosedFigure, from: Vec3, key: Key, context: &Context) {
        let posed = figure.figure();
        let color = context.color_of(&figure.profile);
        for (_, part, capsule) in posed.capsules().filter(|_| context.settings.smirches()) {
            let offset = from - Vec3::from(capsule.centre());
            let is_long = part.id == SegmentId::TORSO || capsule.half_length() > SHOWERED_LENGTH * figure.scale();
            if !is_long
                || !(0.0..SHOWER_DROP * figure.scale()).contains(&offset.y)
                || offset.with_y(0.0).length() > SHOWER_REACH * figure.scale()
            {
                continue;
            }
            for key in (0..SHOWER_STREAKS).map(|streak| key.named("shower").with(part.bone as u64).with(streak)) {
                let mut rolls = key.rolls();
                let middle = Vec3::from(capsule.a).lerp(capsule.b.into(), rolls.unit() * 0.7);
                let outward = (offset.with_y(0.0).normalize_or_zero() * 0.7 + rolls.direction().with_y(0.0))
                    .normalize_or(Vec3::Z);
                if let Some(point) = posed.skin_under(part.id, middle + outward * capsule.radius, -outward) {
                    self.splash(figure, point, color, MOST_SPLASHES[0], key, context);
                }
            }
        }
    }

    /// Lets the blood of a cut of some `radius` spill over the end of the `segment` that it took off, which lies `along` from `at`.
    pub(super) fn spill(
        &mut self,
        (piece, segment): (&PosedFigure, SegmentId),
        [at, along]: [Vec3; 2],
        radius: f32,
        key: Key,
        context: &Context,
    ) {
        let color = context.color_of(&piece.profile);
        let side = crate::math::tangent(along, key.named("spill").rolls().direction());
        for streak in (0..SPILL_STREAKS).filter(|_| context.settings.smirches()) {
            let outward = Quat::from_axis_angle(along, SPILL_TURN * f32::from(streak)) * side;
            let middle = at + along * radius * (1.0 + SPILL_RADII * f32::from(streak));
            if let Some(point) = piece.figure().skin_under(segment, middle + outward * radius, -outward) {
                self.splash(piece, point, color, MOST_SPLASHES[1], key.named("spill").with(streak), context);
            }
        }
    }

    /// A body that is down and moving smears its own blood over itself, on the side that is uppermost too.
    fn wallow(&mut self, figure: &PosedFigure, context: &Context) {
        let key = context.seed.named("wallow").with(figure.body.0).with(context.now);
        let mut rolls = key.rolls();
        let is_down = matches!(figure.state, BodyState::Fallen | BodyState::Dead) && !figure.is_piece();
        if !is_down || figure.still || self.litres <= 0.0 || rolls.unit() > WALLOWING_CHANCE {
            return;
        }
        let posed = figure.figure();
        let Some((_, part, capsule)) = posed.capsules().nth((rolls.unit() * posed.capsules().count() as f32) as usize)
        else {
            return;
        };
        let middle = Vec3::from(capsule.a).lerp(capsule.b.into(), rolls.unit());
        let outward = (Vec3::Y + rolls.direction()).normalize_or(Vec3::Y);
        if let Some(point) = posed.skin_under(part.id, middle + outward * capsule.radius, -outward) {
            self.splash(figure, point, context.color_of(&figure.profile), MOST_SPLASHES[1], key, context);
        }
    }

    /// Lays a ragged streak down the skin from a point, unless it is wet there already, or the figure has `most` touches.
    fn splash(
        &mut self,
        figure: &PosedFigure,
        point: SkinPoint,
        color: Color,
        most: usize,
        key: Key,
        context: &Context,
    ) {
        let touches = || self.smirches.iter().filter(|old| !old.is_trickle() && figure.has(&old.point));
        if touches().count() >= most || touches().any(|old| old.gap(point.rest) < old.radius) {
            return;
        }
        let mut rolls = key.named("splash").rolls();
        let [radius, length] = [SPLASH_RADIUS, SPLASH_LENGTH].map(|range| rolls.between(range) * figure.model.scale());
        let down = super::trickle::down_at(point, figure);
        let along = crate::math::tangent(point.normal, down + rolls.direction() * SPLASH_SLANT);
        let kind = SmirchKind::Touch { down, tide: radius + length };
        self.smirch(touch(kind, point, [point.rest, point.rest + along * length], radius, color, context));
        self.bleed(SMUDGE_LITRES);
    }

    /// Wets a limb whose underside is at `low`, up to a height of the world. Returns whether that side was clean.
    fn dip(
        &mut self,
        figure: &PosedFigure,
        (part, capsule): (&Part, Capsule),
        low: Vec3,
        level: f32,
        color: Color,
        context: &Context,
    ) -> bool {
        let rest_from_world = affine(&figure.bones[part.bone]).inverse();
        let line = [capsule.a, capsule.b].map(|end| rest_from_world.transform_point3(end.into()));
        let down = rest_from_world.transform_vector3(Vec3::NEG_Y).normalize_or(Vec3::NEG_Y);
        let radius = capsule.radius / figure.size * LIMB_RADII + LIMB_MARGIN * figure.model.scale();
        let is_same = |old: &&mut Smirch| {
            matches!(old.kind, SmirchKind::Touch { down: was, .. } if was.dot(down) > SAME_SIDE)
                && old.line[0].distance(line[0]) + old.line[1].distance(line[1]) < radius / 4.0
        };
        if let Some(old) = self.smirches.iter_mut().find(is_same) {
            old.wetted = context.now;
            old.color = old.color.mixed(color, 0.1);
            old.printed = Some(low);
            return false;
        }
        let Some(point) = figure.figure().skin_under(part.id, low, Vec3::Y) else { return false };
        let kind = SmirchKind::Touch { down, tide: (level - capsule.a[1]) / figure.size };
        self.smirch(Smirch { printed: Some(low), ..touch(kind, point, line, radius, color, context) });
        true
    }

    /// Leaves prints where the limbs that have been in a pool now touch dry ground. A walker's feet have their own.
    fn print(&mut self, figure: &PosedFigure, writer: &mut StainWriter) {
        let context = writer.context;
        let has_feet = figure.model.parts().iter().any(|part| part.id.piece() == Some(PieceKind::Foot));
        let is_upright = figure.state == BodyState::Standing && !figure.is_piece() && has_feet;
        for smirch in self.smirches.iter_mut().filter(|smirch| !is_upright && figure.has(&smirch.point)) {
            let wet_seconds = WET_SHARE * context.dry_time(smirch.color);
            let Some(last) = smirch.printed.filter(|_| context.since(smirch.wetted) < wet_seconds) else { continue };
            let (at, outward) = smirch.point.posed(&figure.bones);
            let radius = (smirch.radius - LIMB_MARGIN * figure.model.scale()).max(0.0) / LIMB_RADII * figure.size;
            if outward.y > -0.3 || at.distance(last) < PRINT_SPACING * radius || self.litres <= 0.0 {
                continue;
            }
            let down = Cast::ray(at + Vec3::Y * radius, at - Vec3::Y * PRINTING_REACH * figure.scale());
            let Some(hit) = writer.probe.one(down).flatten() else { continue };
            let world_from_rest = smirch.point.world_from_rest(&figure.bones);
            let along = world_from_rest.transform_vector3(smirch.line[1] - smirch.line[0]).with_y(0.0);
            let along = along.normalize_or(Vec3::X) * (along.length() + 2.0 * radius);
            let start = Vec3::from(down.point(hit.share)) - along / 2.0;
            let desc = StainDesc {
                length: along.length(),
                direction: Some(along.into()),
                color: Some(smirch.color),
                surface: Some(hit.surface),
                ..StainDesc::new(StainKind::Smear, start, hit.normal, radius * PRINT_WIDTH)
            };
            let litres = self.litres.min(PRINT_LITRES);
            self.litres -= litres;
            smirch.printed = Some(at);
            let id = writer.lay_carried(&desc, litres, Key(smirch.seed.to_bits().into()).with(context.now));
            let load = PRINT_LOAD * (1.0 - context.since(smirch.wetted) / wet_seconds);
            id.and_then(|id| writer.stains.get_mut(id)).into_iter().for_each(|print| print.depth = load);
        }
    }
}
