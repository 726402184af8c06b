import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { hill, HILLS, openHills } from './support/hills'
import { typeInto } from './support/projects'
import { downloaded, expect, expectAccessible, test } from './support/studio'

test.use({ sampleGames: ['levels'] })

const button = (page, name) => page.getByRole('button', { name, exact: true })

const previewed = (page) => page.getByRole('region', { name: 'Preview' }).getByRole('heading', { level: 2 })
const jsonFile = (name, buffer) => ({ name, mimeType: 'application/json', buffer })

async function copied(page, label) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.bringToFront()
  await button(page, label).click()
  await expect(page.getByText('Link copied')).toBeVisible()
  return page.evaluate(() => navigator.clipboard.readText())
}

async function openFile(page, file) {
  await page.goto('#/review')
  await button(page, 'Open a link or file').click()
  await page.getByLabel('Or choose a review file').setInputFiles(file)
}

async function requestTwoTiers(page, path) {
  await page.goto(path)
  await page.getByLabel('Authored tier').selectOption('Hard')
  await expect(page.getByText(/still needs a note, evidence and an approval/)).toBeVisible()
  await page.getByLabel('Note', { exact: true }).fill('The way on is hidden.')
  await page.getByLabel('Your name').fill('Designer')
  await button(page, 'Request review').click()
  await expect(page.getByText('The override needs evidence first.')).toBeVisible()
  await button(page, 'Attach the solver’s trace').click()
  await expect(page.getByText(/still needs an approval/)).toBeVisible()
  await button(page, 'Request review').dblclick()
  await expect(button(page, 'Withdraw')).toBeVisible()
  await page.getByRole('link', { name: 'Open or send the request' }).click()
}

