import { jsonIn } from '../tests/project/gameFolder'
import { expectHeading, fromProjectMenu, openSmallGame, typeInto } from './support/projects'
import { downloaded, expect, expectAccessible, expectSaved, exportProject, test } from './support/studio'

const HALL = './#/items/levels/hall'

async function tabAt(context, address) {
  const tab = await context.newPage()
  await tab.goto(address)
  return tab
}

test('an edit survives a tab that closes before storage has taken it', async ({ page, context }) => {
  await openSmallGame(page)
  await page.goto(HALL)
  // A transaction that never ends holds up the save for as long as the tab lives.
  await page.evaluate(async () => {
    const opening = indexedDB.open('difficulty-studio')
    await new Promise((resolve) => (opening.onsuccess = resolve))
    const store = opening.result.transaction('projects', 'readwrite').objectStore('projects')
    const hold = () => (store.count().onsuccess = hold)
    hold()
  })
  await typeInto(page, 'Name', 'Last words')
  await expect(page.getByRole('button', { name: 'Saving…' })).toBeVisible()
  await page.close()
  await expectHeading(await tabAt(context, HALL), 'Last words')
})

test('two tabs on one project keep both edits, follow a new id, and let go of a project that one erases', async ({
  page,
  context,
}) => {
  await openSmallGame(page)
  await page.goto(HALL)
  const second = await tabAt(context, HALL)
  await Promise.all([typeInto(page, 'Name', 'Long Hall'), typeInto(second, 'Tags', 'dark')])
  for (const tab of [page, second]) {
    await expectHeading(tab, 'Long Hall')
    await expect(tab.getByLabel('Tags', { exact: true })).toHaveValue('dark')
  }
  await page.getByRole('button', { name: /^Undo/ }).click()
  await expectHeading(second, 'Hall')
  await expect(second.getByLabel('Tags', { exact: true })).toHaveValue('dark')

  await page.goto('./#/editor/hall')
  await page.getByRole('button', { name: 'Level actions' }).click()
  await page.getByRole('menuitem', { name: /^Rename/ }).click()
  await typeInto(page, 'Pack id', 'aisle')
  await expect(second).toHaveURL(/items\/levels\/aisle$/)
  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect(page).toHaveURL(/editor\/hall$/)
  await expect(second).toHaveURL(/items\/levels\/hall$/)

  await fromProjectMenu(second, 'New project')
  await expectSaved(second)
  await page.reload()
  await expectHeading(page, 'Hall')
  await expectHeading(second, 'Untitled project')

  await second.goto('./#/projects')
  await second.getByRole('button', { name: 'Delete game' }).click()
  await second.getByRole('button', { name: 'Erase game for good' }).click()
  await second.getByRole('button', { name: 'Erase for good' }).click()
  await expect(page.getByText('game was erased in another tab.')).toBeVisible()
  await expectHeading(page, 'Untitled project')
  await second.reload()
  await expect(second.getByRole('row', { name: /^Untitled project/ })).toBeVisible()
  await expect(second.getByRole('row', { name: /^game/ })).toHaveCount(0)
})

test('full storage is announced, work goes on and can be downloaded, and saving resumes', async ({
  page,
}) => {
  await openSmallGame(page)
  await page.goto(HALL)
  const makeRoom = await page.evaluateHandle(() => {
    const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put')
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
    return () => void Object.defineProperty(IDBObjectStore.prototype, 'put', put)
  })
  await typeInto(page, 'Name', 'At risk')
  await expect(page.getByRole('alert')).toContainText("This browser's storage is full")
  await expect(page.getByRole('button', { name: 'Not saved' })).toBeVisible()
  await expectAccessible(page)
  const { files } = await exportProject(page)
  expect(jsonIn(new Map(Object.entries(files)), 'index.json').packs[0].name).toBe('At risk')

  // Room comes with the click. Any sooner, and the save that follows the export could take the button away.
  await makeRoom.evaluate((run) => addEventListener('click', run, { capture: true, once: true }))
  await page.getByRole('button', { name: 'Try again' }).click()
  await expectSaved(page)
  await page.reload()
  await expectHeading(page, 'At risk')
})

test('with storage blocked the sample still opens, and says that nothing is saved', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError')
        },
      })
    }
  })
  await page.goto('./')
  await expectHeading(page, 'Sample project')
  await expect(page.getByRole('alert')).toContainText('blocked or damaged')
})

test('a damaged record is reported and can be downloaded, and the rest opens', async ({ page }) => {
  await openSmallGame(page)
  await page.evaluate(async () => {
    const opening = indexedDB.open('difficulty-studio')
    await new Promise((resolve) => (opening.onsuccess = resolve))
    const transaction = opening.result.transaction('records', 'readwrite')
    const project = sessionStorage.getItem('difficulty-studio/project')
    transaction.objectStore('records').put('garbled', [project, 'items', 'levels:hall'])
    await new Promise((resolve) => (transaction.oncomplete = resolve))
  })
  await page.reload()
  await expect(page.getByText('1 stored record could not be read')).toBeVisible()
  await expect(page.getByRole('link', { name: 'Bend' })).toBeVisible()
  const { bytes } = await downloaded(page, () =>
    page.getByRole('button', { name: 'Download what is damaged' }).click(),
  )
  expect(bytes.toString()).toContain('garbled')
})

test('a worker that crashes is replaced, and its item is still measured', async ({ page }) => {
  await page.addInitScript(() => {
    window.measureCalls = 0
    window.Worker = class extends Worker {
      postMessage(message, transfer) {
        const measures = message?.argumentList?.[1]?.value === 'measure'
        if (measures && window.measureCalls++ === 0)
          this.dispatchEvent(new ErrorEvent('error', { message: 'Out of memory' }))
        else super.postMessage(message, transfer)
      }
    }
  })
  await page.goto('./#/library?game=levels')
  await expect(page.getByRole('row').nth(1)).toContainText(/Easy|Normal|Hard|Expert/)
  await expect(page.getByText(/Measuring/)).toHaveCount(0)
  expect(await page.evaluate(() => window.measureCalls)).toBeGreaterThan(1)
  await page.goto('./#/library?game=levels&status=undecided')
  await expect(page.getByText('No level matches')).toBeVisible()
})
