import { appendFileSync, cpSync } from 'node:fs'
import { join } from 'node:path'
import { serveApp } from '#cli/server'
import { scratchFolder } from '../tests/cli/run'
import { expectHeading } from './support/projects'
import { expect, expectSaved, test } from './support/studio'

test.use({ serviceWorkers: 'allow' })

test('after one visit to a sub-path, the studio takes an update, then reloads and opens new screens with its server gone', async ({
  page,
}) => {
  const host = scratchFolder()
  cpSync('dist/app', join(host, 'tools', 'studio'), { recursive: true })
  const { server, url } = await serveApp(host, 0)
  await page.goto(`${url}tools/studio/`)
  await expectSaved(page)
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')

  appendFileSync(join(host, 'tools', 'studio', 'sw.js'), '// A new version.')
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update()
  })
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Reload' }).click()])
  await expectSaved(page)

  server.close()
  server.closeAllConnections()
  await page.context().setOffline(true)
  await page.reload()
  await expectHeading(page, 'Sample project')
  await page.getByRole('link', { name: 'Library', exact: true }).click()
  await page.getByRole('row').nth(1).getByRole('link').click()
  await expect(page.locator('.recharts-radar-polygon')).toBeVisible()

  await page.getByRole('button', { name: 'Help for this screen' }).click()
  await expect(page.getByRole('article').getByRole('img')).toHaveJSProperty('naturalWidth', 1440)

  await page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: 'Sudoku' }).click()
  await page.getByRole('button', { name: 'Make a book' }).click()
  await expect(page.getByRole('img', { name: 'Page 3' })).toContainText('Puzzle 1')
})
