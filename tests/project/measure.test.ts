import { expect, test } from 'vitest'
import { ScriptRefused } from '#core/sandbox'
import { applyEdit } from '#project/edit'
import { addItems } from '#project/edits/items'
import { measureHere, measureProject } from '#project/measure'
import { emptyProject, rubricIn } from '#project/project'
import { engine } from '../tiny-game/engine/engine'
import { game } from '../tiny-game/game'

test('an engine gets the sandbox of its script, and an item that the sandbox refuses is undecided', async () => {
  const measure = async (content, _model, sandbox) => engine.measure((await sandbox('', content)).value)
  const scripted = {
    ...game,
    needsSandbox: () => true,
    scriptOf: () => ({ source: 's', hash: 'plural' }),
    loadEngine: async () => ({ ...engine, measure }),
  }
  const sandboxFor =
    (script) =>
    async (_program, { word }) => {
      if (word === 'sheep') throw new ScriptRefused('Not this one.')
      return { value: { word: word + script.source } }
    }
  const items = ['sheep', 'cat'].map((word) => ({ id: word, name: word, content: { word } }))
  const { project } = applyEdit(emptyProject([scripted], 'Test'), (draft) => addItems(draft, game.id, items))
  expect(
    [...project.items.values()].map(await measureProject(project, undefined, measureHere(sandboxFor))),
  ).toMatchObject([
    { verdict: 'undecided', summary: 'Not this one.', transient: true },
    { metrics: { letters: 4 } },
  ])
})

test('two games of one type can differ in noun and mechanics', () => {
  const type = { ...game, noun: (model) => model.noun, mechanics: (model) => model.mechanics }
  const { project } = applyEdit(emptyProject([type], 'Test'), (draft) => {
    for (const noun of ['verb', 'name']) {
      const model = { ...game.bundledModel, noun, mechanics: [{ id: noun, label: noun }] }
      draft.put('games', noun, { id: noun, type: game.id, name: noun, model, earlierModels: [] })
    }
  })
  expect(['verb', 'name'].map((id) => rubricIn(project, id))).toMatchObject([
    { noun: 'verb', mechanics: [{ id: 'verb' }] },
    { noun: 'name', mechanics: [{ id: 'name' }] },
  ])
})
