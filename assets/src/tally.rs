//! Holds the meshes of a file to a limit, before they are read.

pub(crate) struct Tally {
    most: usize,
    vertices: usize,
    triangles: usize,
}

impl Tally {
    pub fn of_model() -> Self {
        Self { most: gristle_core::ModelDesc::MAX_TRIANGLES, vertices: 0, triangles: 0 }
    }

    pub fn of_level() -> Self {
        Self { most: 4_000_000, ..Self::of_model() }
    }

    pub fn add(&mut self, vertices: usize, triangles: usize) -> Result<(), String> {
        (self.vertices, self.triangles) =
            (self.vertices.saturating_add(vertices), self.triangles.saturating_add(triangles));
        self.allow(self.vertices.max(self.triangles))
    }

    /// Fails if so many are past the limit by themselves.
    pub fn allow(&self, count: usize) -> Result<(), String> {
        if count > self.most {
            return Err(format!("takes the file past the limit of {} triangles or vertices", self.most));
        }
        Ok(())
    }
}
