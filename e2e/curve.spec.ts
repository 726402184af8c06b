import { openCampaign } from './support/campaign'
import { openHills } from './support/hills'
import { typeInto } from './support/projects'
import { downloaded, expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: [] })

const button = (page, name) => page.getByRole('button', { name, exact: true })
const plot = (page) => page.getByRole('img', { name: /^Score by slot/ })
const selected = (page) =>
  page.getByRole('listbox', { name: 'Slots' }).getByRole('option', { selected: true })
const departures = (page) => page.getByRole('group', { name: 'Furthest from the target' })

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return [x + width / 2, y + height / 2]
}

async function drag(page, [x, y], across, down = 0) {
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + across, y + down, { steps: 3 })
  await page.mouse.up()
}

async function exported(page, item) {
  await button(page, 'Export chart: Difficulty curve').click()
  return (await downloaded(page, () => page.getByRole('menuitem', { name: item }).click())).bytes
}

test('a long track zooms and pans, follows the cursor, and takes its target from a column', async ({
  page,
}) => {
  await openCampaign(page, 200)
  const overview = page.getByRole('slider', { name: 'Slots in sight' })
  const expectView = (text) => expect(overview).toHaveAttribute('aria-valuetext', text)

  await plot(page).getByText('Quarry').click()
  await expectView('Slots 61–80 of 200')
  const slotWidth = (await overview.boundingBox()).width / 20
  await drag(page, await middleOf(plot(page)), -5 * slotWidth)
  await expectView('Slots 66–85 of 200')
  await expect(selected(page)).toContainText('Meadow 1')
  await drag(page, await middleOf(overview.locator('rect').last()), 2 * slotWidth)
  await expectView('Slots 86–105 of 200')
  await overview.press('Home')
  await expectView('Slots 1–20 of 200')
  await page.getByRole('listbox', { name: 'Slots' }).press('End')
  await expectView('Slots 181–200 of 200')
  await page.keyboard.press('-')
  await expectView('Slots 161–200 of 200')
  await button(page, 'Show the whole curve').click()
  await plot(page).hover()
  await page.mouse.wheel(0, -200)
  await expectView(/^Slots [45]\d–1[56]\d of 200/)

  await button(page, 'Target curve').click()
  await page.getByLabel('Source').selectOption({ label: 'The column “Enemies”' })
  await page.getByRole('dialog').getByText('Win rates', { exact: true }).click()
  await expect(departures(page)).toContainText('There is no playtest')
  await page.getByRole('dialog').getByText('Scores', { exact: true }).click()
  await expect(page.getByLabel('Its numbers are')).toHaveValue('outOf100')
  await expectAccessible(page)
  const furthest = page.getByRole('table', { name: 'Largest departures' }).getByRole('button').first()
  const [, name] = (await furthest.textContent()).split('. ')
  await furthest.click()
  await expect(selected(page)).toContainText(name)

  const lines = String(await exported(page, 'Save as CSV'))
    .trim()
    .split('\r\n')
  expect(lines).toHaveLength(201)
  expect(lines[0]).toMatch(/,Chapter,Target score$/)
  expect(lines[61]).toMatch(/^61,Quarry 1,.*,Quarry,10$/)
  expect(String((await exported(page, 'Save as image')).subarray(1, 4))).toBe('PNG')
})

test('a target is drawn by pointer and by keyboard, a gesture is one undo, and it outlasts a reload', async ({
  page,
}) => {
  await openHills(page)
  await page.goto('#/ramp/hills')
  await expect(page.getByText('This track keeps the ramp policy.')).toBeVisible()
  await expect(button(page, 'Zoom in')).toBeHidden()
  await button(page, 'Target curve').click()
  await button(page, 'Draw scores').click()
  const points = plot(page).locator('circle')
  const bar = page.getByRole('group', { name: 'Points of the target' })
  const score = bar.getByLabel('Score')

  const [x, y] = await middleOf(plot(page))
  await page.mouse.dblclick(x - 80, y - 40)
  await expect(points).toHaveCount(3)
  await expect(bar.getByLabel('Slot')).toHaveValue('2')
  const added = await score.inputValue()
  await drag(page, await middleOf(points.nth(1)), 0, 200)
  await expect(score).toHaveValue('0')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(score).toHaveValue(added)
  await page.mouse.dblclick(...(await middleOf(points.nth(1))))
  await expect(points).toHaveCount(2)

  await button(page, 'Add a point').press('Enter')
  await page.keyboard.press('Delete')
  await expect(points).toHaveCount(2)
  await expect(page.getByRole('listbox', { name: 'Slots' }).getByRole('option')).toHaveCount(4)
  await button(page, 'Add a point').press('Enter')
  await typeInto(bar, 'Score', '95')
  await expectAccessible(page)
  await button(page, 'Done').click()

  await expectSaved(page)
  await page.reload()
  await departures(page).getByRole('button', { name: '2 Slope 65 easier' }).click()
  await expect(selected(page)).toContainText('Slope')
})
