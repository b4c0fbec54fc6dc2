//! Guts and gibs: what is ray-marched, and the shadows that ground it.

use glam::{Mat3, Quat, Vec3};

use super::layout::{CapsuleInstance, GibInstance, GutInstance};
use super::quad::{CrossSection, Quad};
use super::{Arena, Camera, Fidelity, Span};
use crate::gore::{GUT_POINTS, GibRecord, Gut};
use crate::math::{ramp, tangent};
use crate::{Frame, Gib, GibKind, GutShape, View};

/// What the guts pass or the gibs pass draws.
#[derive(Clone, Copy, Default)]
pub struct FleshPlan {
    pub shadows: Span,
    /// Gibs by kind. Guts are in the first, or the second if they are small on the screen, and cables in the third.
    pub solids: [Span; GibKind::MARCHED.len()],
    /// The number of guts or gibs in view.
    pub items: u32,
}

/// How far a contact shadow reaches, in radii of what casts it. `flesh/contact.frag` is too faint to see by there.
const SHADOW_REACH: f32 = 1.9;
/// Radii by which a contact shadow leans away from the sun, which seats its caster better than a ring would.
const SHADOW_LEAN: f32 = 0.5;
/// Metres of radius below which a gib or a gut has shrunk away.
const MIN_RADIUS: f32 = 1e-4;

/// Times a view's `aim_clearance` from which a gib is whole.
const CLEARANCE_FADE: f32 = 1.2;
/// Times its box that the lumps of `gibs/march.glsl` stay within.
const GIB_BOUND: f32 = 1.15;
/// The capsule that casts a gib's shadow, as a share of the gib's size.
const GIB_SHADOW_SIZE: f32 = 0.9;
/// How dark a gib's shadow is, from 0 to 1. Light gets through a rib's arch and an intestine's loop.
const GIB_SHADOW: f32 = 0.8;
const HOLLOW_GIB_SHADOW: f32 = 0.45;

