/**
 * Decompresses the raw LZMA stream that `tools/compress.py` makes. It trusts its input.
 *
 * The platform's own decompression is asynchronous, and gzip's output is a quarter larger.
 */

/** The high bits of the previous byte that choose a literal's probabilities. */
const LITERAL_CONTEXT_BITS = 4;

// Where each family of probabilities starts. A tree of n bits takes 2^n entries.
const STATES = 12;
const IS_MATCH = 0;
const IS_REPEAT = IS_MATCH + STATES;
const IS_OLDER_REPEAT = IS_REPEAT + STATES;
const IS_LONG_REPEAT = IS_OLDER_REPEAT + 3 * STATES;
const SLOTS = IS_LONG_REPEAT + STATES;
const NEAR_BITS = SLOTS + 4 * 64;
const FAR_BITS = NEAR_BITS + 128;
const LENGTH_MODEL = 2 + 8 + 8 + 256;
const MATCH_LENGTHS = FAR_BITS + 16;
const REPEAT_LENGTHS = MATCH_LENGTHS + LENGTH_MODEL;
const LITERALS = REPEAT_LENGTHS + LENGTH_MODEL;

/** An adaptive binary range decoder. Its state is in 32-bit signed integers, which are never boxed. */
class Bits {
  private readonly chances = new Uint16Array(LITERALS + (0x300 << LITERAL_CONTEXT_BITS)).fill(1024);
  private readonly state = Int32Array.of(-1, 0);
  private at = 0;

  constructor(private readonly input: string) {
    while (this.at < 5)
      this.state[1] = ((this.state[1] as number) << 8) | input.charCodeAt(this.at++);
  }

  bit(index: number): number {
    const chance = this.chances[index] as number;
    const [range, code] = [this.state[0] as number, this.state[1] as number];
    const bound = Math.imul(range >>> 11, chance);
    const bit = Number(code >>> 0 >= bound >>> 0);
    const mask = -bit;
    // Without branches, since these bits are unpredictable by design.
    this.chances[index] = chance + (~mask & ((2048 - chance) >> 5)) - (mask & (chance >> 5));
    this.narrow((bound + (mask & (range - bound - bound))) | 0, (code - (mask & bound)) | 0);
    return bit;
  }

  /** Bits that are as likely to be 0 as 1. */
  plain(count: number): number {
    let value = 0;
    for (let done = 0; done < count; done++) {
      const [half, code] = [(this.state[0] as number) >>> 1, this.state[1] as number];
      const bit = Number(code >>> 0 >= half);
      this.narrow(half, (code - (-bit & half)) | 0);
      value = (value << 1) | bit;
    }
    return value;
  }

  /** A number of `count` bits, highest first, each in the context of those before it. */
  tree(base: number, count: number): number {
    let node = 1;
    while (node < 1 << count) node = (node << 1) | this.bit(base + node);
    return node - (1 << count);
  }

  /** The same, lowest bit first. */
  reversedTree(base: number, count: number): number {
    return reverse(this.tree(base, count), count);
  }

  private narrow(range: number, code: number): void {
    const isLow = range >>> 24 === 0;
    this.state[0] = isLow ? range << 8 : range;
    this.state[1] = isLow ? (code << 8) | this.input.charCodeAt(this.at++) : code;
  }
}

function reverse(value: number, count: number): number {
  let reversed = 0;
  for (let bit = 0; bit < count; bit++) reversed = (reversed << 1) | ((value >> bit) & 1);
  return reversed;
}

/** Straight after a match, `expected` is the byte that would have continued it; otherwise -1. */
function literal(bits: Bits, previous: number, expected: number): number {
  const base = LITERALS + 0x300 * (previous >> (8 - LITERAL_CONTEXT_BITS));
  let node = 1;
  for (let shift = 7, agrees = expected >= 0; agrees && shift >= 0; shift--) {
    const guess = (expected >> shift) & 1;
    const bit = bits.bit(base + ((1 + guess) << 8) + node);
    node = (node << 1) | bit;
    agrees = bit === guess;
  }
  while (node < 0x100) node = (node << 1) | bits.bit(base + node);
  return node & 0xff;
}

function matchLength(bits: Bits, base: number): number {
  if (!bits.bit(base)) return 2 + bits.tree(base + 2, 3);
  return bits.bit(base + 1) ? 18 + bits.tree(base + 18, 8) : 10 + bits.tree(base + 10, 3);
}

function matchDistance(bits: Bits, length: number): number {
  const slot = bits.tree(SLOTS + 64 * Math.min(length - 2, 3), 6);
  if (slot < 4) return 1 + slot;
  const count = (slot >> 1) - 1;
  const high = (2 | (slot & 1)) << count;
  if (slot < 14) return 1 + high + bits.reversedTree(NEAR_BITS + high - slot, count);
  return 1 + high + (bits.plain(count - 4) << 4) + bits.reversedTree(FAR_BITS, 4);
}

/** `input` has a character for each byte, and `size` is the length of the result. */
export function decompress(input: string, size: number): Uint8Array<ArrayBuffer> {
  const bits = new Bits(input);
  const output = new Uint8Array(size);
  /** The last four distances, latest first. */
  const distances = Int32Array.of(1, 1, 1, 1);
  // The state sums up the last few items. It is below 7 after a literal.
  for (let at = 0, state = 0; at < size; ) {
    const isAfterLiteral = state < 7;
    if (!bits.bit(IS_MATCH + state)) {
      const expected = isAfterLiteral ? -1 : (output[at - (distances[0] as number)] as number);
      output[at] = literal(bits, at > 0 ? (output[at - 1] as number) : 0, expected);
      at += 1;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let [length, age, distance] = [1, 0, 0];
    if (bits.bit(IS_REPEAT + state)) {
      while (age < 3 && bits.bit(IS_OLDER_REPEAT + age * STATES + state)) age += 1;
      if (age > 0 || bits.bit(IS_LONG_REPEAT + state)) length = matchLength(bits, REPEAT_LENGTHS);
      distance = distances[age] as number;
      state = !isAfterLiteral ? 11 : length > 1 ? 8 : 9;
    } else {
      length = matchLength(bits, MATCH_LENGTHS);
      age = 3;
      distance = matchDistance(bits, length);
      state = isAfterLiteral ? 7 : 10;
    }
    for (; age > 0; age--) distances[age] = distances[age - 1] as number;
    distances[0] = distance;
    for (const end = at + length; at < end; at++) output[at] = output[at - distance] as number;
  }
  return output;
}
