import { hill, HILLS, openHills } from './support/hills'
import { downloaded, expect, expectAccessible, test } from './support/studio'

test.use({ sampleGames: ['levels'] })

const CRAG = '=1+1 <b>Crag</b>'
const names = (page) => page.getByRole('table', { name: 'Hills' }).getByRole('link')
const button = (page, name) => page.getByRole('button', { name, exact: true })

test('a designer searches, filters and sorts, and the address keeps the list', async ({ page }) => {
  await openHills(page)
  await page.keyboard.press('/')
  await page.keyboard.type('SNOW')
  await expect(names(page)).toHaveText(['Mound', 'Ridge'])
  await page.getByLabel('Tier', { exact: true }).selectOption('Expert')
  await page.getByRole('button', { name: 'Clear the search and filters' }).click()

  await page.getByRole('button', { name: 'Normal 2' }).click()
  await button(page, 'Score').click()
  await expect(names(page)).toHaveText([CRAG, 'Slope'])
  await button(page, 'Choose columns').click()
  await page.getByRole('menuitemcheckbox', { name: 'Wind', exact: true }).click()
  await expect(page.getByRole('menuitemcheckbox', { name: 'Wind', exact: true })).toBeChecked()
  await page.keyboard.press('Escape')
  await expect(button(page, 'Choose columns')).toBeFocused()
  await expect(page).toHaveURL(/\/#\/library\?game=hills&tier=normal&sort=-score&columns=/)
  await page.reload()
  await expect(names(page)).toHaveText([CRAG, 'Slope'])
  await expect(page.getByRole('row', { name: /Slope/ }).getByRole('cell').last()).toHaveText('6')

  await button(page, 'Export').click()
  const csv = await downloaded(page, () => page.getByRole('menuitem', { name: 'Raw metrics as CSV' }).click())
  expect(csv.bytes.toString()).toBe(
    `\ufeffid,name,height,wind,ice\r\na/b 100%25?#é,"'${CRAG}",40,8,7\r\nslope,Slope,30,6,8\r\n`,
  )

  await names(page).first().click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(CRAG)
  await page.keyboard.press('j')
  await expect(page).toHaveTitle(/^Slope/)
  await page.getByRole('link', { name: 'Hills', exact: true }).click()
  await expect(names(page)).toHaveText([CRAG, 'Slope'])
})

test('a stale label is shown and refreshed, and a selection is tagged, placed and deleted', async ({
  page,
}) => {
  await openHills(page)
  await button(page, 'Show them').click()
  await expect(page.getByRole('row').nth(1)).toContainText(/Mound.*Easy.*10.*Hard/)
  await button(page, 'Refresh 1 label').click()
  await expect(page.getByText('No level matches')).toBeVisible()
  await expect(page.getByRole('heading', { name: 'Stored labels' })).toBeHidden()
  await button(page, 'Clear').click()

  await page.getByRole('checkbox', { name: 'Select Peak' }).click()
  await page.getByRole('checkbox', { name: 'Select Knoll' }).click({ modifiers: ['Shift'] })
  await expect(page.getByText('3 selected')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Add to track').click()
  await page.getByRole('menuitem', { name: 'The climb' }).click()
  await expect(page.getByText('Added 2 levels to “The climb”')).toBeVisible()
  await button(page, 'Tag').click()
  await page.keyboard.type('rocky\n')
  await page.getByRole('combobox', { name: 'Tag' }).selectOption('rocky')
  await expect(names(page)).toHaveText(['Peak', CRAG, 'Knoll'])

  await page.getByRole('searchbox').fill('knoll')
  await button(page, 'Delete').click()
  await page.getByRole('searchbox').fill('')
  await expect(names(page)).toHaveText(['Peak', CRAG])
  await button(page, 'Undo').click()
  await expect(names(page)).toHaveText(['Peak', CRAG, 'Knoll'])
})

test('a long list draws few rows, is worked by keyboard, and is left where it was', async ({ page }) => {
  await openHills(
    page,
    Array.from({ length: 600 }, (_, at) => hill(`h${at}`, `Hill ${at}`, at % 101)),
  )
  expect(await names(page).count()).toBeLessThan(40)
  await page.keyboard.press('ArrowDown')
  await expect(names(page).first()).toBeFocused()
  await page.keyboard.press('End')
  await expect(page.getByRole('link', { name: 'Hill 599' })).toBeFocused()
  await page.keyboard.press('ArrowUp')
  await page.keyboard.press('Space')
  await expect(page.getByRole('checkbox', { name: 'Select Hill 598' })).toBeChecked()
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle(/^Hill 598/)
  await page.goBack()
  await expect(page.getByRole('link', { name: 'Hill 598' })).toBeInViewport()
})

test('a range follows the sorted order, and its selection carries over to the gallery', async ({ page }) => {
  await page.goto('#/library?game=levels&sort=name')
  const rows = page.getByRole('table', { name: 'Levels' }).getByRole('row')
  await expect(page.getByRole('columnheader', { name: 'Name' })).toHaveAttribute('aria-sort', 'ascending')
  await rows
    .nth(2)
    .getByRole('cell')
    .nth(3)
    .click({ modifiers: ['ControlOrMeta'] })
  await rows
    .nth(4)
    .getByRole('cell')
    .nth(3)
    .click({ modifiers: ['Shift'] })
  await expect(page.getByText('3 selected')).toBeVisible()
  await expect(page.getByRole('checkbox', { name: 'Select all' })).toBeChecked({ indeterminate: true })

  await page.getByRole('radio', { name: 'Gallery' }).check()
  const boxes = page.getByRole('list', { name: 'Levels' }).getByRole('checkbox')
  await expect(boxes.nth(1)).toBeChecked()
  await boxes.nth(5).click({ modifiers: ['Shift'] })
  await expect(page.getByText('5 selected')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(boxes.nth(1)).not.toBeChecked()
})

test('an item explains its score, is compared with others, and is renamed', async ({ page }) => {
  await openHills(page)
  await expect(page.getByRole('columnheader', { name: /^Profile/ })).toContainText('HeightWindIce')
  await expect(page.getByRole('columnheader', { name: 'Class' })).toHaveCount(0)
  await names(page).getByText('Ridge').click()
  const details = page.getByRole('group', { name: 'Details' })
  const label = await details.getByRole('term').last().boundingBox()
  const value = await details.getByText('ridge', { exact: true }).boundingBox()
  expect(value.x - label.x).toBeLessThan(100)
  await expect(page.getByText('Hard takes scores from 50 to 74.')).toBeVisible()
  await expect(page.getByRole('table', { name: 'Score breakdown' }).getByRole('row').last()).toContainText(
    '55',
  )

  for (const name of ['peak', 'crag', 'knoll', 'slope']) {
    await button(page, 'Compare').click()
    await page.getByRole('dialog').getByRole('combobox').fill(name)
    await expect(page.getByRole('dialog').getByRole('option')).toHaveCount(1)
    await page.keyboard.press('Enter')
  }
  await expect(button(page, 'Compare')).toBeDisabled()
  await page.getByLabel('Tier average').selectOption('Easy average')
  await expect(page).toHaveURL(/average=easy/)
  await page.reload()
  const profile = page.getByRole('group', { name: 'Difficulty profile' })
  await expect(profile.getByRole('listitem')).toHaveText([
    'Ridge',
    'Peak',
    CRAG,
    'Knoll',
    'Slope',
    'Easy average',
  ])

  async function save(format) {
    await profile.getByRole('button', { name: /^Export chart/ }).click()
    const { name, bytes } = await downloaded(page, () => page.getByRole('menuitem', { name: format }).click())
    expect(name).toMatch(/^hills-ridge-difficulty-profile\.(csv|png)$/)
    return bytes
  }
  expect((await save('CSV')).toString()).toContain('Height,55,80,40,20,30,15')
  expect((await save('image')).toString('latin1', 1, 4)).toBe('PNG')

  await page.getByLabel('Name', { exact: true }).fill('Razor')
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle(/^Razor/)
  await page.getByRole('button', { name: 'Undo: Rename “Ridge”' }).click()
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Ridge')
})

test('an invalid item says why it has no score, and hides none of the rest', async ({ page }) => {
  await openHills(page, [...HILLS, hill('fog', 'Fog', 0, { content: { cells: 7 } })])
  await expect(names(page)).toHaveCount(HILLS.length + 1)
  await page.getByRole('button', { name: 'Invalid 1' }).click()
  await names(page).click()
  await expect(page.getByRole('alert').first()).toContainText(/This level is invalid.*cells: Expected a list/)
  await expect(page.getByRole('heading', { name: 'No score' })).toBeVisible()

  await page.goto(`#/items/hills/fog?compare=${encodeURIComponent('["peak","slope"]')}`)
  const profile = page.getByRole('group', { name: 'Difficulty profile' })
  await expect(profile.getByRole('listitem')).toHaveText(['Peak', 'Slope'])
  await expect(profile).toContainText('“Fog” has no score, and is not drawn.')
})

test('the gallery shows each level as a picture', async ({ page }) => {
  await page.goto('#/library?game=levels')
  await page.getByRole('radio', { name: 'Gallery' }).check()
  const card = page.getByRole('list', { name: 'Levels' }).getByRole('listitem').first()
  await expect(card.locator('a svg').first()).toBeVisible()
  await page.getByRole('button', { name: /^Refresh \d+ labels/ }).click()
  await expect(page.getByText('No stored label disagrees.')).toBeVisible()
  await expectAccessible(page)
  const name = await card.getByRole('link').innerText()
  await card.getByRole('link').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
})

const WORLDS = HILLS.map((item, at) => ({
  ...item,
  content: {
    cells: [
      ['world', at % 2 ? 'Fells' : 'Alps'],
      ...item.content.cells,
      ['a|note', at === 2 ? 'Needs rope' : ''],
    ],
  },
}))

test('a sheet’s own columns are shown, searched, filtered and grouped, and the choice lasts', async ({
  page,
}) => {
  await openHills(page, WORLDS)
  await button(page, 'Choose columns').click()
  await page.getByRole('menuitemcheckbox', { name: 'a|note' }).click()
  await page.keyboard.press('Escape')
  await page.getByRole('searchbox').fill('ROPE')
  await expect(names(page)).toHaveText(['Ridge'])
  await button(page, 'Clear').click()

  await button(page, 'Filter by column').click()
  await page.getByLabel('Column', { exact: true }).selectOption('height')
  await page.getByLabel('From').fill('20')
  await page.getByLabel('To', { exact: true }).fill('55')
  await page.keyboard.press('Enter')
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await button(page, 'Group').click()
  await page.getByRole('menuitemradio', { name: 'Chapter' }).click()
  await button(page, 'height').click()
  await page.reload()
  await expect(page.getByRole('row')).toHaveText([
    /^Select all/,
    /^Alps 2 levels · average score 48/,
    /^Ridge/,
    /Crag/,
    /^Fells 2/,
    /^Slope/,
    /^Knoll/,
  ])
  await expectAccessible(page)
  await button(page, 'height: 20 to 55').click()
  await button(page, 'Reset').click()
  await expect(names(page)).toHaveCount(6)

  await page.goto('#/library?game=hills&cell.world=Fells')
  await expect(names(page)).toHaveText(['Slope', 'Peak', 'Knoll'])
  await expect(button(page, 'a|note')).toBeVisible()
})

test('a cell is edited to try a change, in the table and on the item’s page, and is taken back', async ({
  page,
}) => {
  await openHills(page)
  await page.goto('#/library?game=hills&columns=tier|score|cell.height')
  const slope = page.getByRole('row', { name: /Slope/ })
  await slope.getByRole('button', { name: 'Edit height of Slope: 30' }).dblclick()
  await page.keyboard.type('very high\n')
  await expect(page.getByRole('alert')).toContainText('is not a number')
  await expectAccessible(page)
  await page.getByRole('textbox', { name: 'height' }).fill('62,5')
  await page.keyboard.press('Enter')
  await expect(slope).toContainText(/Hard.*63.*62,5/)
  await expect(slope.getByRole('button', { name: /62,5. The sheet has 30/ })).toBeFocused()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(slope).toContainText('Normal')
  await page.keyboard.press('ControlOrMeta+Shift+z')
  await expect(page.getByText('1 cell differs from the sheet.')).toBeVisible()

  await slope.getByRole('link').click()
  await expect(page.getByText('The sheet has 30')).toBeVisible()
  await page.getByRole('button', { name: /^Edit height/ }).click()
  await button(page, 'Revert').click()
  await expect(page.getByText('Score 30 of 100')).toBeVisible()
  await expect(page.getByText('The sheet has 30')).toBeHidden()
})
