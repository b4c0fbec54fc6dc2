//! Generates Gristle's built-in character, `assets/data/dummy.glb`.
//!
//! The left half of a man is sculpted as a signed distance field, meshed, mirrored, dressed, painted, bound to a
//! skeleton and animated. The sculpt and its mesh are in millimetres; the model and its clips are in metres.

mod anatomy;
mod clips;
mod eyes;
mod field;
mod glb;
mod mesh;
mod model;
mod paint;
mod shorts;
mod skeleton;
#[cfg(test)]
mod tests;
mod weights;

const OUTPUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/data/dummy.glb");

fn main() -> std::io::Result<()> {
    let model = model::Model::build();
    for primitive in &model.primitives {
        println!("{}: {} triangles", primitive.material.name, primitive.triangles.len());
    }
    let bytes = glb::encode(&model);
    println!("dummy.glb: {} bytes", bytes.len());
    std::fs::write(OUTPUT, bytes)
}
