import { describe, expect, it } from 'vitest'
import { describeProblem, unwrap } from '#core/result'
import { engine } from '#games/mystery/engine/engine'
import { generateValidatedCase } from '#games/mystery/engine/generator/generate'
import { BUNDLED_MODEL as model } from '#games/mystery/engine/model'

const made = (tier, seed) => unwrap(engine.generate({ tier, seed }, model))

describe('generating for a slot', () => {
  it.each([
    ['tutorial', 'tutorial'],
    ['standard', 'standard'],
    ['challenging', 'challenging'],
    ['expert', 'expert'],
    ['3', 'challenging'],
    ['Hard', 'expert'],
  ])('asked for %s, gives a case that measures %s and passes its gates', (asked, tier) => {
    const measurement = engine.measure(made(asked, 'slot 4').content, model)
    expect(measurement).toMatchObject({ verdict: 'solved', tier })
    expect(measurement.gates.map(({ passed }) => passed)).toEqual([true, true])
  })

  it('gives the same case for the same text, and another case and id for another', () => {
    const [first, again, other] = ['slot/1', 'slot/1', 'slot/2'].map((seed) => made('standard', seed))
    expect(again).toEqual(first)
    expect(other.content).not.toEqual(first.content)
    expect(other.id).not.toBe(first.id)
    expect(first.id).toMatch(/^[a-z0-9-]+$/)
  })

  it('reads digits as the numbered seed', () => {
    expect(made('expert', '42').content).toEqual(unwrap(generateValidatedCase(42, { model, tier: 4 })).case)
  })

  it('lists the choices for an unknown tier', () => {
    const { problems } = engine.generate({ tier: 'brutal', seed: '1' }, model)
    expect(describeProblem(problems[0])).toMatch(/"brutal".*challenging/)
  })
})
