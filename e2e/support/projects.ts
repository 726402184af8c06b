import { zipSync } from 'fflate'
import { filesOf, gameFolder } from '../../tests/project/gameFolder'
import { replaceSample, sampleOf } from './sample'
import { expect, expectSaved } from './studio'

export function zipOf(folder) {
  const buffer = Buffer.from(zipSync(Object.fromEntries(filesOf(folder))))
  return { name: 'game.zip', mimeType: 'application/zip', buffer }
}

export async function fromProjectMenu(page, name) {
  await page.getByRole('button', { name: /^Project:/ }).click()
  await page.getByRole('menuitem', { name }).click()
}

export async function chooseFiles(page, files) {
  await fromProjectMenu(page, 'Import…')
  await page.getByLabel('Choose a zip or files').setInputFiles(files)
}

/** Opens a game of two packs, Hall and Bend, as a project named "game". */
export async function openSmallGame(page) {
  await replaceSample(page, sampleOf([]))
  await page.goto('./')
  await chooseFiles(page, zipOf(gameFolder()))
  await page.getByRole('button', { name: 'Open as a new project' }).click()
  await expect(page.getByRole('link', { name: 'Hall', exact: true })).toBeVisible()
  await expectSaved(page)
}

export async function typeInto(page, label, text) {
  const field = page.getByLabel(label, { exact: true })
  await field.fill(text)
  await field.press('Enter')
}

export function expectHeading(page, name) {
  return expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
}
