import { unzipSync } from 'fflate'
import { downloaded, expect, expectAccessible, test } from './support/studio'

test.use({ sampleGames: [] })

const button = (page, name) => page.getByRole('button', { name, exact: true })

test('a designer hands over edited rules, and verifies a log against them', async ({ page }) => {
  await page.goto('/#/simulator/ship?part=verify')
  await button(page, 'Try the example log').click()
  await expect(page.getByText('The log follows the rules')).toBeVisible()

  await button(page, 'Edit rules').click()
  await page.getByRole('slider', { name: 'Fast is under' }).fill('12')
  await page.keyboard.press('Escape')
  await expect(page.getByText(/Every row fits the preset “Standard”/)).toBeVisible()
  await expect(page.getByRole('table', { name: 'First departures' })).toContainText('Under 12 s')
  await expectAccessible(page)

  await page.getByRole('tab', { name: 'Vectors' }).click()
  await page.getByText('time.fastUnder is 12, not 11.999').click()
  await expect(page.getByRole('cell', { name: '11.999' })).toBeVisible()
  await page.getByRole('tab', { name: 'Specification' }).click()
  await expect(page.getByRole('article')).toContainText('duration < 12 (time.fastUnder)')

  const files = unzipSync((await downloaded(page, () => button(page, 'Download the pack').click())).bytes)
  expect(Object.keys(files)).toEqual(['specification.md', 'rules.json', 'vectors.json', 'example-log.csv'])
  expect(JSON.parse(Buffer.from(files['rules.json']).toString()).time.fastUnder).toBe(12)
})
