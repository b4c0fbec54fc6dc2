//! An arm off the host's own mesh, in each of the three ways.

use gristle_core::Segment;
use gristle_render::Pass;

use super::engine::packet::Cuts;
use super::*;
use crate::pictures::{changed, gap};

const WAYS: [Cuts; 3] = [Cuts::Include, Cuts::Ranges, Cuts::Collapse];
const BLOOD: [Pass; 4] = [Pass::Stains, Pass::Skin, Pass::Particles, Pass::Lens];

/// The middle of the cap of the body or of its piece, the way that it faces, and its radius.
fn cap(game: &Game, is_piece: bool) -> (Vec3, Vec3, f32) {
    let figure = game.gristle.simulation().world.figures().find(|figure| figure.piece.is_some() == is_piece).unwrap();
    let mesh = figure.model.mesh();
    let triangles = cast::triangles(mesh, &cast::posed(mesh, figure.bones), mesh.cap_ranges(figure.segments));
    let middle = cast::middle(&triangles);
    let facing: Vec3 = triangles.iter().map(|&[a, b, c]| (b - a).cross(c - a)).sum();
    let spokes = triangles.as_flattened().iter().map(|corner| (*corner - middle).reject_from(facing).length());
    (middle, facing.normalize(), spokes.fold(0.0, f32::max))
}

on_both!(an_arm_comes_off_with_both_stumps_closed_and_takes_its_shadow);
fn an_arm_comes_off_with_both_stumps_closed_and_takes_its_shadow(actor: &'static Actor) {
    on_device(|gpu| {
        let mut engine = engine(gpu, actor, false);
        engine.skipped = BLOOD.into();
        let mut game = Game::new(actor);
        // The right arm is held out between the sun and the body.
        game.pose(Mat4::from_rotation_y(0.5), -1.9);
        game.run(2);
        let look_at_trunk = |game: &mut Game| game.look(Vec3::new(0.25, 0.95, 1.0), Vec3::new(0.0, 1.05, 0.0));
        look_at_trunk(&mut game);
        let whole = game.picture(&mut engine);
        let armless = without_forearm(&mut game, &mut engine);
        let shadow = changed(&whole, &armless, 25);
        assert!(shadow.len() > 500, "the arm shades only {} pixels", shadow.len());

        game.gristle.sever(game.body, Segment::ArmR).unwrap();
        game.run(240);
        for way in WAYS {
            game.packet.style.cuts = way;
            look_at_trunk(&mut game);
            let cut = game.picture(&mut engine);
            let left = shadow.iter().filter(|&&[x, y]| cut[(x, y)][1].saturating_add(25) < armless[(x, y)][1]).count();
            assert!(left * 50 < shadow.len(), "{way:?} leaves {left} of the shadow's {} pixels", shadow.len());
            [false, true].into_iter().for_each(|is_piece| assert_closed(&mut game, &mut engine, is_piece));
        }
    });
}

/// The picture of the body with its right forearm scaled away by the engine, and nothing asked of Gristle.
fn without_forearm(game: &mut Game, engine: &mut Engine) -> RgbaImage {
    let asset = &game.actor.asset;
    let elbow = asset.nodes.iter().position(|node| node.name.ends_with("RightForeArm")).unwrap();
    let is_beyond = |node: usize| std::iter::successors(Some(node), |&at| asset.nodes[at].parent).any(|at| at == elbow);
    let mut nodes = animation::stride(asset, Mat4::from_rotation_y(0.5), -1.9);
    let point = nodes[elbow] * Mat4::from_scale(Vec3::splat(1e-4));
    (0..nodes.len()).filter(|&node| is_beyond(node)).for_each(|node| nodes[node] = point);
    let own = game.packet.animated.insert(game.body, asset.joint_matrices(&nodes)).unwrap();
    let picture = game.picture(engine);
    game.packet.animated.insert(game.body, own);
    picture
}

/// Looks into a cut. The whole of its middle must be flesh that the interior pass has drawn.
fn assert_closed(game: &mut Game, engine: &mut Engine, is_piece: bool) {
    let way = game.packet.style.cuts;
    let (middle, facing, radius) = cap(game, is_piece);
    game.look(middle + (facing + Vec3::Y * 0.25).normalize() * 0.4, middle);
    let closed = game.picture(engine);
    engine.skipped.push(Pass::Interior);
    let open = game.picture(engine);
    engine.skipped = BLOOD.into();
    let centre = game.project(middle);
    let reach = 0.55 * game.project(middle + facing.cross(Vec3::Y).normalize() * radius).distance(centre);
    let inside = closed.enumerate_pixels().filter(|&(x, y, _)| Vec2::new(x as f32, y as f32).distance(centre) < reach);
    let inside: Vec<_> = inside.collect();
    let drawn = inside.iter().filter(|&&(x, y, pixel)| gap(pixel, &open[(x, y)]) > 0).count();
    let flesh = inside.iter().filter(|(.., pixel)| u32::from(pixel[0]) > 2 * u32::from(pixel[1])).count();
    let all = inside.len();
    assert!(
        all > 1000 && drawn * 100 >= all * 99 && flesh * 2 > all,
        "{way:?}, piece {is_piece}: {drawn} and {flesh} of {all}"
    );
}

#[test]
fn caps_are_drawn_into_the_host_s_shadow_map() {
    on_device(|gpu| {
        let mut engine = engine(gpu, &DUMMY, false);
        let mut game = Game::new(&DUMMY);
        game.gristle.sever(game.body, Segment::ArmL).unwrap();
        game.gristle.sever(game.body, Segment::Head).unwrap();
        game.run(3);
        game.look(Vec3::new(0.8, 2.0, 1.0), Vec3::new(0.6, 0.0, -0.9));
        // The host draws none of its own meshes, so any shadow is a cap's.
        game.packet.cameras[0].meshes = 0..0;
        engine.skipped = BLOOD.into();
        let with = game.picture(&mut engine);
        engine.skipped.push(Pass::InteriorShadows);
        let without = game.picture(&mut engine);
        let shaded = changed(&with, &without, 20);
        assert!(
            shaded.len() > 100 && shaded.iter().all(|&[x, y]| with[(x, y)][1] < without[(x, y)][1]),
            "{}",
            shaded.len()
        );
    });
}

#[test]
fn index_ranges_keep_every_triangle_and_a_whole_body_is_one_range() {
    let mesh = &DUMMY.character.meshes()[0];
    let mut own = DUMMY.asset.meshes[0].triangles.clone();
    let mut sorted = mesh.indices().as_chunks::<3>().0.to_vec();
    own.sort();
    sorted.sort();
    assert_eq!(own, sorted);
    let whole = DUMMY.character.model().segments();
    assert!(mesh.index_ranges(whole).eq(std::iter::once(0..mesh.indices().len() as u32)));
    let arm = Segment::ArmL.subtree();
    let [body, piece] = [whole - arm, arm].map(|segments| mesh.index_ranges(segments).flatten().count());
    let shared = body + piece - mesh.indices().len();
    assert!(shared > 0 && shared * 5 < piece, "{shared} of the arm's {piece} indices are on both sides");
}
