import { hill, HILL_MODEL, HILLS, openHills } from './support/hills'
import { button, expectOrder, slot, slots } from './support/ramp'
import { expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: ['levels'] })

const said = (page, words) => expect(page.getByRole('dialog').getByText(words)).toBeVisible()

async function enter(page, label, number) {
  await page.getByLabel(label).fill(String(number))
  await page.keyboard.press('Enter')
}

/** Opens a game of hills that are named for their heights. Each slot is a height, or its own fields with one. */
async function openTrack(page, planned, spare = [], files = {}) {
  const placed = planned.map((one) => (typeof one === 'number' ? { height: one } : one))
  const items = [...placed.flatMap(({ height }) => height ?? []), ...spare].map((height) =>
    hill(`h${height}`, `Hill ${height}`, height, { tags: height % 2 ? ['odd'] : [] }),
  )
  const made = placed.map(({ height, ...fields }, at) => ({
    id: `s${at}`,
    itemId: height && `h${height}`,
    ...fields,
  }))
  const documents = {
    'studio/games/hills/tracks/main.json': { id: 'main', title: 'The climb', order: 0, slots: made },
    ...files,
  }
  await openHills(page, items, {
    files: Object.fromEntries(
      Object.entries(documents).map(([path, value]) => [path, JSON.stringify(value)]),
    ),
  })
  await page.goto('#/ramp/hills/main')
  await expect(slots(page)).toBeVisible()
}

const world = (chapter, ...heights) =>
  heights.map((height, at) => ({
    height,
    chapter,
    ...(at === heights.length - 1 && { pinned: true, pinnedAs: 'last' }),
  }))

const RESETTING = {
  'studio/games/hills/model.json': {
    ...HILL_MODEL,
    rampPolicy: { ...HILL_MODEL.rampPolicy, resetAtChapters: true },
  },
}

test('Arrange respects a pin, and keeps the chain of unlocks', async ({ page }) => {
  const [mound, slope, ridge, peak] = HILLS
  await openHills(page, [peak, ridge, mound, slope])
  await page.goto('#/ramp/hills')
  await button(page, 'Track actions').click()
  await page.getByRole('menuitem', { name: 'Unlock the slots in order' }).click()
  await slot(page, 'Peak').click()
  for (const key of ['p', 'a']) await page.keyboard.press(key)
  await said(page, 'No valid order exists with the pinned slots')
  await expect(button(page, 'Apply')).toBeDisabled()
  await page.keyboard.press('Escape')
  await expect(slots(page)).toBeFocused()
  for (const key of ['p', 'a']) await page.keyboard.press(key)
  await said(page, 'Moving 2 slots gives a valid order. No order takes fewer moves.')
  await expectAccessible(page)
  await button(page, 'Apply').click()
  await expectOrder(page, 'Mound', 'Slope', 'Ridge', 'Peak')
  await slot(page, 'Ridge').click()
  await expect(page.getByLabel('Unlocks after').locator('option:checked')).toHaveText(
    'Slope, the slot before',
  )
})

test('Arrange keeps to the worlds, orders by what players found, and follows another tab', async ({
  page,
  context,
}) => {
  const levels = Object.entries({ h10: 0.6, h12: 0.9, h30: 0.95 }).map(([level, statedWinRate]) => ({
    level,
    rows: 1,
    statedWinRate,
  }))
  await openTrack(page, [...world('Forest', 10, 12, 30, 55), ...world('Cave', 35, 60, 15, 80)], [], {
    ...RESETTING,
    'studio/playtests/hills.json': {
      schemaVersion: 1,
      source: 'beta.csv',
      rows: 3,
      levels,
      oddRows: [],
      notes: [],
    },
  })
  await button(page, 'Arrange').click()
  await said(page, 'Moving 1 slot gives a valid order.')
  await expect(page.getByRole('table', { name: 'Changes' })).toContainText(/Hill 15.*Cave.*Slot 7.*Slot 5/)
  await page.getByLabel('Order by').selectOption('Observed difficulty')
  await said(page, /“Cave” is left as it is.* with no observed difficulty/)
  await said(page, '5 slots with no observation stay in place')

  const other = await context.newPage()
  await other.goto('./#/ramp/hills/main')
  await button(other, 'Arrange').click()
  await button(other, 'Apply').click()
  await expectSaved(other)
  await other.close()
  await expect(page.getByText('is left as it is')).toBeHidden()
  await said(page, /“Hill 55” jumps 2 tiers/)
  await button(page, 'Apply').dblclick()
  await expectOrder(page, ...[30, 12, 10, 55, 15, 35, 60, 80].map((height) => `Hill ${height}`))
})

