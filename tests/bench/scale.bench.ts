import { zipSync } from 'fflate'
import { gzipSync } from 'node:zlib'
import { makeJson } from '#core/json'
import { median, sum } from '#core/statistics/summary'
import { encodeText } from '#core/text'
import { drawPack } from '../games/levels/draw'
import { packFiles } from '../project/gameFolder'
import { inBrowser } from './browser'
import { reportTime, sampleLoop } from './calibration'
import { report } from './report'

const SIZES = [1000, 10_000]
const REPEATS = 9
const OPENINGS = 5
const TRACK_SLOTS = 200

export async function run() {
  report('JavaScript for the first screen, gzipped', await inBrowser(firstScreenKb), 'kB', { atMost: 250 })
  const [small, large] = await inBrowser((first) => inBrowser((second) => compare([first, second])))
  for (const [size, figures] of Object.entries({ '1,000': small, '10,000': large })) {
    report(`${size} packs: import and measure`, figures.importing / 1000, 's')
    reportTime(`${size} packs: open again, to the first rated row`, figures.opening.ms, 'ms', {
      atMost: 1000,
      loop: figures.opening.loop,
    })
    report(`${size} packs: the first of those openings`, figures.firstOpening, 'ms')
    report(`${size} packs: packs measured again after opening`, figures.remeasured, '', { atMost: 0 })
    for (const [name, ms] of Object.entries(figures.interactions)) {
      reportTime(`${size} packs: ${name}`, ms, 'ms', { atMost: 100, loop: figures.loop })
    }
  }
  report(
    'an edit at 10,000 packs, against one at 1,000',
    large.interactions.edit / small.interactions.edit,
    '×',
    { atMost: 1.5 },
  )
}

/** All the script that the page itself loads until the sample's home screen is complete. */
async function firstScreenKb(page) {
  await page.goto('./', { waitUntil: 'networkidle' })
  await page.getByRole('heading', { name: 'Sample project' }).waitFor()
  await page.waitForLoadState('networkidle')
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  const scripts = [...new Set(urls)].filter((url) => url.endsWith('.js') && !/\/worker-[^/]*$/.test(url))
  const bodies = await Promise.all(scripts.map(async (url) => (await page.request.get(url)).body()))
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000
}

/** Distinct walled rooms, quick to solve, so that the studio is measured and not the solver. */
function gameOf(size) {
  const ids = Array.from({ length: size }, (_, n) => `room-${n}`)
  const files = {
    'index.json': { schemaVersion: 1, packs: ids.map((id) => ({ id, tags: ['room'] })) },
    'progression/index.json': {
      schemaVersion: 1,
      tracks: [{ id: 'main', entries: ids.slice(0, TRACK_SLOTS).map((packId) => ({ packId })) }],
    },
  }
  for (const [n, id] of ids.entries()) {
    const floor = '.'.repeat(1 + (n % 7))
    Object.assign(files, packFiles(id, drawPack([`@${floor}#`, `#${floor}X`], { id, name: `Room ${n}` })))
  }
  const entries = Object.entries(files).map(([path, json]) => [path, encodeText(makeJson(json))])
  return {
    name: 'rooms.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(zipSync(Object.fromEntries(entries))),
  }
}

/** The two projects take turns, so that a slow spell of the machine falls on both. */
async function compare(pages) {
  const projects = []
  for (const [at, page] of pages.entries())
    projects.push({ page, times: {}, ...(await openProject(page, SIZES[at])) })
  const loops = []
  async function timeAll(screen) {
    for (let round = 1; round <= REPEATS; round++) {
      loops.push(sampleLoop('ms'))
      for (const { page, times } of projects) {
        const timed = await page.evaluate(timeInteractions, { screen, round })
        for (const [name, ms] of Object.entries(timed)) (times[name] ??= []).push(ms)
      }
    }
  }
  await timeAll('library')
  for (const page of pages) {
    await page.goto('./#/items/levels/room-5')
    await page.locator('.recharts-radar-polygon').waitFor()
  }
  await timeAll('item')
  return projects.map(({ times, ...figures }) => ({
    ...figures,
    loop: median(loops),
    interactions: Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)])),
  }))
}

