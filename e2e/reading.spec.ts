import { dropFile, dropFiles } from './support/drop'
import { expect, expectAccessible, expectSaved, exportProject, test } from './support/studio'

test.use({ sampleGames: ['lantern-leap'] })

const drop = (page, name, text) => dropFile(page, name, Buffer.from(text))

/** Each player fails a room as often as its number, in words of the game's own, and then clears it. */
function log(players, separator = ',') {
  const rows = players.flatMap((player) =>
    [1, 2].flatMap((room) =>
      [...Array(room).fill('splat'), 'room_cleared'].map((event) => [player, event, `r${room}`, 900 + room]),
    ),
  )
  return [['email', 'event', 'room', 'duration'], ...rows].map((cells) => cells.join(separator)).join('\n')
}

test('a wrong reading is corrected in place, and the next file needs no correction', async ({ page }) => {
  const dialog = page.getByRole('dialog')
  async function correct(phrase, choice) {
    await dialog.getByRole('button', { name: phrase }).first().click()
    await page.getByRole('menuitemradio', { name: choice, exact: true }).click()
  }
  await page.goto('/')
  await drop(page, 'week-1.csv', log(['ann@example.com', 'bo@example.com']))
  await expect(dialog).toContainText('6 rows of 1 other event are not counted')
  await correct('This value: splat', 'is a loss')
  await correct('Unit: seconds', 'milliseconds')
  await expect(dialog.getByRole('row', { name: /^2 / })).toContainText('r1: a loss, 0.9 s')
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Import results' }).dblclick()
  await expect(page).toHaveURL(/playtests\/week-1$/)

  await expectSaved(page)
  await page.reload()
  await drop(page, 'week-2.csv', log(['cy@example.com', 'di@example.com', 'ed@example.com'], ';'))
  await expect(dialog).toContainText('It is read as the last file with these columns was')
  await expect(dialog.getByRole('row', { name: /^2 / })).toContainText('r1: a loss, 0.9 s')
  await expect(dialog.getByRole('img', { name: 'Warning' })).toHaveCount(0)
  await expect(dialog.getByLabel('Results for')).toHaveValue('week-1')
  await dialog.getByRole('button', { name: 'Import results' }).click()
  await expect(dialog).toHaveCount(0)

  const { files } = await exportProject(page)
  const texts = Object.entries(files).map(([path, bytes]) => [path, new TextDecoder().decode(bytes)])
  const stored = texts
    .filter(([path]) => path.startsWith('studio/playtests/'))
    .map(([, text]) => JSON.parse(text))
  expect(stored.find(({ source }) => source === 'week-2.csv').levels).toMatchObject([
    { level: 'r1', attempts: 6, wins: 3 },
    { level: 'r2', attempts: 9, wins: 3 },
  ])
  expect(stored).toHaveLength(2)
  expect(texts.join()).not.toContain('example.com')
})

test('a correction can be taken back, and the keyboard keeps its place', async ({ page }) => {
  const dialog = page.getByRole('dialog')
  const phrase = (name) => dialog.getByRole('button', { name })
  await page.goto('/')
  await dropFile(page, 'sheet.csv', Buffer.from('id,name,enemies\n1,Café,2\n2,Cave,5', 'latin1'))
  await phrase('Encoding: UTF-8').press('Enter')
  await expect(phrase('Guess again')).toHaveCount(0)
  await page.getByRole('menuitemradio', { name: /1252/ }).press('Enter')
  await expect(phrase(/^Encoding: .*1252/)).toBeFocused()

  await phrase('Column of the id: id').click()
  await page.getByRole('menuitemcheckbox', { name: 'name' }).click()
  await expect(phrase('Column of the id: id + name')).toBeVisible()
  await page.keyboard.press('Escape')
  await phrase('Separator: commas').click()
  await page.getByRole('menuitemradio', { name: 'tabs' }).click()
  await expect(phrase('Separator: tabs')).toBeVisible()
  await expect(phrase('Import 2 levels')).toBeDisabled()
  await phrase('Step back').click()
  await expect(phrase('Import 2 levels')).toBeEnabled()
  await expect(phrase('Column of the id: id + name')).toBeVisible()
  await expect(dialog.getByRole('cell', { name: 'Café', exact: true })).toBeVisible()
})

