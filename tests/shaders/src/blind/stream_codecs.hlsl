// Decoders for streamed assets: canonical Huffman codes, varints, bit-packed deltas, run lengths and a checksum.
#include "prelude.hlsli"
static const uint WORDS = 16, SYMBOLS = 16, MAX_LENGTH = 7;

// Up to 31 bits, lowest first; zeros past the end.
uint readBits(uint words[WORDS], inout uint position, uint count) {
  uint index = position / 32, shift = position % 32;
  uint value = index < WORDS ? words[index] >> shift : 0;
  if (shift + count > 32 && index + 1 < WORDS) value |= words[index + 1] << (32 - shift);
  position += count;
  return value & ((1u << count) - 1);
}
uint unzigzag(uint v) { return v >> 1 ^ (0u - (v & 1)); }

// Code lengths come as nibbles. Returns false if they ask for more codes than there are.
export bool buildTable(uint2 packedLengths, out uint counts[MAX_LENGTH + 1], out uint symbols[SYMBOLS]) {
  uint lengths[SYMBOLS];
  for (uint n = 0; n <= MAX_LENGTH; n++) counts[n] = 0;
  for (uint s = 0; s < SYMBOLS; s++) {
    lengths[s] = packedLengths[s / 8] >> (s % 8 * 4) & MAX_LENGTH;
    counts[lengths[s]]++;
    symbols[s] = 0;
  }
  uint offsets[MAX_LENGTH + 1];
  uint total = 0;
  int available = 1;
  for (uint bits = 1; bits <= MAX_LENGTH; bits++) {
    offsets[bits] = total;
    total += counts[bits];
    available = available * 2 - (int)counts[bits];
    if (available < 0) return false;
  }
  for (uint t = 0; t < SYMBOLS; t++)
    if (lengths[t] != 0) symbols[offsets[lengths[t]]++] = t;
  return true;
}
export int decodeSymbol(uint words[WORDS], inout uint position, uint counts[MAX_LENGTH + 1], uint symbols[SYMBOLS]) {
  uint code = 0, first = 0, index = 0;
  for (uint bits = 1; bits <= MAX_LENGTH; bits++) {
    code |= readBits(words, position, 1);
    if (code - first < counts[bits]) return (int)symbols[(index + code - first) % SYMBOLS];
    index += counts[bits];
    first = (first + counts[bits]) << 1;
    code <<= 1;
  }
  return -1;
}
export uint readVarint(uint words[WORDS], inout uint position) {
  uint value = 0;
  for (uint shift = 0; shift < 32; shift += 7) {
    uint part = readBits(words, position, 8);
    value |= (part & 0x7f) << shift;
    if ((part & 0x80) == 0) break;
  }
  return value;
}
export void decodeDeltas(uint words[WORDS], uint base, out uint values[8]) {
  uint position = 0;
  uint width = readBits(words, position, 5);
  for (uint i = 0; i < 8; i++) {
    base += unzigzag(readBits(words, position, width));
    values[i] = base;
  }
}
// Each run is a 16-bit value under a 16-bit length.
export uint runValueAt(uint runs[WORDS], uint runCount, uint index, uint fallback) {
  uint end = 0;
  for (uint i = 0; i < min(runCount, WORDS); i++) {
    end += runs[i] >> 16;
    if (index < end) return runs[i] & 0xffff;
  }
  return fallback;
}
export uint adler32(uint words[WORDS], uint byteCount, uint previous) {
  uint a = previous & 0xffff, b = previous >> 16;
  for (uint i = 0; i < min(byteCount, WORDS * 4); i++) {
    a += words[i / 4] >> (i % 4 * 8) & 0xff;
    b += a;
  }
  return (b % 65521) << 16 | a % 65521;
}
