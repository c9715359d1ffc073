//! Where bytes go: standard output, a device, or a file that is replaced all at once.

use std::fs::{self, File, OpenOptions};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub(crate) enum Destination {
    Standard,
    /// A device, a pipe or an open descriptor, which can only be written in place.
    Stream(File),
    /// The draft lies beside its target, and is deleted if it is dropped.
    File {
        draft: NamedTempFile,
        target: PathBuf,
    },
}

impl Destination {
    /// Fails now, rather than after the work, if `path` cannot be written.
    pub(crate) fn open(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else { return Ok(Self::Standard) };
        let append = || OpenOptions::new().append(true).open(path);
        let Some(target) = follow_links(path)? else { return append().map(Self::Stream) };
        let old = match target.metadata() {
            Ok(old) if !old.is_file() => return append().map(Self::Stream),
            Ok(old) => append().map(|_| Some(old))?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        // `file_name` overlooks a last `/` or `/.`, either of which makes the path a folder's.
        let is_last = |name: &str| target.to_string_lossy().ends_with(name);
        let name = target.file_name().map(|name| name.to_string_lossy());
        let name = name.filter(|name| is_last(name)).ok_or(io::ErrorKind::IsADirectory)?;
        // The draft's longer name must still be one that the system allows.
        let prefix: String = name.chars().take(50).chain(['.']).collect();
        let create = |path: &Path| File::create_new(path);
        let draft =
            Builder::new().prefix(&prefix).suffix(".partial").make_in(folder(&target), create)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::File { draft, target })
    }

    pub(crate) fn is_terminal(&self) -> bool {
        match self {
            Self::Standard => io::stdout().is_terminal(),
            Self::Stream(file) => file.is_terminal(),
            Self::File { .. } => false,
        }
    }

    /// The file that [`Self::commit`] would overwrite, if there is one and it holds anything.
    pub(crate) fn old_file(&self) -> Option<&Path> {
        let Self::File { target, .. } = self else { return None };
        target.metadata().is_ok_and(|old| old.len() > 0).then_some(target)
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Standard => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Self::Stream(file) => file.write_all(bytes),
            Self::File { draft, .. } => draft.as_file_mut().write_all(bytes),
        }
    }

    /// Puts a file in its place.
    pub(crate) fn commit(self) -> io::Result<()> {
        let replaces = self.old_file().is_some();
        let Self::File { draft, target } = self else { return Ok(()) };
        if replaces {
            // Otherwise a crash could leave neither the old contents nor the new.
            draft.as_file().sync_data()?;
        }
        draft.persist(target).map(drop).map_err(|failure| failure.error)
    }

    /// Leaves the old file alone, and keeps the draft under its own name.
    pub(crate) fn set_aside(self) -> io::Result<Option<PathBuf>> {
        let Self::File { draft, .. } = self else { return Ok(None) };
        draft.keep().map(|(_, path)| Some(path)).map_err(|failure| failure.error)
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The path at the end of any symbolic links, which need not exist. There is none if the way leads
/// through an open descriptor, as `/dev/stdout` does: its file may be open for appending.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let real_folder = folder(&path).canonicalize()?;
        let is_system = real_folder.starts_with("/proc") || real_folder == Path::new("/dev/fd");
        if is_system && real_folder.ends_with("fd") {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(link) => path = real_folder.join(link),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
