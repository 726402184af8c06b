import { campaignSheet } from '../../tests/core/campaign'

/** Imports a sheet of ten worlds, and opens its main track. */
export async function openCampaign(page, levels, spike) {
  await page.goto('./#/library')
  await page.getByRole('button', { name: 'Add', exact: true }).click()
  await page.getByRole('menuitem', { name: 'Import a spreadsheet of levels' }).click()
  const buffer = Buffer.from(campaignSheet(levels, spike))
  await page
    .getByLabel('Choose or drop a sheet')
    .setInputFiles({ name: 'campaign.csv', mimeType: 'text/csv', buffer })
  await page.getByRole('button', { name: /^Import [\d,]+ levels/ }).click()
  await page.getByRole('dialog').waitFor({ state: 'hidden' })
  await page.goto('./#/ramp/campaign')
  await page.getByRole('listbox', { name: 'Slots' }).waitFor()
  await page
    .getByText(/^Measuring/)
    .first()
    .waitFor({ state: 'hidden', timeout: 120_000 })
}
