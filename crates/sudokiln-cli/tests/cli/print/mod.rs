//! `book` and `render`, with what they write read back by poppler and qpdf.

mod book;
mod guards;
mod reader;
mod render;

use serde_json::Value;

use crate::support::Folder;

fn records(folder: &Folder, name: &str) -> Vec<Value> {
    folder.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn puzzles(folder: &Folder, name: &str) -> Vec<String> {
    records(folder, name).iter().map(|it| it["puzzle"].as_str().unwrap().to_owned()).collect()
}
