import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder, studio } from './run'

const root = scratchFolder()
const [project, levels] = [join(root, 'project'), join(root, 'levels')]
const text = (path) => readFileSync(path, 'utf8')
const gameFile = (name) => join(project, 'studio/games/g', name)

mkdirSync(levels)
for (const [at, id] of ['a', 'b', 'c'].entries())
  writeFileSync(join(levels, `${id}.json`), JSON.stringify({ id, grid: [`@${'.'.repeat(at + 1)}E`, '#.#'] }))
writeFileSync(join(levels, 'index.json'), '{"levels": ["a.json", "b.json", "c.json"]}')
writeFileSync(join(root, 'rules.js'), `// My own.\n${text('src/games/own/engine/templates/maze.js')}`)
studio(['import', levels, '--project', project, '--game', 'g', '--rules', join(root, 'rules.js')])
const track = JSON.parse(text(gameFile('tracks/main.json')))
const slots = [...track.slots.toReversed(), { id: 'x', itemId: 'gone' }]
writeFileSync(gameFile('tracks/main.json'), JSON.stringify({ ...track, slots }))

test('export gives the track’s order, and fails on a slot that it cannot fill', () => {
  const { status, json } = studio(['export', project, '--game', 'g', '--json', '--allow-scripts'])
  const { results, errors } = json()
  expect(results.map(({ slot, id, chapter, content }) => [slot, id, chapter, content.width])).toEqual([
    [0, 'c', null, 5],
    [1, 'b', null, 4],
    [2, 'a', null, 3],
  ])
  expect(results[0]).toMatchObject({ tier: expect.any(String), score: expect.any(Number) })
  expect([status, errors]).toEqual([1, ['slot 4: There is no level “gone”, so it is left out.']])
})

test('a source goes back into its own folder, and needs no script', () => {
  studio(['export', project, '--game', 'g', '--format', 'source', '--out', levels])
  expect(text(join(levels, 'index.json'))).toBe('{"levels": ["c.json", "b.json", "a.json"]}')
})

test.each([
  [['export', '--game', 'h'], 'no game "h". Give --game "g".'],
  [['export', '--game', 'g', '--track', 'side'], 'no track "side". Give --track "main".'],
  [['export', '--game', 'g', '--format', 'csv'], 'add --allow-scripts'],
  [['export', '--game', 'g', '--format', 'source', '--out', project], 'another kind of project file'],
  [['export', '--game', 'g', '--out', join(root, 'track.xlsx')], 'writes no workbooks'],
  [['export', '--game', 'g', '--allow-scripts', '--out', join(levels, 'a.json')], 'Add --format source'],
  [['report', '--out', join(root, 'r.pdf')], 'A report is an HTML file'],
  [['report', '--out', join(root, 'r.html')], 'add --allow-scripts'],
  [['report', '--allow-scripts', '--out', gameFile('items.jsonl')], 'another kind of project file'],
])('%j is refused', ([command, ...flags], message) => {
  const { status, stderr } = studio([command, project, ...flags])
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)])
  expect([join(root, 'r.html'), join(project, 'a.json')].filter(existsSync)).toEqual([])
})

test.each([
  ['export', root, '--game', 'g'],
  ['diff', project, 'public'],
])('%s names the project that lies within the folder it was given', (...args) => {
  const within = args.includes(root) ? project : join('public', 'data')
  expect(studio(args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Name that folder: ${within}.`),
  })
})

test('a report has a picture of each level', () => {
  const out = join(root, 'report.html')
  expect(studio(['report', project, '--game', 'g', '--out', out, '--allow-scripts']).status).toBe(0)
  expect(text(out).match(/<div><svg/g)).toHaveLength(3)
})

test('an export fails on a level that cannot be played, and on a file that cannot be read', () => {
  const [other, source] = [join(root, 'other'), join(root, 'walled.txt')]
  writeFileSync(source, '; Open\n@..E\n####\n\n; Walled\n@.#E\n####\n')
  studio(['import', source, '--project', other, '--game', 'g', '--rules', 'maze'])
  const run = (...flags) => studio(['export', other, '--game', 'g', ...flags])
  const { status, stdout, stderr } = run('--out', join(root, 'track.tsv'))
  expect([status, stdout]).toEqual([1, expect.stringContaining('Wrote 2 levels')])
  expect(stderr).toMatch(/^error: slot 2: “Walled” cannot be solved\.[^\n]*\n$/)
  expect(text(join(root, 'track.tsv'))).toMatch(/^id\tname\ttrack_position\t/)

  writeFileSync(join(other, 'studio/games/g/tracks/main.json'), '{"id": "main",')
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining('tracks/main.json') })
})
