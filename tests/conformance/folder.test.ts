import { describe, expect, test } from 'vitest'
import { openFolder } from '#cli/folder'
import { setContent } from '#project/edits/items'
import { differing, filesOf, jsonIn } from '../project/gameFolder'
import { open, save } from '../project/openAndSave'
import { hasOutsideData, NO_OUTSIDE_DATA, outsideData } from './outside-data'

describe("the real game's folder, with unknown files and fields", () => {
  function realFolder({ skip }) {
    skip(!hasOutsideData, NO_OUTSIDE_DATA)
    const folder = openFolder(outsideData('levels', 'he-walks-unseen'))
    const files = new Map([...folder.keys()].map((path) => [path, folder.get(path)]))
    const extras = filesOf({
      'index.json': { ...jsonIn(files, 'index.json'), build: 7 },
      'notes/todo.txt': 'Keep',
    })
    return new Map([...files, ...extras])
  }

  test('is saved without a changed byte', async (context) => {
    const files = realFolder(context)
    expect(differing(files, await save(open(files)))).toEqual(['studio/project.json'])
  })

  test('changes in one pack file and its labels when that pack is edited', async (context) => {
    const files = realFolder(context)
    const saved = await save(open(files), (draft) => {
      const { content } = draft.project.items.get('levels:variant')
      setContent(draft, 'levels:variant', {
        ...content,
        rules: { ...content.rules, rift: { defaultDelta: 2 } },
      })
    })
    expect(differing(files, saved)).toEqual([
      'index.json',
      'progression/index.json',
      'studio/project.json',
      'variant.rules.json',
    ])
    const [before, after] = [files, saved].map((each) => jsonIn(each, 'index.json'))
    expect({ ...after, packs: after.packs.toSpliced(1, 1) }).toEqual({
      ...before,
      packs: before.packs.toSpliced(1, 1),
    })
  })
})
