//! Clothes within one material, open sheets, and the coarser skins of a detailed body.

use glam::Vec3;
use gristle::scene::{Quality, Shot};
use gristle_core::{Material, MeshPart, Model, Segment, SegmentSet, Substance, Vertex};
use gristle_render::Pass;

use crate::cast::*;
use crate::pictures::painting;
use crate::*;

/// The share of a segment's skin, by area, that is of a substance.
fn share_of(model: &Model, segment: Segment, substance: Substance) -> f32 {
    let (mesh, points) = (model.mesh(), at_rest(model.mesh()));
    let corners: Vec<usize> =
        mesh.skin_ranges(segment.into()).flatten().map(|at| mesh.indices()[at as usize] as usize).collect();
    let area_of = |is_counted: &dyn Fn(usize) -> bool| {
        let counted = corners.as_chunks::<3>().0.iter().filter(|three| is_counted(three[0]));
        area(&counted.map(|three| three.map(|corner| points[corner])).collect::<Vec<_>>())
    };
    area_of(&|corner| mesh.vertices()[corner].substance == substance as u32) / area_of(&|_| true)
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn skin_clothes_and_shoes_are_told_apart_within_one_texture() {
    use {Segment::*, Substance::*};
    for name in ["casual.glb", "uniform.glb"] {
        let model = Model::new(&character(name)).unwrap();
        let shares =
            [(Head, Skin), (Torso, Cloth), (UplegR, Cloth)].map(|(part, substance)| share_of(&model, part, substance));
        assert!(shares.iter().all(|&share| share > 0.9), "{name}: {shares:?}");
        let [shoe, bare] = [Hard, Skin].map(|substance| share_of(&model, FootL, substance));
        // A cuff comes off with a hand, and a hem with a foot.
        assert!(share_of(&model, HandL, Skin) > 0.5, "{name}");
        assert!(shoe > 0.5 && bare < 0.2, "{name}: {shoe} and {bare}");
    }
}

#[test]
fn a_mask_says_what_each_place_of_a_material_is() {
    let scratch = Scratch::new();
    image::RgbImage::from_pixel(2, 2, image::Rgb([0, 90, 255])).save(scratch.path("mask.png")).unwrap();
    let play = staged(json!({"bodies": [{"masks": {"skin": scratch.path("mask.png")}}, {}]}), 0.0);
    let shares: Vec<f32> =
        play.world.figures().map(|figure| share_of(figure.model, Segment::ArmL, Substance::Hard)).collect();
    assert_eq!(shares, [1.0, 0.0]);
}

#[test]
fn a_sheet_along_an_arm_is_cut_and_gets_no_cap() {
    let (bare, mut desc) = (dummy(), character("dummy"));
    let joint = |segment: Segment| *bare.parts().iter().find(|part| part.segment == segment).unwrap();
    let [shoulder, elbow] = [Segment::ArmL, Segment::ForearmL].map(joint);
    // It is a curved strip 8 cm off the arm, from the chest's bone to the arm's.
    let first = desc.vertices.len() as u32;
    for (part, bone) in [(shoulder, joint(Segment::Torso).bone), (shoulder, shoulder.bone), (elbow, shoulder.bone)] {
        for offset in [[0.0, 0.06, -0.07], [0.0, 0.0, -0.09], [0.0, -0.06, -0.07]].map(Vec3::from) {
            let at = Vec3::from(part.joint) + offset - Vec3::X * if bone == shoulder.bone { 0.0 } else { 0.1 };
            desc.vertices.push(Vertex::new(at, Vec3::NEG_Z, [bone as u16; 4], [1.0, 0.0, 0.0, 0.0]));
        }
    }
    let quads = [0, 1, 3, 4].map(|corner| [[0, 1, 3], [1, 4, 3]].map(|three| three.map(|at| first + corner + at)));
    desc.parts.push(MeshPart::new(quads.as_flattened().to_vec(), Material::default()));
    let caped = Model::new(&desc).unwrap();
    let arm = Segment::ArmL.subtree();
    let sides = [arm, SegmentSet::ALL - arm].map(|side| caped.mesh().part_ranges(desc.parts.len() - 1, side).count());
    let caps = [&caped, &bare].map(|model| model.mesh().cap_ranges(arm).flatten().count());
    assert!(sides[0] > 0 && sides[1] > 0 && caps[0] == caps[1], "{sides:?} {caps:?}");
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn a_small_body_is_drawn_from_fewer_triangles_and_looks_the_same() {
    let events = json!([{"lose": {"part": "armL"}}]);
    let scene =
        json!({"bodies": [{"model": data("models/casual.glb")}], "events": events, "settings": {"blood": "off"}});
    let play = staged(scene, 0.2);
    let mut sizes = gristle_core::staging::mesh_indices(play.world.figures().next().unwrap().model).map(<[u32]>::len);
    assert!(sizes.next().unwrap() > 5 * sizes.min().unwrap());
    painting(&play, Quality::BEST, |painter| {
        let shot = Shot { passes: vec![Pass::Bodies], ..Shot::of(&play) };
        let small = painter.picture(&play, &shot).unwrap();
        // At eight times the size, every triangle is drawn.
        painter.resize([small.width() * 8, small.height() * 8]).unwrap();
        let large = image::imageops::thumbnail(&painter.picture(&play, &shot).unwrap(), small.width(), small.height());
        crate::likeness::assert_roughly_alike("far-skin", &small, &large, 1.8, 120);
    });
}
