//! The drawing operators of one page.

use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Name, Str};

use super::fonts::{Subsets, resource_name};
use super::images::Images;
use crate::font::{Glyph, THICKENING, Typesetter};
use crate::scene::{
    Colour, Ends, Painting, Path, Pen, Placed, Point, Pose, Scene, Segment, Text, rounded,
};

pub(super) fn write(
    scene: &Scene,
    typesetter: &mut Typesetter,
    subsets: &mut Subsets,
    images: &mut Images,
) -> Vec<u8> {
    let mut painter = Painter {
        content: Content::new(),
        height: scene.height,
        fill: Colour::BLACK,
        ends: Ends::Flat,
        font: None,
        line_start: None,
    };
    for painting in &scene.paintings {
        match painting {
            Painting::Fill(path, colour) => {
                painter.set_fill(*colour);
                painter.trace(path).fill_nonzero();
            }
            Painting::Stroke(path, pen) => {
                painter.set_pen(*pen);
                painter.trace(path).stroke();
            }
            Painting::Text(text) => painter.text(text, typesetter, subsets),
            Painting::Image(placed) => painter.image(placed, images),
        }
    }
    painter.end_text();
    painter.content.finish().into_vec()
}

/// Remembers the state that it has set, since most of a page is digits that look alike.
struct Painter {
    content: Content,
    height: f32,
    fill: Colour,
    ends: Ends,
    font: Option<(usize, f32)>,
    /// Where the last text began, while a text object is open.
    line_start: Option<Point>,
}

impl Painter {
    /// Converts a point of the scene to PDF, which measures from the bottom of the page.
    fn flip(&self, (x, y): Point) -> Point {
        (rounded(x), rounded(self.height - y))
    }

    /// Greys are written as such, so that a press uses black ink alone.
    fn set_fill(&mut self, colour: Colour) {
        if std::mem::replace(&mut self.fill, colour) != colour {
            match shares(colour) {
                [red, green, blue] if red == green && green == blue => {
                    self.content.set_fill_gray(red)
                }
                [red, green, blue] => self.content.set_fill_rgb(red, green, blue),
            };
        }
    }

    fn set_pen(&mut self, pen: Pen) {
        match shares(pen.colour) {
            [red, green, blue] if red == green && green == blue => {
                self.content.set_stroke_gray(red)
            }
            [red, green, blue] => self.content.set_stroke_rgb(red, green, blue),
        };
        if std::mem::replace(&mut self.ends, pen.ends) != pen.ends {
            let (cap, join) = match pen.ends {
                Ends::Flat => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin),
                Ends::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
                Ends::Square => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
            };
            self.content.set_line_cap(cap).set_line_join(join);
        }
        let dashes = pen.dashes.into_iter().flatten().map(rounded);
        self.content.set_line_width(rounded(pen.width)).set_dash_pattern(dashes, 0.0);
    }

    fn trace(&mut self, path: &Path) -> &mut Content {
        self.end_text();
        for &segment in &path.0 {
            match segment {
                Segment::Move(point) => {
                    let (x, y) = self.flip(point);
                    self.content.move_to(x, y)
                }
                Segment::Line(point) => {
                    let (x, y) = self.flip(point);
                    self.content.line_to(x, y)
                }
                Segment::Curve(points) => {
                    let [a, b, end] = points.map(|point| self.flip(point));
                    self.content.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1)
                }
                Segment::Close => self.content.close_path(),
            };
        }
        &mut self.content
    }

    fn text(&mut self, text: &Text, typesetter: &mut Typesetter, subsets: &mut Subsets) {
        let (glyphs, origin) = typesetter.place(text);
        let size = rounded(text.look.size);
        self.set_fill(text.look.colour);
        let (pose, (x, y)) = (text.look.pose, self.flip(origin));
        if pose == Pose::Upright {
            self.move_text((x, y));
        } else {
            let ((a, b), (c, d)) = (pose.apply((1.0, 0.0)), pose.apply((0.0, -1.0)));
            self.end_text();
            self.move_text((0.0, 0.0));
            self.content.set_text_matrix([a, -b, c, -d, x, y]);
        }
        for run in glyphs.chunk_by(|one, next| one.font == next.font) {
            let (font, is_thickened) = (run[0].font, run[0].is_thickened);
            if self.font.replace((font, size)) != Some((font, size)) {
                self.content.set_font(Name(resource_name(font).as_bytes()), size);
            }
            if is_thickened {
                self.set_pen(Pen::solid(text.look.colour, size * THICKENING));
                self.content.set_text_rendering_mode(TextRenderingMode::FillStroke);
            }
            self.show(run, subsets);
            if is_thickened {
                self.content.set_text_rendering_mode(TextRenderingMode::Fill);
            }
        }
        if pose != Pose::Upright {
            self.end_text();
        }
    }

    fn image(&mut self, Placed { image, at, size }: &Placed, images: &mut Images) {
        self.end_text();
        let ((x, y), name) = (self.flip((at.0, at.1 + size.1)), images.name(image));
        self.content.save_state().transform([rounded(size.0), 0.0, 0.0, rounded(size.1), x, y]);
        self.content.x_object(Name(name.as_bytes())).restore_state();
    }

    fn show(&mut self, run: &[Glyph], subsets: &mut Subsets) {
        let mut operator = self.content.show_positioned();
        let mut items = operator.items();
        for part in run.chunk_by(|_, next| next.kerning == 0.0) {
            if part[0].kerning != 0.0 {
                items.adjust((part[0].kerning * -1000.0).round());
            }
            let codes = part.iter().flat_map(|glyph| subsets.code(glyph).to_be_bytes());
            items.show(Str(&codes.collect::<Vec<_>>()));
        }
    }

    fn move_text(&mut self, to: Point) {
        let from = self.line_start.replace(to).unwrap_or_else(|| {
            self.content.begin_text();
            (0.0, 0.0)
        });
        self.content.next_line(rounded(to.0 - from.0), rounded(to.1 - from.1));
    }

    fn end_text(&mut self) {
        if self.line_start.take().is_some() {
            self.content.end_text();
        }
    }
}

fn shares(colour: Colour) -> [f32; 3] {
    colour.0.map(|level| rounded(f32::from(level) / 255.0))
}
