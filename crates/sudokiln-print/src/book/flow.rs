//! Filling pages with blocks of text and pictures.

use super::setting::Setting;
use crate::PrintError;
use crate::scene::Scene;

/// Something that no page break divides.
#[derive(Clone)]
pub(super) struct Piece {
    pub(super) scene: Scene,
    /// The space above it, unless it begins a page.
    pub(super) gap: f32,
    /// A page breaks after it only if it and the next cannot share any page.
    pub(super) keeps_with_next: bool,
}

impl Piece {
    pub(super) fn new(gap: f32, scene: Scene) -> Self {
        Self { scene, gap, keeps_with_next: false }
    }

    pub(super) fn kept(gap: f32, scene: Scene) -> Self {
        Self { scene, gap, keeps_with_next: true }
    }
}

/// The height of `pieces` at the top of a page.
pub(super) fn height(pieces: &[Piece]) -> f32 {
    let gaps: f32 = pieces.iter().skip(1).map(|piece| piece.gap).sum();
    gaps + pieces.iter().map(|piece| piece.scene.height).sum::<f32>()
}

/// Keeps `pieces` on one page, if any page can hold them.
pub(super) fn together(mut pieces: Vec<Piece>) -> Vec<Piece> {
    pieces.iter_mut().rev().skip(1).for_each(|piece| piece.keeps_with_next = true);
    pieces
}

/// The pages of one chapter, while they are being filled. All but the first leave room for a
/// running head.
pub(super) struct Flow<'a> {
    setting: &'a Setting,
    /// The name of the chapter in the error for a piece that is higher than a page.
    part: &'static str,
    pages: Vec<Scene>,
    /// The height that is still free on the last page.
    spare: f32,
}

impl<'a> Flow<'a> {
    pub(super) fn new(setting: &'a Setting, part: &'static str) -> Self {
        Self { setting, part, pages: Vec::new(), spare: f32::MIN }
    }

    pub(super) fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Whether the last page has room for `pieces`.
    pub(super) fn has_room_for(&self, pieces: &[Piece]) -> bool {
        pieces.first().is_none_or(|first| first.gap + height(pieces) <= self.spare)
    }

    /// Makes the next piece begin a page.
    pub(super) fn end_page(&mut self) {
        self.spare = f32::MIN;
    }

    pub(super) fn add_blank_page(&mut self) {
        self.pages.push(self.setting.block());
        self.end_page();
    }

    pub(super) fn add(&mut self, pieces: Vec<Piece>) -> Result<(), PrintError> {
        let setting = self.setting;
        // The first piece of a kept run needs room for the whole run, if a page can hold that.
        let mut needs = Vec::new();
        for run in pieces.split_inclusive(|piece| !piece.keeps_with_next) {
            let whole = height(run);
            needs.push(if whole <= setting.later_height() { whole } else { run[0].scene.height });
            needs.extend(run[1..].iter().map(|piece| piece.scene.height));
        }
        for (Piece { scene, gap, .. }, need) in pieces.into_iter().zip(needs) {
            match self.pages.last_mut() {
                _ if scene.height > setting.height => {
                    return Err(PrintError::NoRoom { part: self.part });
                }
                Some(last) if gap + need <= self.spare => {
                    self.spare -= gap + scene.height;
                    last.stack(gap, scene);
                }
                last => {
                    let room = if last.is_some() { setting.later_height() } else { setting.height };
                    self.spare = room - scene.height;
                    let mut page = setting.block();
                    page.stack(0.0, scene);
                    self.pages.push(page);
                }
            }
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Vec<Scene> {
        self.pages
    }
}

/// The pages that `pieces` fill. `part` names them in the error if one is higher than a page.
pub(super) fn flow(
    setting: &Setting,
    pieces: Vec<Piece>,
    part: &'static str,
) -> Result<Vec<Scene>, PrintError> {
    let mut flow = Flow::new(setting, part);
    flow.add(pieces)?;
    Ok(flow.finish())
}
