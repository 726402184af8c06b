import { strToU8, unzipSync, zipSync } from 'fflate'
import { readFileSync } from 'node:fs'

/** The game that a file of the sample belongs to. Level packs lie outside `studio/`. */
function gameOf(path) {
  const named = /^studio\/(?:games|overrides|playtests)\/([^/.]+)/.exec(path)?.[1]
  return named ?? (/^(studio|adaptive)\//.test(path) ? undefined : 'levels')
}

/** The built sample project with only the given games, as a zip. */
export function sampleOf(games) {
  const kept = new Set([undefined, ...games])
  const files = unzipSync(readFileSync('dist/app/sample.zip'), {
    filter: ({ name }) => kept.has(gameOf(name)),
  })
  const noPacks = strToU8(JSON.stringify({ schemaVersion: 1, packs: [] }))
  return zipSync({ 'index.json': noPacks, ...files })
}

/** Opens `zip` in place of the sample. A route would do, but it sends every other request through the test too. */
export async function replaceSample(pageOrContext, zip) {
  await pageOrContext.addInitScript(sampleScript(zip))
}

/** The script that does so, to be run before the page's own. */
export function sampleScript(zip) {
  const address = `data:application/zip;base64,${Buffer.from(zip).toString('base64')}`
  return `{
    const original = fetch
    window.fetch = (url, options) => original(url === 'sample.zip' ? '${address}' : url, options)
  }`
}
