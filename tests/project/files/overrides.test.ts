import { expect, test } from 'vitest'
import { describeItem } from '#project/edits/items'
import { measureProject } from '#project/measure'
import { standingOf } from '#project/standing'
import { gameFolder } from '../gameFolder'
import { open, save } from '../openAndSave'

test.each([
  ['curated', true],
  ['generated', false],
])(
  'a claim typed into the manifest for a %s level, later a hybrid, is in effect: %s',
  async (origin, inEffect) => {
    const folder = gameFolder()
    folder['index.json'].packs[0] = {
      id: 'hall',
      class: origin,
      difficulty: 'normal',
      difficultyMeta: { source: 'authored-override', note: 'The exit is easy to miss.' },
    }
    const project = open(
      await save(open(folder), (draft) => describeItem(draft, 'levels:hall', { class: 'hybrid' })),
    )
    const hall = project.items.get('levels:hall')
    const ratings = await measureProject(project)
    expect(standingOf(project, hall, ratings(hall))).toMatchObject({ measuredTier: 'easy', inEffect })
  },
)
