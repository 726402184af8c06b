import { expect, test } from 'vitest'
import { catalogue } from '#app/catalogue'
import { applyEdit } from '#project/edit'
import { emptyProject, fileProblems } from '#project/project'
import { forgetLogRecipe, keepLogRecipe, logRecipesIn } from '#simulator/project/log-recipes'
import { open, save } from '../project/openAndSave'

const RECIPE = { kind: 'attempts', headers: ['start', 'spell'], columns: { duration: ['spell'] } }

test('a log’s recipe belongs to no game, and lasts through a save until it is forgotten', async () => {
  const saved = await save(emptyProject(catalogue, 'Class'), (draft) => keepLogRecipe(draft, RECIPE))
  const project = open(saved)
  expect([logRecipesIn(project), fileProblems(project)]).toEqual([[RECIPE], []])
  const forgetting = (headers) => applyEdit(project, (draft) => forgetLogRecipe(draft, headers)).project
  expect(forgetting(['other'])).toBe(project)
  expect(forgetting(RECIPE.headers).documents.size).toBe(0)
})
