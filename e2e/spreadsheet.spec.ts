import { makeWorkbook } from '../tests/imports/sheet/make-workbook'
import { downloaded, expect, expectAccessible, test } from './support/studio'

test.use({ sampleGames: [] })

const ROWS = [
  ['Level', 'Title', 'Enemies', 'Time limit', 'Coins'],
  ['007', 'Meadow', 0, 300, 10],
  ['1-10', '=Caves', 5, 200, 90],
  ['1-11', 'Peak', 10, 100, 40],
]

async function openDialog(page) {
  await page.getByRole('button', { name: 'Add', exact: true }).click()
  await page.getByRole('menuitem', { name: 'Import a spreadsheet of levels' }).click()
  return page.getByRole('dialog')
}

async function correct(page, phrase, choice) {
  await page.getByRole('button', { name: new RegExp(`^${phrase}:`) }).click()
  await page.getByRole('menuitemradio', { name: choice }).click()
}

test('a wrong reading is corrected in place, and the next sheet needs no correction', async ({ page }) => {
  const HEADER = 'world,level,boss,state,rats,shields'
  const BOG = ['1,1,Newt,live,2,9', '1,2,Toad,live,6,5', '1,3,Eel,cut,40,0', '1,4,Pike,live,10,1']
  const ICE = ['2,1,Seal,live,8,3', '2,2,Orca,cut,3,3', '2,3,Bear,live,1O,2']
  await page.goto('/#/library')
  const dialog = await openDialog(page)
  const choose = (rows) =>
    dialog.getByLabel('Choose or drop a sheet').setInputFiles({
      name: 'bog.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from([HEADER, ...rows].join('\n')),
    })
  await choose(BOG)
  await correct(page, 'Levels that count', 'Only where state is live')
  await correct(page, 'Use of shields', 'More is easier')
  await correct(page, 'Column of the name', 'boss')
  await expect(dialog.getByRole('row', { name: /Pike/ })).toContainText('Pike (4): 100, Expert')
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Import 3 levels' }).click()
  await expect(page.getByRole('row', { name: /Pike/ })).toContainText('Expert')

  await openDialog(page)
  await choose([...BOG, ...ICE])
  const changes = dialog.getByRole('table', { name: 'Changes' }).getByRole('row')
  await expect(changes).toHaveText([/Id/, /2-1SealNew.*75/, /2-3BearNew.*Invalid/])
  await expect(
    dialog.getByRole('checkbox', { name: 'Put the 2 new levels into the main track' }),
  ).toBeChecked()
  await dialog.getByRole('tab', { name: 'Reading' }).click()
  await expect(dialog).toContainText('It is read as the last file with these columns was.')
  await dialog.getByRole('button', { name: 'Update the game' }).click()
  await expect(page.getByRole('row', { name: /Seal/ })).toContainText('75')
  await page.goto('/#/ramp/bog')
  await expect(page.getByRole('main')).toContainText(/Newt.*Toad.*Pike.*Seal.*Bear/)
})

test('a workbook becomes a game, takes a newer sheet, and comes back with scores', async ({ page }) => {
  await page.goto('/#/library')
  const dialog = await openDialog(page)
  const buffer = Buffer.from(makeWorkbook({ Levels: ROWS }))
  await dialog
    .getByLabel('Choose or drop a sheet')
    .setInputFiles({ name: 'sky_hop.xlsx', mimeType: '', buffer })
  await expect(dialog.getByRole('button', { name: 'Column of the id: Level' })).toBeVisible()
  await expect(dialog.getByRole('listitem').filter({ hasText: 'Time limit' })).toContainText('easier')
  await correct(page, 'Use of Coins', 'No metric')
  await expect(dialog.getByRole('row', { name: /Caves/ })).toContainText('(1-10): 50')
  await dialog.getByRole('tab', { name: 'Weights and tiers' }).click()
  await dialog.getByLabel('Name of tier 4').fill('Brutal')
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Import 3 levels' }).click()
  await expect(page).toHaveURL(/game=sky-hop/)
  await expect(page.getByRole('row', { name: /Peak/ })).toContainText('Brutal')

  await openDialog(page)
  await dialog
    .getByLabel('Or paste cells')
    .fill(
      'level;title;enemies;time limit;coins\n007;Meadow;0;300;10\n1-10;=Caves;10;100;90\n2-1;Moon;2;260;5',
    )
  await dialog.getByRole('button', { name: 'Read these cells' }).click()
  await expect(dialog.getByLabel('Import into')).toHaveValue('sky-hop')
  await expect(dialog.getByRole('row', { name: /1-10/ })).toContainText(/enemies: 5 → 10.*50.*100Brutal/)
  await expect(dialog.getByRole('row', { name: /1-11/ })).toContainText('Not in the sheet')
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Update the game' }).click()
  await expect(page.getByRole('row', { name: /Moon/ })).toBeVisible()

  await page.getByRole('button', { name: 'Export', exact: true }).click()
  const { bytes } = await downloaded(page, () =>
    page.getByRole('menuitem', { name: 'Sheet with score and tier' }).click(),
  )
  expect(bytes.toString().split('\r\n').slice(0, 3)).toEqual([
    'Level,Title,Enemies,Time limit,Coins,difficulty_score,difficulty_tier',
    '007,Meadow,0,300,10,0,Easy',
    `1-10,"'=Caves",10,100,90,100,Brutal`,
  ])

  await page.goto('/#/items/sky-hop/007')
  await expect(page.getByRole('group', { name: 'Among the other levels' })).toContainText('300 (easy)')
})

test('a file that is no sheet says why, and another can be chosen', async ({ page }) => {
  await page.goto('/#/library')
  const dialog = await openDialog(page)
  const choose = (text) =>
    dialog
      .getByLabel('Choose or drop a sheet')
      .setInputFiles({ name: 'levels.csv', mimeType: 'text/csv', buffer: Buffer.from(text) })
  await choose('id,n\na,1\n"b,2\n')
  await expect(dialog.getByRole('alert')).toContainText('line 3: A quote is never closed')
  await choose('id,n\na,1\na,2\nb,3\n')
  await expect(dialog.getByRole('alert')).toContainText('line 3: The id "a" is already on line 2')
  await expect(dialog.getByRole('button', { name: 'Import 2 levels' })).toBeEnabled()
})
