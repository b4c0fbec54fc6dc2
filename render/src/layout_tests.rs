//! Holds what Rust writes against what the SPIR-V reads, member by member.

use std::path::Path;

use gristle_core::staging::layout::{
    AnatomyHeader, CONSTANTS, Format, Layout, MaterialConstants, Member, ParticleRecord, StainRecord, ViewUniforms,
};
use spirq::prelude::*;
use spirq::ty::{ScalarType, StructType, Type};

use crate::depth_promise::{self, Promise};
use crate::passes::{bodies, field, flesh, gibs, guts, lens, particles, skin, stains};
use crate::pipelines::{Input, Output, Program};

const PROGRAMS: [Program; 31] = [
    skin::BURNT,
    guts::CABLES,
    gibs::RIGID,
    skin::FILM,
    skin::LIP,
    stains::TILE,
    stains::LEVEL_TILE,
    stains::RIPPLE,
    stains::MIRROR,
    bodies::SKIN,
    bodies::CAP,
    bodies::CAP_SHADOW,
    skin::CAVITY,
    bodies::OPEN_SHADOW,
    field::SHADE,
    stains::SPLAT,
    stains::LEVEL,
    stains::MASK,
    stains::THICKNESS,
    skin::LOCATE,
    skin::VOLUME,
    skin::BLEMISH,
    skin::SOAK,
    skin::WOUND,
    flesh::CONTACT,
    guts::MARCH,
    particles::WORLD,
    particles::STAGE,
    lens::SPLAT,
    lens::SHADE,
    lens::FLAT,
];

fn programs() -> impl Iterator<Item = Program> {
    PROGRAMS.into_iter().chain(gibs::MARCHES)
}

fn variables(shader: &str) -> Vec<Variable> {
    let code = gristle_shaders::spirv(shader, [false; _]).unwrap();
    ReflectConfig::new().spv(code).ref_all_rscs(true).reflect().unwrap().remove(0).vars
}

/// Whether a type is of floats, and how many numbers it has.
fn shape(ty: &Type) -> (bool, usize) {
    let is_float = |scalar: &ScalarType| matches!(scalar, ScalarType::Float { bits: 32 });
    match ty {
        Type::Scalar(scalar) => (is_float(scalar), 1),
        Type::Vector(vector) => (is_float(&vector.scalar_ty), vector.nscalar as usize),
        Type::Matrix(_) | Type::Array(_) => (true, ty.nbyte().unwrap() / 4),
        other => panic!("no member should be a {other}"),
    }
}

fn expected_shape(member: &Member) -> (bool, usize) {
    match member.format {
        Format::Floats(count) => (true, count),
        Format::Uint => (false, 1),
        Format::Shorts | Format::Uints => (false, 4),
        Format::Bytes => (true, 4),
    }
}

fn assert_same_struct<T: Layout>(shader: &str, glsl: &StructType) {
    let read: Vec<_> =
        glsl.members.iter().map(|m| (m.name.as_deref().unwrap(), m.offset.unwrap(), shape(&m.ty))).collect();
    let written: Vec<_> = T::MEMBERS.iter().map(|m| (m.name, m.offset, expected_shape(m))).collect();
    assert_eq!(read, written, "in {shader}");
    assert_eq!(glsl.nbyte(), Some(size_of::<T>()), "in {shader}");
}

fn block(shader: &str, binding: u32) -> Option<StructType> {
    variables(shader).into_iter().find_map(|variable| match variable {
        Variable::Descriptor { desc_bind, ty: Type::Struct(block), .. }
            if (desc_bind.set(), desc_bind.bind()) == (0, binding) =>
        {
            Some(block)
        }
        _ => None,
    })
}

#[test]
fn every_vertex_input_is_the_member_at_its_location() {
    for program in programs() {
        let mut read: Vec<_> = variables(program.vertex)
            .into_iter()
            .filter_map(|variable| match variable {
                Variable::Input { name, location, ty } => Some((location.loc(), name.unwrap(), shape(&ty))),
                _ => None,
            })
            .collect();
        read.sort();
        let members = program.mesh.into_iter().chain([program.instances]).flat_map(|Input(_, members)| members);
        let written: Vec<_> =
            (0..).zip(members).map(|(at, m)| (at, format!("in_{}", m.name), expected_shape(m))).collect();
        assert_eq!(read, written, "in {}", program.vertex);
    }
}

