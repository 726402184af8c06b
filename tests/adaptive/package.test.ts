import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { createController, presets } from '#adaptive/index'
import { makeCsv } from '#core/csv'
import { LOG_COLUMNS, logCells } from '#simulator/engine/run-csv'
import { studio } from '../cli/run'
import { projectWithPackage } from '../installed'
import { randomAttempts } from './play'

const APP = `
import { readFileSync } from 'node:fs'
import { createController, presets } from 'difficulty-studio/adaptive'

const attempts = JSON.parse(readFileSync(0, 'utf8'))
const rows = Object.entries(presets).map(([id, rules]) => {
  const states = new Map()
  return [id, attempts.map(({ player, ...attempt }) => {
    const controller = createController(rules, JSON.parse(states.get(player) ?? 'null'))
    const [before, hint] = [controller.difficulty, controller.openingHint()]
    const outcome = controller.record(attempt)
    states.set(player, JSON.stringify(controller.save()))
    return [before, controller.difficulty, outcome, hint?.cause].join()
  })]
})
console.log(JSON.stringify(rows))
`

const TYPED_APP = `
import { createController, presets, type RuleSet, type SavedState } from 'difficulty-studio/adaptive'
import files from './rules.json' with { type: 'json' }

createController(files.signals)
createController(files.elo, files.saved)
// @ts-expect-error A state is no rule set.
createController(files.saved)
const rules: RuleSet = { ...presets.elo, elo: { ...presets.elo.elo, gain: 0.3 } }
const controller = createController(rules)
controller.record({ startedAt: 0, duration: 20, mistakes: 0, longPauses: 0, quit: false })
export const size: number = controller.parameters('colours').gridSize + controller.difficulty
export const saved: SavedState = createController(presets.standard, controller.save()).save()
// @ts-expect-error An attempt has five fields.
controller.record({ duration: 20 })
// @ts-expect-error The labyrinth has no grid.
controller.parameters('labyrinth').gridSize
`

test('the library is one module of under 5 kB gzipped, which imports nothing', () => {
  const code = readFileSync('dist/adaptive/index.js', 'utf8')
  expect(readdirSync('dist/adaptive').sort()).toEqual(['index.js', 'types'])
  expect(gzipSync(code).length).toBeLessThan(5000)
  expect(code).not.toMatch(/\b(import|require|process|document)\b/)
})

test('installed, it has types, and decides as replay does though restored for every attempt', () => {
  const cwd = projectWithPackage('dist/adaptive')
  writeFileSync(join(cwd, 'app.ts'), TYPED_APP)
  const own = [
    { name: 'Memory', bands: [{ from: 0, pairs: 3 }] },
    {
      name: 'Words',
      bands: [
        { from: 0, theme: 'farm' },
        { from: 0.5, timed: true },
      ],
    },
  ]
  const elo = { ...presets.elo, activities: { ...presets.elo.activities, own } }
  const files = { signals: presets.standard, elo, saved: createController(elo).save() }
  writeFileSync(join(cwd, 'rules.json'), JSON.stringify(files))
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2020', 'app.ts']
  expect(spawnSync(resolve('node_modules/.bin/tsc'), flags, { cwd, encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  })

  const attempts = Array.from({ length: 20 }, (_, child) =>
    randomAttempts(child, 150).map((attempt) => ({ player: `child ${child}`, ...attempt })),
  ).flat()
  writeFileSync(join(cwd, 'app.js'), APP)
  const rows = JSON.parse(
    execFileSync('node', ['app.js'], { cwd, input: JSON.stringify(attempts), encoding: 'utf8' }),
  )
  expect(rows).toHaveLength(4)
  for (const [id, decided] of rows) {
    const { results } = studio(
      ['adaptive', 'replay', '-', '--rules', id, '--json'],
      makeCsv([LOG_COLUMNS, ...attempts.map((attempt) => logCells(attempt.player, attempt))]),
    ).json()
    const opening = ({ hints }) =>
      hints.find(({ cause }) => ['last-level', 'frequency'].includes(cause))?.cause
    expect(decided).toEqual(
      results.map((row) => [row.difficultyBefore, row.difficultyAfter, row.outcome, opening(row)].join()),
    )
  }
})