test('several files take turns, and each log is read by the recipe of its own game', async ({ page }) => {
  const dialog = page.getByRole('dialog')
  const times = (level) =>
    ['ann', 'ann', 'bo']
      .map((user) => JSON.stringify({ user, level, result: 'win', duration: 900 }))
      .join('\n')
  const firstRow = dialog.getByRole('row').nth(1)
  await page.goto('/')
  await dropFiles(page, { 'quick.log': times('q1'), 'slow.log': times('s1'), 'spare.log': times('x1') })
  await expect(dialog).toContainText('2 more files after this one')
  await dialog.getByRole('button', { name: 'Unit: seconds' }).click()
  await page.getByRole('menuitemradio', { name: 'milliseconds' }).click()
  await expect(firstRow).toContainText('q1: a win, 0.9 s')
  await dialog.getByRole('button', { name: 'Import results' }).click()

  await expect(firstRow).toContainText('s1: a win, 0.9 s')
  await dialog.getByRole('button', { name: 'Guess again' }).click()
  await expect(firstRow).toContainText('s1: a win, 15 min')
  await dialog.getByRole('button', { name: 'Import results' }).click()
  await expect(dialog).toContainText('spare.log')
  await page.keyboard.press('Escape')
  await expect(page).toHaveURL(/playtests\/slow$/)

  await drop(page, 'again.log', times('q1'))
  await expect(dialog.getByLabel('Results for')).toHaveValue('quick')
  await expect(firstRow).toContainText('q1: a win, 0.9 s')
})

test('a newer sheet’s preview follows what another tab does to the game', async ({ page, context }) => {
  const dialog = page.getByRole('dialog')
  await page.goto('/')
  await drop(page, 'caves.csv', 'id,bats\nc1,2\nc2,5')
  await dialog.getByRole('button', { name: 'Import 2 levels' }).click()
  await expect(page).toHaveURL(/game=caves/)
  await expectSaved(page)
  const other = await context.newPage()
  await other.goto(page.url())
  await drop(page, 'caves.csv', 'id,bats\nc1,2\nc2,5\nc3,9')
  await expect(dialog.getByRole('row', { name: /^c3/ })).toContainText('New')

  await drop(other, 'caves.csv', 'id,bats\nc1,2\nc2,5\nc3,7')
  await other.getByRole('button', { name: 'Update the game' }).click()
  await expect(dialog.getByRole('row', { name: /^c3/ })).toContainText('bats: 7 → 9')
})

test('a drop goes where its content fits, and asks where that is two places', async ({ page }) => {
  const dialog = page.getByRole('dialog')
  await page.goto('/')
  await drop(
    page,
    'export.json',
    JSON.stringify(['fail', 'win'].map((result) => ({ user: 'a', level: 1, result }))),
  )
  await expect(dialog).toHaveAccessibleName('Import playtest results')
  await page.keyboard.press('Escape')

  await drop(page, 'both.csv', 'level,enemies,gaps,win rate\n1,2,1,80%\n2,5,3,40%')
  await expect(dialog).toHaveAccessibleName('What does this file hold?')
  await expectAccessible(page)
  await dialog.getByRole('button', { name: /^A spreadsheet of levels/ }).click()
  await expect(dialog).toHaveAccessibleName('Import a spreadsheet of levels')
  await page.keyboard.press('Escape')

  await drop(
    page,
    'class.csv',
    'child,start,duration,mistakes\na,2025-03-03T09:00:00Z,20,0\na,2025-03-03T09:01:00Z,30,2',
  )
  await expect(page).toHaveURL(/simulator\/replay/)
  await expect(page.getByRole('group', { name: 'Log' })).toContainText('2 attempts')
})
