//! The tiles of the screen that a pass touches, so that it clears and shades no others.

use glam::Vec2;

use super::camera::{Camera, OCTAGON_EDGES, Outline};
use super::layout::TileRun;

/// Pixels along a tile's side.
pub(super) const TILE: usize = 16;
/// Rows of tiles up to which an outline is taken as its rect, since following its edges would spare no tile.
const FEW_ROWS: usize = 2;
/// Pixels that an edge is taken to fall at least, which keeps a level one's slope finite.
const MIN_FALL: f32 = 1e-3;

/// A coarse raster of the target, binned into tiles.
#[derive(Default)]
pub struct Tiles {
    viewport: [u16; 4],
    pub(super) columns: usize,
    /// How many things touch each.
    pub(super) touched: Vec<u8>,
    /// For each row, the least and greatest x of the outline that is being added.
    scanlines: Vec<[f32; 2]>,
}

impl Tiles {
    pub(super) fn reset(&mut self, camera: &Camera) {
        self.viewport = camera.viewport.rect;
        let [columns, rows] = [2, 3].map(|edge| usize::from(self.viewport[edge]).div_ceil(TILE));
        self.columns = columns;
        self.touched.clear();
        self.touched.resize(columns * rows, 0);
        self.scanlines.resize(rows, [0.0; 2]);
    }

    /// Becomes those of `all` that are not in `some`.
    pub(super) fn set_to_rest(&mut self, all: &Self, some: &Self) {
        self.viewport = all.viewport;
        self.columns = all.columns;
        self.touched.clear();
        self.touched.extend(all.touched.iter().zip(&some.touched).map(|(all, some)| all * u8::from(*some == 0)));
    }

    /// Adds a rect that is inside the viewport.
    pub(super) fn add_rect(&mut self, rect: [u16; 4]) {
        let [left, top, right, bottom] = rect.map(usize::from);
        (top / TILE..bottom.div_ceil(TILE)).for_each(|row| self.add_row(row, left, right));
    }

    fn add_row(&mut self, row: usize, left: usize, right: usize) {
        self.touched[row * self.columns..][left / TILE..right.div_ceil(TILE)]
            .iter_mut()
            .for_each(|count| *count = count.saturating_add(1));
    }

    /// Adds an octagon, whose pixels in the viewport are within `rect`.
    pub(super) fn add_outline(&mut self, outline: &Outline, rect: [u16; 4]) {
        let [left, top, right, bottom] = rect.map(usize::from);
        let rows = top / TILE..bottom.div_ceil(TILE);
        let Some([xs, ys]) = outline.corners.filter(|_| rows.len() > FEW_ROWS) else { return self.add_rect(rect) };
        self.scanlines[rows.clone()].fill([f32::INFINITY, f32::NEG_INFINITY]);
        let corner = |index: usize| Vec2::new(xs.as_array()[index], ys.as_array()[index]);
        for [from, to] in OCTAGON_EDGES {
            let (a, b) = (corner(from), corner(to));
            let (high, low) = if a.y < b.y { (a, b) } else { (b, a) };
            let slope = (low.x - high.x) / (low.y - high.y).max(MIN_FALL);
            for row in (high.y as usize / TILE).max(rows.start)..(low.y as usize / TILE + 1).min(rows.end) {
                let x_at = |y: usize| high.x + ((y as f32).min(low.y) - high.y).max(0.0) * slope;
                let from = x_at(row * TILE);
                let to = x_at((row + 1) * TILE);
                let [least, most] = self.scanlines[row];
                self.scanlines[row] = [least.min(from).min(to), most.max(from).max(to)];
            }
        }
        for row in rows {
            let [least, most] = self.scanlines[row];
            let from = (least as usize).max(left);
            let to = ((most + 1.0) as usize).min(right);
            if from < to {
                self.add_row(row, from, to);
            }
        }
    }

    /// The touched tiles as rects that do not overlap, cut to the viewport.
    pub(super) fn runs(&self) -> impl Iterator<Item = TileRun> + '_ {
        self.grown_runs(0)
    }

    /// The same, each grown by `margin` pixels all round.
    pub fn grown_runs(&self, margin: usize) -> impl Iterator<Item = TileRun> + '_ {
        let [left, top, right, bottom] = self.viewport.map(usize::from);
        self.touched.chunks(self.columns.max(1)).enumerate().flat_map(move |(row, tiles)| {
            let mut column = 0;
            tiles.chunk_by(|a, b| (*a > 0) == (*b > 0)).filter_map(move |run| {
                let start = column;
                column += run.len();
                let rect = [
                    (start * TILE).saturating_sub(margin).max(left),
                    (row * TILE).saturating_sub(margin).max(top),
                    (column * TILE + margin).min(right),
                    ((row + 1) * TILE + margin).min(bottom),
                ];
                (run[0] > 0).then(|| TileRun { rect: rect.map(|edge| edge as u16) })
            })
        })
    }
}
