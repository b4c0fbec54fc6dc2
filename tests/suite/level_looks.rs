//! A glTF level is drawn with its own materials and lights.

use glam::Vec3;
use gristle::scene::{Quality, Shot};
use image::{Rgba, RgbaImage};

use crate::glb::Glb;
use crate::pictures::{SIZE, painting};
use crate::*;

/// glTF's numbers for the ways to wrap a texture, and for a blocky one.
pub const REPEAT: u32 = 10497;
pub const MIRRORED_REPEAT: u32 = 33648;
pub const CLAMP_TO_EDGE: u32 = 33071;
const NEAREST: u32 = 9728;

/// A wall 2 m square at z = 0, which faces +z and has one picture over it.
pub fn wall(material: Value) -> Glb {
    let mut glb = Glb { json: json!({"asset": {"version": "2.0"}, "buffers": [{}]}), bin: Vec::new() };
    let corners = [[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 1.0], [1.0, 0.0], [0.0f32, 0.0]];
    let places = glb.floats("VEC3", &corners.map(|[u, v]| [2.0 * u - 1.0, 2.0 - 2.0 * v, 0.0]));
    (glb.json["accessors"][places]["min"], glb.json["accessors"][places]["max"]) =
        (json!([-1, 0, 0]), json!([1, 2, 0]));
    let attributes = json!({"POSITION": places, "TEXCOORD_0": glb.floats("VEC2", &corners)});
    glb.push("materials", material);
    glb.push("meshes", json!({"primitives": [{"attributes": attributes, "material": 0}]}));
    glb.push("nodes", json!({"mesh": 0}));
    glb.push("scenes", json!({"nodes": [0]}));
    glb
}

/// Adds a texture whose left and right halves are of two colours.
pub fn add_halves(glb: &mut Glb, halves: [[u8; 4]; 2]) {
    let mut png = std::io::Cursor::new(Vec::new());
    RgbaImage::from_fn(16, 16, |x, _| Rgba(halves[x as usize / 8]))
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    let view = glb.store(png.get_ref());
    let source = glb.push("images", json!({"bufferView": view, "mimeType": "image/png"}));
    glb.push("textures", json!({"source": source}));
}

/// The colours in the middle of each half of some walls, and their warnings.
fn halves_of<const N: usize>(walls: [Glb; N]) -> [([Vec3; 2], Vec<String>); N] {
    let scratch = Scratch::new();
    let camera = json!({"eye": [0, 1, 3], "target": [0, 1, 0]});
    let plays =
        walls.map(|glb| staged(json!({"level": scratch.write("wall.glb", glb.bytes()), "camera": camera}), 0.0));
    let mut found = Vec::new();
    painting(&plays[0], Quality { shadow_size: 512, ..Quality::BEST }, |painter| {
        for play in &plays {
            painter.set_scene(play).unwrap();
            let picture = painter.picture(play, &Shot::of(play)).unwrap();
            let at =
                |x: u32| Vec3::from([0, 1, 2].map(|channel| f32::from(picture.get_pixel(x, SIZE[1] / 2)[channel])));
            found.push(([SIZE[0] / 2 - SIZE[1] / 5, SIZE[0] / 2 + SIZE[1] / 5].map(at), play.script.warnings.clone()));
        }
    });
    found.try_into().unwrap()
}

fn painted(material: Value, halves: [[u8; 4]; 2]) -> Glb {
    let mut glb = wall(material);
    add_halves(&mut glb, halves);
    glb
}

const RED_BLUE: [[u8; 4]; 2] = [[200, 0, 0, 255], [0, 0, 200, 255]];
const BLACK_WHITE: [[u8; 4]; 2] = [[0, 0, 0, 255], [255; 4]];

fn grey(mut material: Value) -> Value {
    material["pbrMetallicRoughness"]["baseColorFactor"] = json!([0.3, 0.3, 0.3, 1]);
    material["pbrMetallicRoughness"]["metallicFactor"] = json!(0);
    material
}

