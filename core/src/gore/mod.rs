//! The cosmetic side: it reads gameplay, and never writes it.
//!
//! [`Gore`] holds the state of each subject, and is the only thing that sees them all. This file has that state and the
//! order of a step, `host` what a host may ask of it between steps, and `events` what each event sets off. A subject is
//! handed the `Context` and whichever other stores it reads or writes.

mod body;
mod context;
mod cues;
mod events;
mod flesh;
mod fluids;
mod gib_kind;
mod host;
mod lens;
mod liquid;
mod litres;
mod poses;
mod preview;
mod spray;
mod stains;
mod storage;
mod veil;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use body::{
    Ball, Burn, Burns, Cause, Edge, Lodged, Mark, Marks, Smirch, SmirchKind, SpareMarks, Victim, Victims, Wound,
};
pub(crate) use context::{Context, FADE_SECONDS};
pub use cues::{Cue, CueKind};
pub(crate) use flesh::{GUT_POINTS, GibRecord, Gut};
pub use flesh::{GibDesc, GibId, GibMotion, GibState};
pub(crate) use fluids::Fluids;
pub use gib_kind::GibKind;
pub use lens::Lens;
pub(crate) use liquid::{MovingSurface, NODES, Picture, Ripple, Sheet, Site, Spaces, TILE, Tiling};
pub use litres::Litres;
pub(crate) use poses::{PoseBuffers, PosedFigure, Poses};
pub(crate) use stains::{BLOCK, BakedTile, COARSEST, FINEST, Slots, Stain};
pub use stains::{BloodSample, Pour, StainDesc, StainKind};
pub use storage::GoreSave;

use crate::event::Seen;
use crate::ignored::require;
use crate::scenery::{FlatGround, Probe};
use crate::{
    BodyId, Event, Figure, IgnoreReason, Ignored, Ledger, Placement, Rules, Scenery, Segment, Settings, StepRate,
};
use body::{Footprints, LodgedThings};
use cues::Cues;
use flesh::{Gibs, Guts};
use litres::Tap;
use preview::Previews;
use spray::Sprays;
use stains::{Falls, PendingStains, StainWriter, Stains};
use veil::Veil;

/// All the blood: particles, stains, marks on skin, guts and gibs.
pub struct Gore {
    rules: Arc<Rules>,
    pub(crate) state: State,
}

/// All that a checkpoint holds.
#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    /// As the host gave them.
    #[serde(with = "crate::rules::stored_settings")]
    settings: Settings,
    pub context: Context,
    pub poses: Poses,
    veil: Veil,
    pub victims: Victims,
    pub lodged: LodgedThings,
    footprints: Footprints,
    pub sprays: Sprays,
    pub stains: Stains,
    pending_stains: PendingStains,
    falls: Falls,
    pub gibs: Gibs,
    pub guts: Guts,
    cues: Cues,
    seen: Seen,
    previews: Previews,
    /// Stains that the host has laid since the last step.
    laid: Vec<StainDesc>,
    /// The bodies whose bellies it has asked to tear since the last step.
    torn: Vec<BodyId>,
    /// The number of things that the host has placed by hand, which keys their rolls.
    placed: u64,
    flat_ground: FlatGround,
    ignored: Ignored,
}

/// What a host lends to one step. Each part is optional.
#[derive(Default)]
#[non_exhaustive]
pub struct Surroundings<'a> {
    /// The level. Without it, the ground is flat at each body's feet.
    pub scenery: Option<&'a dyn Scenery>,
    /// What moves the gibs: the same one in every step. Without it, each is a sphere against the scenery.
    pub gib_motion: Option<&'a mut dyn GibMotion>,
    /// The ledger that the effects from [`Gore::set_effects`] follow.
    pub ledger: Option<&'a Ledger>,
}

impl Gore {
    /// No blood yet, with the default settings. `seed` decides every roll.
    pub fn new(rules: &Arc<Rules>, rate: StepRate, seed: u64) -> Self {
        let context = Context::new(rate, seed);
        let state = State {
            settings: Settings::default(),
            sprays: Sprays::new(&context),
            context,
            poses: Poses::default(),
            veil: Veil::default(),
            victims: Victims::default(),
            lodged: LodgedThings::default(),
            footprints: Footprints::default(),
            stains: Stains::default(),
            pending_stains: PendingStains::default(),
            falls: Falls::default(),
            gibs: Gibs::default(),
            guts: Guts::default(),
            cues: Cues::default(),
            seen: Seen::default(),
            previews: Previews::default(),
            laid: Vec::new(),
            torn: Vec::new(),
            placed: 0,
            flat_ground: FlatGround::default(),
            ignored: Ignored::default(),
        };
        Self { rules: rules.clone(), state }
    }

