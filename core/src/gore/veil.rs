//! What the settings hide of the figures that gameplay has: cuts, pieces, and corpses that have lain long enough.

use serde::{Deserialize, Serialize};

use super::context::Context;
use crate::math::ramp;
use crate::{BodyId, BodyState, Figure, PieceId, Portion};

/// Seconds over which a corpse fades.
const FADE_SECONDS: f32 = 1.0;

/// A corpse or a piece.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Remains {
    pub body: BodyId,
    pub piece: Option<PieceId>,
    /// The steps in which it was first seen, and last.
    pub since: u64,
    pub seen: u64,
}

/// In order of body and then of piece. It is empty unless corpses fade.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Veil(pub Vec<Remains>);

impl Veil {
    /// A figure as it is to be shown, unless it is not.
    pub fn shown<'a>(&mut self, mut figure: Figure<'a>, context: &Context) -> Option<Figure<'a>> {
        let settings = &context.settings;
        if !settings.dismemberment {
            figure.piece.is_none().then_some(())?;
            figure.segments = figure.model.segments();
            figure.portion = Portion::whole();
        }
        if settings.corpse_time > 0.0 && (figure.piece.is_some() || figure.state == BodyState::Dead) {
            let age = context.since(self.note(&figure, context.now));
            let presence = ramp(settings.corpse_time + FADE_SECONDS, settings.corpse_time, age);
            (presence > 0.0).then_some(())?;
            figure.presence = figure.presence.min(presence);
        }
        Some(figure)
    }

    /// Returns the step in which it was first seen.
    fn note(&mut self, figure: &Figure, now: u64) -> u64 {
        let Figure { body, piece, .. } = *figure;
        let remains = match self.0.binary_search_by_key(&(body, piece), |known| (known.body, known.piece)) {
            Ok(index) => &mut self.0[index],
            Err(index) => self.0.insert_mut(index, Remains { body, piece, since: now, seen: now }),
        };
        remains.seen = now;
        remains.since
    }

    /// Forgets what has been cleared away, or has been rolled back to life.
    pub fn forget_unseen(&mut self, now: u64) {
        self.0.retain(|remains| remains.seen == now);
    }
}
