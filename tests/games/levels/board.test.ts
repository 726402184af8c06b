import { expect, test } from 'vitest'
import { lookOf, momentsOf, pictureOfPlay, sceneOf } from '#games/levels/engine/drawing/scene'
import { legsOf } from '#games/levels/ui/board/legs'
import { drawPack } from './draw'

test.each([
  [['BlocksMovement', 'BlocksVision'], { shape: 'wall' }],
  [['BlocksMovement'], { shape: 'glass' }],
  [['BlocksVision'], { shape: 'smoke' }],
  [['BlocksMovement', 'Pullable'], { shape: 'box', only: 'pull' }],
  [['Exit', 'Glows'], { shape: 'exit' }],
  [['Glows'], { shape: 'marker' }],
])('an unknown archetype with %j is drawn by its components', (kinds, look) => {
  expect(lookOf({ kind: 'statue', components: kinds.map((kind) => ({ kind })) })).toMatchObject(look)
})

test('a pack that breaks a rule can be drawn but not played, and other content neither', () => {
  const pack = drawPack(['@E#'], {
    guards: [
      {
        route: [
          [1, 0],
          [2, 0],
        ],
      },
    ],
  })
  expect(sceneOf(pack)).toEqual({ pack, opening: undefined })
  expect(sceneOf({ level: 3 })).toBeUndefined()
})

test('after a rift the board shows the past self, and the box where it then was', () => {
  const { opening } = sceneOf(drawPack(['@b...X'], { riftDelta: 2 }))
  const play = momentsOf(opening, ['push east', 'push east', 'rift']).at(-1)
  const { position, marks } = pictureOfPlay(play, 0)
  expect(position.player).toMatchObject({ x: 2, y: 0 })
  expect(position.pieces.find(({ id }) => id === 'box.1')).toMatchObject({ x: 1 })
  expect(marks.selves).toEqual([{ x: 0, y: 0, step: 0 }])
})

test('a detection is drawn from the watcher to where it saw the player', () => {
  const { opening } = sceneOf(drawPack(['@..E']))
  const { marks } = pictureOfPlay(momentsOf(opening, ['move east', 'move west']).at(-1), 2)
  expect(marks.sighting).toMatchObject({ from: { x: 3 }, to: { x: 1 } })
})

test('a path that turns back takes another lane, and every line of it is level or upright', () => {
  const legs = legsOf(
    [
      [0, 0],
      [1, 0],
      [2, 0],
      [1, 0],
      [1, 1],
    ].map(([x, y]) => ({ x, y })),
  )
  expect(legs.get(3).at(-1).y).not.toBe(legs.get(2).at(-1).y)
  const drawn = [...legs.values()].flat()
  expect(drawn.slice(1).filter(({ x, y }, at) => x !== drawn[at].x && y !== drawn[at].y)).toEqual([])
})
