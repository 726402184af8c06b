import { objectColor } from '../../engine/drawing/map-colors'
import { tileIn } from '../../engine/maps/cells'
import type { MapObject, Rect } from '../../engine/maps/map'
import { drawSprite, projection, spriteOf, type Scene } from './tiles'

/** In pixels of the page. Whatever is smaller becomes a dot of this size, so that it shows in a thumbnail. */
const DOT = 5
/** In cells. A shape that is larger marks a region, and must not hide what lies in it. */
const LARGEST_SOLID = 2.5

function outlineOf({ shape, points = [] }: MapObject, [x, y, width, height]: Rect): Path2D {
  const path = new Path2D()
  const [across, down] = [Math.abs(width / 2), Math.abs(height / 2)]
  if (shape === 'ellipse') path.ellipse(x + width / 2, y + height / 2, across, down, 0, 0, 2 * Math.PI)
  else if (!shape) path.roundRect(x, y, width, height, Math.min(across, down, 12) / 3)
  for (const point of points) path.lineTo(...point)
  if (shape === 'polygon') path.closePath()
  return path
}

export function drawObject(scene: Scene, object: MapObject): void {
  const { context, map, pixel } = scene
  const { at, size, pivot = [0, 0], rotation = 0, shape } = object
  const tile = tileIn(map, object.tile)
  const box: Rect = [-pivot[0] * size[0], -pivot[1] * size[1], ...size]
  const ground = projection(map)
  const { x, y } = ground.transformPoint({ x: at[0], y: at[1] })
  const placed = new DOMMatrix().translate(x, y).rotate(rotation)
  context.save()
  if (spriteOf(scene, tile)) {
    context.setTransform(context.getTransform().multiply(placed))
    drawSprite(scene, object.tile!, box)
    return context.restore()
  }
  // A tile stands upright, and a shape lies on the ground.
  const matrix = tile ? placed : placed.multiply(ground)
  const longest = Math.max(...size)
  const isDot = !object.points && longest < DOT * pixel && (object.kind !== '' || longest === 0)
  const isRegion = object.points || object.hollow || (!tile && longest > LARGEST_SOLID * map.cellSize[0])
  const path = new Path2D()
  if (isDot) {
    const centre = matrix.transformPoint({ x: box[0] + size[0] / 2, y: box[1] + size[1] / 2 })
    const radius = Math.max((DOT * pixel) / 2, longest === 0 ? Math.min(...map.cellSize) / 3 : 0)
    path.arc(centre.x, centre.y, radius, 0, 2 * Math.PI)
  } else path.addPath(outlineOf(object, box), matrix)
  const alpha = context.globalAlpha
  context.fillStyle = objectColor(object, tile)
  context.globalAlpha = isRegion && !isDot ? alpha / 5 : alpha
  if (shape !== 'polyline') context.fill(path)
  context.globalAlpha = alpha
  // A pale rim parts a counted object from any ground.
  const rim = object.kind ? 'rgb(255 255 255 / 90%)' : 'rgb(0 0 0 / 20%)'
  context.strokeStyle = isRegion && !isDot ? context.fillStyle : rim
  context.lineWidth = pixel * Math.min(1.5, Math.max(0.8, map.cellSize[0] / pixel / 10))
  context.stroke(path)
  context.restore()
}
