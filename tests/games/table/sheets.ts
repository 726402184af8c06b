import { unwrap } from '#core/result'
import { previewImport } from '#games/table/engine/preview'
import { readLevelSheet } from '#games/table/engine/read'
import { TABLE } from '#games/table/game'
import { importSheet } from '#games/table/project/edits'
import { heldGame } from '#games/table/project/held-games'
import { rateSheet } from '#games/table/project/sheet-rating'
import { sentenceText } from '#imports/reading'
import { applyEdit } from '#project/edit'
import { addGame, freeGameId } from '#project/edits/games'
import { recipesIn } from '#project/recipes'

/** Tests write a sheet on one line, with " / " between its rows. */
const rowsIn = (text) => text.replaceAll(' / ', '\n')

export const read = async (text, request?) => unwrap(await readLevelSheet(rowsIn(text), request))

export async function rated(text, request?) {
  const sheet = await read(text, request)
  const result = unwrap(rateSheet(sheet))
  const { sentences } = sheet.reading
  return {
    ...result,
    sheet,
    model: sheet.model,
    ids: sheet.levels.map(({ id }) => id),
    metrics: sheet.model.metrics.map(({ column }) => column),
    scores: result.levels.map(({ rating }) => rating.score),
    said: sentences.map(sentenceText).join('\n'),
    warned: sentences.flatMap((sentence) => (sentence.warning ? sentenceText(sentence) : [])).join('\n'),
  }
}

/** The settings of one choice in one of a reading's menus. */
export function choice({ reading }, menu, label) {
  const phrase = reading.sentences.flatMap(({ parts }) => parts).find((part) => part.label === menu)
  return phrase.choices.find((each) => each.label === label).settings
}

export async function previewed(project, text, settings?) {
  const games = [...project.games.values()].flatMap(({ id, type }) =>
    type === TABLE ? heldGame(project, id) : [],
  )
  return unwrap(await previewImport(rowsIn(text), { games, settings, kept: recipesIn(project) }))
}

/** Imports a sheet as the dialog does. A new game is called Hop. */
export async function withSheet(project, text, { settings, ...options }: Record<string, unknown> = {}) {
  const { sheet, into } = await previewed(project, text, settings)
  const { levels, model, reading } = sheet
  const id = into || freeGameId(project, 'Hop')
  return applyEdit(project, (draft) => {
    if (!into) addGame(draft, { id, type: TABLE, name: 'Hop', model })
    importSheet(draft, id, { levels, model, recipe: reading.recipe, ...options })
  }).project
}
