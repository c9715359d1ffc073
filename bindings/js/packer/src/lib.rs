//! A compressor for WebAssembly modules, which is itself a module of a few kilobytes.
//!
//! It knows where instructions and their operands stand, and predicts each byte from those before
//! it. That makes the engine a quarter smaller than LZMA would.
//! `tools/build.js` packs and checks the result; `src/packer.ts` unpacks. The format is private to
//! one build, and the input is trusted.
//!
//! ```text
//! packed = the module's length, 4 bytes │ each kind's byte frequencies │ the coded decisions
//! ```

#![cfg(target_family = "wasm")]
#![no_std]
#![allow(unsafe_code, reason = "naming imports and exports counts as unsafe; no block is")]

mod contexts;
mod history;
mod mixer;
mod range;
mod table;
mod tree;
mod walk;

use contexts::contexts;
use history::History;
use mixer::Mixer;
use range::{Decoder, Encoder};
use table::{Buckets, Hashes, Table};
use tree::{Frequencies, Node, Tree};
use walk::{KINDS, Walk};

/// The most bytes in a module, packed or not.
const CAPACITY: usize = 1 << 21;
const HEADER: usize = 4 + KINDS * 256;

type Buffer = [u8; CAPACITY];

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Copies the input to `start`, and returns its length.
    safe fn fill(start: *mut u8, capacity: usize) -> usize;
    /// Copies the result.
    safe fn emit(start: *const u8, length: usize);
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}

#[unsafe(no_mangle)]
extern "C" fn pack() {
    let (mut module, mut packed) = ([0; CAPACITY], [0; CAPACITY]);
    let length = fill(module.as_mut_ptr(), CAPACITY);
    let (mut walk, mut counts) = (Walk::default(), [[0; 256]; KINDS]);
    for &byte in &module[..length] {
        counts[walk.kind() as usize][usize::from(byte)] += 1;
        walk.advance(byte);
    }
    let frequencies = counts.map(|counts| counts.map(tree::frequency));
    packed[..4].copy_from_slice(&length.to_le_bytes());
    packed[4..HEADER].copy_from_slice(frequencies.as_flattened());
    let mut encoder = Encoder::new(&mut packed, HEADER);
    transcribe(&mut module, length, &frequencies, |chance, tree, fork, byte| {
        encoder.put(chance, tree.side_of(fork, byte))
    });
    let end = encoder.finish();
    emit(packed.as_ptr(), end);
}

#[unsafe(no_mangle)]
extern "C" fn unpack() {
    let (mut module, mut packed) = ([0; CAPACITY], [0; CAPACITY]);
    fill(packed.as_mut_ptr(), CAPACITY);
    let length = usize::from_le_bytes([packed[0], packed[1], packed[2], packed[3]]);
    let mut decoder = Decoder::new(&packed, HEADER);
    transcribe(&mut module, length, packed[4..HEADER].as_chunks().0, |chance, _, _, _| {
        decoder.take(chance)
    });
    emit(module.as_ptr(), length);
}

/// Spells out each byte of `module` as a path through its kind's tree. At each fork `decide` gets
/// the chance of a 1 and the byte that stands there so far, and returns the side to take.
fn transcribe(
    module: &mut Buffer,
    length: usize,
    frequencies: &[Frequencies],
    mut decide: impl FnMut(u32, &Tree, u8, u8) -> bool,
) {
    let trees: [Tree; KINDS] = core::array::from_fn(|kind| Tree::new(&frequencies[kind]));
    let mut table: Table = [core::arch::wasm32::u64x2_splat(0); _];
    let (mut mixer, mut walk, mut history) = (Mixer::new(), Walk::default(), History::new());
    let mut step = |at: usize| {
        let (kind, wanted) = (walk.kind(), module[at]);
        let hashes = Hashes::new(contexts(&history, &walk, module), kind as u32);
        let tree = &trees[kind as usize];
        let mut node = Node::ROOT;
        while let Some(top) = node.fork() {
            let (mut buckets, mut row) = (Buckets::take(&table, hashes, tree.part(top)), 1);
            while let (Some(fork), Some(states)) = (node.fork(), buckets.rows.get_mut(row)) {
                let bit = mixer.learn(kind, walk.opcode, fork, states, |chance| {
                    decide(chance, tree, fork, wanted)
                });
                (node, row) = (tree.child(fork, bit), 2 * row + usize::from(bit));
            }
            buckets.put_back(&mut table);
        }
        module[at] = node.byte();
        history.note(&mut walk, module, at);
    };
    // A call for each byte lets the browser swap in optimised code while the loop runs.
    (0..length).for_each(core::hint::black_box(&mut step as &mut dyn FnMut(usize)));
}
