import { unwrap } from '#core/result'
import { median } from '#core/statistics/summary'
import { contractOf } from '#games/sudoku/engine/contract'
import { generatePuzzle } from '#games/sudoku/engine/generator/generate'
import { techniqueLabel } from '#games/sudoku/engine/techniques'
import { BUNDLED_MODEL } from '#games/sudoku/game'
import { cpuMs, report } from './report'

const RARE = [
  { tier: 'expert', technique: 'NAKED_QUAD', atMost: 2 },
  { tier: 'expert', technique: 'HIDDEN_QUAD', atMost: 2 },
  { tier: 'fiendish', technique: 'HIDDEN_QUAD', symmetry: 'rotational', atMost: 5 },
  { tier: 'ultimate', technique: 'HIDDEN_QUAD', atMost: 5 },
  { tier: 'ultimate', technique: 'JELLYFISH', atMost: 20 },
  { tier: 'ultimate', technique: 'JELLYFISH', symmetry: 'rotational', atMost: 70 },
]

const contract = contractOf(BUNDLED_MODEL.contract)

function medianMs(request) {
  const seeds = ['1', '2', '3', '4', '5']
  return median(seeds.map((seed) => cpuMs(() => unwrap(generatePuzzle({ ...request, seed }, contract)))))
}

export function run() {
  const plain = medianMs({ tier: 'ultimate' })
  report('any Ultimate, median of 5', plain / 1000, 's CPU')
  for (const { atMost, ...request } of RARE) {
    const { tier, technique, symmetry } = request
    const label = `${symmetry ? 'symmetric ' : ''}${tier} with ${techniqueLabel(technique)}`
    report(`${label}, against that`, medianMs(request) / plain, '×', { atMost })
  }
}
