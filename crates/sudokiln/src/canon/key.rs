//! Short names for puzzles, and a compact set of them.

use std::collections::HashSet;
use std::fmt;
use std::hash::{BuildHasherDefault, Hasher};

use siphasher::sip128::SipHasher13;

use super::image::Image;
use crate::{Grid, Variant};

/// A 128-bit hash of a grid and its rules, the same on every platform and in every release.
///
/// The chance that two of a billion different puzzles share a key is below 1 in 10^20. It prints
/// as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u128);

impl Key {
    /// The key that only the very same grid has.
    pub fn exact(grid: &Grid) -> Self {
        Self::of(&Image::of(grid))
    }

    /// The key shared by all grids with the same [`canonical`](super::canonical) form, and by their
    /// transposes where the boxes are oblong.
    pub fn class(grid: &Grid) -> Self {
        Self::of(&super::least(Image::of(grid).with_wide_boxes()))
    }

    /// Four variants are hashed as a flag each. Other variants and the kinds of marks are hashed by
    /// name, and only if present, so that adding a rule to the library changes no key.
    fn of(image: &Image<'_>) -> Self {
        const FLAGGED: [Variant; 4] =
            [Variant::Diagonal, Variant::Windoku, Variant::Jigsaw, Variant::Killer];
        let rules = image.rules;
        let flags = FLAGGED.map(|variant| u8::from(rules.has(variant)));
        let box_height = image.box_shape.map_or(0, |shape| shape.height());
        let head = [rules.size() as u8, box_height as u8];
        let mut bytes = [&head[..], &flags, &image.values, &image.regions].concat();
        for (label, sum) in &image.cages {
            bytes.extend(label.to_le_bytes().into_iter().chain(sum.to_le_bytes()));
        }
        let mut add = |name: &str, lists: &[Vec<u32>]| {
            bytes.extend(name.bytes().chain([0]));
            let numbers =
                lists.iter().flat_map(|list| [list.len() as u32].into_iter().chain(list.clone()));
            bytes.extend(numbers.flat_map(u32::to_le_bytes));
        };
        for variant in rules.variants().iter().filter(|variant| !FLAGGED.contains(variant)) {
            // Where the grids lie counts, and not what their layout is called.
            if variant.overlaps() {
                let origins =
                    image.shape.origins().iter().flat_map(|it| [it.0 as u32, it.1 as u32]);
                add("grids", &[origins.collect()]);
            } else {
                add(variant.name(), &[]);
            }
        }
        rules.all_given().iter().for_each(|kind| add(kind.name(), &[]));
        for mark in &image.marks {
            let cells = mark.all_cells().map(|cell| cell.index() as u32).collect();
            let digits = mark.digits.iter().map(|digit| digit.get().into()).collect();
            let bulb = mark.bulb.iter().map(|&count| count as u32).collect();
            add(mark.kind.name(), &[cells, mark.value.into_iter().collect(), digits, bulb]);
        }
        Self(SipHasher13::new().hash(&bytes).as_u128())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// The set is split into this many hash tables. A table needs its old and new slots at once while
/// it grows; with parts that grow one at a time, peak memory hardly exceeds the final size.
const PARTS: usize = 64;

/// A set of keys. A large one takes 20 to 40 bytes for each.
#[derive(Clone, Debug)]
pub struct Seen {
    parts: Vec<HashSet<u128, BuildHasherDefault<Unchanged>>>,
}

impl Seen {
    /// An empty set.
    pub fn new() -> Self {
        Self { parts: vec![HashSet::default(); PARTS] }
    }

    fn part(key: Key) -> usize {
        (key.0 >> 64) as usize % PARTS
    }

    /// Adds `key`, and tells whether it is new.
    pub fn insert(&mut self, key: Key) -> bool {
        self.parts[Self::part(key)].insert(key.0)
    }

    /// Whether `key` was added.
    pub fn contains(&self, key: Key) -> bool {
        self.parts[Self::part(key)].contains(&key.0)
    }

    /// How many different keys were added.
    pub fn len(&self) -> usize {
        self.parts.iter().map(HashSet::len).sum()
    }

    /// Whether none was.
    pub fn is_empty(&self) -> bool {
        self.parts.iter().all(HashSet::is_empty)
    }
}

impl Default for Seen {
    fn default() -> Self {
        Self::new()
    }
}

/// A key is a hash already, so its low half serves as it is.
#[derive(Clone, Default)]
struct Unchanged(u64);

impl Hasher for Unchanged {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u128(&mut self, key: u128) {
        self.0 = key as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
