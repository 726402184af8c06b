import { strToU8, zipSync } from 'fflate'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { HILL_MODEL } from './hills'

/** What the script does on each level, and what the designer is told. The hoard ends by itself below 1 GB. */
export const misdeeds = (address) => ({
  Loop: ['for (;;);', /did not return within 5 seconds/],
  Hoard: ['const kept = []; while (kept.length < 100) kept.push(new Uint8Array(1e7))', /out of memory/],
  Throw: ['throw new Error("No exit here")', /line \d+.*No exit here/i],
  Fetch: [`fetch("${address}")`, /fetch is not defined/],
  Import: ['throw refusal', /(Failed to fetch|error loading) dynamically imported module/],
  Store: ['indexedDB.open("difficulty-studio")', /indexedDB is not defined/],
})

/** A project whose rules script does one misdeed on each level but "Walk". */
export function misbehavingProject(address) {
  const cases = Object.entries(misdeeds(address))
  const script = [
    'console.log("The script ran")',
    // No global gives this away, so only the frame can stop it.
    `const refusal = await Function('return import("${address}")')().catch((error) => error)`,
    'export default function rules({ name, width }) {',
    ...cases.map(([name, [code]]) => `  if (name === "${name}") { ${code} }`),
    '  return { start: 0, moves: (at) => [["right", at + 1]], won: (at) => at === width }',
    '}',
  ]
  const metrics = [{ id: 'solutionLength', label: 'Solution length', weight: 1, min: 0, max: 10 }]
  const items = [...cases.map(([name]) => name), 'Walk'].map((name, order) => {
    const content = { name, rows: ['@..'], width: 3, height: 1 }
    return JSON.stringify({ id: name.toLowerCase(), name, order, class: 'curated', tags: [], content })
  })
  const json = (value) => strToU8(JSON.stringify(value))
  return zipSync({
    'studio/project.json': json({ formatVersion: 1, name: 'From a stranger' }),
    'studio/games/walks/game.json': json({ type: 'own', name: 'Walks' }),
    'studio/games/walks/model.json': json({ ...HILL_MODEL, metrics, maxStates: 100, rules: { script } }),
    'studio/games/walks/items.jsonl': strToU8(items.join('\n')),
  })
}

/** A server for a script to aim at, which lists what reached it. */
export async function startTarget() {
  const requests = []
  const server = createServer((request, response) => response.end(void requests.push(request.url)))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return { server, requests, address: `http://127.0.0.1:${server.address().port}/` }
}
