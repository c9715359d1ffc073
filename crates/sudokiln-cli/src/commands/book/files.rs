//! The files of a book: the PDF, its answers, its cover and its manifest, written all or none.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Args;
use sudokiln_print::book::{Answers, Layout, Plan, Printed, Style};

use crate::input::Origin;
use crate::options::{AnyFormat, Medium};
use crate::output::asked_format;
use crate::printing::PendingFile;
use crate::run::Run;

#[derive(Args)]
pub(super) struct FileOptions {
    /// Put the answers in this PDF
    #[arg(long, value_name = "FILE")]
    answers_file: Option<PathBuf>,

    /// Write a wrap-around cover to this PDF [default, if a cover is described: NAME.cover.pdf]
    #[arg(long, value_name = "FILE")]
    cover: Option<PathBuf>,

    /// List the puzzles and their pages here, as JSONL [default: NAME.manifest.jsonl for a book, none for a sheet]
    #[arg(long, value_name = "FILE")]
    manifest: Option<PathBuf>,

    /// Write no manifest
    #[arg(long, conflicts_with = "manifest")]
    no_manifest: bool,
}

impl FileOptions {
    pub(super) fn apply(&self, plan: &mut Plan, asked: Option<Answers>) -> anyhow::Result<()> {
        if self.answers_file.is_some() {
            let agrees = asked.is_none_or(|asked| asked == Answers::Separate);
            ensure!(agrees, "--answers-file goes only with --answers separate");
            plan.design.answers = Answers::Separate;
        }
        if self.cover.is_some() {
            plan.cover.get_or_insert_default();
        }
        Ok(())
    }
}

/// The outputs. They are opened before the work, so that one that cannot be written is found at once.
pub(super) struct Files {
    book: PendingFile,
    answers: Option<PendingFile>,
    cover: Option<PendingFile>,
    manifest: Option<PendingFile>,
    /// Whether the manifest is written only if the document turns out to be a book, not a sheet.
    is_for_book_only: bool,
}

impl Files {
    /// No file replaces one of the `inputs` or of those `kept`, save that a manifest is renewed
    /// when its own book is printed again from it.
    pub(super) fn open(
        options: &FileOptions,
        plan: &Plan,
        inputs: &[Origin],
        kept: &[Origin],
        run: &Run,
    ) -> anyhow::Result<Self> {
        if let Some(format) = asked_format(run)?.filter(|&it| it != AnyFormat::Drawn(Medium::Pdf)) {
            anyhow::bail!(
                "`book` writes pdf, not {}; `render` draws single puzzles",
                format.name()
            );
        }
        let output = run.options.output.as_deref();
        let book = PendingFile::open(output)?.for_binary()?;
        let beside = |ending| output.filter(|_| book.is_file()).map(|it| sibling(it, ending));
        let answers = options.answers_file.clone().or_else(|| beside("answers.pdf"));
        let answers = (plan.design.answers == Answers::Separate)
            .then(|| answers.context("name the file for the answers with --answers-file"))
            .transpose()?;
        let cover = options.cover.clone().or_else(|| beside("cover.pdf"));
        let cover = (plan.cover.is_some())
            .then(|| cover.context("name the file for the cover with --cover"))
            .transpose()?;
        let usual = beside("manifest.jsonl").filter(|_| !options.no_manifest);
        let manifest = options.manifest.as_ref().or(usual.as_ref()).map(PathBuf::as_path);

        let paths = [
            Some(output.unwrap_or(Path::new("-"))),
            answers.as_deref(),
            cover.as_deref(),
            manifest,
        ];
        let paths: Vec<_> = paths.into_iter().flatten().collect();
        for (at, &path) in paths.iter().enumerate() {
            let name = path.display();
            let is_shared = paths[..at].iter().any(|other| real_path(other) == real_path(path));
            ensure!(
                !is_shared,
                "{name} cannot hold two of the book, its answers, its cover and its manifest"
            );
            let inputs = if usual.as_deref() == Some(path) { &[] } else { inputs };
            let is_read = inputs.iter().chain(kept).any(|origin| origin.is_file(path));
            ensure!(
                !is_read,
                "{name} is read by this run, and would be overwritten; choose another name for the output or its manifest"
            );
        }
        let open_pdf = |path: PathBuf| PendingFile::open(Some(&path))?.for_binary();
        Ok(Self {
            answers: answers.map(open_pdf).transpose()?,
            cover: cover.map(open_pdf).transpose()?,
            manifest: manifest.map(|path| PendingFile::open(Some(path))).transpose()?,
            // An existing manifest is always renewed, or it would describe an earlier book.
            is_for_book_only: options.manifest.is_none()
                && !usual.as_ref().is_some_and(|it| it.exists()),
            book,
        })
    }

    pub(super) fn write(self, layout: &Layout, printed: &Printed) -> anyhow::Result<()> {
        let is_book = printed.style == Style::Book;
        let mut files = Vec::new();
        if let Some(file) = self.manifest.filter(|_| is_book || !self.is_for_book_only) {
            files.push(file.write(&layout.manifest()?)?);
        }
        let others =
            [self.answers.zip(printed.answers.as_ref()), self.cover.zip(printed.cover.as_ref())];
        for (file, pdf) in others.into_iter().flatten() {
            files.push(file.write(pdf)?);
        }
        files.push(self.book.write(&printed.pdf)?);
        files.into_iter().try_for_each(PendingFile::commit)
    }
}

/// `book.pdf` with another ending. Only that extension goes: `vol.1` and `vol.2` must stay apart.
fn sibling(path: &Path, ending: &str) -> PathBuf {
    let is_pdf = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("pdf"));
    let mut name = if is_pdf { path.with_extension("") } else { path.to_owned() }.into_os_string();
    name.extend([".", ending].map(std::ffi::OsStr::new));
    name.into()
}

/// One name for a file, whether or not it exists yet.
fn real_path(path: &Path) -> PathBuf {
    let in_folder = || {
        let whole = std::path::absolute(path).ok()?;
        Some(whole.parent()?.canonicalize().ok()?.join(whole.file_name()?))
    };
    path.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
}