fn is_red_then_blue([left, right]: [Vec3; 2]) -> bool {
    left.x > 2.0 * left.z && right.z > 2.0 * right.x
}

#[test]
fn colour_comes_from_a_texture_its_transform_a_glossy_material_or_the_vertices() {
    let textured = |info: Value| json!({"pbrMetallicRoughness": {"baseColorTexture": info, "metallicFactor": 0}});
    let moved = json!({"index": 0, "extensions": {"KHR_texture_transform": {"offset": [0.5, 0]}}});
    let glossy = json!({"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseTexture": {"index": 0}, "glossinessFactor": 0.2}}});
    let mut tinted = wall(grey(json!({})));
    let tints = tinted.floats("VEC3", &[0, 1, 1, 0, 1, 0].map(|right| [1.0 - right as f32, 0.0, right as f32]));
    tinted.json["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] = tints.into();
    let [plain, moved, glossy] =
        [textured(json!({"index": 0})), textured(moved), glossy].map(|material| painted(material, RED_BLUE));
    let [plain, moved, glossy, tinted] = halves_of([plain, moved, glossy, tinted]).map(|found| found.0);
    assert!(is_red_then_blue(plain) && is_red_then_blue(glossy), "{plain:?} {glossy:?}");
    assert!(is_red_then_blue([moved[1], moved[0]]), "{moved:?}");
    assert!(tinted[0].x > tinted[0].z + 20.0 && tinted[1].z > tinted[1].x + 20.0, "{tinted:?}");
}

#[test]
fn a_texture_is_wrapped_and_enlarged_as_its_sampler_says() {
    let sampled = |sampler: Value, transform: Value| {
        let info = json!({"index": 0, "extensions": {"KHR_texture_transform": transform}});
        let mut glb =
            painted(json!({"pbrMetallicRoughness": {"baseColorTexture": info, "metallicFactor": 0}}), RED_BLUE);
        glb.json["textures"][0]["sampler"] = glb.push("samplers", sampler).into();
        glb
    };
    let wrapped = |wrap: u32| sampled(json!({"wrapS": wrap}), json!({"offset": [1, 0]}));
    // The whole wall is a tenth of a pixel, where red meets blue.
    let blocky = sampled(json!({"magFilter": NEAREST}), json!({"offset": [0.497, 0], "scale": [0.006, 1]}));
    let found = halves_of([wrapped(REPEAT), wrapped(MIRRORED_REPEAT), wrapped(CLAMP_TO_EDGE), blocky]);
    let reds = found.each_ref().map(|(halves, _)| halves.map(|color| color.x > 2.0 * color.z));
    assert_eq!(reds, [[true, false], [false, true], [false, false], [true, false]], "{found:?}");
}

#[test]
fn each_map_changes_the_light_its_own_way() {
    let map = json!({"index": 0});
    let mut metal = grey(json!({"pbrMetallicRoughness": {"metallicRoughnessTexture": map}}));
    metal["pbrMetallicRoughness"]["metallicFactor"] = json!(1);
    let walls = [
        // The sun is high on the left. In each, the left half should be the brighter.
        painted(grey(json!({"normalTexture": map})), [[50, 128, 230, 255], [205, 128, 230, 255]]),
        painted(grey(json!({"normalTexture": map})), [[128, 205, 230, 255], [128, 50, 230, 255]]),
        painted(grey(json!({"occlusionTexture": map})), [BLACK_WHITE[1], BLACK_WHITE[0]]),
        painted(grey(json!({"emissiveTexture": map, "emissiveFactor": [1, 1, 1]})), [BLACK_WHITE[1], BLACK_WHITE[0]]),
        painted(metal, [[0, 255, 0, 255], [0, 255, 255, 255]]),
    ];
    for (index, ([left, right], warnings)) in halves_of(walls).into_iter().enumerate() {
        assert!(left.y > right.y + 12.0 && warnings.is_empty(), "wall {index}: {left} and {right}, {warnings:?}");
    }
}