/// Times its radius that the bulges of `guts/march.frag` stay within.
const GUT_BOUND: f32 = 1.26;
/// Radii across a pixel by which that shader has faded a gut's fine detail out.
const GUT_DETAIL: f32 = 0.12;
/// Seen from further off, one shadow serves several links: this many for each radius across a pixel, up to a limit.
const LINKS_PER_FOOTPRINT: f32 = 12.0;
const MAX_SHADOW_LINKS: f32 = 4.0;
/// How dark a link's shadow is, from 0 to 1. Shared shadows overlap less, so each is darker.
const LINK_SHADOW: f32 = 0.5;
const SHARED_LINK_SHADOW: f32 = 0.62;
/// How fast a gut dries, as a share of the rate of a stain.
const GUT_DRYING: f32 = 0.5;
/// A unit vector that a gut's pattern starts from. Any that a hanging gut does not lie along would do.
const FIRST_SIDE: Vec3 = Vec3::new(0.8, 0.0, 0.6);
/// Shares of the way along a bend at which it is measured for its quad.
const BEND_SAMPLES: [f32; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

fn contact_shadow(camera: &Camera, ends: [Vec3; 2], radius: f32, strength: f32) -> Option<CapsuleInstance> {
    let ends = ends.map(|end| end - camera.to_sun * radius * SHADOW_LEAN);
    CapsuleInstance::seen(ends, radius, SHADOW_REACH, strength, camera)
}

/// The gibs that a view shows, each with its centre in eye space. Those that are too near shrink away.
pub(super) fn shown_gibs<'a>(
    frame: &Frame<'a>,
    view: &View,
    camera: &'a Camera,
    only: Option<GibKind>,
) -> impl Iterator<Item = (Gib, &'a GibRecord, Vec3)> + use<'a> {
    let [gone, whole] = super::uniforms::near_fade(view);
    let clearance = view.aim_clearance;
    frame.gibs_with_records(only).filter_map(move |(mut gib, record)| {
        let centre = Vec3::from(gib.transform.position) - camera.eye;
        camera.sees(centre, gib.half_size[0] * (SHADOW_REACH + SHADOW_LEAN)).then_some(())?;
        let distance = centre.length();
        let aimed = if clearance > 0.0 { ramp(clearance, clearance * CLEARANCE_FADE, distance) } else { 1.0 };
        let presence = ramp(gone, whole, distance) * aimed;
        gib.half_size = gib.half_size.map(|half| half * presence);
        (gib.half_size[1] > MIN_RADIUS).then_some((gib, record, centre))
    })
}

impl FleshPlan {
    pub fn gibs(frame: &Frame, view: &View, camera: &Camera, arena: &mut Arena) -> Self {
        let axes = |gib: &Gib| {
            let turn = Mat3::from_quat(gib.transform.quat());
            [0, 1, 2].map(|axis| turn.col(axis) * gib.half_size[axis])
        };
        let casters = Fidelity::of(frame).has_extras.then(|| shown_gibs(frame, view, camera, None));
        let shadows = arena.write(casters.into_iter().flatten().filter_map(|(gib, _, centre)| {
            let radius = (gib.half_size[1] + gib.half_size[2]) * (GIB_SHADOW_SIZE / 2.0);
            let is_hollow = matches!(gib.kind, GibKind::Rib | GibKind::Intestine);
            let long = axes(&gib)[0] * (GIB_SHADOW_SIZE - radius / gib.half_size[0]);
            contact_shadow(
                camera,
                [centre - long, centre + long],
                radius,
                if is_hollow { HOLLOW_GIB_SHADOW } else { GIB_SHADOW },
            )
        }));
        let solids = GibKind::MARCHED.map(|kind| {
            arena.write(shown_gibs(frame, view, camera, Some(kind)).filter_map(|(gib, record, centre)| {
                let (color, palette) = frame.shown_flesh(record.look.color, record.look.palette);
                let before = record.previous;
                let now = record.state.transform;
                let steps = camera.steps_since(frame);
                let [x, y, z] = axes(&gib).map(|axis| axis * GIB_BOUND);
                let corners =
                    [-x + y + z, x - y - z, -x + y - z, x - y + z, -x - y + z, x + y - z, -x - y - z, x + y + z];
                let Quad { middle, sides } =
                    Quad::around(corners.map(|corner| CrossSection::ball(centre + corner)), 0.0, camera)?;
                Some(GibInstance {
                    moved: ((Vec3::from(now.position) - Vec3::from(before.position)) * steps).into(),
                    turn_back: Quat::IDENTITY.lerp(before.quat() * now.quat().inverse(), steps).into(),
                    middle,
                    sides,
                    centre_seed: centre.extend(record.look.key.named("look").rolls().unit()).into(),
                    rotation: gib.transform.rotation,
                    half_size: gib.half_size,
                    absorption_dryness: color
                        .absorption()
                        .extend(frame.dryness_of(record.look.color, record.look.born))
                        .into(),
                    palette,
                })
            }))
        });
        Self { shadows, solids, items: solids.iter().map(|span| span.count).sum() }
    }

    pub fn guts(frame: &Frame, camera: &Camera, arena: &mut Arena) -> Self {
        let in_view = || {
            let guts = frame.guts().map(|shape| Curve::new(shape, camera));
            guts.filter(|curve| {
                curve.radius > MIN_RADIUS && camera.sees(curve.points[0], curve.gut.spacing() * GUT_POINTS as f32)
            })
        };
        let casters = Fidelity::of(frame).has_extras.then(in_view);
        let shadows = arena.write(casters.into_iter().flatten().flat_map(|curve| {
            let links = (camera.footprint(curve.points[0]) / curve.radius * LINKS_PER_FOOTPRINT)
                .clamp(1.0, MAX_SHADOW_LINKS) as usize;
            let ends = move |index: usize| [curve.points[index], curve.points[(index + links).min(GUT_POINTS - 1)]];
            let strength = if links > 1 { SHARED_LINK_SHADOW } else { LINK_SHADOW };
            (curve.gut.root()..GUT_POINTS - 1)
                .step_by(links)
                .filter_map(move |index| contact_shadow(camera, ends(index), curve.radius, strength))
        }));
        let mut solids = [Span::default(); _];
        let is_small = |curve: &Curve| curve.radius * GUT_DETAIL < camera.footprint(curve.points[GUT_POINTS / 2]);
        let list_of = |curve: &Curve| if curve.gut.is_cables { 2 } else { usize::from(is_small(curve)) };
        for (list, span) in solids.iter_mut().enumerate().take(3) {
            let own = in_view().filter(|curve| list_of(curve) == list);
            *span = arena.write(own.flat_map(|curve| curve.bends(frame, camera)));
        }
        Self { shadows, solids, items: in_view().count() as u32 }
    }
}

/// A gut in eye space, at the moment that is drawn.
#[derive(Clone, Copy)]
struct Curve<'a> {
    gut: &'a Gut,
    points: [Vec3; GUT_POINTS],
    radius: f32,
}

