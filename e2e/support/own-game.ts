import { dropFile } from './drop'
import { expect } from './studio'

/**
 * Drops a file of levels on the open page, and adds it as a game, whose id comes from the file's name. It ends in the
 * game's gallery. `rules` is the label of a choice, such as "Maze" or "No rules"; without it, the proposed one stands.
 */
export async function bringGame(page, fileName, text, { rules } = {}) {
  await dropFile(page, fileName, Buffer.from(text))
  const dialog = page.getByRole('dialog', { name: 'Bring your own levels' })
  if (rules) await dialog.getByRole('radio', { name: rules }).check()
  await dialog.getByRole('button', { name: /^Add [\d,]+ levels?$/ }).click()
  await expect(page.getByText(/^Added [\d,]+ levels?/)).toBeVisible()
}
