import { readFileSync } from 'node:fs'
import { dropFile } from './support/drop'
import { typeInto } from './support/projects'
import { downloaded, expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: ['mystery'] })

const sample = (id) =>
  readFileSync('public/data/studio/games/mystery/items.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .find((item) => item.id === id).content

const button = (page, name) => page.getByRole('button', { name, exact: true })

test('step through the proof of a case', async ({ page }) => {
  await page.goto('/#/mystery')
  await page.getByRole('link', { name: 'Proof of The Ivory Globe' }).click()
  await expect(page.getByText('Read from the evidence', { exact: true })).toBeVisible()
  const caption = page.getByRole('status', { name: 'This step' })
  await page.keyboard.press('ArrowRight')
  await expect(caption).toContainText('The logs clear Suki')
  await expect(page.getByRole('table', { name: 'Sensor logs' }).locator('[aria-current]')).toContainText('#5')
  await expect(page.getByRole('row', { name: /^Suki Cleared/ })).toBeVisible()
  await page.getByRole('table', { name: 'Sensor logs' }).scrollIntoViewIfNeeded()
  await expect(caption).toBeInViewport({ ratio: 1 })
  await page.keyboard.press('End')
  await expect(caption).toContainText('Rufus is guilty')
  await page.reload()
  await expect(caption).toContainText('was planted')
})

test('play a case with its answer hidden', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.goto('/#/mystery/play/ivory-globe')
  await page.getByLabel('Gideon at 9 pm').selectOption('Kitchen')
  await expect(page.getByRole('img', { name: /Gideon in Kitchen at 9 pm/ })).toBeVisible()
  expect(await page.content()).not.toMatch(/is guilty|is lying|was planted/)

  const cite = (id) => page.getByRole('checkbox', { name: new RegExp(`^#${id} `) }).check()
  await page.getByLabel('Culprit').selectOption('Suki')
  await cite(5)
  await button(page, 'Accuse').click()
  await expect(page.getByText('Your own cards clear Suki')).toBeVisible()
  await page.getByLabel('Culprit').selectOption('Rufus')
  await button(page, 'Accuse').click()
  await expect(page.getByText('Mina could still be guilty.')).toBeVisible()

  await page.reload()
  for (const id of [9, 14, 18, 19, 25, 32]) await cite(id)
  await button(page, 'Accuse').click()
  await expect(page.getByText('Proved: Rufus is guilty')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Reveal the proof').click()
  await expect(page.getByRole('list', { name: 'Proof' })).toContainText('Suki is lying')
})

test('change a profile, test its balance and save it', async ({ page }) => {
  await page.goto('/#/mystery/tiers')
  await typeInto(page, 'Self-contradiction, tier 2', '50')
  await expect(page.getByText('Tier 2: The three signal shares must add up to 100.')).toBeVisible()
  await expect(button(page, 'Run the balance test')).toBeDisabled()
  await typeInto(page, 'Self-contradiction, tier 2', '80')
  await page.getByLabel('Seeds a tier').fill('40')
  await typeInto(page, 'Red herrings, tier 4', '0')
  await expect(page.getByText('Tier 4: A competing narrative cannot be made')).toBeVisible()
  await button(page, 'Preview and save').click()
  await expect(page.getByRole('dialog')).toContainText('This model cannot be saved')
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Save/ })).toBeDisabled()
  await button(page, 'Cancel').click()

  await button(page, 'Discard').click()
  await page.getByLabel('Red herrings, tier 4').fill('4')
  await expect(button(page, 'Preview and save')).toBeVisible()
  await button(page, 'Run the balance test').click()
  await expect(page.getByRole('row', { name: /Left by the logs/ })).toContainText('20%')
  const report = await downloaded(page, () => button(page, 'Export the report').click())
  expect(JSON.parse(report.bytes.toString()).modelVersion).toBe('unsaved')
  await page.getByLabel('Description, tier 4').fill('For Sundays')
  await expect(page.getByText('The model has changed since this test')).toBeVisible()
  await expectAccessible(page)

  await button(page, 'Preview and save').click()
  await page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click()
  await page.goto('/#/mystery')
  await expect(page.getByText(/^5 suspects, .* For Sundays$/)).toBeVisible()
  await page.goto('/#/items/mystery/ivory-globe')
  await expect(page.getByRole('row', { name: /Red herrings 3 Asks for 4/ })).toBeVisible()
})

