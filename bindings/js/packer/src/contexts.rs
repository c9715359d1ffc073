//! The views of the history that best predict each kind of byte, from a greedy search among fifty.

use crate::Buffer;
use crate::history::{History, mix};
use crate::table::CONTEXTS;
use crate::walk::{Kind, Walk};

pub(crate) fn contexts(past: &History, walk: &Walk, module: &Buffer) -> [u32; CONTEXTS] {
    let copy = u32::from(module[past.copy.next]) | past.copy.trust() << 8;
    let (like, trust) = (past.like(), past.pattern.trust());
    let (bytes, height) = (past.bytes as u32, past.height as u32);
    let [last, second, third] = past.previous;
    // So many of the last opcodes.
    let (four, older) = (past.opcodes as u32, (past.opcodes >> 32) as u32);
    let (one, two, three, eight) = (four & 0xff, four & 0xffff, four << 8, mix(four, older));
    let local = past.locals as usize % 256;
    let [top, below] = [1, 2].map(|depth| match past.height.checked_sub(depth) {
        Some(at) => past.stack[at % 16],
        None => 0,
    });
    let last_use = past.last_use[usize::from(walk.opcode)];
    // The function and what is known of the operand, whichever instruction it belongs to.
    let here = mix(past.functions, if walk.bits > 0 { walk.operand ^ walk.bits << 28 } else { 0 });
    let base = if matches!(walk.opcode, 0x36..=0x3e) { below } else { top };
    let expected = |shift| {
        let group = (like >> 8).wrapping_add(shift).wrapping_shr(walk.bits) & 0x7f;
        group | trust << 8 | walk.bits << 12 | like << 24 ^ u32::from(walk.opcode) << 16
    };
    let own = |context| mix(context, past.instruction);
    // An operand's later bytes are its high ones, so they are like those of a number nearby.
    let first_or_later = |first, high| if walk.bits == 0 { first } else { mix(high, walk.bits) };
    let is_higher = u32::from(walk.operand > past.offset & 0x7f);
    match walk.whole_kind() {
        Kind::Data => [
            copy,
            bytes >> 24 | (past.bytes >> 32) as u32 & 0xff00_0000,
            bytes & 0xff,
            bytes & 0xffff,
            bytes & 0xff_ff00,
            bytes & 0xff_ffff,
            mix(bytes, (past.bytes >> 32) as u32 & 0xff),
            past.word,
        ],
        Kind::Opcode => [
            copy,
            like & 0xff | trust << 8 | walk.left_in_function().min(16) << 16,
            one | height << 8 | (top & 0xff) << 16 | below << 24,
            mix(three | u32::from(past.sources[local]), height),
            mix(four, older & 0xff),
            eight,
            mix(last, height),
            mix(last, second),
        ],
        Kind::Local => [
            here,
            mix(here, base),
            mix(here, like),
            own(past.functions),
            own(one | past.locals << 16),
            own(one | past.first_unused_local << 8),
            own(mix(three, past.locals & 0xffff)),
            own(mix(mix(last, second), third)),
        ],
        Kind::Constant | Kind::Offset => [
            mix(here, base),
            expected(past.shift),
            own(0),
            first_or_later(own(past.offsets[local]), past.address >> 7),
            first_or_later(own(eight), past.offset >> 7 << 1 | is_higher),
            own(mix(top, below)),
            own(mix(last_use, two)),
            own(mix(one, past.offset)),
        ],
        _ => [
            first_or_later(here, past.functions >> 6),
            expected(0),
            own(0),
            own(mix(one | height << 8, past.functions)),
            own(four),
            own(eight),
            own(last_use),
            own(mix(top, below)),
        ],
    }
}
