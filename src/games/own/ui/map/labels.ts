import { excerpt } from '#core/text'
import { tileIn } from '../../engine/maps/cells'
import { boxOf } from '../../engine/maps/geometry'
import type { Rect } from '../../engine/maps/map'
import { projection, spriteOf, type Scene } from './tiles'

/** In pixels of the page. Labels would cover a smaller picture. */
const SMALLEST_PICTURE = 360
const FONT_SIZE = 11
const MAX_LABELS = 16

function overlap(a: Rect, b: Rect): boolean {
  return a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3]
}

/** A flat shape does not say what it is, so one object of each kind is named, wherever there is room. */
export function drawLabels(scene: Scene, [left, top, width, height]: Rect): void {
  const { context, map, pixel } = scene
  if (Math.max(width, height) < SMALLEST_PICTURE * pixel) return
  const size = FONT_SIZE * pixel
  context.font = `500 ${size}px ${getComputedStyle(context.canvas).fontFamily}`
  context.textAlign = 'center'
  context.textBaseline = 'middle'
  const ground = projection(map)
  const labels = new Map<string, Rect>()
  for (const object of map.objects) {
    const { kind, hidden, tile } = object
    const layer = map.layers[object.layer]
    if (!kind || hidden || layer?.hidden || labels.has(kind) || spriteOf(scene, tileIn(map, tile))) continue
    const [x, y, across, down] = boxOf(object)
    const { x: centre, y: middle } = ground.transformPoint({ x: x + across / 2, y: y + down / 2 })
    const [dx, dy] = layer?.offset ?? [0, 0]
    const [wide, high] = [context.measureText(excerpt(kind)).width + size, 1.5 * size]
    const box: Rect = [
      Math.max(left, Math.min(left + width - wide, centre + dx - wide / 2)),
      Math.max(top, middle + dy - Math.max(down, size) / 2 - high - 2 * pixel),
      wide,
      high,
    ]
    if ([...labels.values()].some((other) => overlap(box, other))) continue
    labels.set(kind, box)
    context.fillStyle = 'rgb(17 18 23 / 78%)'
    context.beginPath()
    context.roundRect(...box, size / 3)
    context.fill()
    context.fillStyle = 'white'
    context.fillText(excerpt(kind), box[0] + wide / 2, box[1] + high / 2)
    if (labels.size === MAX_LABELS) return
  }
}
