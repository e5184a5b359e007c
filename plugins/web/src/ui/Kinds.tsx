// What to start from: a finished toy for a purpose, or a kind of toy.
import type { JSX } from "preact";

import type { Studio } from "../studio";

/** The address of each tile's picture, by its name. build.mjs has the engine draw them. */
declare const TILE_PICTURES: Record<string, string>;

interface Tile {
  name: string;
  title: string;
  about?: string;
}

export function Kinds({ studio, tile }: { studio: Studio; tile: string }): JSX.Element {
  const group = (legend: string, tiles: Tile[]): JSX.Element => (
    <fieldset class="kinds">
      <legend>{legend}</legend>
      {tiles.map(({ name, title, about }) => (
        <label key={name} class="kind" title={about}>
          <input
            type="radio"
            name="tile"
            value={name}
            checked={name === tile}
            onChange={() => void studio.chooseTile(name)}
          />
          <span class="picture">
            <img src={TILE_PICTURES[name]} alt="" />
          </span>
          <span>{title}</span>
        </label>
      ))}
    </fieldset>
  );
  return (
    <div class="tiles">
      {group("Start from a purpose", studio.table.starting_points)}
      {group("Or from a toy", studio.table.toys)}
    </div>
  );
}
