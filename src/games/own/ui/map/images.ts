import type { LevelMap } from '../../engine/maps/map'

export type Addresses = Readonly<Record<string, string>>

/** By a map's `images`. One that did not come along, or cannot be decoded, is absent. */
export type LoadedImages = readonly (ImageBitmap | undefined)[]

const decoded = new WeakMap<Addresses, Map<string, Promise<ImageBitmap | undefined>>>()

/** Older tilesets have no alpha, and name a colour that stands for it. */
function withoutColor(image: ImageBitmap, color: string): ImageBitmap {
  const canvas = new OffscreenCanvas(image.width, image.height)
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  context.drawImage(image, 0, 0)
  const pixels = context.getImageData(0, 0, image.width, image.height)
  const { data } = pixels
  const rgb = Number.parseInt(color.slice(1, 7), 16)
  for (let at = 0; at < data.length; at += 4)
    if (((data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!) === rgb) data[at + 3] = 0
  context.putImageData(pixels, 0, 0)
  return canvas.transferToImageBitmap()
}

/** The bytes are decoded here and never loaded as an address, so nothing is fetched, whatever a project holds. */
async function decode(address: string, transparent: string | undefined): Promise<ImageBitmap> {
  const text = atob(address.slice(address.indexOf(',') + 1))
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))
  const image = await createImageBitmap(new Blob([bytes]))
  return transparent ? withoutColor(image, transparent) : image
}

/** Each image comes from the first source that has it, and is decoded once for all the levels that use it. */
export function loadImages(map: LevelMap, sources: readonly Addresses[]): Promise<LoadedImages> {
  return Promise.all(
    map.images.map(async ({ id, transparent }) => {
      const addresses = sources.find((source) => Object.hasOwn(source, id))
      if (!addresses) return undefined
      if (!decoded.has(addresses)) decoded.set(addresses, new Map())
      const [cache, key] = [decoded.get(addresses)!, `${transparent} ${id}`]
      if (!cache.has(key))
        cache.set(
          key,
          decode(addresses[id]!, transparent).catch(() => undefined),
        )
      return cache.get(key)
    }),
  )
}
