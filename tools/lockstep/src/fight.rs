//! A fight in the ward, with shots, cuts, slices, a blast, reactions, and blood that flows down the stairs.

use std::fmt::Write;
use std::sync::Arc;

use anyhow::Result;
use gristle_assets::builtin;
use gristle_core::{BodyId, Catalog, Model, Pour, Rules, Segment, Settings, Slice, StateHash, StepRate};
use gristle_maths as _;
use gristle_physics::{Blow, BodyDesc, Simulation};

const SEED: u64 = 23;
const STEPS: u64 = 480;
const STEPS_AFTER_LOADING: u64 = 120;
/// Steps between two lines of the report.
const LINE_STEPS: u64 = 60;

struct Fight {
    simulation: Simulation,
    man: Arc<Model>,
    hound: Arc<Model>,
    catalog: Catalog,
    report: String,
}

impl Fight {
    fn new() -> Result<Self> {
        let rules = Rules::builtin();
        let mut simulation = Simulation::new(builtin::ward(), &rules, StepRate::default(), SEED)?;
        let mut settings = Settings::default();
        settings.reactions = true;
        settings.cover = true;
        simulation.set_settings(&settings)?;
        let man = Model::new(&builtin::dummy())?;
        let hound = Model::new(&builtin::hound())?;
        let mut catalog = Catalog::new(&rules, "ward");
        catalog.add_model("man", &man);
        catalog.add_model("hound", &hound);
        Ok(Self { simulation, man, hound, catalog, report: String::new() })
    }

    fn hit(&mut self, body: u32, segment: Segment, weapon: &str, direction: [f32; 3]) -> Result<()> {
        let blow = Blow::new(Rules::builtin().weapon(weapon)?, direction);
        Ok(self.simulation.world.hit(BodyId(body), segment, None, &blow)?)
    }

    fn act(&mut self, step: u64) -> Result<()> {
        let Simulation { world, gore, .. } = &mut self.simulation;
        match step {
            0 => {
                for at in [[3.2, 0.68, -3.4], [0.0, 0.0, 0.0], [-1.5, 0.0, 1.0], [1.5, 0.0, 2.5], [-3.0, 0.0, 3.0]] {
                    world.spawn(&BodyDesc::new(&self.man).at(at))?;
                }
                world.spawn(&BodyDesc::new(&self.hound).at([0.0, 0.0, -2.0]))?;
                world.walk(BodyId(3), [1.5, 0.0, -1.0], 1.2)?;
                gore.pour(Pour::new([3.05, 1.0, -3.0], 1.5))?;
            }
            20 => self.hit(3, Segment::Torso, "pistol", [0.3, 0.0, 1.0])?,
            40 => _ = world.lose(BodyId(1), Segment::ArmL)?,
            70 => self.hit(0, Segment::Torso, "shotgun", [-1.0, 0.1, 0.0])?,
            90 => self.hit(0, Segment::Head, "sniper", [-1.0, 0.0, 0.1])?,
            110 => _ = world.slice(BodyId(2), &Slice::new([-1.5, 1.1, 1.0], [0.3, 1.0, 0.1]))?,
            140 => _ = world.slice(BodyId(5), &Slice::new([0.0, 0.5, -2.0], [0.1, 0.2, 1.0]))?,
            170 => self.hit(3, Segment::Torso, "bat", [1.0, 0.0, 0.0])?,
            200 => gore.tear_belly(BodyId(1)),
            230 => self.hit(1, Segment::Head, "blade", [0.0, 0.0, -1.0])?,
            260 => world.explode([-3.0, 0.8, 3.3], 2.5, 300.0, Rules::builtin().weapon("explosion")?)?,
            _ => {}
        }
        Ok(())
    }

    fn step(&mut self) -> Result<()> {
        self.simulation.step();
        let Simulation { world, gore, .. } = &self.simulation;
        if world.steps().is_multiple_of(LINE_STEPS) {
            writeln!(
                self.report,
                "step {}: {} pieces, {:.3} litres on the level, gameplay {:016x}, effects {:016x}",
                world.steps(),
                world.pieces().count(),
                gore.litres().on_level,
                world.hash(),
                gore.hash(),
            )?;
        }
        Ok(())
    }
}

/// The fight's report, and a save of its end.
pub fn play() -> Result<(String, Vec<u8>)> {
    let mut fight = Fight::new()?;
    for step in 0..STEPS {
        fight.act(step)?;
        fight.step()?;
    }
    let save = fight.simulation.save(&fight.catalog)?;
    let mut hash = StateHash::default();
    save.iter().for_each(|&byte| _ = hash.number(byte));
    writeln!(fight.report, "a save of {} bytes: {:016x}", save.len(), hash.finish())?;
    Ok((fight.report, save))
}

/// The report of the fight as it goes on from a save.
pub fn resume(save: &[u8]) -> Result<String> {
    let mut fight = Fight::new()?;
    let dropped = fight.simulation.load_with_report(save, &fight.catalog)?.total();
    writeln!(fight.report, "{dropped} things were dropped")?;
    (0..STEPS_AFTER_LOADING).try_for_each(|_| fight.step())?;
    Ok(fight.report)
}
