//! The triangles of skin that a figure's wounds may open. Their pixels are the dearest that Gristle draws, so they are chosen one
//! by one, and remembered until the wounds change.

use std::ops::Range;

use glam::Vec3;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::carving::Cavity;
use crate::math::Bounds;
use crate::{Model, SegmentId, Substance};

/// The indices that it has room for at first, and how many times those of one view it holds before it starts again.
const LEAST_ROOM: usize = 1 << 16;
const SPARE_VIEWS: usize = 4;
/// Metres, at the usual height, by which a flat wound's mouth is wider. It shows through the hole in a host's own mesh, which may
/// stray from the model's.
const FLAT_MARGIN: f32 = 0.008;

#[derive(Default)]
pub(super) struct Mouths {
    /// The runs of each set of wounds, in order of its key.
    known: Vec<(u64, Range<usize>)>,
    runs: Vec<Run>,
    indices: Vec<u32>,
    /// The indices that the view in hand has asked for, and the most that any has.
    used: usize,
    most_used: usize,
    /// Each triangle's segment, its corners, and whether its wound is flat.
    found: Vec<(usize, [u32; 3], bool)>,
}

struct Run {
    segment: SegmentId,
    is_rich: bool,
    indices: Range<usize>,
}

impl Mouths {
    pub fn begin_view(&mut self) {
        self.most_used = self.most_used.max(std::mem::take(&mut self.used));
        let room = LEAST_ROOM.max(SPARE_VIEWS * self.most_used);
        if self.indices.len().max(self.known.len()) > room {
            self.known.clear();
            self.runs.clear();
            self.indices.clear();
        }
    }

    /// The numbers of the runs that some cavities open, in a model's skin or in one of its far skins. Those with a half width of
    /// `rich_width` are looked into.
    pub fn find(&mut self, model: &Model, far: Option<usize>, cavities: &[Cavity], rich_width: f32) -> Range<usize> {
        if cavities.is_empty() {
            return 0..0;
        }
        let with = |key, cavity: &Cavity| {
            xxh3_64_with_seed(bytemuck::bytes_of(&cavity.shape_rows()), key ^ u64::from(cavity.width >= rich_width))
        };
        let key = cavities.iter().fold(far.map_or(&model.clusters, |far| &model.far_skins[far].clusters).mark, with);
        let place = self.known.binary_search_by_key(&key, |(known, _)| *known).unwrap_or_else(|place| {
            let runs = self.choose(model, far, cavities, rich_width);
            self.known.insert(place, (key, runs));
            place
        });
        let runs = self.known[place].1.clone();
        self.used += self.runs[runs.clone()].iter().map(|run| run.indices.len()).sum::<usize>();
        runs
    }

    /// A run's segment, whether it is looked into, and the indices of its triangles.
    pub fn run(&self, number: usize) -> (SegmentId, bool, &[u32]) {
        let run = &self.runs[number];
        (run.segment, run.is_rich, &self.indices[run.indices.clone()])
    }

    fn choose(&mut self, model: &Model, far: Option<usize>, cavities: &[Cavity], rich_width: f32) -> Range<usize> {
        let far = far.map(|far| &model.far_skins[far]);
        let clusters = far.map_or(&model.clusters, |far| &far.clusters);
        let stray = far.map_or(0.0, |far| far.error);
        self.found.clear();
        for cavity in cavities {
            let is_flat = cavity.width < rich_width;
            let margin = stray + if is_flat { FLAT_MARGIN * model.scale() } else { 0.0 };
            for (segment, corners) in clusters.triangles_in(cavity.opened) {
                let vertices = corners.map(|corner| &model.mesh.vertices[corner as usize]);
                let points = vertices.map(|vertex| Vec3::from(vertex.position));
                let is_cloth = vertices.iter().any(|vertex| vertex.substance == Substance::Cloth as u32);
                if Bounds::of(points).meets(cavity.opened)
                    && cavity.gap_to(points) < cavity.most_fraying(is_cloth, model.scale()) + margin
                {
                    self.found.push((segment.index(), corners, is_flat));
                }
            }
        }
        // A triangle that two wounds share is drawn once, as the larger needs.
        self.found.sort_unstable();
        self.found.dedup_by_key(|(_, corners, _)| *corners);
        self.found.sort_unstable_by_key(|&(segment, corners, is_flat)| (is_flat, segment, corners));
        let first = self.runs.len();
        for run in self.found.chunk_by(|a, b| (a.0, a.2) == (b.0, b.2)) {
            let (segment, _, is_flat) = run[0];
            let start = self.indices.len();
            self.indices.extend(run.iter().flat_map(|(_, corners, _)| corners));
            let indices = start..self.indices.len();
            self.runs.extend(SegmentId::all().nth(segment).map(|segment| Run { segment, is_rich: !is_flat, indices }));
        }
        first..self.runs.len()
    }
}
