import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { measure } from '../levels'
import { csvLayer, entities, firstLevel, intGrid, ldtk, ldtkLevel, objectLayer, tmx } from './files'

const [, script] = /```js\n([^]*?)```/.exec(readFileSync('docs/level-files.md', 'utf8'))

const tiled =
  tmx(`<tileset firstgid="1"><tile id="0" type="wall"/></tileset>${csvLayer('Ground', '2,1,2,2,2,2')}
  ${objectLayer('<object type="Player" x="4" y="4"/><object type="Exit" x="20" y="4"/>')}`)
const level = ldtkLevel('One', [
  entities(['Player', 0, 0], ['Exit', 2, 0]),
  intGrid('Ground', ['.1.', '...']),
])

test.each([
  ['a.tmx', tiled],
  ['a.ldtk', ldtk([level])],
])("the manual's script solves %s", async (path, file) => {
  const { detail } = await measure(firstLevel({ [path]: file }), script)
  expect(detail.solution).toEqual(['down', 'right', 'right', 'up'])
})
