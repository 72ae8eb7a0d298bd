// Numbers sequences of integers in the order that they come. They are compared whole: the hash only says where to look.
import { createList, type IntegerList, itemAt, push } from "./integer-list.js";

export interface SequenceTable {
  /** All the sequences end to end, and where each begins. */
  readonly pool: IntegerList;
  readonly offsets: IntegerList;
  /** Pairs of a sequence's number plus one, and its hash. */
  buckets: Int32Array;
}

export function createTable(): SequenceTable {
  const offsets = createList();
  push(offsets, 0);
  return { pool: createList(), offsets, buckets: new Int32Array(1024) };
}

export const sizeOf = (table: SequenceTable): number => table.offsets.length - 1;

export function sequenceAt({ pool, offsets }: SequenceTable, number: number): number[] {
  const sequence: number[] = [];
  const end = itemAt(offsets, number + 1);
  for (let place = itemAt(offsets, number); place < end; place += 1) sequence.push(itemAt(pool, place));
  return sequence;
}

function isKeptAs({ pool: { items }, offsets }: SequenceTable, sequence: readonly number[], number: number): boolean {
  const start = itemAt(offsets, number);
  if (itemAt(offsets, number + 1) - start !== sequence.length) return false;
  for (let place = 0; place < sequence.length; place += 1) if (items[start + place] !== sequence[place]) return false;
  return true;
}

function hashOf(sequence: readonly number[]): number {
  let hash = 0;
  for (const code of sequence) hash = Math.imul(((hash ^ (hash >>> 15)) + code) | 0, 0x9e3779b1);
  return hash ^ (hash >>> 16);
}

const bucketAt = (buckets: Int32Array, place: number): number => place & (buckets.length - 2);

function grow(table: SequenceTable): void {
  const earlier = table.buckets;
  const buckets = new Int32Array(2 * earlier.length);
  for (let place = 0; place < earlier.length; place += 2) {
    const hash = earlier[place + 1] ?? 0;
    if (!earlier[place]) continue;
    let bucket = bucketAt(buckets, hash);
    while (buckets[bucket]) bucket = bucketAt(buckets, bucket + 2);
    buckets[bucket] = earlier[place] ?? 0;
    buckets[bucket + 1] = hash;
  }
  table.buckets = buckets;
}

/** Where the sequence is, or would go. */
function bucketFor(table: SequenceTable, sequence: readonly number[], hash: number): number {
  const { buckets } = table;
  let bucket = bucketAt(buckets, hash);
  for (; buckets[bucket]; bucket = bucketAt(buckets, bucket + 2)) {
    if (buckets[bucket + 1] === hash && isKeptAs(table, sequence, (buckets[bucket] ?? 0) - 1)) break;
  }
  return bucket;
}

export function isInTable(table: SequenceTable, sequence: readonly number[]): boolean {
  return table.buckets[bucketFor(table, sequence, hashOf(sequence))] !== 0;
}

/** A sequence that is new gets the next number, counting from 0. */
export function numberFor(table: SequenceTable, sequence: readonly number[]): number {
  const size = sizeOf(table);
  if (4 * size >= table.buckets.length) grow(table);
  const { buckets } = table;
  const hash = hashOf(sequence);
  const bucket = bucketFor(table, sequence, hash);
  if (buckets[bucket]) return (buckets[bucket] ?? 0) - 1;
  buckets[bucket] = size + 1;
  buckets[bucket + 1] = hash;
  for (const code of sequence) push(table.pool, code);
  push(table.offsets, table.pool.length);
  return size;
}
