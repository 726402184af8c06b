import { readFileSync } from 'node:fs'
import { dropFile } from './support/drop'
import { expect, test } from './support/studio'

test.use({ sampleGames: ['sudoku'] })

const [{ givens }] = JSON.parse(readFileSync('tests/frozen/sudoku-puzzles.json', 'utf8'))

for (const [kind, name, text] of [
  ['puzzles', 'week.csv', `puzzle,name\n${givens.join('')},Café`],
  ['levels', 'rooms.xsb', '\n; Café\n#####\n#@$.#\n#####\n'],
]) {
  test(`a designer chooses the encoding of ${kind} that are not UTF-8`, async ({ page }) => {
    await page.goto('/')
    await page.getByRole('heading', { name: 'Sample project' }).waitFor()
    await dropFile(page, name, Buffer.from(text, 'latin1'))
    const dialog = page.getByRole('dialog')
    await expect(dialog).toContainText('line 2: Some bytes cannot be decoded')
    await dialog.getByLabel('Encoding').selectOption('Western (Windows-1252)')
    await expect(dialog.getByText('Café').first()).toBeVisible()
    await expect(dialog).not.toContainText('cannot be decoded')
  })
}