async function openProject(page, size) {
  page.setDefaultTimeout(300_000)
  await page.addInitScript(countMeasuring)
  await page.goto('./#/projects')
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  const zip = gameOf(size)
  const started = performance.now()
  await page.getByLabel('Choose a zip or files').setInputFiles(zip)
  await page.getByRole('button', { name: 'Open as a new project' }).click()
  await page.getByRole('link', { name: 'Room 0', exact: true }).waitFor()
  await page.getByRole('button', { name: /^Saved/ }).waitFor()
  await page.waitForFunction(
    () =>
      window.measuring.answered === window.measuring.asked && performance.now() - window.measuring.at > 500,
  )
  const importing = performance.now() - started

  const openings = []
  while (openings.length < OPENINGS) openings.push(await reopen(page))
  return {
    importing,
    firstOpening: openings[0].ms,
    opening: { ms: median(openings.map(({ ms }) => ms)), loop: median(openings.map(({ loop }) => loop)) },
    remeasured: sum(openings.map(({ remeasured }) => remeasured)),
  }
}

async function reopen(page) {
  await page.reload()
  const shown = await page.waitForFunction(
    () => /Easy/.test(document.querySelector('[aria-rowindex="2"]')?.textContent) && performance.now(),
  )
  await page.waitForTimeout(1000)
  const remeasured = await page.evaluate(() => window.measuring.asked)
  return { ms: await shown.jsonValue(), loop: sampleLoop('ms'), remeasured }
}

/** Runs in the page: counts the batches that go to the workers to be measured. */
function countMeasuring() {
  const measuring = (window.measuring = { asked: 0, answered: 0, at: 0 })
  window.Worker = class extends Worker {
    postMessage(message, transfer) {
      if (message.argumentList?.[1]?.value === 'measure') {
        measuring.asked++
        this.addEventListener(
          'message',
          () => Object.assign(measuring, { answered: measuring.answered + 1, at: performance.now() }),
          { once: true },
        )
      }
      super.postMessage(message, transfer)
    }
  }
}

/** Runs in the page: the time from each action until the frame that shows its outcome has been drawn. */
async function timeInteractions({ screen, round }) {
  const times = {}
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  const text = (selector) => document.querySelector(selector)?.textContent
  const button = (name) =>
    [...document.querySelectorAll('button')].find((each) => name.test(each.ariaLabel ?? each.textContent))
  async function time(name, act, done) {
    const started = performance.now()
    act()
    do {
      await drawn()
      if (performance.now() - started > 10_000) throw new Error(`"${name}" changed nothing on the screen`)
    } while (!done())
    times[name] = performance.now() - started
    await new Promise((resolve) => setTimeout(resolve, 120))
  }
  function type(input, value) {
    input.focus()
    input.select()
    document.execCommand('insertText', false, value)
  }
  const changes = (selector) => {
    const before = text(selector)
    return () => text(selector) !== before
  }

  if (screen === 'library') {
    const [firstRow, search] = ['main tbody tr', document.querySelector('main [type=search]')]
    const table = document.querySelector('main [aria-rowcount]')
    const allRows = table.ariaRowCount
    await time('scroll', () => table.parentElement.scrollBy(0, 3000), changes(firstRow))
    await time(
      'filter',
      () => type(search, `room ${round}`),
      () => table.ariaRowCount !== allRows,
    )
    await time(
      'clear the filter',
      () => type(search, ''),
      () => table.ariaRowCount === allRows,
    )
    await time(
      'sort',
      () => button(/^Score/).click(),
      () => true,
    )
  } else {
    const name = [...document.querySelectorAll('label')].find((label) => label.textContent === 'Name').control
    await time('edit', () => type(name, `Edit ${round}`), changes('h1'))
    name.blur()
    await time('undo', () => button(/^Undo/).click(), changes('h1'))
    await time(
      'redo and autosave',
      () => button(/^Redo/).click(),
      () => button(/^Saved/),
    )
  }
  return times
}
