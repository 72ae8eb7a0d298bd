// Lays a chart out in rows, each landmark below all that must come before it, and with few lines crossing.
import type { Landmark } from "../inquiry.js";

/** A landmark's box or, with no landmark, the place where a line passes through a row. */
export interface Cell {
  readonly landmark: Landmark | undefined;
  readonly row: number;
  readonly width: number;
  readonly above: Cell[];
  readonly below: Cell[];
  x: number;
}

const boxWidth = 148;
const laneWidth = 14;
const sweeps = 12;

/** Each goes as late as it can, next to what needs it, which keeps lines short. They must be in an order of play. */
function rowsOf(landmarks: readonly Landmark[]): Map<string, number> {
  const heights = new Map<string, number>();
  for (const { id, after } of landmarks.toReversed()) {
    const height = heights.get(id) ?? 0;
    heights.set(id, height);
    for (const earlier of after) heights.set(earlier, Math.max(heights.get(earlier) ?? 0, height + 1));
  }
  const tallest = Math.max(...heights.values());
  return new Map([...heights].map(([id, height]) => [id, tallest - height]));
}

function cellsOf(landmarks: readonly Landmark[]): Cell[][] {
  const rowOf = rowsOf(landmarks);
  const rows: Cell[][] = [];
  function add(landmark: Landmark | undefined, row: number, above: Cell[]): Cell {
    const cell: Cell = { landmark, row, width: landmark ? boxWidth : laneWidth, above, below: [], x: 0 };
    for (const other of above) other.below.push(cell);
    rows[row] = [...(rows[row] ?? []), cell];
    return cell;
  }
  /** By a landmark's id: its box, and then the lane that all its lines share on their way down. */
  const lanes = new Map<string, Cell[]>();
  function laneAt(id: string, row: number): Cell[] {
    const lane = lanes.get(id) ?? [];
    for (let last = lane.at(-1); last && last.row < row; last = lane.at(-1))
      lane.push(add(undefined, last.row + 1, [last]));
    return lane.filter((cell) => cell.row === row);
  }
  for (const landmark of landmarks) {
    const row = rowOf.get(landmark.id) ?? 0;
    lanes.set(landmark.id, [
      add(
        landmark,
        row,
        landmark.after.flatMap((id) => laneAt(id, row - 1)),
      ),
    ]);
  }
  return rows;
}

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Puts each cell as near to its neighbours as the others in its row allow: cells that would overlap move as one. */
function settle(row: Cell[], neighboursOf: (cell: Cell) => readonly Cell[]): void {
  const wishes = new Map(
    row.map((cell) => [cell, neighboursOf(cell).length > 0 ? meanOf(neighboursOf(cell).map(({ x }) => x)) : cell.x]),
  );
  row.sort((one, other) => (wishes.get(one) ?? 0) - (wishes.get(other) ?? 0));
  function place(cells: Cell[]) {
    let width = 0;
    const offsets = cells.map((cell) => {
      width += cell.width;
      return width - cell.width / 2;
    });
    const left = meanOf(cells.map((cell, index) => (wishes.get(cell) ?? 0) - (offsets[index] ?? 0)));
    for (const [index, cell] of cells.entries()) cell.x = left + (offsets[index] ?? 0);
    return { cells, left, right: left + width };
  }
  const blocks: ReturnType<typeof place>[] = [];
  for (const cell of row) {
    let block = place([cell]);
    for (let last = blocks.at(-1); last && last.right > block.left; last = blocks.at(-1)) {
      blocks.pop();
      block = place([...last.cells, ...block.cells]);
    }
    blocks.push(block);
  }
}

/** The leftmost edge is at 0. */
export function layOutChart(landmarks: readonly Landmark[]): Cell[] {
  const rows = cellsOf(landmarks);
  for (let sweep = 0; sweep < sweeps; sweep += 1) {
    for (const row of rows.toReversed()) settle(row, ({ below }) => below);
    for (const row of rows)
      settle(row, ({ above, below }) => (sweep < sweeps / 2 && above.length > 0 ? above : [...above, ...below]));
  }
  const cells = rows.flat();
  const left = Math.min(...cells.map(({ x, width }) => x - width / 2));
  for (const cell of cells) cell.x = Math.round(cell.x - left);
  return cells;
}
