import { stemOf } from '../../files'
import { resolvePath, type MapFiles } from '../files'
import { attempt } from '../refusal'
import { parseTiled, tiledJson, type TiledFiles, type TiledObject, type TiledTileset } from './schema'

/** A tileset as a map or template uses it. Its images are named relative to `file`. */
export interface Tileset {
  firstgid: number
  file: string
  /** Tells it from every other tileset of the map. */
  key: string
  definition: TiledTileset
}

interface Template {
  object: TiledObject
  tilesets: Tileset[]
}

type Kind = 'tileset' | 'template'

/** The tilesets and templates that maps refer to. Each is read once, and one that cannot be read is only a warning. */
export class Companions {
  private readonly files: MapFiles
  private readonly read: { [K in Kind]: Map<string, TiledFiles[K] | undefined> } = {
    tileset: new Map(),
    template: new Map(),
  }

  constructor(files: MapFiles) {
    this.files = files
  }

  tileset(from: string, stated: TiledTileset): Tileset {
    const { firstgid, source } = stated
    if (!source) return { firstgid, file: from, key: `${from}#${firstgid}`, definition: stated }
    const { file, content = { ...stated, name: stemOf(source) } } = this.open('tileset', from, source)
    return { firstgid, file, key: file, definition: content }
  }

  template(from: string, reference: string): Template | undefined {
    const { file, content } = this.open('template', from, reference)
    return (
      content && {
        object: content.object,
        tilesets: content.tileset ? [this.tileset(file, content.tileset)] : [],
      }
    )
  }

  private open<K extends Kind>(kind: K, from: string, reference: string) {
    const file = this.files.companion(kind, from, reference)
    if (file === undefined) return { file: resolvePath(from, reference), content: undefined }
    if (!this.read[kind].has(file)) {
      const parsed = attempt(file, () => parseTiled(kind, tiledJson(this.files.text(file))))
      if (!parsed.ok)
        this.files.warn({ ...parsed.problems[0]!, fix: `The maps are read without this ${kind}.` })
      this.read[kind].set(file, parsed.ok ? parsed.value : undefined)
    }
    return { file, content: this.read[kind].get(file) }
  }
}
