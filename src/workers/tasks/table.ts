import { ok } from '../../core/result'
import type { Level } from '../../games/table/content'
import { makeRatedSheet } from '../../games/table/export'
import { readLevelSheet, type LevelSheetOptions } from '../../games/table/levels'
import { proposeModel } from '../../games/table/proposal'
import { rowsOf } from '../../games/table/rating'
import { compareLevels } from '../../games/table/revision'

interface Reading {
  file: File
  options: LevelSheetOptions
  /** The levels that the game has now. */
  held: (Omit<Level, 'content'> & { content: unknown })[]
}

export async function read({ file, options, held }: Reading) {
  const sheet = await readLevelSheet(new Uint8Array(await file.arrayBuffer()), options)
  if (!sheet.ok) return sheet
  const { levels, identity } = sheet.value
  return ok({
    sheet: sheet.value,
    proposed: proposeModel(rowsOf(sheet.value), identity),
    revision: compareLevels(held, levels),
  })
}

export const write = makeRatedSheet