test('edit the schedule and export a month, the same in another time zone', async ({
  page,
  otherBrowser,
}) => {
  async function exportMonth(from) {
    await button(from, 'Export the month').click()
    const file = await downloaded(from, () => from.getByRole('menuitem', { name: 'Cases as JSON' }).click())
    return JSON.parse(file.bytes.toString()).results
  }
  const far = await otherBrowser({ timezoneId: 'Pacific/Pago_Pago' })
  await far.goto('/#/mystery/schedule/2027-03-14')
  const original = await exportMonth(far)

  await page.goto('/#/mystery/schedule/2027-03-14')
  await page.getByRole('button', { name: /14 March 2027.*Expert/ }).press('ArrowRight')
  await expect(page.getByRole('button', { name: /15 March 2027.*Tutorial/ })).toBeFocused()
  await page.getByLabel('Tier on this date').selectOption('Expert')
  await expectSaved(page)
  const changed = await exportMonth(page)
  expect(changed).toHaveLength(31)
  expect(changed[14].tier).toBe(4)
  expect(changed.toSpliced(14, 1)).toEqual(original.toSpliced(14, 1))

  await page.getByLabel('Friday', { exact: true }).selectOption('Challenging')
  await expect(page.getByRole('button', { name: /19 March 2027.*Challenging/ })).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Discard').click()
  await page.getByRole('link', { name: 'Play this case' }).click()
  await expect(page.getByLabel('Culprit')).toContainText(changed[14].case.cast[0])
})

test('generate cases, and import legacy records with a report', async ({ page }) => {
  await page.goto('/#/mystery')
  await button(page, 'Generate cases').click()
  await typeInto(page, 'First seed', '700')
  await page.getByLabel('Tier', { exact: true }).selectOption('Tutorial')
  await expect(page.getByLabel('Signal', { exact: true }).getByRole('option')).toHaveText([/mix/, /^Self/])
  await page.getByLabel('Tier', { exact: true }).selectOption('Challenging')
  await page.getByLabel('Signal', { exact: true }).selectOption('Scene presence')
  await expect(page.getByRole('checkbox', { name: /Scene presence Seed 704/ })).toBeChecked()
  await button(page, 'Add 5 cases to the library').dblclick()
  await expect(page.getByText('Added 5 cases to the library').first()).toBeVisible()

  await button(page, 'Generate cases').click()
  await typeInto(page, 'First seed', '700')
  await page.getByLabel('Tier', { exact: true }).selectOption('Challenging')
  await page.getByLabel('Signal', { exact: true }).selectOption('Scene presence')
  await page.getByLabel('How many').fill('120')
  await button(page, 'Generate').click()
  await expect(page.getByText('120 cases found. 5 duplicates were passed over.')).toBeVisible()
  await expect(page.getByRole('checkbox')).toHaveCount(100)
  await expect(page.getByRole('checkbox', { name: /Seed 704/ })).toHaveCount(0)
  await page.getByRole('checkbox', { name: /Seed 705/ }).uncheck()
  await expect(button(page, 'Add 119 cases to the library')).toBeEnabled()
  await button(page, 'Close').click()

  const mystery = sample('ivory-globe')
  const records = [
    { name: 'Old hard one', difficulty: 'hard', seed: 4242 },
    { name: 'Thin', case: { ...mystery, evidence: [] } },
    { case: { ...mystery, evidence: [{ id: 'E7', kind: 'item', owner: 9, keptIn: 0 }] } },
  ]
  await button(page, 'Import cases').click()
  const dialog = page.getByRole('dialog')
  const choosing = page.waitForEvent('filechooser')
  await dialog.getByText('Choose or drop files').click()
  await (
    await choosing
  ).setFiles({ name: 'old.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(records)) })
  await expect(dialog).toContainText('“hard” becomes tier 4 (Expert): 1 record.')
  await expect(dialog).toContainText('5 possible culprits')
  await expect(dialog).toContainText('card E7')
  await expectAccessible(page)
  await dialog.getByRole('radio', { name: 'This project' }).check()
  await button(page, 'Add 2 cases').click()
  await expect(page.getByRole('link', { name: 'Play Old hard one' })).toBeVisible()
  await expect(page.getByText('1 case without one culprit')).toBeInViewport()
})

test('the library exports its cases without their answers, and knows them when they come back', async ({
  page,
}) => {
  await page.goto('/#/library?game=mystery')
  async function exportAs(name) {
    await button(page, 'Export').click()
    return (await downloaded(page, () => page.getByRole('menuitem', { name }).click())).bytes
  }
  const text = (await exportAs('Cases as text, for players')).toString()
  expect(text).toContain('The Ivory Globe\nThe ivory globe was defaced')
  expect(text).not.toMatch(/is guilty|is lying|was planted/)

  const json = await exportAs('Cases as JSON')
  const records = JSON.parse(json.toString())
  expect(records).toContainEqual({ name: 'The Ivory Globe', case: sample('ivory-globe') })
  await dropFile(page, 'cases.json', json)
  await expect(button(page, `Add ${records.length} cases`)).toBeEnabled()
  await page.getByRole('radio', { name: 'This project' }).check()
  await expect(page.getByRole('dialog')).toContainText(
    `${records.length} repeated, or already in the library`,
  )
  await expect(button(page, 'Add cases')).toBeDisabled()
})
