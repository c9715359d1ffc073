//! What has been read so far, summed up for [`contexts`](crate::contexts) to choose from.

use crate::walk::{FUNCTION, I32_CONST, Kind, LOCAL_GET, LOCAL_TEE, Walk};
use crate::{Buffer, CAPACITY};

pub(crate) fn mix(one: u32, other: u32) -> u32 {
    (one ^ 0x5bd1).wrapping_mul(0x2545_f491).rotate_left(15).wrapping_add(other)
}

/// Follows an earlier place in a sequence for as long as it goes on in the same way.
pub(crate) struct Repeat {
    /// Where each run of items last ended, by its hash.
    ends: [u32; 1 << 17],
    /// The item that followed there.
    pub(crate) next: usize,
    length: u32,
}

impl Repeat {
    const NONE: Self = Self { ends: [0; _], next: 0, length: 0 };

    /// How far to trust it, from 0 to 5.
    pub(crate) fn trust(&self) -> u32 {
        (32 - self.length.leading_zeros()).min(5)
    }

    fn follow(&mut self, goes_on: bool) {
        self.next = (self.next + 1) % CAPACITY;
        self.length = if goes_on && self.length > 0 { self.length + 1 } else { 0 };
    }

    /// `run` holds the items before `end`. If the repeat has broken off, their last place is next.
    fn note_run(&mut self, run: u64, end: usize) {
        let hash = run.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 47;
        let earlier = core::mem::replace(&mut self.ends[hash as usize], end as u32);
        if self.length == 0 {
            (self.next, self.length) = (earlier as usize % CAPACITY, u32::from(earlier > 0));
        }
    }
}

/// In each integer that holds a series, the latest item is the lowest byte.
pub(crate) struct History {
    pub(crate) bytes: u64,
    pub(crate) word: u32,
    /// A repeat of the last four bytes.
    pub(crate) copy: Repeat,
    /// A repeat of the last six opcodes, and by how much its numbers differ.
    pub(crate) pattern: Repeat,
    pub(crate) shift: u32,
    /// Each instruction as its opcode, with its last operand above that.
    code: [u32; CAPACITY / 4],
    count: usize,

    /// Hashes of the unfinished instruction, of the three before, and of each opcode's last use.
    pub(crate) instruction: u32,
    pub(crate) previous: [u32; 3],
    pub(crate) last_use: [u32; 256],
    pub(crate) opcodes: u64,
    pub(crate) functions: u32,
    /// The instructions that made the values on the stack, as far as that is plain.
    pub(crate) stack: [u32; 16],
    pub(crate) height: usize,
    pub(crate) locals: u32,
    pub(crate) first_unused_local: u32,
    /// For each local, the opcode that made its value and the last offset from it.
    pub(crate) sources: [u8; 256],
    pub(crate) offsets: [u32; 256],
    pub(crate) offset: u32,
    /// The last constant that looked like the address of data.
    pub(crate) address: u32,
}

impl History {
    pub(crate) fn new() -> Self {
        Self {
            bytes: 0,
            word: 0,
            copy: Repeat::NONE,
            pattern: Repeat::NONE,
            shift: 0,
            code: [0; _],
            count: 0,
            instruction: 0,
            previous: [0; _],
            last_use: [0; _],
            opcodes: 0,
            functions: 0,
            stack: [0; _],
            height: 0,
            locals: 0,
            first_unused_local: 0,
            sources: [0; _],
            offsets: [0; _],
            offset: 0,
            address: 0,
        }
    }

    /// The instruction that the pattern goes on with.
    pub(crate) fn like(&self) -> u32 {
        self.code[self.pattern.next % (CAPACITY / 4)]
    }

    /// Takes in the byte at `at`, and moves `walk` past it.
    pub(crate) fn note(&mut self, walk: &mut Walk, module: &Buffer, at: usize) {
        let byte = module[at];
        self.bytes = self.bytes << 8 | u64::from(byte);
        let is_letter = byte.is_ascii_alphabetic() || !byte.is_ascii();
        self.word = if is_letter { mix(self.word, byte.into()) } else { 0 };
        self.instruction = mix(self.instruction, byte.into());
        if let Some(opcode) = walk.advance(byte) {
            self.note_operand(opcode, walk.operand);
            self.note_instruction(opcode, walk.operand);
        }
        self.copy.follow(module[self.copy.next] == byte);
        // Each look-up misses the cache, and no other kind of byte is predicted from the copy.
        if matches!(walk.kind(), Kind::Opcode | Kind::Data) {
            self.copy.note_run(self.bytes << 32, at + 1);
        }
    }

    fn note_operand(&mut self, opcode: u8, operand: u32) {
        match opcode {
            LOCAL_GET..=LOCAL_TEE => {
                self.locals = self.locals << 8 | operand & 0xff;
                if opcode != LOCAL_GET {
                    self.sources[operand as usize % 256] = self.opcodes as u8;
                    self.first_unused_local = self.first_unused_local.max(operand + 1);
                }
            }
            0x28..=0x3e => {
                (self.offset, self.offsets[self.locals as usize % 256]) = (operand, operand);
            }
            I32_CONST if (4..1 << 19).contains(&operand) => self.offset = operand,
            I32_CONST if (1 << 20..1 << 21).contains(&operand) => self.address = operand,
            FUNCTION => (self.functions, self.first_unused_local) = (self.functions + 1, 0),
            _ => {}
        }
    }

    fn note_instruction(&mut self, opcode: u8, operand: u32) {
        let hash = core::mem::take(&mut self.instruction);
        self.previous = [hash, self.previous[0], self.previous[1]];
        self.last_use[usize::from(opcode)] = hash;
        self.opcodes = self.opcodes << 8 | u64::from(opcode);

        let (taken, makes_one) = stack_effect(opcode);
        self.height = self.height.saturating_sub(taken);
        if makes_one {
            let is_local = matches!(opcode, LOCAL_GET | LOCAL_TEE);
            let (maker, detail) = if is_local { (LOCAL_GET, operand) } else { (opcode, hash) };
            self.stack[self.height % 16] = detail << 8 | u32::from(maker);
            self.height += 1;
        }

        let (ours, theirs) = (operand << 8 | u32::from(opcode), self.like());
        let goes_on = theirs as u8 == opcode;
        if goes_on && ours != theirs && matches!(opcode, 0x28..=I32_CONST) {
            self.shift = operand.wrapping_sub(theirs >> 8);
        }
        self.code[self.count % (CAPACITY / 4)] = ours;
        self.count += 1;
        self.pattern.follow(goes_on);
        self.pattern.note_run(self.opcodes << 16, self.count);
    }
}

/// How many values an instruction takes, and whether it leaves one. Calls and the like take all.
fn stack_effect(opcode: u8) -> (usize, bool) {
    match opcode {
        LOCAL_GET | 0x23 | I32_CONST..=0x44 => (0, true),
        0x21 => (1, false),
        LOCAL_TEE | 0x28..=0x35 | 0x45 | 0x50 | 0x67..=0x69 | 0x79..=0x7b | 0xa7..=0xc4 => {
            (1, true)
        }
        0x36..=0x3e => (2, false),
        0x46..=0xa6 => (2, true),
        0x1b => (3, true),
        _ => (usize::MAX, false),
    }
}
