import { expectHeading } from './support/projects'
import { expect, expectAccessible, expectSaved, test } from './support/studio'

test.use({ sampleGames: ['cold-storage'] })

/** The middle of a cell, on the screen. */
function pointAt(board, x, y) {
  return board.locator('> svg').evaluate(
    (svg, cell) => {
      const point = new DOMPoint((cell.x + 0.5) * 40, (cell.y + 0.5) * 40).matrixTransform(svg.getScreenCTM())
      return [point.x, point.y]
    },
    { x, y },
  )
}

//  #######
//  #     #
//  #  $ .#
//  # @   #
//  #######
test('watches a solution, plays the level by hand, and paints it', async ({ page, context }) => {
  const { keyboard, mouse } = page
  const button = (name) => page.getByRole('button', { name, exact: true })
  let run
  await page.goto('./#/items/cold-storage/First%20Delivery')

  await test.step('the board, the list and the keys share a cursor', async () => {
    await button('1 Push 4,3 right').click()
    await expect(page.getByRole('img', { name: /^The board.*Push 4,3 right/ })).toBeVisible()
    await keyboard.press('End')
    await expect(page.getByRole('img', { name: /Won in 2 moves/ })).toBeVisible()
    await expect(button('2 Push 5,3 right')).toHaveAttribute('aria-current', 'step')
    await expect(page).toHaveURL(/step=2/)
    await expectAccessible(page)
  })

  await test.step('play by keys, by the list and on the board', async () => {
    const game = page.getByRole('status', { name: 'Game' })
    await page.getByRole('link', { name: 'Play it yourself' }).click()
    await expect(game).toContainText('Make the first move')
    await keyboard.press('ArrowUp')
    await expect(game).toContainText('cannot be won from here')
    await keyboard.press('z')
    await button('Push 4,3 left').dblclick({ delay: 60 })
    await expect(game).toContainText('Your moves1')
    await page.reload()
    await expect(game).toContainText('Last move: push 4,3 left')
    for (let pushes = 0; pushes < 3; pushes++) await keyboard.press('ArrowRight')
    await expect(game).toContainText('Won in 4 moves, 2 more than the best')

    await button('Restart').click()
    await expect(game).toContainText('Your moves0')
    await expectAccessible(page)
    await mouse.dblclick(...(await pointAt(page.getByRole('img', { name: /^The board/ }), 4, 2)), {
      delay: 60,
    })
    await expect(game).toContainText('Last move: push 4,3 right')
    run = page.url()
    await page.goBack()
    await expectHeading(page, 'First Delivery')
  })

  await test.step('each stroke is one edit, which moves the score', async () => {
    const score = page.getByRole('status', { name: 'Measurement' })
    const board = page.getByRole('application', { name: /^Board/ })
    await page.getByRole('link', { name: 'Paint' }).click()
    await expect(score).toContainText('Solved in 2 moves')
    const { y } = await button('Add a column at the right').boundingBox()
    await mouse.move(...(await pointAt(board, 4, 1)))
    await mouse.down()
    await mouse.move(...(await pointAt(board, 4, 3)))
    await mouse.up()
    await expect(score).toContainText(/Unsolvable.*Was \d+/)
    await keyboard.press('Control+z')
    await expect(score).toContainText('Solved in 2 moves')

    for (const key of ['ArrowUp', '$', 'ArrowLeft', 'Delete']) await keyboard.press(key)
    await expect(score).toContainText('Solved in 1 move')
    await expect(page.getByText('Before the last edit')).toBeVisible()
    expect(await button('Add a column at the right').boundingBox()).toMatchObject({ y })
    await button('Add a column at the right').click()
    await expect(board).toHaveAccessibleName('Board, 8 by 5 cells')
    await expectSaved(page)

    const other = await context.newPage()
    await other.goto(page.url())
    await expect(other.getByRole('status', { name: 'Measurement' })).toContainText('Solved in 1 move')
    await other.getByRole('button', { name: 'New symbol' }).click()
    await other.getByLabel('Symbol', { exact: true }).fill('x')
    await other.keyboard.press('Enter')
    await other.mouse.click(...(await pointAt(other.getByRole('application', { name: /^Board/ }), 1, 1)))
    await expect(page.getByRole('alert')).toContainText('no symbol “x”')
    await other.close()
  })

  await test.step('moves made before the painting are not replayed on the new board', async () => {
    await page.goto(run)
    await expect(page.getByText(/The level or its rules changed/)).toBeVisible()
  })
})
