import { strFromU8 } from 'fflate'
import { MAP_LIMITS } from '../../maps/limits'
import type { Pair } from '../../maps/map'
import { fileNameOf } from '../files'
import { idDealer } from '../identify'
import { fold, resolvePath, type MapFiles } from './files'

/** By their first bytes. None of these can hold a script or an address, as SVG can. */
const SIGNATURES = { png: /^.PNG/s, jpeg: /^\xff\xd8\xff/, gif: /^GIF8/, webp: /^RIFF.{4}WEBP/s, bmp: /^BM/ }

function typeOf(bytes: Uint8Array): string | undefined {
  const start = strFromU8(bytes.subarray(0, 12), true)
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0]
}

export function pngSize(bytes: Uint8Array | undefined): Pair | undefined {
  if (!bytes || bytes.length < 24 || typeOf(bytes) !== 'png') return undefined
  const header = new DataView(bytes.buffer, bytes.byteOffset)
  return [header.getUint32(16), header.getUint32(20)]
}

/** The images that a set of maps uses. An id is the file's name, so it is the same however the files were dropped. */
export class ImageTable {
  /** As `data:` addresses, by id. */
  readonly addresses = new Map<string, string>()
  private readonly files: MapFiles
  private readonly ids = new Map<string, string>()
  private readonly deal = idDealer(['__proto__'])
  private size = 0

  constructor(files: MapFiles) {
    this.files = files
  }

  idFor(from: string, reference: string): string {
    const found = this.files.companion('image', from, reference)
    const path = found ?? resolvePath(from, reference)
    const known = this.ids.get(path)
    if (known !== undefined) return known
    const id = this.deal(fold(fileNameOf(path)))
    this.ids.set(path, id)
    if (found !== undefined) this.keep(id, found)
    return id
  }

  private keep(id: string, file: string): void {
    const bytes = this.files.bytes.get(file)!
    const objection = this.objectionTo(bytes)
    if (objection) return this.files.warn({ file, cause: `${objection}, so flat colours are used instead` })
    this.size += bytes.length
    this.addresses.set(id, `data:image/${typeOf(bytes)};base64,${btoa(strFromU8(bytes, true))}`)
  }

  private objectionTo(bytes: Uint8Array): string | undefined {
    const { imageMb, imagesMb, imageSide } = MAP_LIMITS
    if (!typeOf(bytes)) return 'This is not a PNG, JPEG, GIF, WebP or BMP image'
    if (bytes.length > imageMb * 2 ** 20) return `The image is over the limit of ${imageMb} MB`
    if (pngSize(bytes)?.some((side) => side > imageSide))
      return `The image is over the limit of ${imageSide} pixels a side`
    if (this.size + bytes.length > imagesMb * 2 ** 20)
      return `The images together are over the limit of ${imagesMb} MB`
    return undefined
  }
}
