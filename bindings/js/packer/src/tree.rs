//! Huffman trees, which spell a byte in about four decisions instead of eight.

/// How often each byte occurs, on the scale of [`frequency`].
pub(crate) type Frequencies = [u8; 256];

/// A count, rounded so that it takes few bits in the header.
pub(crate) fn frequency(count: u32) -> u8 {
    count.checked_ilog2().map_or(0, |bits| bits as u8)
}

/// One of 255 forks, numbered from the root with the frequent ones first, or a byte's leaf.
#[derive(Clone, Copy)]
pub(crate) struct Node(u16);

const FIRST_LEAF: usize = 256;

impl Node {
    pub(crate) const ROOT: Self = Self(0);

    pub(crate) fn fork(self) -> Option<u8> {
        self.0.try_into().ok()
    }

    pub(crate) fn byte(self) -> u8 {
        self.0 as u8
    }
}

pub(crate) struct Tree {
    children: [[Node; 2]; 256],
    /// A number for each fork on every third level, the frequent ones first.
    parts: [u8; 256],
}

impl Tree {
    pub(crate) fn new(frequencies: &Frequencies) -> Self {
        const TAKEN: u32 = u32::MAX;
        let mut weights = [TAKEN; FIRST_LEAF + 256];
        for (weight, frequency) in weights[FIRST_LEAF..].iter_mut().zip(frequencies) {
            *weight = 1 << frequency;
        }
        let mut children = [[Node::ROOT; 2]; 256];
        for fork in (0..255).rev() {
            let mut sum = 0;
            for child in &mut children[fork] {
                let lightest = (fork..weights.len()).min_by_key(|&node| weights[node]).unwrap_or(0);
                sum += core::mem::replace(&mut weights[lightest], TAKEN);
                *child = Node(lightest as u16);
            }
            weights[fork] = sum;
        }
        let (mut levels, mut parts, mut count) = ([0u8; FIRST_LEAF + 256], [0; 256], 0);
        for fork in 0..255 {
            parts[fork] = count;
            count += u8::from(levels[fork] % 3 == 0);
            children[fork].iter().for_each(|child| levels[usize::from(child.0)] = levels[fork] + 1);
        }
        Self { children, parts }
    }

    pub(crate) fn child(&self, fork: u8, side: bool) -> Node {
        self.children[usize::from(fork)][usize::from(side)]
    }

    pub(crate) fn part(&self, fork: u8) -> u8 {
        self.parts[usize::from(fork)]
    }

    /// The side of `fork` on which `byte` lies.
    pub(crate) fn side_of(&self, fork: u8, byte: u8) -> bool {
        !self.holds(self.child(fork, false), byte)
    }

    fn holds(&self, node: Node, byte: u8) -> bool {
        match node.fork() {
            Some(fork) => {
                [false, true].iter().any(|&side| self.holds(self.child(fork, side), byte))
            }
            None => node.byte() == byte,
        }
    }
}
