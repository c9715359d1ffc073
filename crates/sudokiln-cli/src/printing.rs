//! What `render` and `book` share: fonts, input that must be sound throughout, and whole files.

use std::fmt::{self, Display};
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use clap::Args;
use sudokiln::Puzzle;
use sudokiln::solve::NotUnique;
use sudokiln_print::{Fonts, PrintError};

use crate::input::{Batch, Input, Item};
use crate::output::Destination;
use crate::run::{Finished, Limits, Run, Status};
use crate::task::UNEVEN;

/// More than the largest collections of Chinese fonts.
const MOST_FONT_BYTES: u64 = 512 << 20;

/// A format of pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    Svg,
    Png,
    Pdf,
}

impl Medium {
    pub(crate) const ALL: [Self; 3] = [Self::Svg, Self::Png, Self::Pdf];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|medium| medium.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Args)]
pub(crate) struct FontOptions {
    /// A .ttf, .otf or .ttc file (FILE#2 picks a face); repeat it for bold or for more scripts [default: Inter, then the system's fonts]
    #[arg(long = "font", value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl FontOptions {
    /// These fonts, then `more`. Whoever names a font is not given the system's behind their back.
    pub(crate) fn load(&self, more: &[PathBuf]) -> anyhow::Result<Fonts> {
        let paths: Vec<_> = self.files.iter().chain(more).collect();
        let mut fonts = if paths.is_empty() { Fonts::with_system() } else { Fonts::built_in() };
        for path in paths {
            let (file, index) = face_of(path).unwrap_or((path, None));
            let add = |bytes| Ok(fonts.add(bytes, index)?);
            let context = || format!("cannot use the font {}", path.display());
            read_file(file, MOST_FONT_BYTES).and_then(add).with_context(context)?;
        }
        Ok(fonts)
    }
}

/// Splits `FILE#2`, unless a file has that very name.
fn face_of(path: &Path) -> Option<(&Path, Option<u32>)> {
    let (file, index) = path.to_str().filter(|_| !path.exists())?.rsplit_once('#')?;
    Some((Path::new(file), Some(index.parse().ok()?)))
}

pub(crate) fn read_file(path: &Path, most_bytes: u64) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(most_bytes + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= most_bytes, "it is larger than {} MB", most_bytes >> 20);
    Ok(bytes)
}

/// An error that is not a wrong request.
#[derive(Debug)]
pub(crate) struct Halt(Status, String);

impl Halt {
    pub(crate) fn with(status: Status, message: impl Display) -> anyhow::Error {
        anyhow!(Self(status, message.to_string()))
    }

    /// Fails if the run must end.
    pub(crate) fn if_due(run: &Run) -> anyhow::Result<()> {
        let cause = if run.stop.is_interrupted() { "interrupted" } else { "out of time" };
        ensure!(
            !run.stop.is_due(),
            Self(Status::OutOfTime, format!("{cause}; nothing was written"))
        );
        Ok(())
    }
}

impl Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.fmt(f)
    }
}

impl std::error::Error for Halt {}

/// The status of a command that writes all or nothing.
pub(crate) fn conclude(outcome: anyhow::Result<()>, run: &Run) -> anyhow::Result<Status> {
    let Err(error) = outcome else { return Ok(Status::Done) };
    if let Some(&Halt(status, _)) = error.downcast_ref() {
        run.complain(format_args!("{error:#}"));
        return Ok(status);
    }
    if let Some(PrintError::MissingGlyph { .. }) = error.downcast_ref() {
        bail!(
            "{error:#}; name one that has it with --font FILE (for Chinese, Noto Sans CJK, which \
             Debian calls fonts-noto-cjk, is also found by itself if no font is named)"
        );
    }
    Err(error)
}

/// The puzzle of `item`, or an error that shows it and says why it is none.
pub(crate) fn prove(item: Item<'_>, limits: Limits<'_>) -> anyhow::Result<Puzzle> {
    Puzzle::new(item.grid.clone(), limits.search).map_err(|reason| {
        let is_unknown = matches!(reason, NotUnique::Unknown(_));
        let status = if is_unknown { Status::OutOfTime } else { Status::BadInput };
        Halt::with(status, format_args!("{reason}: {}", item.grid))
    })
}

/// A batch's products, up to its first error.
struct Products<T>(Vec<T>, anyhow::Result<()>);

impl<T: Send> Finished for Products<T> {
    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

/// Passes each puzzle through `work` on any thread, and then to `keep` in order. It stops at the
/// first error, and says where in the input that was.
pub(crate) fn gather<T: Send>(
    input: &mut Input,
    run: &Run,
    work: impl Fn(Item<'_>, Limits<'_>) -> anyhow::Result<T> + Sync,
    mut keep: impl FnMut(T) -> anyhow::Result<()> + Send,
) -> anyhow::Result<()> {
    crate::task::announce(input, run);
    let work_on = |batch: Batch| {
        let mut products = Vec::new();
        let mut outcome = batch.items().try_for_each(|item| {
            let place = || format!("{}: line {}", batch.origin(), item.line);
            products.push(run.stop.with_limits(|limits| work(item, limits)).with_context(place)?);
            Ok(())
        });
        if let (Ok(()), Some(fault)) = (&outcome, &batch.fault) {
            outcome =
                Err(Halt::with(Status::BadInput, format_args!("{}: {fault}", batch.origin())));
        }
        Products(products, outcome)
    };
    let (mut outcome, mut count) = (Ok(()), 0);
    let _ = run.schedule(UNEVEN).run(input, work_on, |Products(products, end)| {
        count += products.len() as u64;
        run.monitor.advance(products.len() as u64, count);
        outcome = products.into_iter().try_for_each(&mut keep).and(end);
        if outcome.is_ok() && !run.stop.is_due() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    Halt::if_due(run).and(outcome)
}

/// A file that takes its place only once all the files of the run are written.
pub(crate) struct Draft {
    destination: Destination,
    name: String,
}

impl Draft {
    /// Standard output, if there is no path.
    pub(crate) fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let name = path.map_or("the output".into(), |path| path.display().to_string());
        let destination =
            Destination::open(path).with_context(|| format!("cannot write {name}"))?;
        Ok(Self { destination, name })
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
