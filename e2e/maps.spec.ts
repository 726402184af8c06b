import { zipSync } from 'fflate'
import { csvLayer, filesOf, objectLayer, png, tmx } from '../tests/games/own/maps/files'
import { dropFile } from './support/drop'
import { expect, expectAccessible, expectSaved, exportProject, test } from './support/studio'

test.use({ sampleGames: [] })

const [RED, BLUE, PINK, WHITE] = ['255,0,0', '0,0,255', '255,0,255', '255,255,255']
const FLIPPED_ACROSS = 0x80000001

/** The first tile is red on the left and blue on the right. The second is all the transparent colour. */
const IMAGE = png(16, 8, (x) => [...(x < 4 ? RED : x < 8 ? BLUE : PINK).split(',').map(Number), 255])
const TILESET = `<tileset name="Cave" tilewidth="8" tileheight="8">
  <image source="art/cave.png" trans="ff00ff" width="16" height="8"/>
</tileset>`
const ground = csvLayer('Ground', [1, FLIPPED_ACROSS, 2, 0, 0, 0])
const FILES = filesOf({
  'Caves/cave.tsx': TILESET,
  'Caves/art/cave.png': IMAGE,
  'Caves/mouth.tmx': tmx(`<tileset firstgid="1" source="cave.tsx"/>${ground}`, {
    backgroundcolor: '#ffffff',
  }),
  'Caves/hive.tmx': tmx(
    `<tileset firstgid="1" source="lost.tsx"/>${ground}${objectLayer('<object type="Bee" x="4" y="4"/>')}`,
    { orientation: 'hexagonal', hexsidelength: 4 },
  ),
})

/** The colour in the middle of each half of each cell of the top row. */
function topRow(page) {
  return page.locator('[aria-label="Map of mouth: 3 by 2 cells, 0 objects"] canvas').evaluate((canvas) =>
    Array.from({ length: 6 }, (_, half) => {
      const [x, y] = [(canvas.width * (half + 0.5)) / 6, canvas.height / 4]
      return canvas.getContext('2d').getImageData(x, y, 1, 1).data.slice(0, 3).join()
    }),
  )
}

test("maps are drawn with their tileset's image, which stays with the project", async ({ page }) => {
  const expectPicture = () => expect.poll(() => topRow(page)).toEqual([RED, BLUE, BLUE, RED, WHITE, WHITE])
  await page.goto('/')
  await dropFile(page, 'Caves.zip', zipSync(Object.fromEntries(FILES)))
  await expect(page.getByText('The tileset lost.tsx is missing')).toBeVisible()
  await expectPicture()
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Add 2 levels' }).click()
  await expect(page.getByText(/^Added 2 levels/)).toBeVisible()
  await expectSaved(page)
  await page.reload()
  await expectPicture()

  const { files } = await exportProject(page)
  expect(Buffer.from(files['studio/images/caves.json']).toString()).toContain(IMAGE.toString('base64'))
})
