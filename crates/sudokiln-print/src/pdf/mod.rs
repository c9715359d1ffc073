//! Scenes as the pages of a PDF document. It holds no date or random number, so it is reproducible.

mod content;
mod fonts;
mod images;

use pdf_writer::types::{PageLayout, PageMode};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use crate::PrintError;
use crate::font::Typesetter;
use crate::scene::{Scene, rounded};
use fonts::Subsets;
use images::Images;

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);

/// What a reader shows beside the pages.
#[derive(Default)]
pub(crate) struct About<'a> {
    pub(crate) title: &'a str,
    pub(crate) author: &'a str,
    pub(crate) language: Option<&'a str>,
    pub(crate) bookmarks: Vec<Bookmark>,
    /// Whether pages face each other, with the first on the right.
    pub(crate) is_bound: bool,
}

pub(crate) struct Bookmark {
    pub(crate) title: String,
    /// Counted from 1.
    pub(crate) page: usize,
    pub(crate) children: Vec<Bookmark>,
}

/// Pages are compressed as they come, so a long book never exists as scenes all at once.
pub(crate) struct Document {
    pdf: Pdf,
    next: Ref,
    pages: Vec<Ref>,
    subsets: Subsets,
    images: Images,
    /// What is cut off each edge of a page.
    bleed: f32,
}

impl Document {
    pub(crate) fn new() -> Self {
        let mut pdf = Pdf::new();
        // Old presses reject newer versions, and this one has every feature that is used here.
        pdf.set_version(1, 5);
        Self {
            pdf,
            next: RESOURCES.next(),
            pages: Vec::new(),
            subsets: Subsets::default(),
            images: Images::default(),
            bleed: 0.0,
        }
    }

    pub(crate) fn with_bleed(bleed: f32) -> Self {
        Self { bleed, ..Self::new() }
    }

    pub(crate) fn add_page(
        &mut self,
        scene: &Scene,
        typesetter: &mut Typesetter,
    ) -> Result<(), PrintError> {
        let content = content::write(scene, typesetter, &mut self.subsets, &mut self.images);
        typesetter.check()?;
        let (id, content_id) = (self.next.bump(), self.next.bump());
        self.pdf.stream(content_id, &deflate(&content)).filter(Filter::FlateDecode);
        let bounds = Rect::new(0.0, 0.0, rounded(scene.width), rounded(scene.height));
        let bleed = self.bleed;
        let trim = Rect::new(bleed, bleed, rounded(bounds.x2 - bleed), rounded(bounds.y2 - bleed));
        let mut page = self.pdf.page(id);
        page.parent(PAGE_TREE).media_box(bounds).trim_box(trim).contents(content_id);
        page.pair(Name(b"Resources"), RESOURCES);
        self.pages.push(id);
        Ok(())
    }

    /// Without `about`, the file holds its pages and nothing else.
    pub(crate) fn finish(
        mut self,
        about: Option<&About<'_>>,
        typesetter: &Typesetter,
    ) -> Result<Vec<u8>, PrintError> {
        self.write_resources(typesetter)?;
        self.pdf.pages(PAGE_TREE).kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        let Some(about) = about else {
            self.pdf.catalog(CATALOG).pages(PAGE_TREE);
            return Ok(self.pdf.finish());
        };
        let outline = self.next.bump();
        let ends = self.write_bookmarks(&about.bookmarks, outline);
        if let Some((first, last)) = ends {
            self.pdf.outline(outline).first(first).last(last).count(about.bookmarks.len() as i32);
        }
        self.write_catalog(about, ends.map(|_| outline));
        let mut info = self.pdf.document_info(self.next.bump());
        info.producer(TextStr("Sudokiln"));
        for (key, text) in [("Title", about.title), ("Author", about.author)] {
            if !text.is_empty() {
                info.pair(Name(key.as_bytes()), TextStr(text));
            }
        }
        info.finish();
        Ok(self.pdf.finish())
    }

    /// Writes the fonts and the images, which all pages share.
    fn write_resources(&mut self, typesetter: &Typesetter) -> Result<(), PrintError> {
        let fonts = self.subsets.embed(typesetter, &mut self.pdf, &mut self.next)?;
        let images = self.images.embed(&mut self.pdf, &mut self.next);
        let mut resources = self.pdf.indirect(RESOURCES).dict();
        for (key, named) in [("Font", fonts), ("XObject", images)] {
            if !named.is_empty() {
                let pairs = named.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
                resources.insert(Name(key.as_bytes())).dict().pairs(pairs);
            }
        }
        Ok(())
    }

    fn write_catalog(&mut self, about: &About<'_>, outline: Option<Ref>) {
        let mut catalog = self.pdf.catalog(CATALOG);
        catalog.pages(PAGE_TREE);
        if let Some(outline) = outline {
            catalog.outlines(outline);
            if about.is_bound {
                catalog.page_mode(PageMode::UseOutlines);
            }
        }
        if let Some(language) = about.language {
            catalog.lang(TextStr(language));
        }
        if about.is_bound {
            catalog.page_layout(PageLayout::TwoPageRight);
        }
    }

    /// Writes one level of the outline, folded, and returns its first and last item.
    fn write_bookmarks(&mut self, bookmarks: &[Bookmark], parent: Ref) -> Option<(Ref, Ref)> {
        let ids: Vec<_> = bookmarks.iter().map(|_| self.next.bump()).collect();
        for (at, bookmark) in bookmarks.iter().enumerate() {
            let children = self.write_bookmarks(&bookmark.children, ids[at]);
            let mut item = self.pdf.outline_item(ids[at]);
            item.title(TextStr(&bookmark.title)).parent(parent);
            if let Some(&previous) = ids[..at].last() {
                item.prev(previous);
            }
            if let Some(&next) = ids.get(at + 1) {
                item.next(next);
            }
            if let Some((first, last)) = children {
                item.first(first).last(last).count(-(bookmark.children.len() as i32));
            }
            item.dest().page(self.pages[bookmark.page - 1]).fit();
        }
        Some((*ids.first()?, *ids.last()?))
    }
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}
