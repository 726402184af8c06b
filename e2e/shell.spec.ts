import { gzipSync } from 'node:zlib'
import { openHills } from './support/hills'
import { typeInto } from './support/projects'
import { replaceSample, sampleOf } from './support/sample'
import { expect, expectAccessible, test } from './support/studio'

const heading = (page) => page.getByRole('heading', { level: 1 })
const rail = (page) => page.getByRole('navigation', { name: 'Screens' })

async function settled(page) {
  await expect(heading(page)).toBeVisible()
  await expect(page.getByText(/^(Measuring|Loading$)/)).toHaveCount(0)
}

test('the first screen shows a chart, within 250 kB of gzipped script, and leads to each main job', async ({
  page,
}) => {
  await page.goto('')
  await expect(page.getByRole('img', { name: / by (slot|score)/ })).toBeVisible()
  await settled(page)
  // The page's own list leaves out what its workers load.
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name, initiatorType }) =>
        name.endsWith('.js') && initiatorType !== 'worker' ? [name] : [],
      ),
  )
  const bodies = await Promise.all(
    [...new Set(scripts)].map(async (url) => (await page.request.get(url)).body()),
  )
  const size = bodies.reduce((total, body) => total + gzipSync(body).length, 0)
  expect(size).toBeGreaterThan(50_000)
  expect(size).toBeLessThan(250_000)

  const main = page.getByRole('main')
  await expect(main.getByRole('heading', { level: 2 }).first()).toHaveText('Drop your own levels here')
  await expect(main).not.toContainText(/\b(item|track|slot|ramp|warning|override)/i, { useInnerText: true })

  await page.goto('#/projects')
  await main.getByRole('button', { name: 'Duplicate' }).click()
  await expect(page.getByText(/^You are now in/)).toBeVisible()
  await rail(page).getByRole('link', { name: 'Home' }).click()
  await expect(main.getByRole('heading', { level: 2 }).first()).toHaveText('Main campaign')
  await expect(main.getByRole('group', { name: 'Needs attention' })).toContainText('warnings')
  await expect(page.getByRole('list', { name: 'The main jobs' })).toBeVisible()
  const jobs = await page.getByRole('list', { name: 'The main jobs' }).getByRole('link').all()
  expect(jobs.length).toBeGreaterThan(5)
  for (const job of jobs) {
    await job.click()
    await expect(heading(page)).not.toHaveText(/Not found|Sample/)
    await expect(rail(page).locator('[aria-current]')).not.toHaveText('Home')
    await page.goBack()
  }
})

test('search reaches items, screens and actions, and ? lists the shortcuts', async ({ page }) => {
  async function search(text) {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('dialog').getByRole('combobox').fill(text)
    await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(
      new RegExp(text, 'i'),
    )
  }
  await replaceSample(page, sampleOf(['sudoku']))
  await page.goto('')
  await settled(page)
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('main')).toBeFocused()

  await search('garden path')
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(heading(page)).toHaveText('Garden path')
  await settled(page)
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Next puzzle')
  await expectAccessible(page)
  await page.keyboard.press('j')
  await page.keyboard.press('Escape')
  await expect(heading(page)).toHaveText('Garden path')

  await search('dark')
  await page.keyboard.press('Enter')
  await search('library')
  await page.keyboard.press('Enter')
  await page.reload()
  await expect(heading(page)).toHaveText('Library')
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
})

test('a screen that crashes recovers, and an unknown address says so', async ({ page, faults }) => {
  await replaceSample(page, sampleOf(['lantern-leap']))
  await page.goto('#/items/levels/no%2such')
  await expect(page.getByText('There is no such item')).toBeVisible()
  await page.goto('#/nowhere')
  await expect(page.getByText('There is no such screen')).toBeVisible()

  await page.evaluate(() => {
    Object.assign(window, { working: ResizeObserver, ResizeObserver: undefined })
  })
  await rail(page).getByRole('link', { name: 'Home' }).click()
  await expect(page.getByText('This screen stopped working')).toBeVisible()
  await expect(rail(page)).toBeVisible()
  await page.evaluate('ResizeObserver = working')
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByRole('img', { name: / by (slot|score)/ })).toBeVisible()
  expect(faults.splice(0).join()).toContain('ResizeObserver')

  await page.route('**/ProblemsScreen-*.js', (route) => route.abort())
  await page.goto('#/problems')
  await expect(page.getByText('This screen could not be loaded')).toBeVisible()
  await page.unrouteAll()
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(heading(page)).toHaveText('Problems')
  expect(faults.splice(0).join()).toContain('ProblemsScreen')
})

test('on a phone the rail is a drawer, and no screen scrolls sideways', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 })
  await page.goto('')
  for (const name of ['Library', 'Model', 'Home']) {
    await page.getByRole('button', { name: 'Screens' }).click()
    await rail(page).getByRole('link', { name }).click()
    await settled(page)
    const overflow = await page.evaluate(() =>
      [...document.querySelectorAll('html, main')].map((box) => box.scrollWidth - box.clientWidth),
    )
    expect(overflow, name).toEqual([0, 0])
  }
})

