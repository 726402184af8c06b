import { downloaded, expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: [] })

const button = (page, name) => page.getByRole('button', { name, exact: true })
const slider = (page, name) => page.getByRole('slider', { name, exact: true })
const curve = (page, name = 'Difficulty') => page.locator(`[data-curve="${name}"]`)

/** Each curve's heights by rank, which is the same in a chart of any size. */
async function shapes(page, name) {
  const paths = await curve(page, name).evaluateAll((curves) => curves.map((path) => path.getAttribute('d')))
  return paths.map((path) => {
    const heights = path.split('L').map((point) => Number(point.split(',')[1]))
    return heights.map((height) => heights.filter((other) => other < height).length).join()
  })
}

async function saveAs(page, noun, name) {
  await button(page, `Save, import or export the ${noun}`).click()
  await page.getByRole('menuitem', { name: 'Save in the project…' }).click()
  await page.getByRole('textbox', { name: 'Name' }).fill(name)
  await page.keyboard.press('Enter')
  await expectSaved(page)
}

test('a presenter answers “what if?” with chosen sliders, and goes back', async ({ page }) => {
  await page.goto('/#/simulator/child?present=1')
  await expect(page.getByText(/is normal exploration/)).toBeVisible()
  const [start] = await shapes(page)
  await page.keyboard.press('s')
  await expect(slider(page, 'Streak score')).toBeFocused()
  await page.keyboard.press('Home')
  await slider(page, 'The child’s ability').fill('0.8')
  await expect.poll(() => shapes(page)).not.toEqual([start])
  await expect(page.getByText('Was +0.15')).toBeVisible()

  await button(page, 'Choose sliders').click()
  await page.getByRole('menuitemcheckbox', { name: 'Monitor over' }).click()
  await page.keyboard.press('Escape')
  await expect(page.getByText(/one to watch/)).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('link', { name: 'Be the child' }).click()
  await page.getByRole('link', { name: 'One child' }).click()
  await expect(page).toHaveURL(/sliders-signals=/)
  await page.reload()
  await expect.poll(() => shapes(page, 'Before')).toEqual([start])
  await button(page, 'What if?').click()
  await expect(slider(page, 'Monitor over')).toBeVisible()
  await button(page, 'Back to the start').click()
  await expect.poll(() => shapes(page)).toEqual([start])
  await expect(curve(page, 'Before')).toHaveCount(0)

  await page.keyboard.press('Escape')
  await expect(button(page, 'What if?')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(button(page, 'Present')).toBeVisible()
})

test('two rule sets run side by side, and a link shows them in another project', async ({
  page,
  otherBrowser,
}) => {
  await page.goto('/#/simulator/child')
  const picker = page.getByRole('combobox', { name: 'Rule set' })
  await expect(page.getByRole('combobox', { name: 'Controller' }).getByRole('option')).toHaveText([
    'Rule set',
    'Fixed',
    'Oracle',
  ])
  await picker.selectOption('Staircase')
  await slider(page, 'Step up at first').fill('0.05')
  await saveAs(page, 'rule set', 'Bold')
  const [bold] = await shapes(page)
  await picker.selectOption('As written')
  await expect(page.getByRole('heading', { name: 'Returning · As written' })).toBeVisible()
  const [asWritten] = await shapes(page)

  await button(page, 'Compare').click()
  await page.getByRole('menuitem', { name: /^Bold/ }).click()
  await expect.poll(() => shapes(page)).toEqual([asWritten, bold])
  await expect(page.getByText(/taken word for word/)).toBeVisible()
  await button(page, 'Previous level').click()
  await expect(page.getByRole('region', { name: 'Level 2, As written' })).toContainText('Not counted')
  await expect(page.getByRole('region', { name: 'Level 2, Bold' })).toContainText('step up: +0.05')
  await expectAccessible(page)

  const colleague = await otherBrowser({ viewport: page.viewportSize(), serviceWorkers: 'block' })
  await colleague.goto(page.url())
  await expect.poll(() => shapes(colleague)).toEqual([asWritten, bold])

  await button(page, 'Present').click()
  await button(page, 'Compare').click()
  await page.getByRole('menuitem', { name: /^Oracle/ }).click()
  await expect(page.getByRole('region', { name: 'Level 2, Oracle' })).toContainText('true ability')
  await expect(page.getByRole('group', { name: 'Oracle', exact: true })).toContainText('mind reader')
  await button(page, 'Compare').click()
  await page.getByRole('menuitem', { name: 'Stop comparing' }).click()
  await expect(curve(page)).toHaveCount(1)
})

test('a saved or exported child comes back with the same run', async ({ page, context }) => {
  await page.goto('/#/simulator/child')
  await page.getByRole('tab', { name: 'Child' }).click()
  await button(page, 'Another child').click()
  const run = await curve(page).getAttribute('d')
  await button(page, 'Save, import or export the child').click()
  const file = await downloaded(page, () => page.getByRole('menuitem', { name: 'Export as JSON' }).click())
  await saveAs(page, 'child', 'Mia')
  await expect(curve(page)).toHaveAttribute('d', run)

  await button(page, 'Another child').click()
  await button(page, 'Reset the child').click()
  await expect(curve(page)).toHaveAttribute('d', run)

  const tab = await context.newPage()
  await tab.goto('/#/simulator/child')
  await tab.getByRole('tab', { name: 'Child' }).click()
  await tab.getByRole('combobox', { name: 'Child' }).selectOption('Mia')
  await expect(curve(tab)).toHaveAttribute('d', run)
  await button(tab, 'Struggling').click()
  await button(tab, 'Another child').click()
  await button(tab, 'Save, import or export the child').click()
  const chooser = tab.waitForEvent('filechooser')
  await tab.getByRole('menuitem', { name: 'Import JSON…' }).click()
  await (await chooser).setFiles(file.path)
  await expect(curve(tab)).toHaveAttribute('d', run)
})
