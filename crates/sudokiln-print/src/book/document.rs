//! Writing the pages as PDF files, with their metadata and bookmarks.

use super::pages::{Pages, Volume, part_at};
use super::service::Shortcomings;
use super::{Printed, Stage, Style, Watch, report};
use crate::PrintError;
use crate::font::Typesetter;
use crate::pdf::{About, Bookmark, Document};

impl Pages {
    pub(super) fn print(
        &self,
        typesetter: &mut Typesetter,
        watch: &Watch<'_>,
    ) -> Result<Printed, PrintError> {
        let setting = &self.pagination.setting;
        let mut shortcomings = Shortcomings::new(&setting.design);
        let (mut done, total) = (0, self.count(Volume::Main) + self.count(Volume::Answers));
        let mut print = |volume, title: &str| {
            let mut document = Document::new();
            for number in 1..=self.count(volume) {
                report(watch, Stage::Pages, done, total)?;
                let scene = self.scene(volume, number, typesetter);
                if setting.style == Style::Book {
                    let (parts, _, offset) = self.locate(volume, number);
                    let name = part_at(parts, offset).map_or("", |part| &part.name);
                    shortcomings.check_page(&scene, Some((number, name)))?;
                }
                document.add_page(&scene, typesetter)?;
                done += 1;
            }
            let about =
                self.about(title).map(|about| About { bookmarks: self.bookmarks(volume), ..about });
            document.finish(about.as_ref(), typesetter)
        };
        let pdf = print(Volume::Main, setting.title())?;
        let title = format!("{} · {}", setting.title(), setting.words().get("answers"));
        let answers = (self.count(Volume::Answers) > 0)
            .then(|| print(Volume::Answers, &title))
            .transpose()?;
        report(watch, Stage::Pages, total, total)?;
        let (pages, style, places) = (self.count(Volume::Main), setting.style, self.places());
        let warnings = [self.warnings.clone(), shortcomings.warnings].concat();
        Ok(Printed { pdf, pages, style, answers, places, cover: None, warnings })
    }

    /// The metadata of a file. There is none for a print service, which may reject it.
    pub(super) fn about<'a>(&'a self, title: &'a str) -> Option<About<'a>> {
        let setting = &self.pagination.setting;
        let design = &setting.design;
        design.service.is_none().then(|| About {
            title,
            author: design.author.trim(),
            // Labels of one's own may be in any language.
            language: design.labels.iter().next().is_none().then(|| design.lang.name()),
            bookmarks: Vec::new(),
            is_bound: setting.style == Style::Book,
        })
    }

    /// Each named part has a bookmark, which holds another for each of its pages of grids. A class
    /// set has one for each sheet and for each sheet's key instead.
    fn bookmarks(&self, volume: Volume) -> Vec<Bookmark> {
        let (setting, mut all) = (&self.pagination.setting, Vec::<Bookmark>::new());
        for page in (1..=self.count(volume)).filter(|_| !setting.design.no_bookmarks) {
            let (parts, sheet, offset) = self.locate(volume, page);
            let Some(part) = part_at(parts, offset) else { continue };
            let mark = |title| Bookmark { title, page, children: Vec::new() };
            let is_key = part.run().is_some_and(|run| run.purpose.is_answer());
            let sheet_name = || setting.words().say("sheet", &[("number", &(sheet + 1))]);
            if setting.design.sheets.is_some() {
                all.extend((offset == 0 && is_key && sheet == 0).then(|| mark(part.name.clone())));
                match all.last_mut() {
                    _ if offset > 0 => {}
                    Some(answers) if is_key => answers.children.push(mark(sheet_name())),
                    _ => all.push(mark(sheet_name())),
                }
                continue;
            }
            all.extend(
                (offset == part.first && !part.name.is_empty()).then(|| mark(part.name.clone())),
            );
            if let Some((run, last)) = part.run().zip(all.last_mut()) {
                last.children
                    .push(mark(self.pagination.numbers(&run.items_on(offset - part.first))));
            }
        }
        all
    }
}