test('every screen, and an item of every game, passes axe in light and dark', async ({ page }) => {
  test.slow()
  const addresses = (links) => links.evaluateAll((found) => found.map((link) => link.hash))
  await page.setViewportSize({ width: 1280, height: 720 })
  await page.goto('#/library')
  await settled(page)
  const screens = await addresses(rail(page).getByRole('link'))
  for (const library of await addresses(page.getByRole('navigation', { name: 'Games' }).getByRole('link'))) {
    await page.goto(library)
    const game = new URLSearchParams(library.split('?')[1]).get('game')
    screens.push(await page.locator(`a[href^="#/items/${game}/"]`).first().getAttribute('href'))
    const cutShort = await page
      .getByRole('columnheader', { name: /^Profile/ })
      .locator('span[title]')
      .evaluateAll((names) =>
        names
          .filter((name) => {
            const text = new Range()
            text.selectNodeContents(name)
            return text.getBoundingClientRect().width > name.getBoundingClientRect().width
          })
          .map(({ title }) => title),
      )
    expect(cutShort).toEqual([])
  }
  await page.setViewportSize({ width: 1440, height: 900 })
  for (const address of screens) {
    await test.step(address, async () => {
      await page.goto(address)
      await settled(page)
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme })
        await expectAccessible(page)
      }
    })
  }
})

test.describe(() => {
  test.use({ hasTouch: true })

  test('typed text is kept, a number counts only when whole, and a second click does nothing new', async ({
    page,
  }) => {
    const field = (label) => page.getByLabel(label, { exact: true })
    const button = (name) => page.getByRole('button', { name, exact: true })
    await openHills(page)

    await test.step('text outlasts Back and a reload, and is one undo', async () => {
      await page.getByRole('link', { name: 'Ridge', exact: true }).click()
      await field('Tags').fill('')
      await page.keyboard.type('snow, thin ice')
      await expect(field('Tags')).toHaveValue('snow, thin ice')
      await page.goBack()
      await expect(heading(page)).toHaveText('Library')
      await page.goForward()
      await expect(field('Tags')).toHaveValue('snow, thin ice')
      await field('Name').fill('R')
      await field('Name').fill('')
      await expect(heading(page)).toHaveText('Ridge')
      await page.keyboard.type('Saw')
      await page.getByRole('button', { name: /^Undo/ }).dblclick()
      await expect(field('Name')).toHaveValue('Ridge')
      await expect(field('Tags')).toHaveValue('snow')
      await field('Name').fill('Razor')
      await page.reload()
      await expect(field('Name')).toHaveValue('Razor')
    })

    await test.step('a link is shown where there is no clipboard', async () => {
      await page.evaluate(() => delete Navigator.prototype.clipboard)
      await button('More actions').dblclick()
      await page.getByRole('menuitem', { name: /link/ }).click()
      await expect(field('Link')).toBeFocused()
      expect(await page.evaluate(() => String(getSelection()))).toBe(page.url())
      await page.keyboard.press('Escape')
    })

    await test.step('the click that closes a menu does nothing else', async () => {
      const { x, y } = await rail(page).getByRole('link', { name: 'Home' }).boundingBox()
      await button('More actions').click()
      await page.mouse.dblclick(x + 10, y + 10)
      await expect(page.getByRole('menu')).toBeHidden()
      await button('More actions').tap()
      await expect(page.getByRole('menu')).toBeVisible()
      await page.touchscreen.tap(x + 10, y + 10)
      await expect(page.getByRole('menu')).toBeHidden()
      await expect(heading(page)).toHaveText('Razor')
    })

    await test.step('no prefix of a number is committed', async () => {
      await page.goto('#/model/hills')
      const [hard, expert] = [field('Hard starts at'), field('Expert starts at')]
      await hard.fill('80')
      await expect(button('Editing…')).toBeVisible()
      await expect(button('Preview and save')).toBeVisible()
      await hard.press('Enter')
      await expect(expert).toHaveValue('81')
      await typeInto(page, 'Hard starts at', '30')
      await expect(expert).toHaveValue('75')
      await expert.clear()
      await page.keyboard.type('950')
      await button('Preview and save').click()
      await expect(expert).toBeFocused()
      await expect(page.getByText('At most 100')).toBeVisible()
      await page.keyboard.press('Escape')
      await expect(expert).toHaveValue('75')
      await page.keyboard.press('ArrowUp')
      await expect(page.getByRole('row', { name: /^Hard/ })).toContainText('75')
      await hard.fill('40')
      await page.reload()
      await expect(hard).toHaveValue('40')
    })

    await test.step('a dialog keeps its text until it is cancelled', async () => {
      const openDialog = async () => {
        await button('Track actions').click()
        await page.getByRole('menuitem', { name: /^Rename/ }).click()
        return page.getByRole('dialog').getByRole('textbox')
      }
      await page.goto('#/ramp/hills/main')
      await (await openDialog()).fill('The long climb')
      await page.goBack()
      await expect(heading(page)).toHaveText('Model')
      await page.goForward()
      await expect(await openDialog()).toHaveValue('The long climb')
      await page.keyboard.press('Escape')
      await expect(await openDialog()).toHaveValue('The climb')
      await page.keyboard.press('Escape')
    })

    await test.step('a double click makes one copy, and deletes one project', async () => {
      await page.goto('#/projects')
      const projects = page
        .getByRole('table', { name: 'Projects', exact: true })
        .getByRole('button', { name: /^Delete/ })
      await button('Duplicate').dblclick()
      await expect(projects).toHaveCount(2)
      await button('Duplicate').click()
      await expect(projects).toHaveCount(3)
      await projects.nth(1).dblclick({ delay: 100 })
      await expect(page.getByRole('button', { name: /^Recover/ })).toHaveCount(1)
      await expect(projects).toHaveCount(2)
    })
  })
})