test('Fill gives a track a shape', async ({ page }) => {
  await openTrack(page, [10, 30, 35, 5, 55, 80], [15, 28, 45, 60, 70, 90])
  await button(page, 'Fill').click()
  await expect(page.getByRole('radio', { name: 'Keep the order' })).toBeChecked()
  await page.getByRole('radio', { name: 'Saw-tooth' }).check()
  await said(page, 'Adds 6 levels, in a valid order.')
  await button(page, 'Apply').click()
  await expect(page.getByRole('heading', { name: '12 slots' })).toBeVisible()
  await expect(page.getByText('This track keeps the ramp policy.')).toBeVisible()
  await expect(slot(page, 'Cooldown').first()).toBeVisible()
})

test('Fill takes a chapter, quotas and a filter, and fills a pinned empty slot', async ({ page }) => {
  const cave = [{ chapter: 'Cave', pinned: true, target: 'easy' }, ...world('Cave', 36, 60)]
  await openTrack(page, [...world('Forest', 30, 10, 40), ...cave], [11, 14, 31, 33, 38], {
    ...RESETTING,
    'studio/games/hills/tracks/bonus.json': {
      id: 'bonus',
      title: 'Bonus',
      order: 1,
      slots: [{ id: 'b', itemId: 'h33' }],
    },
  })
  await button(page, 'Fill').click()
  await page.getByLabel('Add to').selectOption('Cave')
  await enter(page, 'Normal to add', 2)
  await page.getByLabel('Tag', { exact: true }).selectOption('Tagged odd')
  await said(page, 'Adds 3 levels, in a valid order. The others keep their order.')
  await page.getByLabel('Leave out what other tracks use').check()
  await said(page, 'With this filter, the library lacks 1 Normal level.')
  await expect(page.getByRole('button', { name: /^Generate/ })).toHaveCount(0)
  await expectAccessible(page)
  await button(page, 'Apply').click()
  await expectOrder(page, ...[30, 10, 40, 11, 31, 36, 60].map((height) => `Hill ${height}`))
})

test('Fill generates what the library lacks, and the sample’s finale stays last', async ({ page }) => {
  await page.goto('./#/ramp/levels/main')
  const heading = page.getByRole('heading', { name: /^\d+ slots/ })
  const length = parseInt(await heading.innerText())
  await button(page, 'Fill').click()
  await page.getByLabel('Filter the library').fill('nothing has this name')
  await said(page, 'There is nothing to add.')
  for (const tier of ['Easy', 'Normal', 'Hard', 'Expert'])
    await enter(page, `${tier} to add`, tier === 'Easy' ? 2 : 0)
  await said(page, 'the library lacks 2 Easy levels.')
  await button(page, 'Generate 2 levels').click()
  await said(page, 'Adds 2 levels, in a valid order.')
  await button(page, 'Apply').click()
  await expect(heading).toContainText(`${length + 2} slots`)
  await slots(page).press('End')
  await expect(
    slots(page)
      .getByRole('option', { selected: true })
      .getByRole('img', { name: /^Pinned/ }),
  ).toBeVisible()
})
