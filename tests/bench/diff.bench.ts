import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeJson } from '#core/json'
import { scratchFolder, studio } from '../cli/run'
import { report } from './report'

const GAME = 'studio/games/cold-storage'
const LEVELS = 600

const originals = readFileSync(join('public/data', GAME, 'items.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .sort((a, b) => a.order - b.order)

/** The sample's Sokoban levels, world after world. Their names make them differ, so `check` solves each. */
function campaign(contentAt = (at) => originals[at % originals.length].content) {
  const folder = scratchFolder()
  for (const path of ['studio/project.json', GAME])
    cpSync(join('public/data', path), join(folder, path), { recursive: true })
  const items = Array.from({ length: LEVELS }, (_, order) => {
    const id = `level-${order}`
    return { id, name: id, order, class: 'curated', tags: [], content: { ...contentAt(order), name: id } }
  })
  const slots = items.map(({ id }) => ({ id, itemId: id }))
  writeFileSync(join(folder, GAME, 'items.jsonl'), items.map((item) => JSON.stringify(item)).join('\n'))
  writeFileSync(
    join(folder, GAME, 'tracks/main.json'),
    makeJson({ id: 'main', title: 'Main', order: 0, slots }),
  )
  return folder
}

function timed(args) {
  const start = performance.now()
  const result = studio([...args, '--json', '--no-cache']).json()
  return { result, seconds: (performance.now() - start) / 1000 }
}

export function run() {
  const base = campaign()
  const check = timed(['check', base])
  report(`\`check\` of ${LEVELS} Sokoban levels in one track`, check.seconds, 's')
  const changed = originals.length * Math.floor(LEVELS / 2 / originals.length) + 1
  for (const [label, replacement] of [
    ['keeps its tier', originals[0]],
    ['changes tier', originals.at(-1)],
  ]) {
    const head = campaign((at) => (at === changed ? replacement : originals[at % originals.length]).content)
    const { result, seconds } = timed(['diff', base, head])
    const [{ before, after }] = result.items
    report(`One level ${label} (${before.tier} to ${after.tier}): levels measured`, result.measured, '', {
      atMost: 30,
    })
    report('  `diff` as a share of `check`', seconds / check.seconds, '', { atMost: 0.25 })
    rmSync(head, { recursive: true })
  }
  rmSync(base, { recursive: true })

  // No neighbour says how high such a track has been.
  const rising = (at) => originals[Math.floor((at * originals.length) / LEVELS)].content
  const folders = [rising, (at) => rising(at === LEVELS / 3 ? LEVELS / 2 : at)].map(campaign)
  const { measured } = timed(['diff', ...folders]).result
  report('One level changes tier in a slow rise: levels measured', measured, '', { atMost: 40 })
  for (const folder of folders) rmSync(folder, { recursive: true })
}
