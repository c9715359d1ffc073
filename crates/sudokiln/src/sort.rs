//! Sorting, with one small routine for all types in WebAssembly.
//!
//! The standard sorts are compiled anew for each type and comparison, which made up a twelfth of
//! the JavaScript package's code.

use std::cmp::Ordering;

/// Stable sorts, so the result is the same on every platform.
pub(crate) trait Sort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sort<T> for [T] {
    #[inline]
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if !cfg!(target_family = "wasm") {
            self.sort_by(compare);
        } else if self.len() > 1 {
            let sources = merge_order(self.len(), &|a, b| compare(&self[a], &self[b]).is_le());
            permute(sources, &mut |a, b| self.swap(a, b));
        }
    }
}

/// The indices below `len` in sorted order, by a bottom-up merge sort.
fn merge_order(len: usize, is_in_order: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let (mut from, mut to): (Vec<_>, _) = ((0..len).collect(), vec![0; len]);
    let mut width = 1;
    while width < len {
        for start in (0..len).step_by(2 * width) {
            let (middle, end) = (len.min(start + width), len.min(start + 2 * width));
            let (mut left, mut right) = (start, middle);
            for slot in &mut to[start..end] {
                let is_left = right == end || left < middle && is_in_order(from[left], from[right]);
                let next = if is_left { &mut left } else { &mut right };
                *slot = from[*next];
                *next += 1;
            }
        }
        (from, to, width) = (to, from, 2 * width);
    }
    from
}

/// Brings the item at `sources[i]` to each place `i`, one cycle after another.
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut at = start;
        while sources[at] != start {
            let source = std::mem::replace(&mut sources[at], at);
            swap(at, source);
            at = source;
        }
        sources[at] = at;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn the_small_sort_agrees_with_the_standard_one(mut items: Vec<(bool, bool, u8)>) {
            let key = |item: &(bool, bool, u8)| (item.0, item.1);
            let mut expected = items.clone();
            expected.sort_by_key(key);
            let sources = merge_order(items.len(), &|a, b| key(&items[a]) <= key(&items[b]));
            permute(sources, &mut |a, b| items.swap(a, b));
            assert_eq!(items, expected);
        }
    }
}
