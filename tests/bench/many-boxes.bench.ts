import { engine } from '#games/levels/engine/engine'
import { BUNDLED_MODEL } from '#games/levels/engine/model'
import { hallPack } from '../games/levels/random-packs'
import { drawnRooms, strewnPack } from './many-boxes-levels'
import { report } from './report'

const RANDOM_LEVELS_OF_EACH_KIND = 300

/** How many of these levels stay undecided without projections and the novelty search. The target is half. */
const UNDECIDED_BY_SEARCHES = { random: 22, drawn: 5 }

function reportVerdicts(name, packs, undecidedBySearches) {
  const verdicts = packs.map((pack) => engine.measure(pack, BUNDLED_MODEL).verdict)
  const percent = (levels) => (100 * levels) / packs.length
  const shareOf = (verdict) => percent(verdicts.filter((other) => other === verdict).length)
  const label = `${packs.length} ${name}`
  report(`${label}: solved`, shareOf('solved'), '%')
  report(`${label}: unsolvable`, shareOf('unsolvable'), '%')
  report(`${label}: undecided`, shareOf('undecided'), '%', {
    atMost: Number(percent(undecidedBySearches / 2).toFixed(2)),
  })
}

export function run() {
  const seeds = Array.from({ length: RANDOM_LEVELS_OF_EACH_KIND }, (_, seed) => seed)
  const random = seeds.flatMap((seed) => [hallPack(seed, { boxes: [3, 7] }), strewnPack(seed)])
  reportVerdicts('random levels with 3–7 boxes', random, UNDECIDED_BY_SEARCHES.random)
  reportVerdicts('drawn rooms with 8 boxes and 2 patrols', drawnRooms(), UNDECIDED_BY_SEARCHES.drawn)
}
