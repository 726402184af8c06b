import { zipSync } from 'fflate'
import { toFraction } from '#adaptive/hundredths'
import { newProfile } from '#adaptive/profile'
import type { RuleSet } from '#adaptive/rules'
import { makeCsv } from '#core/csv'
import { makeJson } from '#core/json'
import { encodeText } from '#core/text'
import { LOG_COLUMNS, logCells } from '../run-csv'
import { makeMarkdown, type Block } from './document'
import { movesFor, playMoves } from './moves'
import { specificationOf } from './specification'
import { makeVectors, mixedSessions, type Vectors } from './vectors'

export const PACK_FILES = {
  'specification.md': 'The rules in words, to port from',
  'rules.json': 'The numbers, for an app to load',
  'vectors.json': 'Test cases for the port',
  'example-log.csv': 'A log as the app should write it',
}

export type PackFile = keyof typeof PACK_FILES

/** What a programmer needs to port a rule set. */
export interface Handover {
  rules: RuleSet
  specification: Block[]
  vectors: Vectors
}

export function makeHandover(rules: RuleSet): Handover {
  const vectors = makeVectors(rules)
  return { rules, vectors, specification: specificationOf(rules, vectors) }
}

export function packFiles({ rules, specification, vectors }: Handover): Map<PackFile, Uint8Array> {
  return new Map([
    ['specification.md', encodeText(makeMarkdown(specification))],
    ['rules.json', encodeText(makeJson(rules))],
    ['vectors.json', encodeText(makeJson(vectors))],
    ['example-log.csv', encodeText(exampleLog(rules))],
  ])
}

/** With a fixed date, so that the same rules give the same bytes. A project's limit on size does not apply. */
export function packZip(files: Map<PackFile, Uint8Array>): Uint8Array {
  return zipSync(Object.fromEntries(files), { mtime: '1980-01-02T00:00:00' })
}

/** What a faultless app would log. */
export function exampleLog(rules: RuleSet): string {
  const rows = mixedSessions(movesFor(rules)).flatMap((moves, child) => {
    const turns = [...playMoves(rules, moves)]
    return turns.map(({ attempt }, at) => [
      ...logCells(`child-${child + 1}`, attempt),
      toFraction((turns[at - 1]?.profile ?? newProfile(rules)).difficulty),
    ])
  })
  return makeCsv([[...LOG_COLUMNS, 'difficulty'], ...rows])
}
