//! Cuts along any plane, and the ragdolls that they leave.

use glam::Vec3;
use gristle_core::{BodyId, Error, Outcome, PieceId, Slice, Sliced};

use crate::body::Fate;
use crate::damage::Holder;
use crate::piece::Piece;
use crate::puppet::Puppet;
use crate::{World, ragdoll};

impl World {
    /// Cuts whatever of a body and its pieces a slice crosses, as they are posed now. The body goes on as the side with the
    /// most of its chest, and lives, crawls or dies by the limb rules for what it has lost. Returns the new pieces. A plane
    /// that misses does nothing.
    pub fn slice(&mut self, body: BodyId, slice: &Slice) -> Result<Vec<PieceId>, Error> {
        slice.validate()?;
        self.index_of(body)?;
        let known = self.pieces.len();
        for holder in self.flesh_of(body).collect::<Vec<_>>() {
            self.slice_one(holder, slice);
        }
        Ok(self.pieces[known..].iter().map(|piece| piece.id).collect())
    }

    /// Gives `None` if it misses.
    pub(crate) fn slice_one(&mut self, holder: Holder, slice: &Slice) -> Option<()> {
        let mut limbs = self.limbs(holder).clone();
        let velocity_of = |puppet: &Puppet| puppet.root(&self.physics).map_or(Vec3::ZERO, |root| root.linvel());
        let (figure, past, velocity, anchor) = match holder {
            Holder::Body(index) => {
                let whole = &self.bodies[index];
                (
                    whole.figure()?,
                    &whole.past,
                    whole.puppet().map_or(whole.walker.velocity, velocity_of),
                    whole.anchor(&self.terrain),
                )
            }
            Holder::Piece(index) => {
                let whole = &self.pieces[index];
                (whole.figure(), &whole.past, velocity_of(&whole.puppet), whole.puppet.anchor())
            }
        };
        let Sliced { pieces, outcome, event, .. } = limbs.slice(&figure, slice).ok()??;
        let body = figure.body;
        let level = &self.terrain.surfaces;
        let pieces = (0..).zip(pieces).map(|(number, cut)| {
            let id = PieceId(self.next_piece.wrapping_add(number));
            let mut piece = Piece::new(id, (&figure, past), cut, velocity, &mut self.hulls, &mut self.physics);
            piece.puppet.extricate(anchor, level, &mut self.physics);
            piece
        });
        let pieces: Vec<Piece> = pieces.collect();
        let mut kept = figure;
        kept.segments = limbs.present();
        kept.portion = limbs.portion();
        let has_pelvis = kept.rest_capsules().next().is_some_and(|(index, ..)| index == 0);
        let is_loose = !matches!(holder, Holder::Body(index) if self.bodies[index].puppet().is_none());
        let puppet = is_loose.then(|| {
            let has_reflexes = matches!(holder, Holder::Body(index) if self.bodies[index].reacting.is_some());
            let mut puppet = ragdoll::build_with(&kept, kept.bones, velocity, has_reflexes, &mut self.physics);
            puppet.extricate(anchor, level, &mut self.physics);
            puppet
        });
        *self.limbs(holder) = limbs;
        self.next_piece = self.next_piece.wrapping_add(pieces.len() as u32);
        self.pieces.extend(pieces);
        if let Holder::Body(index) = holder {
            self.bodies[index].with_reflexes(|reflexes, figure| reflexes.tell(figure, &event));
        }
        self.tell(body, event);
        match (holder, puppet) {
            (Holder::Piece(index), Some(puppet)) => self.pieces[index].replace_puppet(puppet, &mut self.physics),
            (Holder::Body(index), Some(puppet)) if !matches!(self.bodies[index].fate, Fate::Fallen(_)) => {
                let whole = &mut self.bodies[index];
                let died = if let Fate::Dead(_, step) = whole.fate { step } else { self.steps };
                whole.set_fate(Fate::Dead(puppet, died), &mut self.physics);
            }
            (Holder::Body(index), puppet) => {
                let whole = &mut self.bodies[index];
                puppet.into_iter().for_each(|puppet| whole.set_fate(Fate::Fallen(puppet), &mut self.physics));
                whole.walker.crawls |= outcome == Outcome::Crawls;
                // With no clip to crawl by, half a body would hang in the air.
                let is_stranded =
                    !has_pelvis && !(whole.walker.crawls && (whole.driven.is_some() || whole.walker.can_crawl()));
                if outcome == Outcome::Dies || is_stranded {
                    self.die(index);
                }
                if !has_pelvis && matches!(self.bodies[index].fate, Fate::Dying(_)) {
                    self.end(index);
                }
                self.knock_down(index, outcome == Outcome::Crawls);
            }
            (Holder::Piece(_), None) => {}
        }
        Some(())
    }
}