    /// Moves on by one step, given what happened in it and how every body and piece stands at its end.
    /// An event that has been seen before is ignored, and a body that is left out has been cleared away.
    /// Whatever it passes over is counted in [`Self::ignored`].
    pub fn step<'a>(&mut self, events: &[Event], figures: impl IntoIterator<Item = Figure<'a>>, around: Surroundings) {
        let state = &mut self.state;
        state.context.now += 1;
        state.cues.clear();
        state.sprays.refill_stream_room(&state.context);
        let shown = figures.into_iter().filter_map(|figure| state.veil.shown(figure, &state.context));
        state.poses.update(shown, &mut state.ignored);
        state.veil.forget_unseen(state.context.now);
        state.poses.iter().for_each(|posed| state.context.fluids.learn(&posed.profile));
        let mut flat_ground = std::mem::take(&mut state.flat_ground);
        if around.scenery.is_none() {
            flat_ground.follow(state.poses.iter().filter(|posed| !posed.is_piece()).map(PosedFigure::feet));
        }
        let probe = &mut Probe::new(around.scenery.unwrap_or(&flat_ground));
        state.follow_scenery(probe);
        for event in events {
            let outcome = state.react(event, &self.rules, probe);
            state.ignored.unless(outcome);
        }
        state.show_previews();
        state.count_vain_tears();
        state.sprays.release(&state.context);
        // A body that has just burst is needed until its event is done.
        state.poses.drop_absent(state.context.dt() / FADE_SECONDS);
        state.lodged.match_poses(&state.poses);
        state.step_subjects(around.gib_motion, around.ledger, probe);
        state.cues.sounds.iter_mut().for_each(|cue| cue.color = state.context.shown(cue.color));
        state.ignored.note_many(IgnoreReason::BadAnswer, probe.bad_answers);
        state.flat_ground = flat_ground;
    }
}

impl State {
    /// Keeps stains on surfaces that move or go, and lays those that the host has asked for.
    fn follow_scenery(&mut self, probe: &mut Probe) {
        probe.scenery.changes().iter().for_each(|&region| self.dig(region));
        self.follow_removals(probe.scenery);
        let Self { context, stains, sprays, laid, placed, ignored, .. } = self;
        stains.step(probe.scenery, context);
        let writer = &mut StainWriter { context, stains, sprays, probe };
        for desc in laid.drain(..) {
            if !context.settings.shows_stains() {
                ignored.note(IgnoreReason::SwitchedOff);
            } else if desc.surface.is_some_and(|surface| writer.probe.scenery.placement(surface) == Placement::Gone) {
                ignored.note(IgnoreReason::NoSurface);
            }
            *placed += 1;
            writer.place(&desc, context.seed.named("placed").with(*placed));
        }
    }

    fn follow_removals(&mut self, scenery: &dyn Scenery) {
        for &region in scenery.removals() {
            if self.ignored.unless(require(region.is_sane(), IgnoreReason::BadValue)).is_some() {
                self.gibs.wake(region);
                self.guts.wake(region);
            }
        }
        if !scenery.removals().is_empty() {
            self.stains.drop_unsupported(scenery, &self.context);
        }
    }

    /// Counts the bellies that the host has asked to tear, and that will not.
    fn count_vain_tears(&mut self) {
        for body in self.torn.drain(..) {
            let is_on = require(self.context.settings.shows_guts(), IgnoreReason::SwitchedOff);
            self.ignored.unless(is_on.and(self.poses.require(body, Segment::Torso)));
        }
    }

    /// The order matters where the scenery's casts run out: gibs and guts must not miss theirs, and droplets can wait.
    fn step_subjects(&mut self, gib_motion: Option<&mut dyn GibMotion>, ledger: Option<&Ledger>, probe: &mut Probe) {
        let Self {
            context, poses, victims, footprints, sprays, stains, pending_stains, falls, gibs, guts, cues, ..
        } = self;
        let writer = &mut StainWriter { context, stains, sprays, probe };

        gibs.step(gib_motion, poses, writer, pending_stains, cues);

        victims.match_poses(poses, context);
        for victim in victims.in_turn(context.now) {
            if !context.bleeds() {
                victim.follow_sprays(poses, context, writer.sprays);
                continue;
            }
            let tap = Tap::open(victim.body, victim.drained, poses, writer.sprays, pending_stains);
            victim.bleed(poses, context, writer.sprays, pending_stains, cues);
            tap.close(Some(victim), writer.sprays, pending_stains, context);
            if let Some((face, key)) = victim.match_facets(poses.of(victim.body), context)
                && let Some(half) = poses.holder_of(victim.body, &face)
            {
                guts.list.push(Gut::new(half, face, key, context.color_of(&half.profile), context.now));
            }
            let Some(body) = poses.of(victim.body).first().filter(|body| !body.is_piece()) else { continue };
            victim.leave_trail(body, writer);
            if let Some((belly, key)) = victim.tear_if_due(body, context) {
                guts.list.push(Gut::new(body, belly, key, context.color_of(&body.profile), context.now));
            }
        }
        victims.evict(context);
        victims.touch_ground(poses, writer);
        footprints.step(poses, victims, writer);

        guts.step(poses, |body| victims.get(body).is_some_and(|victim| victim.marks.has_open_belly()), writer);

        for (at, radius, color) in flesh::touching(gibs, guts, context) {
            victims.smudge(at, radius, color, poses, context);
        }

        pending_stains.lay_due(writer);
        falls.wet_what_is_under(writer, |top, bottom, color| victims.drench(top, bottom, color, poses, context));
        falls.step(writer);
        writer.flow();
        writer.sprays.step(ledger, context, writer.probe);
        writer.splat_landings(cues);
        writer.stains.finish_baking(context);
    }
}
