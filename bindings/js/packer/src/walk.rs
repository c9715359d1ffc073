//! Follows a module byte by byte, to tell what each one is. A wrong guess only costs compression.

const CALL: u8 = 0x10;
pub(crate) const LOCAL_GET: u8 = 0x20;
pub(crate) const LOCAL_TEE: u8 = 0x22;
pub(crate) const I32_CONST: u8 = 0x41;
const BR_TABLE: u8 = 0x0e;
const F64_CONST: u8 = 0x44;
const BULK: u8 = 0xfc;
const VECTOR: u8 = 0xfd;
const CODE_SECTION: u32 = 10;
/// Unused opcodes, for what is read like an instruction's operands: a section's id and size (and in
/// the code section the number of functions), and a function's size and locals.
const SECTION: u8 = 0xe0;
pub(crate) const FUNCTION: u8 = 0xe1;

/// What a byte stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Opcode,
    /// Anything outside the code section.
    Data,
    /// A later byte of a long operand.
    Rest,
    Local,
    Constant,
    Offset,
    Alignment,
    Callee,
    BlockType,
    Other,
}

pub(crate) const KINDS: usize = Kind::Other as usize + 1;

#[derive(Default)]
pub(crate) struct Walk {
    /// The instruction being read.
    pub(crate) opcode: u8,
    /// The operands still to come.
    left: u32,
    /// The operands already read, and the first of them.
    index: u32,
    first: u32,
    /// The latest operand, and the bits of it that were read if it is unfinished.
    pub(crate) operand: u32,
    pub(crate) bits: u32,
    /// The bytes read so far, and where the present section and function end.
    at: u32,
    section_end: Option<u32>,
    function_end: u32,
    is_in_code: bool,
}

impl Walk {
    pub(crate) fn kind(&self) -> Kind {
        if self.bits > 0 { Kind::Rest } else { self.whole_kind() }
    }

    /// The bytes that the function has left.
    pub(crate) fn left_in_function(&self) -> u32 {
        self.function_end.wrapping_sub(self.at)
    }

    /// The kind of the first byte of whatever is being read.
    pub(crate) fn whole_kind(&self) -> Kind {
        match self.opcode {
            _ if !self.is_in_code => Kind::Data,
            _ if self.left == 0 => Kind::Opcode,
            LOCAL_GET..=LOCAL_TEE => Kind::Local,
            I32_CONST => Kind::Constant,
            0x28..=0x3e if self.index == 0 => Kind::Alignment,
            0x28..=0x3e => Kind::Offset,
            CALL => Kind::Callee,
            2..=4 => Kind::BlockType,
            _ => Kind::Other,
        }
    }

    /// Returns the instruction's opcode if `byte` is its last.
    pub(crate) fn advance(&mut self, byte: u8) -> Option<u8> {
        const PREAMBLE: u32 = 8;
        self.at += 1;
        if self.left > 0 {
            self.read_operand(byte);
        } else if self.is_in_code {
            self.begin(byte);
        }
        let finished = (self.is_in_code && self.left == 0).then_some(self.opcode);
        if self.at == self.section_end.unwrap_or(PREAMBLE) {
            self.is_in_code = false;
            self.begin(SECTION);
        } else if self.at == self.function_end {
            self.begin(FUNCTION);
        }
        finished
    }

    fn begin(&mut self, opcode: u8) {
        (self.opcode, self.index, self.bits) = (opcode, 0, 0);
        self.left = match opcode {
            0x11 | 0x28..=0x3e | SECTION | FUNCTION => 2,
            2..=4 | 0x0c..=BR_TABLE | CALL | 0x20..=0x24 | 0x3f..=0x42 | BULK | VECTOR => 1,
            F64_CONST => 8,
            _ => 0,
        };
    }

    fn read_operand(&mut self, byte: u8) {
        let earlier = if self.bits == 0 { 0 } else { self.operand };
        self.operand = earlier | u32::from(byte & 0x7f).wrapping_shl(self.bits);
        let is_raw =
            matches!((self.opcode, self.index, self.first), (F64_CONST, ..) | (VECTOR, 1.., 12));
        if byte >= 0x80 && !is_raw {
            self.bits += 7;
            return;
        }
        self.left -= 1;
        let end = self.at.wrapping_add(self.operand);
        match (self.opcode, self.index, self.operand) {
            (BR_TABLE, 0, labels) => self.left = labels.saturating_add(1),
            (BULK, 0, 10) | (VECTOR, 0, 0..=11 | 92 | 93) => self.left = 2,
            (BULK, 0, 11) | (VECTOR, 0, 21..=34) => self.left = 1,
            (VECTOR, 0, 12 | 13) => self.left = 16,
            (VECTOR, 0, 84..=91) => self.left = 3,
            (SECTION, 0, CODE_SECTION) => self.left = 2,
            (SECTION, 1, _) => self.section_end = Some(end),
            (SECTION, 2, _) => (self.is_in_code, self.function_end) = (true, self.at),
            (FUNCTION, 0, _) => self.function_end = end,
            (FUNCTION, 1, groups) => self.left = groups.saturating_mul(2),
            _ => {}
        }
        if self.index == 0 {
            self.first = self.operand;
        }
        (self.index, self.bits) = (self.index + 1, 0);
    }
}