#[test]
fn every_shader_reads_the_view_as_it_is_written() {
    for program in programs() {
        assert_same_struct::<ViewUniforms>(program.vertex, &block(program.vertex, 0).unwrap());
        if let Some((fragment, view)) = program.fragment.and_then(|fragment| Some((fragment, block(fragment, 0)?))) {
            assert_same_struct::<ViewUniforms>(fragment, &view);
        }
    }
}

fn assert_same_array<T: Layout>(shader: &str, binding: u32) {
    let records = block(shader, binding).unwrap();
    let array = records.members[0].ty.as_array().unwrap();
    assert_eq!(array.stride, Some(size_of::<T>()));
    assert_same_struct::<T>(shader, array.element_ty.as_struct().unwrap());
}

#[test]
fn stains_and_particles_are_read_as_they_are_written() {
    assert_same_array::<StainRecord>(stains::SPLAT.vertex, 2);
    assert_same_array::<ParticleRecord>(particles::WORLD.vertex, 1);
}

#[test]
fn an_anatomy_is_read_as_it_is_written() {
    let shader = bodies::CAP.fragment.unwrap();
    let header = variables(shader).into_iter().find_map(|variable| match variable {
        Variable::Descriptor { desc_bind, ty: Type::Struct(block), .. }
            if (desc_bind.set(), desc_bind.bind()) == (1, 6) =>
        {
            block.members[0].ty.as_struct().cloned()
        }
        _ => None,
    });
    assert_same_struct::<AnatomyHeader>(shader, &header.unwrap());
}

#[test]
fn a_material_is_read_as_it_is_pushed() {
    for shader in [bodies::SKIN, bodies::OPEN_SHADOW].map(|program| program.fragment.unwrap()) {
        let pushed = variables(shader).into_iter().find_map(|variable| match variable {
            Variable::PushConstant { ty: Type::Struct(block), .. } => Some(block),
            _ => None,
        });
        assert_same_struct::<MaterialConstants>(shader, &pushed.unwrap());
    }
}

#[test]
fn the_shaders_have_the_same_constants() {
    let text =
        std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../shaders/glsl/common/constants.glsl"))
            .unwrap();
    let read: Vec<&str> = text.lines().filter(|line| line.starts_with("const")).collect();
    assert_eq!(
        read,
        CONSTANTS.iter().map(|(name, value)| format!("const uint {name} = {value}u;")).collect::<Vec<_>>()
    );
}

#[test]
fn every_shader_is_in_a_program_that_is_checked_here() {
    let glsl = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shaders/glsl");
    for path in gristle_shaders::sources(&glsl)
        .unwrap()
        .iter()
        .filter(|path| path.extension().is_some_and(|kind| kind != "glsl"))
    {
        let mut used = programs().flat_map(|program| program.fragment.into_iter().chain([program.vertex]));
        assert!(used.any(|name| path.ends_with(name)), "{}", path.display());
    }
}

/// The execution modes of some SPIR-V, by their numbers.
fn execution_modes(code: &[u8]) -> Vec<u32> {
    let entry = ReflectConfig::new().spv(code).reflect().unwrap().remove(0);
    entry.exec_modes.iter().map(|mode| mode.exec_mode as u32).collect()
}

#[test]
fn whatever_writes_the_hosts_depth_promises_which_way_it_moves_it() {
    let [replacing, greater, less] = [12, 14, 15];
    let mut promises = 0;
    for program in programs().filter(|program| matches!(program.output, Output::Solid | Output::Body | Output::Shadow))
    {
        let name = program.fragment.unwrap();
        let code = gristle_shaders::spirv(name, [false; _]).unwrap();
        let depth_modes = |promise: Promise| {
            Vec::from_iter(execution_modes(&promise.apply(code)).into_iter().filter(|mode| *mode >= replacing))
        };
        if depth_promise::is_made_by(code) {
            promises += 1;
            assert_eq!(depth_modes(Promise::AsWritten), [replacing, greater], "{name}");
            assert_eq!(depth_modes(Promise::Reversed), [replacing, less], "{name}");
            assert_eq!(depth_modes(Promise::Withdrawn), [replacing], "{name}");
        } else {
            assert!(depth_modes(Promise::AsWritten).is_empty(), "{name}");
        }
    }
    assert_eq!(promises, gibs::MARCHES.len() + 4);
}

#[test]
fn the_mask_is_filled_with_the_same_whole_step_in_rust_and_in_glsl() {
    let steps = field::MASK_FILLED * 65535.0;
    assert_eq!(steps.fract(), 0.0);
    assert!(
        include_str!("../../shaders/glsl/field/mask.glsl").contains(&format!("MASK_FILLED = {steps}.0 / 65535.0;"))
    );
}
