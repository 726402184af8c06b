import { bringGame } from './support/own-game'
import { expect, expectAccessible, test } from './support/studio'

test.use({ sampleGames: [] })

// A frog hops one or two cells to the right, and may not land in water.
const LEVELS = `; Short hop
F.H
~~~

; Stepping stones
F~.~.~H
~~~~~~~

; Too wide
F~~H
~~~~
`

const RULES = `export default function rules({ rows: [row] }) {
  const isDry = (x) => x < row.length && (row[x] !== '~' || canSwim)
  return {
    start: 0,
    moves: (x) => [x + 1, x + 2].filter(isDry).map((to) => ['hop', to]),
    won: (x) => row[x] === 'H',
  }
}
`

test('a designer writes, mends and saves the rules of a game that has no template', async ({
  page,
  context,
}) => {
  const editor = page.getByRole('textbox', { name: 'Rules script' })
  const error = page.getByRole('button', { name: /^Error/ })
  const markedLine = editor.locator('.cm-line:has(.cm-lintRange-error, .cm-lintPoint-error)')
  const level = (name) => page.getByRole('option', { name })
  const allow = page.getByRole('button', { name: 'Allow', exact: true })

  await page.goto('./')
  await expect(page.getByRole('navigation', { name: 'Screens' })).toBeVisible()
  await bringGame(page, 'pond.txt', LEVELS, { rules: 'Write my own' })
  await page.getByRole('button', { name: /^Starter/ }).click()
  await expect(editor).toContainText("'~' is in 3 levels")

  await test.step('a thrown error is put on its line, and a click goes there', async () => {
    await page.keyboard.press('ControlOrMeta+a')
    await page.keyboard.insertText(RULES)
    await expect(error).toContainText(
      /Line 2, in “Stepping stones” and 1 other level:.*canSwim is not defined/,
    )
    await expect(markedLine).toContainText('const isDry')
    await expect(level('Short hop')).toContainText('1 move')
    await expectAccessible(page)
    await error.click()
    await expect(level('Stepping stones')).toHaveAttribute('aria-selected', 'true')
  })

  await test.step('half a line is a syntax error, which cannot be saved and outlasts a reload', async () => {
    await page.keyboard.type('const canSwim =; ')
    await page.keyboard.press('ControlOrMeta+s')
    await expect(page.getByText('Mend line 2 before you save')).toBeVisible()
    await page.reload()
    await expect(markedLine).toContainText('const canSwim =; const isDry')
    await error.click()
    await page.keyboard.type(' false')
    await expect(level('Stepping stones')).toContainText('3 moves')
    await expect(level('Too wide')).toContainText('Unsolvable')
    await expect(error).toBeHidden()
  })

  await test.step('saved rules are what a draft is held against', async () => {
    await page.keyboard.press('ControlOrMeta+s')
    await expect(page.getByText(/Saved the rules as model v2.*scores? changed/)).toBeVisible()
    await page.keyboard.type(' || true')
    await expect(level('Too wide')).toContainText(/was unsolvable\s*2 moves/)

    const other = await context.newPage()
    await other.goto(page.url())
    await other
      .getByRole('textbox', { name: 'Rules script' })
      .fill(`const canSwim = false // Never\n${RULES}`)
    await other.getByRole('button', { name: 'Save rules' }).click()
    await expect(page.getByText(/The saved rules changed while you were writing/)).toBeVisible()
    await other.close()
    await expect(editor).toContainText('|| true')
    await page.getByRole('button', { name: 'Discard' }).click()
    await expect(editor).toContainText('// Never')
    await expect(page.getByText('These are the saved rules')).toBeVisible()
  })

  await test.step('neither typing nor redo allows a script from a file', async () => {
    await page.getByRole('button', { name: 'Script file' }).click()
    const chooser = page.waitForEvent('filechooser')
    await page.getByRole('menuitem', { name: 'Open a script file' }).click()
    const buffer = Buffer.from(`const canSwim = true\r\n${RULES}`)
    await (await chooser).setFiles({ name: 'swim.js', mimeType: 'text/javascript', buffer })
    await expect(allow).toBeVisible()
    await editor.press('ControlOrMeta+z')
    await expect(allow).toBeHidden()
    await editor.press('ControlOrMeta+Shift+Z')
    await editor.press('Enter')
    await expect(level('Too wide')).toContainText('Unsolvable')
    await allow.click()
    await expect(level('Too wide')).toContainText('2 moves')
  })

  await page.getByRole('link', { name: 'Library', exact: true }).click()
  await expect(page.getByRole('row', { name: /Stepping stones/ })).toContainText(
    /\d+.*(Hard|Expert)|(Hard|Expert).*\d+/,
  )
  await expect(page.getByRole('row', { name: /Too wide/ })).toContainText('Unsolvable')
})
