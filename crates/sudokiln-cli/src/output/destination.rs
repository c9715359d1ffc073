//! Where bytes go: standard output, a device, or a file that is replaced all at once.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, IsTerminal, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::{Builder, NamedTempFile, TempPath};

use crate::input::Origin;

/// The most symbolic links that are followed, as on Linux.
const MOST_LINKS: usize = 40;
const MOST_RUNS: usize = 1000;

pub(crate) enum Destination {
    Standard,
    /// A device, a pipe or an open descriptor, which can only be written in place.
    Stream(File),
    /// Output goes to `partial`, beside `target`, until it is committed. Dropping it deletes that
    /// file.
    File {
        partial: NamedTempFile,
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
        // `file_name` ignores a trailing `/` or `/.`, but either means that the path names a
        // folder.
        let is_last = |name: &str| target.to_string_lossy().ends_with(name);
        let name = target.file_name().map(|name| name.to_string_lossy());
        let name = name.filter(|name| is_last(name)).ok_or(io::ErrorKind::IsADirectory)?;
        // The partial file's name adds a suffix, and must stay within the system's limit on length.
        let stem: String = name.chars().take(50).collect();
        let partial = claim_partial(folder(&target), &stem)?;
        if let Some(old) = old {
            partial.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::File { partial, target })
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
            Self::File { partial, .. } => partial.as_file_mut().write_all(bytes),
        }
    }

    /// Renames the partial file to its target. Other destinations need nothing.
    pub(crate) fn commit(self) -> io::Result<()> {
        let replaces = self.old_file().is_some();
        let Self::File { partial, target } = self else { return Ok(()) };
        if replaces {
            // Otherwise a crash could leave neither the old contents nor the new.
            partial.as_file().sync_data()?;
        }
        partial.persist(target).map(drop).map_err(|failure| failure.error)
    }

    /// Leaves the target unchanged, and moves the results to a unique name that no later run
    /// reuses.
    pub(crate) fn set_aside(self) -> io::Result<Option<PathBuf>> {
        let Self::File { partial, target } = self else { return Ok(None) };
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        let prefix: String = name.chars().take(50).chain(['.']).collect();
        let spare =
            Builder::new().prefix(&prefix).suffix(".partial").tempfile_in(folder(&target))?;
        let path = spare.into_temp_path().keep()?;
        partial.persist(&path)?;
        Ok(Some(folder(&target).join(path.file_name().unwrap_or_default())))
    }

    /// Replaces the first `length` bytes of the partial file with `start`, which must be at least
    /// as long.
    pub(super) fn replace_start(&mut self, length: usize, start: &[u8]) -> io::Result<()> {
        let Self::File { partial, target } = self else { return Ok(()) };
        let (mut rest, file) = (tempfile::tempfile_in(folder(target))?, partial.as_file_mut());
        file.seek(SeekFrom::Start(length as u64))?;
        io::copy(file, &mut rest)?;
        file.rewind().and_then(|()| rest.rewind())?;
        file.write_all(start)?;
        io::copy(&mut rest, file).map(drop)
    }
}

/// Opens and locks the first file `STEM.unfinished-N.partial` that no running process has locked. A
/// file left by a killed run is thus reused, unless it is an argument or the standard input of this
/// run.
fn claim_partial(folder: &Path, stem: &str) -> io::Result<NamedTempFile> {
    for number in 1..=MOST_RUNS {
        let name = format!("{stem}.unfinished-{number}.partial");
        let path = std::path::absolute(folder.join(&name))?;
        let (file, is_new) =
            match File::options().read(true).write(true).create_new(true).open(&path) {
                Ok(file) => (file, true),
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
                Err(_) => {
                    let is_named =
                        std::env::args_os().any(|it| it.to_string_lossy().ends_with(&name));
                    let is_plain = path.symlink_metadata().is_ok_and(|data| data.is_file());
                    let is_free = is_plain && !is_named && !Origin::Standard.is_file(&path);
                    let open = || File::options().read(true).write(true).open(&path).ok();
                    let Some(file) = is_free.then(open).flatten() else { continue };
                    (file, false)
                }
            };
        let is_mine = match file.try_lock() {
            // Without locks, an existing file may belong to a running process, so only a new one is
            // safe.
            Err(TryLockError::Error(_)) => is_new,
            outcome => outcome.is_ok(),
        };
        // Its previous owner may have renamed it just before releasing the lock. So check that the
        // path still names the file that was opened.
        let handle = Handle::from_file(file.try_clone()?)?;
        if is_mine && Handle::from_path(&path).is_ok_and(|named| named == handle) {
            file.set_len(0)?;
            return Ok(NamedTempFile::from_parts(file, TempPath::try_from_path(path)?));
        }
    }
    Err(io::Error::other("too many runs are writing it"))
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The path at the end of any symbolic links, which need not exist. It is `None` if a link leads to
/// an open descriptor, as `/dev/stdout` does. The file behind that must not be replaced, since it
/// may be open for appending.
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
