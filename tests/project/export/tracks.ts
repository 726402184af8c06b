import fc from 'fast-check'
import { describeProblem, unwrap } from '#core/result'
import { applyEdit } from '#project/edit'
import { prepareExport, writeExport } from '#project/export/track'

export const edited = (project, edit) => applyEdit(project, edit).project

/** The game's main track with these slots. A slot is an item's id, or `[id, chapter]`. */
export function withTrack(project, game, entries) {
  const slots = entries.map((entry, at) => {
    const [itemId, chapter] = [entry].flat()
    return { id: `s${at}`, itemId, chapter }
  })
  return edited(project, (draft) =>
    draft.put('tracks', `${game}:main`, { game, id: 'main', title: 'Main', order: 0, slots }),
  )
}

export async function exported(project, game, format, { oneFile = false, ratings = () => undefined } = {}) {
  const prepared = await prepareExport(project, ratings, project.tracks.get(`${game}:main`))
  const { files, notes } = unwrap(writeExport(prepared, format, oneFile))
  return {
    text: files[0].text,
    files: Object.fromEntries(files.map(({ path, text }) => [path, text])),
    said: [...prepared.errors, ...prepared.warnings, ...notes].map(describeProblem).join('\n'),
  }
}

/** Runs `check` on seeded selections of these values, in any order. */
export function inAnyOrder(values, check, numRuns = 12) {
  const selection = fc.oneof(
    fc.shuffledSubarray(values, { minLength: values.length }),
    fc.shuffledSubarray(values, { minLength: 2 }),
  )
  return fc.assert(fc.asyncProperty(selection, check), { seed: 16, numRuns })
}
