//! Files that are written whole.

use std::io;
use std::path::Path;

use anyhow::{Context, anyhow, ensure};

use crate::output::Destination;

/// A file that takes its place only once all the files of the run are written.
pub(crate) struct PendingFile {
    destination: Destination,
    name: String,
}

impl PendingFile {
    /// Standard output, if there is no path.
    pub(crate) fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let name = path.map_or("the output".into(), |path| path.display().to_string());
        let destination =
            Destination::open(path).with_context(|| format!("cannot write {name}"))?;
        Ok(Self { destination, name })
    }

    /// Writes a file for each name. It first makes sure that all can be written, so that a missing
    /// folder replaces none. They are not kept open, since a series may have thousands.
    pub(crate) fn write_series(names: &[String], files: &[impl AsRef<[u8]>]) -> anyhow::Result<()> {
        let open = |name: &String| Self::open(Some(name.as_ref()));
        names.iter().try_for_each(|name| open(name).map(drop))?;
        names
            .iter()
            .zip(files)
            .try_for_each(|(name, file)| open(name)?.write(file.as_ref())?.commit())
    }

    pub(crate) fn is_file(&self) -> bool {
        matches!(self.destination, Destination::File { .. })
    }

    /// Refuses to garble a terminal.
    pub(crate) fn for_binary(self) -> anyhow::Result<Self> {
        ensure!(
            !self.destination.is_terminal(),
            "a terminal cannot show this; name a file with -o"
        );
        Ok(self)
    }

    pub(crate) fn write(mut self, bytes: &[u8]) -> anyhow::Result<Self> {
        match self.destination.write(bytes) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(anyhow!(error).context(format!("cannot write {}", self.name)))
            }
            _ => Ok(self),
        }
    }

    pub(crate) fn commit(self) -> anyhow::Result<()> {
        self.destination.commit().with_context(|| format!("cannot write {}", self.name))
    }
}
