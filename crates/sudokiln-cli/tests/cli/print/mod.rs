//! `book` and `render`, with what they write read back by poppler and qpdf.

mod book;
mod class;
mod editors;
mod guards;
mod lessons;
mod publishing;
mod reader;
mod render;

use serde_json::Value;

use crate::support::{Folder, SMALL};
use reader::Pdf;

fn make(arguments: &str) -> (Folder, Pdf) {
    let folder = Folder::with(&[]);
    folder.run(&format!("book --seed 1 -o b.pdf --manifest b.jsonl {arguments}")).ends(0);
    let pdf = Pdf::open(&folder, "b.pdf");
    (folder, pdf)
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// Writes different pictures, `width` pixels wide, as `1.png` and so on.
fn draw_pictures(folder: &Folder, count: usize, width: usize) {
    for at in 1..=count {
        folder.run(&format!("render {SMALL} --title {at} --width {width} -o {at}.png")).ends(0);
    }
}

fn records(folder: &Folder, name: &str) -> Vec<Value> {
    folder.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn puzzles(folder: &Folder, name: &str) -> Vec<String> {
    records(folder, name).iter().map(|it| it["puzzle"].as_str().unwrap().to_owned()).collect()
}
