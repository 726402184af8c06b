import { Gunzip, strToU8, Unzlib } from 'fflate'
import { count, excerpt } from '#core/text'
import { refuse } from '../refusal'
import type { TiledLayer } from './schema'

/** Deflate expands about a thousandfold at most, so this much input gives at most 4 MB. */
const CHUNK_BYTES = 4096
const CHOOSE_FORMAT = 'In Map Properties, set the Tile Layer Format to CSV or zlib, and save the map again.'

export function placeOf({ line, name }: TiledLayer): string {
  return `${line ? `${line()}, ` : ''}layer “${excerpt(name)}”`
}

/** Stops soon after `limit` bytes, however far the data would expand. */
function inflate(packed: Uint8Array, compression: string, limit: number): Uint8Array {
  const bytes = new Uint8Array(limit)
  let size = 0
  const stream = new (compression === 'gzip' ? Gunzip : Unzlib)((chunk: Uint8Array) => {
    if (size < limit) bytes.set(chunk.subarray(0, limit - size), size)
    size += chunk.length
  })
  for (let at = 0; at < packed.length && size < limit; at += CHUNK_BYTES)
    stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length)
  return bytes.subarray(0, size)
}

function fromBase64(layer: TiledLayer, text: string, most: number): Uint32Array {
  const { compression } = layer
  if (compression && compression !== 'zlib' && compression !== 'gzip') {
    const name = compression === 'zstd' ? 'Zstandard' : `"${excerpt(compression)}"`
    const cause = `The tiles are compressed with ${name}, which the studio does not read`
    refuse({ place: placeOf(layer), cause, fix: CHOOSE_FORMAT })
  }
  try {
    const packed = strToU8(atob(text), true)
    const bytes = compression ? inflate(packed, compression, 4 * most) : packed
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    return new Uint32Array(bytes.length >> 2).map((_, at) => view.getUint32(4 * at, true))
  } catch {
    const cause = `The tiles are not valid ${compression ? `${compression} data in ` : ''}base64`
    return refuse({ place: placeOf(layer), cause, fix: 'Save the map again from Tiled.' })
  }
}

function fromCsv(layer: TiledLayer, text: string, most: number): number[] {
  const words = text.split(/[\s,]+/, most + 2).filter(Boolean)
  const bad = words.find((word) => !/^\d+$/.test(word) || Number(word) >= 2 ** 32)
  if (bad) refuse({ place: placeOf(layer), cause: `Expected a tile's number, but found "${excerpt(bad)}"` })
  return words.map(Number)
}

/** Fills `gids` from the data of a layer or of one of its chunks, which must fit exactly. */
export function readGids(layer: TiledLayer, data: string | number[], gids: Uint32Array): Uint32Array {
  const decode = layer.encoding === 'base64' ? fromBase64 : fromCsv
  const found = typeof data === 'string' ? decode(layer, data, gids.length + 1) : data
  if (found.length !== gids.length) {
    const amount = found.length > gids.length ? 'more' : `only ${found.length.toLocaleString('en-US')}`
    const cause = `Its size needs ${count(gids.length, 'tile')}, but the data has ${amount}`
    refuse({ place: placeOf(layer), cause, fix: 'Save the map again from Tiled.' })
  }
  gids.set(found)
  return gids
}
