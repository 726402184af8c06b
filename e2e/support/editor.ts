/** Points at the board by its cells. It does not use `expect`, so that benchmarks can share it. */
export async function boardOf(page) {
  const board = page.getByRole('application', { name: /^Board/ })
  const [, width, height] = (await board.getAttribute('aria-label')).match(/(\d+) by (\d+)/).map(Number)
  const floor = await board.locator('svg > rect').first().boundingBox()
  const pixelsOf = ([x, y]) => [
    floor.x + ((x + 0.5) * floor.width) / width,
    floor.y + ((y + 0.5) * floor.height) / height,
  ]
  return {
    element: board,
    pieces: (shape) => board.locator(`[data-piece=${shape}]`),
    hover: (cell) => page.mouse.move(...pixelsOf(cell)),
    /** Presses on the first [x, y], drags through the rest, and lets go. */
    async stroke(first, ...rest) {
      await page.mouse.move(...pixelsOf(first))
      await page.mouse.down()
      for (const cell of rest) await page.mouse.move(...pixelsOf(cell))
      await page.mouse.up()
    },
  }
}

/** Keys with spaces between them; `ArrowUp*3` repeats one. */
export async function press(page, keys) {
  for (const word of keys.split(' ')) {
    const [key, times = 1] = word.split('*')
    for (let n = 0; n < Number(times); n++) await page.keyboard.press(key)
  }
}

export function measurementOf(page) {
  return page.getByRole('status', { name: 'Measurement' })
}