test('a two-tier override is approved in another browser, merged, and outlasts a change of model', async ({
  page,
  otherBrowser,
}) => {
  await requestTwoTiers(page, '#/items/levels/blind-corner')
  await button(page, 'Approve').click()
  await expect(page.getByText('Nobody decides their own request.')).toBeVisible()
  await expect(page.getByText(/Mends: “Blind Corner” drops 2 tiers/)).toBeVisible()
  await expectAccessible(page)
  const link = await copied(page, 'Copy request link')

  const phone = await otherBrowser({ viewport: { width: 390, height: 800 } })
  await phone.goto(link)
  await expect(phone.getByText(/Measured here under model .*: score \d+\. Solved/)).toBeVisible()
  await phone.getByLabel('Your name').fill('Reviewer')
  await button(phone, 'Approve').click()
  await expect(phone.getByRole('list', { name: 'History' })).toContainText('Reviewer approved')
  expect(await phone.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0)
  await expectAccessible(phone)
  const decision = await copied(phone, 'Copy decision link')
  await phone.goto(link.replace(/#.*/, '#/review'))
  await expect(phone.getByRole('link', { name: 'Slow Glass' })).toBeVisible()
  await expect(phone.getByRole('link', { name: 'Blind Corner' })).toHaveCount(0)

  await page.goto(decision)
  await button(page, 'Merge the decision').click()
  await expect(page.getByText(/^In effect/)).toBeVisible()
  await page.goto(decision)
  await expect(page.getByText('This decision is already in the history')).toBeVisible()

  await page.goto('#/model/levels')
  await typeInto(page, 'Expert starts at', '76')
  await button(page, 'Preview and save').click()
  await page.getByRole('button', { name: /^Save as / }).click()
  await page.goto('#/review/levels/blind-corner')
  await expect(page.getByText(/^In effect/)).toBeVisible()
  await expect(page.getByRole('list', { name: 'History' }).getByRole('listitem')).toHaveCount(2)
})

test('a decision by file arrives stale after an edit, and the queue is worked by keyboard', async ({
  page,
}) => {
  await openHills(page)
  await requestTwoTiers(page, '#/items/hills/mound')
  await openFile(page, (await downloaded(page, () => button(page, 'Save file').click())).path)
  // The author's own queue, behind the dialog, shows the same request.
  await expect(page.getByRole('heading', { name: 'Received' })).toBeVisible()
  await expect(page.getByText(/Measured here under model v1: score 10/)).toBeVisible()
  await page.getByLabel('Your name').fill('Reviewer')
  await button(page, 'Approve').click()
  const decision = await downloaded(page, () => button(page, 'Save file').click())

  await page.goto('#/items/hills/mound')
  await page.getByLabel('Note', { exact: true }).fill('Reworded.')
  await openFile(page, decision.path)
  await expect(
    page.getByText(/The approval by Reviewer is stale: since then, the note changed/),
  ).toBeVisible()
  await button(page, 'Merge the decision').click()
  await page.getByLabel('Your name').fill('Designer')
  await button(page, 'Resubmit').click()

  await page.goto('#/review?status=requested')
  await expect(page.getByRole('link', { name: 'Mound' })).toBeVisible()
  await expectAccessible(page)
  for (const key of ['j', 'Enter']) await page.keyboard.press(key)
  await page.getByLabel('Your name').fill('Reviewer')
  await page.keyboard.press('Tab')
  await page.keyboard.type('Still too far')
  await page.reload()
  await expect(page.getByLabel('Comment')).toHaveValue('Still too far')
  await page.getByLabel('Comment').focus()
  for (const key of ['Tab', 'Shift+R']) await page.keyboard.press(key)
  await expect(page.getByText('No override has this status.')).toBeVisible()
  await page.goto('#/items/hills/mound')
  await expect(page.getByRole('list', { name: 'Replies' })).toContainText(/Reviewer rejected.*Still too far/)
  await expect(button(page, 'Resubmit')).toBeVisible()
})

async function request(page, id, author, evidence = 'Seen in play.') {
  await page.goto(`#/items/hills/${id}`)
  await page.getByLabel('Authored tier').selectOption('Expert')
  await page.getByLabel('Note', { exact: true }).fill(`Ice on the ${id}.`)
  await page.getByLabel('Evidence', { exact: true }).fill(evidence)
  await page.getByLabel('Your name').fill(author)
  await button(page, 'Request review').click()
  await expect(button(page, 'Withdraw')).toBeVisible()
}

test('many requests travel together, are decided in turn, and come back as one undoable step', async ({
  page,
  otherBrowser,
}) => {
  await openHills(page, [...HILLS, hill('dune', 'Dune', 5), hill('tor', 'Tor', 15)])
  await request(page, 'tor', 'Other designer', randomBytes(30_000).toString('base64'))
  for (const id of ['mound', 'slope', 'dune']) await request(page, id, 'Designer')
  await page.goto('#/review')
  await button(page, 'Send requests').click()
  await expect(page.getByText('3 requests selected')).toBeVisible()
  const link = await copied(page, 'Copy request link')
  await page.getByLabel('Select all').check()
  await button(page, 'Copy request link').click()
  await expect(page.getByText('This is too large for a link. Send it as a file.')).toBeVisible()
  await expectAccessible(page)
  const all = readFileSync((await downloaded(page, () => button(page, 'Save file').click())).path)
  await page.keyboard.press('Escape')

  const reviewer = await otherBrowser()
  const listed = reviewer.getByRole('table', { name: 'Received requests' }).getByRole('link')
  await reviewer.goto(link)
  await expect(listed).toHaveText(['Mound', 'Slope', 'Dune'])
  await reviewer.goto(link.replace(/#.*/, '#/problems'))
  const dataTransfer = await reviewer.evaluateHandle(
    (texts) => {
      const transfer = new DataTransfer()
      for (const [at, text] of texts.entries())
        transfer.items.add(new File([text], at < 2 ? 'week.json' : `${at}.json`))
      return transfer
    },
    [String(all), '{"cut', '[{"name":"Hall","rows":["@.X"]}]'],
  )
  await reviewer.getByRole('main').dispatchEvent('drop', { dataTransfer })
  await expect(listed).toHaveText(['Tor', 'Mound', 'Slope', 'Dune'])
  await expect(reviewer.getByRole('alert').getByRole('listitem')).toHaveText([
    /week.json, line 1/,
    /2.json: This is not a review/,
  ])
  await reviewer.getByLabel('Search requests').fill('ice dune')
  await expect(listed).toHaveText(['Dune'])
  await reviewer.getByLabel('Search requests').clear()
  await reviewer.getByLabel('Author').selectOption('Designer')
  await expect(listed).toHaveText(['Mound', 'Slope', 'Dune'])
  await expect(reviewer.getByText(/Measured here/)).toBeVisible()
  await expectAccessible(reviewer)

  await reviewer.keyboard.press('ControlOrMeta+k')
  await expect(
    reviewer
      .getByRole('option', { name: /^Approve/ })
      .locator('kbd')
      .last(),
  ).toHaveText('A')
  await reviewer.keyboard.press('Escape')
  await reviewer.getByLabel('Your name').fill('Reviewer')
  await reviewer.getByLabel('Comment').fill('Which step?')
  await button(reviewer, 'Request changes').dblclick()
  await expect(previewed(reviewer)).toHaveText('Slope')
  // The second press of a key that is down is a repeat.
  await reviewer.keyboard.down('Shift')
  await reviewer.keyboard.down('A')
  await expect(previewed(reviewer)).toHaveText('Dune')
  await reviewer.keyboard.down('A')
  for (const key of ['A', 'Shift']) await reviewer.keyboard.up(key)
  await reviewer.getByLabel('Comment').fill('It is a molehill')
  await reviewer.reload()
  await expect(reviewer.getByRole('tab')).toHaveText([
    'All 3',
    'Waiting for review 1',
    'Changes requested 1',
    'Approved 1',
  ])
  await expect(reviewer.getByLabel('Comment')).toHaveValue('It is a molehill')
  await button(reviewer, 'Reject').click()
  await listed.filter({ hasText: 'Mound' }).click()
  await expect(reviewer.getByLabel('Comment')).toHaveValue('')
  await button(reviewer, 'Approve').click()
  await expect(reviewer.getByRole('tab', { name: 'Approved 2' })).toBeVisible()
  await button(reviewer, 'Send decisions back').click()
  const decisions = await downloaded(reviewer, () => button(reviewer, 'Save file').click())

  await openFile(page, [decisions.path, decisions.path])
  await expect(page.getByRole('group', { name: 'Mound' })).toContainText('Its tier goes from Easy to Expert')
  await expect(page.getByRole('group', { name: 'Dune' })).toContainText('Its tier stays Easy')
  await expect(page.getByRole('group', { name: 'Effect on tracks' })).toContainText('Causes:')
  await expectAccessible(page)
  await button(page, 'Merge 4 decisions').click()
  await expect(page.getByRole('tab')).toHaveText([
    'All 4',
    'Waiting for review 1',
    'Approved 2',
    'Rejected 1',
  ])
  await page.keyboard.press('Control+z')
  await expect(button(page, 'Merge 4 decisions')).toBeVisible()

  await page.goto('#/review')
  await expect(page.getByRole('tab')).toHaveText(['All 4', 'Waiting for review 4'])
  await page.getByLabel('Your name').fill('Reviewer')
  await button(page, 'Approve').dblclick()
  await expect(previewed(page)).toHaveText('Mound')
  await expect(page.getByRole('tab')).toHaveText(['All 4', 'Waiting for review 3', 'Approved 1'])
  await page.goto('#/review/hills/dune')
  await button(page, 'Approve').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mound')
})

test('the queue has a tab for each status, which counts and lists its overrides, and it sorts', async ({
  page,
}) => {
  await page.goto('#/review')
  const links = page.getByRole('table', { name: 'Overrides' }).getByRole('link')
  await expect(page.getByRole('tab', { name: /^Approved/ })).toBeVisible()
  const all = await links.allInnerTexts()
  const grouped = []
  for (const tab of (await page.getByRole('tab').all()).slice(1)) {
    await tab.click()
    await expect(tab).toHaveAttribute('aria-selected', 'true')
    await expect(links).toHaveCount(Number(/\d+/.exec(await tab.innerText())))
    grouped.push(...(await links.allInnerTexts()))
  }
  expect(grouped).toEqual(all)

  await page.getByRole('tab', { name: /^All/ }).click()
  await button(page, 'Item').click()
  await page.reload()
  await expect(links).toHaveText(all.toSorted())

  await page.goto('#/review?status=withdrawn')
  await expect(page.getByText('No override has this status.')).toBeVisible()
  await page.getByRole('tab', { name: /^All/ }).click()
  await page.getByRole('row').nth(2).getByRole('cell').last().click()
  await expect(previewed(page)).toHaveText(all[1])
})

test('a damaged or oversized link or file says so, and changes nothing', async ({ page }) => {
  await openHills(page)
  const file = (buffer) => jsonFile('a.review-decision.json', buffer)
  await page.goto('#/review/open?d=1.0123abcd.cutshort')
  await expect(page.getByRole('alert')).toContainText('The link is damaged or was cut short')
  await page.goto(`#/review/open?d=${'a'.repeat(40_000)}`)
  await expect(page.getByRole('alert')).toContainText('over the limit of 32,000 characters')
  await openFile(page, file(Buffer.from('{\n"format": ')))
  await expect(page.getByRole('alert')).toContainText('a.review-decision.json, line 2')
  await openFile(page, file(Buffer.alloc(21 * 2 ** 20)))
  await expect(page.getByRole('alert')).toContainText('over the limit of 20 MB')
  await expect(page.getByRole('button', { name: /undo/i })).toBeDisabled()
})
