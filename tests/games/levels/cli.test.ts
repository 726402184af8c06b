import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BUNDLED_MODEL } from '#games/levels/engine/model'
import { scratchFolder, studio } from '../../cli/run'

const generate = (out, ...flags) => studio(['levels', 'generate', '--out', out, '--json', ...flags])
const evaluate = (out) => studio(['eval', '--all', '--json', '--public-data-dir', out]).json().results

test('writes a folder that eval reads, the same for the same seed', () => {
  const [out, again] = [join(scratchFolder(), 'new'), scratchFolder()]
  const flags = ['--tier', 'normal', '--count', '2', '--seed', '5', '--mechanics', 'push']
  const first = generate(out, ...flags)
  expect([first.status, first.stdout]).toEqual([0, generate(again, ...flags).stdout])
  expect(readFileSync(join(out, 'index.json'))).toEqual(readFileSync(join(again, 'index.json')))
  const promised = first.json().results.map(({ packId, difficultyScore }) => ({ packId, difficultyScore }))
  expect(evaluate(out)).toMatchObject(
    promised.map((row) => ({ ...row, measuredTier: 'normal', optimal: true })),
  )

  const [{ packId }] = promised
  const compact = JSON.stringify(JSON.parse(readFileSync(join(out, `${packId}.rules.json`), 'utf8')))
  writeFileSync(join(out, `${packId}.rules.json`), compact)
  expect(generate(out, ...flags).status).toBe(0)
  expect(new Set(evaluate(out).map((result) => result.packId)).size).toBe(4)
  expect(readFileSync(join(out, `${packId}.rules.json`), 'utf8')).toBe(compact)
})

test('a request that cannot be met says what was out of reach, and writes nothing', () => {
  const out = scratchFolder()
  const model = { ...BUNDLED_MODEL, generator: { draftBudget: 30 } }
  writeFileSync(join(out, 'difficulty.model.v1.json'), JSON.stringify(model))
  const { status, json } = generate(out, '--tier', 'expert', '--mechanics', 'tunnel', '--only')
  expect(status).toBe(1)
  expect(json().errors[0].message).toMatch(/No expert level was found in 30 drafts.*short of 75/)
  expect(existsSync(join(out, 'index.json'))).toBe(false)
})

test.each([
  [['--tier', 'brutal']],
  [['--tier', 'easy', '--mechanics', 'fly']],
  [['--tier', 'easy', '--count', '0']],
])('%j is a wrong call', (flags) =>
  expect(generate(scratchFolder(), ...flags)).toMatchObject({ status: 2, stdout: '' }),
)
