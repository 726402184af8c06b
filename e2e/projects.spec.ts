import { filesOf, gameFolder } from '../tests/project/gameFolder'
import { expectHeading, fromProjectMenu, typeInto } from './support/projects'
import { expect, expectAccessible, test } from './support/studio'

test.use({ sampleGames: [] })

test('projects are renamed, duplicated, deleted and recovered, and the sample is reset', async ({ page }) => {
  await page.goto('./#/projects')
  const row = (table, name) =>
    page.getByRole('table', { name: table, exact: true }).getByRole('row', { name })
  await typeInto(page, 'Name', 'Mine')
  await page.getByRole('button', { name: 'Duplicate' }).click()
  await expect(row('Projects', /^Mine \(copy\)/)).toContainText('Open now')

  await page.getByRole('button', { name: 'Delete Mine (copy)' }).click()
  await expect(page.getByRole('button', { name: 'Project: Mine', exact: true })).toBeVisible()
  await expect(row('Deleted projects', /^Mine \(copy\)/)).toBeVisible()
  await page.reload()
  await page.getByRole('button', { name: 'Recover Mine (copy)' }).click()

  await page.getByRole('button', { name: 'Reset the sample' }).click()
  await expect(row('Projects', /^Sample project/)).toContainText('Open now')
  await expect(row('Restore points', /Before: Reset the sample/)).toBeVisible()
  await page.getByRole('button', { name: 'Open Mine (copy)' }).click()
  await expect(page.getByRole('button', { name: 'Project: Mine (copy)' })).toBeVisible()
})

/** The browser's private file system stands in for a folder on disk; no test can work the real picker. */
async function pickedFolder(page) {
  await page.addInitScript(
    () =>
      (window.showDirectoryPicker = async () =>
        (await navigator.storage.getDirectory()).getDirectoryHandle('data', { create: true })),
  )
  await page.goto('./')
  const fileAt = await page.evaluateHandle(() => async (path) => {
    const steps = path.split('/')
    let folder = await window.showDirectoryPicker()
    for (const step of steps.slice(0, -1)) folder = await folder.getDirectoryHandle(step, { create: true })
    return folder.getFileHandle(steps.at(-1), { create: true })
  })
  return {
    read: (path) => fileAt.evaluate(async (at, path) => (await (await at(path)).getFile()).text(), path),
    write: (folder) =>
      fileAt.evaluate(
        async (at, files) => {
          for (const [path, bytes] of files)
            await new Blob([new Uint8Array(bytes)]).stream().pipeTo(await (await at(path)).createWritable())
        },
        [...filesOf(folder)].map(([path, bytes]) => [path, [...bytes]]),
      ),
  }
}

test('a folder on disk is saved back to, and what changed there is never overwritten unasked', async ({
  page,
}) => {
  const disk = await pickedFolder(page)
  await disk.write(gameFolder())
  await fromProjectMenu(page, 'Open a folder…')
  await page.getByRole('link', { name: 'Hall', exact: true }).click()
  await typeInto(page, 'Name', 'First name')
  await fromProjectMenu(page, /^Save to/)
  await expect(page.getByRole('button', { name: 'Saved to folder' })).toBeVisible()
  expect(await disk.read('index.json')).toContain('First name')
  expect(await disk.read('hall.level.json')).toContain('\r\n')

  await disk.write({ 'notes/read me.txt': 'Pulled' })
  await page.evaluate(() => window.dispatchEvent(new Event('focus')))
  await expect(page.getByText('1 file changed on disk')).toBeVisible()
  await expectAccessible(page)

  const theirs = (await disk.read('index.json')).replace('First name', 'Their name')
  await disk.write({ 'index.json': theirs })
  await typeInto(page, 'Name', 'My name')
  await fromProjectMenu(page, /^Save to/)
  await expect(page.getByText('1 file changed both here and on disk')).toBeVisible()
  expect(await disk.read('index.json')).toBe(theirs)

  await disk.write({ 'index.json': `<<<<<<< HEAD\n${theirs}` })
  await page.getByRole('button', { name: "Use the disk's" }).click()
  await expect(page.getByRole('alert')).toContainText(
    'index.json, line 1: The file holds merge-conflict markers',
  )
  await expectHeading(page, 'My name')

  await disk.write({ 'index.json': theirs })
  await page.getByRole('button', { name: "Use the disk's" }).click()
  await expectHeading(page, 'Their name')
  await expect(page.getByRole('button', { name: 'Saved to folder' })).toBeVisible()
  expect(await disk.read('notes/read me.txt')).toBe('Pulled')
  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect(page.getByText(/^Not undone: Rename/)).toBeVisible()
  await expectHeading(page, 'Their name')
})
