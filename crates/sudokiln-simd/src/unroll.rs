//! Loops that are certain to be unrolled.

/// Repeats a block for each listed value, or builds an array so. Left as loops, the sweeps index
/// their working arrays at run time, which keeps those out of registers.
macro_rules! unroll {
    ($name:ident in [$($value:literal),+] $body:block) => {
        $({
            let $name: usize = $value;
            $body
        })+
    };
    ([$name:ident in [$($value:literal),+] => $item:expr]) => {
        [$({
            let $name: usize = $value;
            $item
        }),+]
    };
    ($name:ident in 0..3 $body:block) => {
        unroll!($name in [0, 1, 2] $body)
    };
}

pub(crate) use unroll;
