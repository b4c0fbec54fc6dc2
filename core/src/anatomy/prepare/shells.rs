//! The separate shells of a mesh, and which of them a cut should leave whole: props, hair, a helmet.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};

use super::cut::{Cut, SplitMesh};
use super::rig::Rig;
use crate::{ModelDesc, SegmentId, SegmentSet};

pub(crate) struct Shells {
    /// The shell of each triangle of the description.
    shell_of: Vec<usize>,
    shells: Vec<Shell>,
}

#[derive(Clone, Copy, Default)]
struct Shell {
    /// The segments of the bones that move its vertices most.
    moved_by: SegmentSet,
    /// It is a prop, or its texture has holes, so it has no flesh to show.
    hollow: bool,
    prop: bool,
}

impl Shells {
    /// `mesh` must be uncut.
    pub fn find(mesh: &SplitMesh, desc: &ModelDesc, rig: &Rig) -> Self {
        let props = desc.props();
        let mut first_at = BTreeMap::new();
        let mut leaders: Vec<usize> = (0..mesh.triangles.len()).collect();
        for (index, triangle) in mesh.triangles.iter().enumerate() {
            for corner in triangle.corners {
                let place = (props[triangle.part], mesh.vertices[corner as usize].place());
                let [a, b] =
                    [index, *first_at.entry(place).or_insert(index)].map(|member| leader(&mut leaders, member));
                leaders[a.max(b)] = a.min(b);
            }
        }
        let (mut shell_of, mut shells) = (Vec::new(), Vec::new());
        for (index, triangle) in mesh.triangles.iter().enumerate() {
            let first = leader(&mut leaders, index);
            shell_of.push(if first == index { shells.len() } else { shell_of[first] });
            shells.extend((first == index).then_some(Shell { hollow: true, ..Shell::default() }));
            let shell = &mut shells[shell_of[index]];
            let bones = triangle.corners.map(|corner| usize::from(mesh.vertices[corner as usize].bones[0]));
            shell.moved_by = shell.moved_by | bones.into_iter().map(|bone| rig.segment_of[bone]).collect();
            shell.prop = props[triangle.part];
            shell.hollow &= shell.prop || desc.parts[triangle.part].material.cutoff > 0.0;
        }
        Self { shell_of, shells }
    }

    pub fn of(&self, triangle: u32) -> usize {
        self.shell_of[triangle as usize]
    }

    /// For each shell, whether it goes whole beyond the cut (true) or stays whole before it, if it does either.
    pub fn sides(&self, mesh: &SplitMesh, cut: &Cut, depths: &[f32]) -> Vec<Option<bool>> {
        let (u, v) = cut.normal.any_orthonormal_pair();
        // How far round the bone, either way along two axes, each shell is crossed.
        let mut spans = vec![[Vec2::INFINITY, Vec2::NEG_INFINITY]; self.shells.len()];
        for triangle in &mesh.triangles {
            let beyond = triangle.corners.map(|corner| depths[corner as usize] > 0.0);
            for corner in triangle.corners.into_iter().filter(|_| beyond.contains(&!beyond[0])) {
                let offset = Vec3::from(mesh.vertices[corner as usize].position) - cut.origin;
                let (span, across) = (&mut spans[self.of(triangle.source)], Vec2::new(offset.dot(u), offset.dot(v)));
                *span = [span[0].min(across), span[1].max(across)];
            }
        }
        let side = |(shell, [low, high]): (&Shell, [Vec2; 2])| {
            let carried = (shell.moved_by - cut.segment.subtree()).is_empty();
            let (is_crossed, rings_the_bone) = (low.is_finite(), low.max_element() < 0.0 && high.min_element() > 0.0);
            // Only the head has nothing of its own that stays behind, as the top of an arm does.
            let dangles = is_crossed || cut.segment == SegmentId::HEAD || !shell.moved_by.contains(cut.segment);
            (shell.prop || (carried && (shell.hollow || (dangles && !rings_the_bone)))).then_some(carried)
        };
        self.shells.iter().zip(spans).map(side).collect()
    }
}

/// The first triangle of the shell that `member` is in so far.
fn leader(leaders: &mut [usize], mut member: usize) -> usize {
    while leaders[member] != member {
        leaders[member] = leaders[leaders[member]];
        member = leaders[member];
    }
    member
}
