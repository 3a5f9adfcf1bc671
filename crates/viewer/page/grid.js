// Draws a grid of tiles: a maze, a board or a sudoku.

import { clamp, filled, svg } from "./dom.js";

/** @import { Grid, Look, Moment, Tile } from "./story.js" */

export const TILE = 30;

/** Of a larger grid, only this many rows and columns around the latest step are drawn. */
const WIDEST_VIEW = 45;

/** A step that paints more tiles than this, such as a whole path, rings none of them. */
const MOST_RINGS = 3;

/** @type {Record<string, Look>} */
const LOOKS = { e: "empty", w: "wall", g: "given", c: "chosen", v: "visited" };

/** How a screen reader is told of a tile without a mark. */
const SPOKEN = { empty: ".", wall: "#", given: ".", chosen: "*", visited: "x" };

/** @type {(grid: Grid, index: number) => Tile} */
const givenTile = (grid, index) => ({
  look: LOOKS[grid.looks[index]] ?? "empty",
  mark: grid.marks[index] ?? null,
});

/**
 * Returns a note on what part of the grid is drawn, if it is not all of it.
 * @type {(picture: Element, grid: Grid, moment: Moment) => string}
 */
export function drawGrid(picture, grid, { painted, replaced, focus = 0, beat }) {
  const allRows = Math.ceil(grid.looks.length / grid.columns);
  const [top, rows] = viewAround(Math.floor(focus / grid.columns), allRows);
  const [left, columns] = viewAround(focus % grid.columns, grid.columns);
  const [tiles, rings, words] = /** @type {[Element[], Element[], string[]]} */ ([[], [], []]);

  for (let row = 0; row < rows; row++) {
    words.push("");
    for (let column = 0; column < columns; column++) {
      const index = (top + row) * grid.columns + left + column;
      const tile = painted.get(index) ?? givenTile(grid, index);
      tiles.push(tileShape(tile, column, row));
      words[row] += tile.mark ?? SPOKEN[tile.look];
      if (beat && replaced.has(index) && replaced.size <= MOST_RINGS) {
        const erased = beat.kind === "undo" && !tile.mark ? replaced.get(index)?.mark : null;
        rings.push(ringShape(beat.kind, erased ?? "", column, row));
      }
    }
  }
  // Steps name a row and a column, except on a board, where each tile is a block.
  const isNumbered = grid.block !== 1 && Math.max(rows, columns) <= WIDEST_VIEW / 2;
  const numbers = isNumbered ? axes(rows, columns) : [];
  const edge = isNumbered ? 22 : 2;
  const viewBox = `${-edge} ${-edge} ${columns * TILE + edge + 2} ${rows * TILE + edge + 2}`;
  const parts = [...tiles, blockLines(columns, rows, grid.block), ...rings, ...numbers];
  filled(picture, { viewBox, "aria-label": words.join(" / ") }, parts);

  if (rows === allRows && columns === grid.columns) return "";
  return `Rows ${top} to ${top + rows - 1}, columns ${left} to ${left + columns - 1}.`;
}

/**
 * A whole small grid, as it was given.
 * @param {Grid} grid
 */
export function boardShapes(grid) {
  return Array.from(grid.looks, (_, index) =>
    tileShape(givenTile(grid, index), index % grid.columns, Math.floor(index / grid.columns)),
  );
}

/**
 * The first line in view, and how many. The view moves in strides, so that it seldom moves.
 * @type {(focus: number, lines: number) => [number, number]}
 */
function viewAround(focus, lines) {
  const [size, stride] = [Math.min(lines, WIDEST_VIEW), WIDEST_VIEW / 3];
  return [clamp((Math.floor(focus / stride) - 1) * stride, 0, lines - size), size];
}

/**
 * A tile without a mark gets a dot or a cross, so that colour is never the only sign.
 * @type {(tile: Tile, column: number, row: number) => Element}
 */
function tileShape({ look, mark }, column, row) {
  const place = { class: `tile ${look}`, transform: `translate(${column * TILE} ${row * TILE})` };
  const shape = svg("g", place, svg("rect", { width: TILE, height: TILE }));
  if (mark) shape.append(svg("text", { x: 15, y: 15 }, mark));
  else if (look === "chosen") shape.append(svg("circle", { cx: 15, cy: 15, r: 4.5 }));
  else if (look === "visited") shape.append(svg("path", { d: "M11 11l8 8m0-8-8 8" }));
  return shape;
}

/** @type {(kind: string, erased: string, column: number, row: number) => Element} */
function ringShape(kind, erased, column, row) {
  const place = { class: `ring ${kind}`, transform: `translate(${column * TILE} ${row * TILE})` };
  const ring = svg("g", place, svg("rect", { x: 1, y: 1, width: 28, height: 28, rx: 3 }));
  if (erased) ring.append(svg("text", { x: 15, y: 15 }, erased));
  if (erased || kind === "wrong") ring.append(svg("path", { d: "M6 24 24 6" }));
  return ring;
}

/** @type {(rows: number, columns: number) => Element[]} */
function axes(rows, columns) {
  /** @type {(number: number, x: number, y: number) => Element} */
  const label = (number, x, y) => svg("text", { class: "axis", x, y }, `${number}`);
  return [
    ...Array.from({ length: rows }, (_, row) => label(row, -11, (row + 0.5) * TILE)),
    ...Array.from({ length: columns }, (_, column) => label(column, (column + 0.5) * TILE, -9)),
  ];
}

/** @type {(columns: number, rows: number, block: number | null) => Element} */
function blockLines(columns, rows, block) {
  const [width, height] = [columns * TILE, rows * TILE];
  let d = `M0 0H${width}V${height}H0Z`;
  const stride = block || Infinity;
  for (let line = stride; line < Math.max(columns, rows); line += stride) {
    if (line < columns) d += `M${line * TILE} 0V${height}`;
    if (line < rows) d += `M0 ${line * TILE}H${width}`;
  }
  return svg("path", { class: "blocks", d });
}
