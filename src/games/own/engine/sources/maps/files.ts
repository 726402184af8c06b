import * as z from 'zod'
import type { Problem } from '#core/result'
import { decodeText, list } from '#core/text'
import { MAP_LIMITS } from '../../maps/limits'
import { commonFolder, fileNameOf } from '../files'
import type { SourceFiles } from '../level-set'
import { refuse } from './refusal'

const MAX_NAMED = 4

const IF_MISSING = {
  image: 'Flat colours are used instead',
  tileset: 'Flat colours are used, and objects get no class from their tiles',
  template: "Objects without a class or name are counted by their template's file name",
  map: 'The rest of the world is read',
}

type Companion = keyof typeof IF_MISSING

/** Accents are composed, so that a name is one metric however it was typed. */
export function mapText(bytes: Uint8Array): string {
  if (bytes.length <= MAP_LIMITS.fileMb * 2 ** 20) return decodeText(bytes).normalize()
  return refuse({ cause: `The file is over the limit of ${MAP_LIMITS.fileMb} MB`, fix: 'Split it up.' })
}

/** A position or a size. It is bounded so that no arithmetic on it can overflow. */
export const boundedSchema = z.number().min(-1e9).max(1e9)

/** How one file names another. Editors on Windows may write backslashes. */
export const referenceSchema = z.string().transform((reference) => reference.replaceAll('\\', '/'))

/** The path that a file means by a reference. An absolute path or an address can only stand for a file beside it. */
export function resolvePath(from: string, reference: string): string {
  const relative = /^(\/|\w+:)/.test(reference) ? fileNameOf(reference) : reference
  const steps = from.split('/').slice(0, -1)
  for (const step of relative.split('/')) {
    if (step === '..' && steps.length > 0 && !/^\.{0,2}$/.test(steps.at(-1)!)) steps.pop()
    else if (step !== '' && step !== '.') steps.push(step)
  }
  return steps.join('/')
}

export function fold(path: string): string {
  return path.toLowerCase().normalize()
}

/** The files that came together, in which references are looked up. */
export class MapFiles {
  readonly bytes: SourceFiles
  private readonly byName = new Map<string, string[]>()
  private readonly missing = new Map<Companion, { file: string; names: Set<string> }>()
  private readonly noted: Problem[] = []

  constructor(bytes: SourceFiles) {
    this.bytes = bytes
    for (const path of [...bytes.keys()].sort()) {
      const name = fold(fileNameOf(path))
      if (!this.byName.get(name)?.push(path)) this.byName.set(name, [path])
    }
  }

  text(path: string): string {
    return mapText(this.bytes.get(path)!)
  }

  /** Files are often dropped without their folders, so failing the path itself, the most alike of that name serves. */
  find(from: string, reference: string): string | undefined {
    const wanted = resolvePath(from, reference)
    if (this.bytes.has(wanted)) return wanted
    const backwards = (path: string) => `${fold(path).split('/').reverse().join('/')}/`
    const sharedEnd = (path: string) => commonFolder([backwards(path), backwards(wanted)]).length
    const sharedStart = (path: string) => commonFolder([fold(path), fold(wanted)]).length
    return this.byName
      .get(fold(fileNameOf(wanted)))
      ?.toSorted((a, b) => sharedEnd(b) - sharedEnd(a) || sharedStart(b) - sharedStart(a))[0]
  }

  /** `find`, with a warning for a file that is not there. */
  companion(kind: Companion, from: string, reference: string): string | undefined {
    const path = this.find(from, reference)
    if (path === undefined) {
      if (!this.missing.has(kind)) this.missing.set(kind, { file: from, names: new Set() })
      this.missing.get(kind)!.names.add(reference)
    }
    return path
  }

  warn(problem: Problem): void {
    this.noted.push(problem)
  }

  /** Hundreds of maps may lack the same files, so each kind of missing file gets one warning. */
  warnings(): Problem[] {
    const missing = [...this.missing].map(([kind, { file, names }]) => {
      const named = [...names].slice(0, MAX_NAMED)
      if (names.size > MAX_NAMED) named.push(`${names.size - MAX_NAMED} more`)
      const [subject, them] =
        names.size > 1 ? [`${kind}s ${list(named)} are`, 'them'] : [`${kind} ${named[0]} is`, 'it']
      return {
        file,
        cause: `The ${subject} missing. ${IF_MISSING[kind]}`,
        fix: `To use ${them}, bring ${them} with the other files.`,
      }
    })
    return [...this.noted, ...missing]
  }
}
