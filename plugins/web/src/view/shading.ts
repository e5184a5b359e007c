// Darkens a part by the depth below its outer surface. Lit alone, a passage's floor looks like a wall's top.
import { Box3, BufferAttribute, Color, Vector3 } from "three";

const DEEPEST_SHADE = new Color(0.18, 0.28, 0.42);
const NO_SHADE = new Color(1, 1, 1);
const HALF_SHADE_DEPTH = 0.5;

type Depth = (point: Vector3) => number;

export function isFlat(size: Vector3): boolean {
  return size.z <= Math.min(size.x, size.y) / 2;
}

/** The grip at a tube's foot is wider than the maze, so the tube is measured near its top. Its underside stays light. */
function depthInTube(positions: BufferAttribute, height: number): Depth {
  let radius = 0;
  for (let i = 0; i < positions.count; i++) {
    if (positions.getZ(i) > 0.75 * height) radius = Math.max(radius, Math.hypot(positions.getX(i), positions.getY(i)));
  }
  return ({ x, y, z }) => Math.min(z, Math.max(0, radius - Math.hypot(x, y)));
}

function depthIn(positions: BufferAttribute, isTube: boolean): Depth {
  const size = new Box3().setFromBufferAttribute(positions).getSize(new Vector3());
  if (isTube) return depthInTube(positions, size.z);
  if (isFlat(size)) return ({ z }) => Math.min(z, size.z - z);
  return () => 0;
}

/** A colour for each vertex of a part that is centred on the Z axis, and stands on z = 0. */
export function shadesOf(positions: BufferAttribute, isTube: boolean): BufferAttribute {
  const depthOf = depthIn(positions, isTube);
  const shades = new Float32Array(3 * positions.count);
  const [point, shade] = [new Vector3(), new Color()];
  for (let i = 0; i < positions.count; i++) {
    const light = 0.5 ** (depthOf(point.fromBufferAttribute(positions, i)) / HALF_SHADE_DEPTH);
    shade.lerpColors(DEEPEST_SHADE, NO_SHADE, light).toArray(shades, 3 * i);
  }
  return new BufferAttribute(shades, 3);
}