#[test]
fn masks_cut_holes_clear_walls_vanish_and_unlit_ones_ignore_the_light() {
    let masked =
        json!({"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0}});
    let clear = json!({"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 0]}});
    let unlit = grey(
        json!({"normalTexture": {"index": 0}, "extensions": {"KHR_materials_unlit": {}, "KHR_materials_sheen": {}}}),
    );
    let [masked, clear, unlit] = halves_of([
        painted(masked, [[200, 0, 0, 255], [200, 0, 0, 0]]),
        wall(clear),
        painted(unlit, [[50, 128, 230, 255], [205, 128, 230, 255]]),
    ]);
    assert!(masked.0[0].x > 2.0 * masked.0[0].z && masked.0[1] == clear.0[1], "{masked:?} {clear:?}");
    assert!(clear.0[0].z > clear.0[0].x && clear.1.is_empty(), "{clear:?}");
    assert!(unlit.0[0] == unlit.0[1] && unlit.1.len() == 1 && unlit.1[0].contains("KHR_materials_sheen"), "{unlit:?}");
}

fn lit_by(light: Value) -> Glb {
    let mut glb = wall(grey(json!({})));
    glb.json["extensions"] = json!({"KHR_lights_punctual": {"lights": [light]}});
    let node =
        glb.push("nodes", json!({"translation": [-0.45, 1, 0.6], "extensions": {"KHR_lights_punctual": {"light": 0}}}));
    glb.json["scenes"][0]["nodes"] = json!([0, node]);
    glb
}

#[test]
fn the_file_s_own_lights_shine_whatever_their_units() {
    let green = |kind: &str, intensity: f32| {
        lit_by(json!({"type": kind, "color": [0, 1, 0], "intensity": intensity, "spot": {"outerConeAngle": 0.5}}))
    };
    let walls = [green("point", 2.0), green("point", 50_000.0), green("spot", 2.0), green("directional", 700.0)];
    let [dim, bright, spot, sun] = halves_of(walls).map(|(halves, _)| halves.map(|color| color.y - color.x));
    assert!(
        dim[0] > dim[1] + 20.0 && dim[1] > spot[1] + 5.0 && (dim[0] - bright[0]).abs() < 2.0,
        "{dim:?} {bright:?} {spot:?}"
    );
    assert!(spot[0] > 40.0 && sun[0] > 40.0 && (sun[0] - sun[1]).abs() < 5.0, "{spot:?} {sun:?}");
}

#[test]
fn check_counts_a_level_s_materials_textures_and_lights() {
    let mut glb = lit_by(json!({"type": "point"}));
    add_halves(&mut glb, RED_BLUE);
    glb.json["materials"][0]["normalTexture"] = json!({"index": 0});
    let found = report(&["check", &Scratch::new().write("a.glb", glb.bytes())]);
    assert_eq!(["triangles", "materials", "textures", "lights"].map(|key| found[key].as_u64()), [2, 1, 1, 1].map(Some));
}

#[test]
fn the_first_camera_has_a_clear_view_from_inside_the_ward() {
    for at in [[0.0, 0.0, 0.0], [4.6, 0.0, 4.1], [-4.6, 0.0, 4.1], [0.0, 0.0, 4.2], [0.0, 0.0, -5.7]] {
        let play = staged(json!({"level": "ward", "bodies": [{"at": at}]}), 0.0);
        let (eye, target) = (Vec3::from(play.camera.eye), Vec3::from(play.camera.target));
        let beyond_the_eye = gristle_core::Cast::ray(target, eye + (eye - target).normalize() * 0.1);
        assert!(
            play.world.terrain().first_hit(&beyond_the_eye).is_none() && eye.distance(target) > 2.0,
            "{at:?}: {eye}"
        );
    }
}
