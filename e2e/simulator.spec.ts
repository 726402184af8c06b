import { downloaded, expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: [] })

const button = (page, name) => page.getByRole('button', { name, exact: true })
const curve = (page, name = 'Difficulty') => page.locator(`[data-curve="${name}"]`)
const csv = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) })

test('a presenter changes a rule, shares the run and presents it', async ({ page, otherBrowser }) => {
  await page.goto('/#/simulator')
  await expect(page.getByText('14 days away, then grace')).toBeVisible()
  await expect(page.getByRole('region', { name: 'Level 3' })).toContainText('the mean of 3 scores')
  const before = await curve(page).getAttribute('d')

  const slider = page.getByRole('slider', { name: 'Few-mistakes score' })
  await slider.press('ArrowLeft')
  await slider.press('ArrowLeft')
  await expect(curve(page, 'Before')).toHaveAttribute('d', before)
  await expect(curve(page)).not.toHaveAttribute('d', before)
  await page.getByRole('slider', { name: 'Few mistakes: up to' }).fill('3')
  await expect(page.getByText('could be both few')).toBeVisible()
  await page.getByRole('slider', { name: 'Level', exact: true }).fill('30')
  await expect(page.getByRole('region', { name: 'Level 31' })).toContainText('Grace after a break, 1 of 3')
  await expectAccessible(page)

  await expect(page).toHaveURL(/level=31/)
  const colleague = await otherBrowser({ viewport: page.viewportSize(), serviceWorkers: 'block' })
  await colleague.goto(page.url())
  await expect(curve(colleague)).toHaveAttribute('d', await curve(page).getAttribute('d'))
  await expect(colleague.getByRole('region', { name: 'Level 31' })).toBeVisible()

  await button(page, 'Present').click()
  await expect(slider).toBeHidden()
  await page.keyboard.press('Home')
  await page.keyboard.press('Space')
  await expect(page.getByRole('region', { name: /^Level [2-9]$/ })).toBeVisible()
  await page.keyboard.press('End')
  await expect(page.getByRole('region', { name: 'Level 60' })).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(slider).toBeVisible()
})

test('a custom child and a rule set are saved, exported and imported', async ({ page }) => {
  await page.goto('/#/simulator/child?run=1.broken')
  await expect(page.getByRole('alert')).toContainText('damaged or cut short')

  await page.getByRole('slider', { name: 'Fast score' }).fill('0.2')
  await button(page, 'Save, import or export the rule set').click()
  const rules = await downloaded(page, () => page.getByRole('menuitem', { name: 'Export as JSON' }).click())
  expect(JSON.parse(rules.bytes.toString()).time.fastScore).toBe(0.2)
  await button(page, 'Reset the rule set').click()
  await button(page, 'Save, import or export the rule set').click()
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('menuitem', { name: 'Import JSON…' }).click(),
  ])
  await chooser.setFiles(rules.path)
  await expect(page.getByRole('slider', { name: 'Fast score' })).toHaveValue('0.2')

  await page.getByRole('tab', { name: 'Child' }).click()
  await page.getByRole('slider', { name: 'Mean ability' }).fill('0.8')
  await button(page, 'Save, import or export the child').click()
  await page.getByRole('menuitem', { name: 'Save in the project…' }).click()
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Gifted</b>')
  await page.keyboard.press('Enter')
  await expectSaved(page)
  await button(page, 'Struggling').click()
  await page.getByRole('combobox', { name: 'Child' }).selectOption('<b>Gifted</b>')
  await expect(page.getByRole('slider', { name: 'Mean ability' })).toHaveValue('0.8')

  await page.getByRole('button', { name: /^Export chart: <b>Gifted/ }).click()
  const run = await downloaded(page, () => page.getByRole('menuitem', { name: 'Save as CSV' }).click())
  expect(run.bytes.toString().trim().split('\n')).toHaveLength(61)
})

test('a population is compared, and tuned rules are accepted', async ({ page }) => {
  await page.goto('/#/simulator/population')
  await page.getByRole('combobox', { name: 'Children in each scenario' }).selectOption('200')
  await expect(page.getByText('200 children in each scenario')).toBeVisible()
  const row = (name) => page.getByRole('row').filter({ has: page.getByRole('radio', { name, exact: true }) })
  await expect(row('Oracle')).toContainText(/8[456]\.\d% ±/)
  await row('Elo').click()
  await expect(page.getByRole('heading', { name: 'Difficulty under Elo' })).toBeVisible()
  await page.getByRole('radio', { name: 'Differences' }).check()
  await expect(row('As written')).toContainText('worse')
  await expectAccessible(page)

  await page.getByRole('link', { name: 'Tune' }).click()
  await page.getByRole('spinbutton', { name: 'Children a scenario' }).fill('15')
  await page.getByText('Solve time', { exact: true }).click()
  await page.getByRole('checkbox', { name: 'Slow score' }).check()
  await button(page, 'Search for better rules').click()
  const changes = page.getByRole('table', { name: 'Changes to the rule set' })
  await expect(changes).toContainText('Quit score')
  await expect(changes).not.toContainText('Slow score')
  await expect(page.getByText('375 children that the search never saw')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Accept the changes').click()
  await page.getByRole('link', { name: 'Population' }).click()
  await expect(row('Standard, tuned')).toContainText(/(7[89]|8\d)\.\d% ±/)
})

test('a real log is replayed under each rule set, on a phone too', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 })
  await page.goto('/#/simulator/replay')
  const picker = page.getByLabel('Choose a log, or drop it here')
  await picker.setInputFiles(csv('short.csv', 'player,startedAt\na,2025-03-03\n'))
  await expect(page.getByRole('alert')).toContainText('The column "duration" is missing')
  await button(page, 'Close the log').click()

  const rows = ['09:00:28;20', '09:00:00;20', '09:00:56;20', '09:02:00;-3'].map(
    (row) => `a;01/02/2025 ${row};0;0;no`,
  )
  await picker.setInputFiles(
    csv('log.csv', ['player;startedAt;duration;mistakes;longPauses;quit', ...rows].join('\r\n')),
  )
  await page.getByRole('button', { name: 'Order of day and month' }).click()
  await page.getByRole('menuitemradio', { name: 'the day first' }).click()
  await expect(page.getByRole('alert')).toContainText('line 5, column "duration": "-3" is a negative time')
  await expect(page.getByText('now sorted by time')).toBeVisible()
  await button(page, 'Last level').click()
  await expect(page.getByRole('group', { name: 'Standard', exact: true })).toContainText('Adjusted by +0.10')
  await expect(page.getByRole('group', { name: 'As written', exact: true })).toContainText(
    'Adjusted by +0.20',
  )
  const decisions = await downloaded(page, () => button(page, 'Export decisions').click())
  expect(decisions.bytes.toString()).toContain('a,2025-02-01T09:00:56.000Z,20,0,0,false,0.3,0.4')

  for (const view of ['Be the child', 'Tune', 'Replay', 'One child']) {
    await page.getByRole('link', { name: view }).click()
    await expect(page.getByRole('link', { name: view })).toHaveAttribute('aria-current', 'page')
    await expect
      .poll(() => page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth))
      .toBe(0)
  }
})
