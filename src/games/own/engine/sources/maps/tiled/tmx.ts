import type { JsonObject } from '#core/json'
import { excerpt } from '#core/text'
import { refuse } from '../refusal'
import type { XmlElement } from './xml'

// Tiled's XML files are turned into its JSON format, so that one reader serves both.

const NUMBERS = new Set(
  `columns firstgid gid height hexsidelength id margin offsetx offsety opacity rotation skewx skewy spacing
  tileheight tileid tilewidth width x y`.split(/\s+/),
)
const BOOLEANS = new Set(['infinite', 'visible'])
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
])

function numberIn(element: XmlElement, name: string, text = ''): number {
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text)
  const cause = `Expected a number for ${name} in <${element.tag}>, but found "${excerpt(text)}"`
  return refuse({ place: element.place(), cause })
}

function all(element: XmlElement | undefined, tag: string): XmlElement[] {
  return element?.children.filter((child) => child.tag === tag) ?? []
}

function one(element: XmlElement, tag: string): XmlElement | undefined {
  return element.children.find((child) => child.tag === tag)
}

function valueOf(property: XmlElement): unknown {
  const { type, name, value = property.text } = property.attributes
  if (type === 'int' || type === 'float' || type === 'object')
    return numberIn(property, `"${name}"`, value || '0')
  if (type === 'class')
    return Object.fromEntries(propertiesOf(property).map((held) => [held.name, held.value]))
  if (type === 'list')
    return all(property, 'item').map((item) => ({ type: item.attributes.type, value: valueOf(item) }))
  return type === 'bool' ? value === 'true' : value
}

function propertiesOf(element: XmlElement) {
  return all(one(element, 'properties'), 'property').map((property) => {
    const { name = '', type } = property.attributes
    return { name, type, value: valueOf(property) }
  })
}

/** An element's attributes and custom properties, and its image, which JSON states in fields of the same object. */
function plain(element: XmlElement): JsonObject {
  const json: JsonObject = { properties: propertiesOf(element) }
  for (const [name, text] of Object.entries(element.attributes)) {
    if (BOOLEANS.has(name)) json[name] = text !== '0' && text !== 'false'
    else json[name] = NUMBERS.has(name) ? numberIn(element, name, text) : text
  }
  const image = one(element, 'image')
  if (!image) return json
  const { source, width, height, trans } = plain(image)
  return { ...json, image: source, imagewidth: width, imageheight: height, transparentcolor: trans }
}

function objectOf(element: XmlElement): JsonObject {
  const pointsOf = (shape: XmlElement | undefined) =>
    shape?.attributes.points?.match(/\S+/g)?.map((point) => {
      const [x, y] = point.split(',')
      return { x: numberIn(shape, 'a point', x), y: numberIn(shape, 'a point', y) }
    })
  return {
    ...plain(element),
    ellipse: one(element, 'ellipse') && true,
    polygon: pointsOf(one(element, 'polygon')),
    polyline: pointsOf(one(element, 'polyline')),
  }
}

function dataOf(element: XmlElement, encoding: string | undefined): string | number[] {
  if (encoding) return element.text
  return all(element, 'tile').map((tile) => numberIn(tile, 'gid', tile.attributes.gid ?? '0'))
}

function layersOf(parent: XmlElement): JsonObject[] {
  return parent.children.flatMap((element) => {
    const type = LAYER_TYPES.get(element.tag)
    if (!type) return []
    const objects = all(element, 'object').map(objectOf)
    const layer = { ...plain(element), type, objects, layers: layersOf(element) }
    const data = one(element, 'data')
    if (!data) return layer
    const { encoding, compression } = data.attributes
    const chunks = all(data, 'chunk').map((chunk) => ({ ...plain(chunk), data: dataOf(chunk, encoding) }))
    return { ...layer, encoding, compression, chunks, data: dataOf(data, encoding), line: data.place }
  })
}

function tilesetOf(element: XmlElement): JsonObject {
  const offset = one(element, 'tileoffset')
  return {
    ...plain(element),
    tileoffset: offset && plain(offset),
    tiles: all(element, 'tile').map(plain),
    wangsets: all(one(element, 'wangsets'), 'wangset').map((set) => ({
      colors: all(set, 'wangcolor').map(plain),
      wangtiles: all(set, 'wangtile').map((tile) => ({
        ...plain(tile),
        wangid: tile.attributes.wangid?.split(',').map(Number),
      })),
    })),
  }
}

export function jsonOfTmx(root: XmlElement): JsonObject {
  const type = root.tag
  const tilesets = all(root, 'tileset').map(tilesetOf)
  if (type === 'tileset') return { ...tilesetOf(root), type }
  if (type === 'template') return { type, tileset: tilesets[0], object: all(root, 'object').map(objectOf)[0] }
  return { ...plain(root), type, tilesets, layers: layersOf(root) }
}