impl<'a> Curve<'a> {
    fn new(shape: GutShape<'a>, camera: &Camera) -> Self {
        Self { gut: shape.gut, points: shape.all_points(camera.eye), radius: shape.radius() }
    }

    /// The quadratic B-spline through the chain: a bend for each point, from the middle of one link to the next's.
    fn bends(self, frame: &Frame, camera: &'a Camera) -> impl Iterator<Item = GutInstance> + use<'a> {
        let Self { gut, points, radius } = self;
        let seed = gut.key.named("look").rolls().unit();
        let (color, palette) = frame.shown_flesh(gut.color, gut.palette);
        let blood = color.absorption().extend(frame.dryness_of(gut.color, gut.born) * GUT_DRYING);
        let steps = camera.steps_since(frame);
        let moved = move |link: [usize; 2]| {
            link.map(|index| gut.points[index] - gut.previous[index]).into_iter().sum::<Vec3>() * (steps / 2.0)
        };
        let mut side = FIRST_SIDE;
        (gut.root()..GUT_POINTS).filter_map(move |index| {
            let control = points[index];
            let start = control.midpoint(points[index - 1]);
            let end = control.midpoint(points[(index + 1).min(GUT_POINTS - 1)]);
            // Parallel transport: carrying the side along from bend to bend keeps the pattern from twisting.
            let start_side = tangent((control - start).normalize_or(Vec3::Y), side);
            side = tangent((end - control).normalize_or((control - start).normalize_or(Vec3::Y)), start_side);
            let from = index as f32 * gut.spacing();
            // Its neighbours cover what lies beyond its ends, unless it is the first or the last.
            let sections = BEND_SAMPLES.map(|share| {
                let from = start.lerp(control, share);
                let to = control.lerp(end, share);
                let is_end = index == gut.root() || index + 2 >= GUT_POINTS;
                CrossSection {
                    centre: from.lerp(to, share),
                    axis: if is_end { Vec3::ZERO } else { (to - from).normalize_or_zero() },
                }
            });
            let Quad { middle, sides } = Quad::around(sections, radius * GUT_BOUND, camera)?;
            Some(GutInstance {
                middle,
                sides,
                start_from: start.extend(from).into(),
                control_radius: control.extend(radius).into(),
                end_to: end.extend(from + gut.spacing()).into(),
                start_side_seed: start_side.extend(seed).into(),
                end_side_root: side.extend((gut.root() as f32 + 0.5) * gut.spacing()).into(),
                absorption_dryness: blood.into(),
                palette,
                start_moved: moved([index - 1, index]).into(),
                end_moved: moved([index, (index + 1).min(GUT_POINTS - 1)]).into(),
            })
        })
    }
}
