//! The marks on skin, written for a host's own material. `host/marks.glsl` reads them, and `docs/own-characters.md`
//! has the layout.

use glam::{Vec3, Vec4};

use super::carving::{self, Cavity, Row, row};
use super::shown_marks::{Blemish, ShownMark, burn_rows, smirch_patch};
use crate::Frame;
use crate::frame::Shown;
use crate::gore::PosedFigure;
use crate::math::Bounds;

/// The rows of a draw's header, and of a mark.
const HEADER_ROWS: usize = 4;
const MARK_ROWS: usize = 5;

impl Frame<'_> {
    /// Writes the wound buffer: the blood and wounds of every [draw](Self::draws), which the shader includes read through
    /// `gristle_row`. It takes about 80 bytes for each draw and each mark, is never empty, and is the same for every view. Its layout
    /// holds within a release, so take the includes from the same one.
    pub fn write_wounds(&self, rows: &mut Vec<[u32; 4]>) {
        rows.clear();
        rows.resize((1 + self.figures().count()) * HEADER_ROWS, Row::default());
        for (index, (gore, posed)) in (1..).zip(self.figures()) {
            if let Some(header) = self.append_marks(gore, posed, rows) {
                rows[index * HEADER_ROWS..][..HEADER_ROWS].copy_from_slice(&header);
            }
            // The header's last number is the first row of its carving, which starts with the number of cavities.
            let first = rows.len();
            let cavities = Cavity::all(self, gore, posed, 0.0).filter(|_| gore.context.settings.holes);
            rows.extend(carving::rows(posed, cavities, 0));
            rows[first][0] = ((rows.len() - first - 1 - carving::FACET_ROWS * posed.portion.facets().len())
                / carving::CAVITY_ROWS) as u32;
            rows[(index + 1) * HEADER_ROWS - 1][3] = first as u32;
        }
    }

    /// Appends a figure's blemishes and burns, then its patches of blood, then its wounds, and returns its header.
    fn append_marks(&self, gore: Shown, posed: &PosedFigure, rows: &mut Vec<Row>) -> Option<[Row; HEADER_ROWS]> {
        let victim = gore.victim(posed.body)?;
        let marks = || victim.marks.list.iter().filter_map(|mark| ShownMark::on(posed, mark, self));
        let blemishes = Blemish::all(&victim.marks, posed, 0.0, self).map(|blemish| {
            let Blemish { is_burn, point, radius, strength, seed, .. } = blemish;
            let kind = f32::from(u8::from(is_burn));
            (
                blemish.bounds(),
                [point.rest.extend(radius), point.normal.extend(strength), Vec3::ZERO.extend(seed), Vec4::X * kind],
            )
        });
        let burns = victim.marks.burns.iter().map(|ball| {
            let [place, crust, state] = burn_rows(ball, self);
            let is_inert = f32::from(!posed.profile.tissue.has_muscle);
            (
                Bounds::around(ball.centre, Vec3::splat(ball.radius)),
                [place, crust, state, Vec4::new(2.0, is_inert, 0.0, 0.0)],
            )
        });
        let blood = gore.context.color_of(&posed.profile);
        let smirches = victim.marks.smirches.iter().filter(|smirch| posed.has(&smirch.point));
        let smirches = smirches.map(|smirch| smirch_patch(smirch, posed.model.scale(), self));
        let patches =
            marks().filter(|shown| shown.mark.radius > 0.0).map(|shown| shown.patch()).chain(smirches).map(|patch| {
                let absorption = gore.context.shown(patch.color.unwrap_or(blood)).absorption();
                let state = Vec4::new(f32::from(patch.kind as u8), patch.wetness, absorption.x, absorption.y);
                (patch.bounds, [patch.rows[0], patch.rows[1], patch.rows[2], state])
            });
        // A hole needs no paint.
        let wounds = marks().filter(|_| !gore.context.settings.holes).filter_map(|shown| {
            let (wound, opening) = shown.mark.wound.zip(shown.opening())?;
            let [length, width] = opening.size.map(|half| half * wound.opened());
            let state = Vec4::new(f32::from(wound.shape.painted() as u8), opening.dryness, wound.depth, 0.0);
            let centre = shown.mark.point.rest.extend(length);
            Some((opening.bounds, [centre, shown.normal().extend(width), wound.along.extend(shown.mark.seed), state]))
        });
        let first = rows.len() as u32;
        let counts =
            [append(posed, blemishes.chain(burns), rows), append(posed, patches, rows), append(posed, wounds, rows)];
        let tissue = &posed.profile.tissue;
        Some([
            [first, counts[0], counts[1], counts[2]],
            row(gore.context.shown(blood).absorption().extend(self.presence(victim.fading))),
            gore.context.palette_of(&posed.profile),
            row(Vec4::new(posed.model.scale(), tissue.gloss, gore.context.settings.gloss, gore.context.glow(blood))),
        ])
    }
}

/// Appends the marks that reach a figure's own skin, each behind the box that holds it, and returns their number.
fn append(
    posed: &PosedFigure,
    marks: impl Iterator<Item = (Bounds, [Vec4; MARK_ROWS - 1])>,
    rows: &mut Vec<Row>,
) -> u32 {
    let own = || posed.model.extents.iter().filter(|extent| !(extent.segments & posed.segments).is_empty());
    let first = rows.len();
    for (bounds, values) in
        marks.filter(|(bounds, _)| own().any(|extent| extent.bounds.intersection(*bounds).is_some()))
    {
        let [x, y, z] = bounds.centre().to_array().map(f32::to_bits);
        let half = (bounds.half() / posed.model.scale() * f32::from(u8::MAX)).ceil().extend(0.0);
        rows.push([x, y, z, u32::from_le_bytes(half.to_array().map(|level| level as u8))]);
        rows.extend(values.map(row));
    }
    ((rows.len() - first) / MARK_ROWS) as u32
}
