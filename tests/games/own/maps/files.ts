import { zlibSync } from 'fflate'
import { crc32 } from 'node:zlib'
import { describeProblem, unwrap } from '#core/result'
import { encodeText } from '#core/text'
import { readMaps } from '#games/own/engine/sources/maps/read'

/** Text, bytes, or values to be written as JSON, by path. */
export function filesOf(files) {
  const bytesOf = (file) =>
    file instanceof Uint8Array ? file : encodeText(typeof file === 'string' ? file : JSON.stringify(file))
  return new Map(Object.entries(files).map(([path, file]) => [path, bytesOf(file)]))
}

export const read = (files) => unwrap(readMaps(filesOf(files)))
export const firstLevel = (files) => read(files).levels[0].content

/** Why nothing could be read. */
export function refusal(files) {
  const result = readMaps(filesOf(files))
  return result.ok ? 'It was read' : result.problems.map(describeProblem).join('\n')
}

export const base64 = (bytes) => Buffer.from(bytes).toString('base64')
export const gidBytes = (gids) => new Uint8Array(Uint32Array.from(gids).buffer)

export function tmx(body, attributes = {}) {
  const all = { orientation: 'orthogonal', width: 3, height: 2, tilewidth: 8, tileheight: 8, ...attributes }
  const stated = Object.entries(all).map(([name, value]) => `${name}="${String(value)}"`)
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${stated.join(' ')}>\n${body}\n</map>\n`
}

export const csvLayer = (name, gids) =>
  `<layer name="${name}"><data encoding="csv">\n${gids}\n</data></layer>`
export const objectLayer = (objects) => `<objectgroup name="Things">${objects}</objectgroup>`

export function tmj(layers, rest = {}) {
  return {
    height: 2,
    layers,
    tiledversion: '1.11',
    tileheight: 8,
    tilewidth: 8,
    type: 'map',
    width: 3,
    ...rest,
  }
}

/** Rows of digits, where a dot is empty. */
export function intGrid(name, rows, rest = {}) {
  const intGridCsv = Array.from(rows.join(''), (digit) => Number(digit) || 0)
  const size = { __cWid: rows[0].length, __cHei: rows.length, __gridSize: 8 }
  return { __identifier: name, __type: 'IntGrid', ...size, intGridCsv, ...rest }
}

export function entities(...placed) {
  const entityInstances = placed.map(([kind, x, y, rest]) => ({
    __identifier: kind,
    __grid: [x, y],
    px: [8 * x, 8 * y],
    ...rest,
  }))
  return { ...intGrid('Things', ['...', '...']), __type: 'Entities', entityInstances }
}

export const fieldInstances = (fields) =>
  Object.entries(fields).map(([name, value]) => ({ __identifier: name, __value: value }))

export function ldtkLevel(name, layerInstances, rest = {}) {
  return { identifier: name, iid: `iid-${name}`, pxWid: 24, pxHei: 16, layerInstances, ...rest }
}

export function ldtk(levels, rest = {}) {
  const intGridValues = [
    { value: 1, identifier: 'wall', color: '#223344' },
    { value: 3, identifier: null, color: '#ff0000' },
  ]
  const tilesets = [{ uid: 7, identifier: 'Cave', relPath: 'art/cave.png', pxWid: 16, tileGridSize: 8 }]
  const defs = { layers: [{ identifier: 'Ground', intGridValues }], tilesets }
  return { jsonVersion: '1.5.3', defaultGridSize: 8, defs, levels, ...rest }
}

/** A PNG whose pixels `colorAt` gives as red, green, blue and alpha. */
export function png(width, height, colorAt = (_x, _y) => [0, 0, 0, 255]) {
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse()
  function chunk(type, data) {
    const body = Buffer.concat([Buffer.from(type), data])
    return [word(data.length), body, word(crc32(body))]
  }
  const rows = Array.from({ length: height }, (_, y) => [
    0,
    ...Array.from({ length: width }, (_, x) => colorAt(x, y)).flat(),
  ])
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.of(8, 6, 0, 0, 0)])),
    ...chunk('IDAT', zlibSync(Uint8Array.from(rows.flat()))),
    ...chunk('IEND', Buffer.of()),
  ])
}
