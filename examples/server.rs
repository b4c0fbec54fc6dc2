//! A server with no GPU, and two viewers on threads of their own, one of which joins late. Only bytes pass between them: a
//! checkpoint to join with, and then each step's orders.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow, ensure};
use gristle_assets::builtin;
use gristle_core::{BodyId, Catalog, Effects, Error, Model, Rules, Segment, Space, Spawn, StateHash, StepRate};
use gristle_physics::{Blow, BodyDesc, Simulation, World};
use serde::{Deserialize, Serialize};

const EFFECTS: &str =
    r#"{"effects": {"smoke": [{"every": 0.05, "life": [1, 2], "speed": [0.2, 0.6], "g": -1, "shape": "puff"}]}}"#;
const SEED: u64 = 7;

/// What each machine loads for itself.
struct Content {
    model: Arc<Model>,
    effects: Arc<Effects>,
    catalog: Catalog,
}

impl Content {
    fn load() -> Result<Self> {
        let (model, mut catalog) = (Model::new(&builtin::dummy())?, Catalog::new(&Rules::builtin(), "yard"));
        catalog.add_model("man", &model);
        Ok(Self { model, catalog, effects: Effects::from_json(EFFECTS, Space::World, |_| Ok::<_, Error>(None))? })
    }
}

#[derive(Serialize, Deserialize)]
enum Order {
    Spawn([f32; 3]),
    Cut(BodyId, Segment),
    Smoke([f32; 3]),
}

impl Order {
    fn carry_out(&self, world: &mut World, content: &Content) -> Result<(), Error> {
        match *self {
            Self::Spawn(at) => world.spawn(&BodyDesc::new(&content.model).at(at)).map(drop),
            Self::Cut(body, segment) => {
                world.hit(body, segment, None, &Blow::new(Rules::builtin().weapon("blade")?, [0.0, 0.0, -1.0]))
            }
            Self::Smoke(at) => {
                let mut spawn = Spawn::new("smoke", at);
                spawn.life = 60.0;
                world.ledger_mut().emit(&content.effects, spawn).map(drop)
            }
        }
    }
}

/// The limbs that are off, and a hash of all of gameplay.
fn describe(world: &World) -> String {
    let pieces: Vec<_> =
        world.pieces().map(|piece| format!("{:?} of {} at {:.2?}", piece.kind, piece.body.0, piece.position)).collect();
    format!("{}; gameplay {:016x}", pieces.join(", "), world.hash())
}

/// Follows the server until it hangs up. Returns the gameplay that it ends with, its particles' hash and their number.
fn view(link: Receiver<Vec<u8>>) -> Result<(String, u64, usize)> {
    let content = Content::load()?;
    let mut simulation = Simulation::new(builtin::yard(), &Rules::builtin(), StepRate::default(), SEED)?;
    simulation.gore.set_effects(&content.effects)?;
    simulation.world.restore(&link.recv()?, &content.catalog)?;
    for message in link {
        let orders: Vec<Order> = serde_json::from_slice(&message)?;
        orders.iter().try_for_each(|order| order.carry_out(&mut simulation.world, &content))?;
        simulation.step();
    }
    let (gameplay, mut hash) = (describe(&simulation.world), StateHash::default());
    let count = simulation
        .gore
        .effects()
        .inspect(|particles| particles.add_to(&mut hash))
        .map_or(0, |particles| particles.len());
    Ok((gameplay, hash.finish(), count))
}

fn main() -> Result<()> {
    let (content, mut world) = (Content::load()?, World::new(builtin::yard(), StepRate::default(), SEED)?);
    let (mut links, mut viewers): (Vec<Sender<Vec<u8>>>, Vec<JoinHandle<_>>) = Default::default();
    for step in 0..360 {
        if step == 0 || step == 200 {
            let ((link, far_end), checkpoint) = (channel(), world.checkpoint(&content.catalog)?);
            println!("step {step}: a viewer joins, with a checkpoint of {} bytes", checkpoint.len());
            link.send(checkpoint)?;
            links.push(link);
            viewers.push(thread::spawn(move || view(far_end)));
        }
        let orders = match step {
            0 => vec![Order::Spawn([0.0; 3]), Order::Spawn([1.0, 0.0, 0.0]), Order::Smoke([2.0, 0.5, 0.0])],
            60 => vec![Order::Cut(BodyId(0), Segment::ArmL)],
            180 => vec![Order::Cut(BodyId(1), Segment::Head)],
            260 => vec![Order::Cut(BodyId(0), Segment::HandR)],
            _ => Vec::new(),
        };
        let message = serde_json::to_vec(&orders)?;
        links.iter().try_for_each(|link| link.send(message.clone()))?;
        orders.iter().try_for_each(|order| order.carry_out(&mut world, &content))?;
        world.step();
    }
    drop(links);
    println!("server: {}", describe(&world));
    let ends = viewers
        .into_iter()
        .map(|viewer| viewer.join().map_err(|_| anyhow!("a viewer panicked"))?)
        .collect::<Result<Vec<_>>>()?;
    ends.iter().for_each(|(gameplay, effects, count)| println!("viewer: {gameplay}; {count} particles {effects:016x}"));
    ensure!(ends.iter().all(|end| *end == ends[0] && end.0 == describe(&world)), "they differ");
    Ok(())
}
