import type { LevelPrior } from './level-prior'
import { sumByLevel, type Evidence, type GroupedPlays } from './model'
import { addScaled, dot, invertDamped } from './numerics'

/** The search needs only a rough inverse, and the intervals a close one. */
const SEARCH_BLOCKS = 24
const INTERVAL_BLOCKS = 128
const MAX_ROUNDS = 60
const TOLERANCE = 0.05

/** The information that the log has on each level's effect, were the other effects known. */
export function ownInformation({ level, levels }: GroupedPlays, { information, loading }: Evidence) {
  const own = new Float64Array(levels)
  for (let entry = 0; entry < level.length; entry++) {
    own[level[entry]!]! += Math.max(0, information[entry]! - loading[entry]! ** 2)
  }
  return own
}

/**
 * Neighbouring levels share their players and so their errors, and runs of them form blocks. The matrix's inverse is
 * close to that of its diagonal, plus this for each pair of blocks.
 */
interface BlockInverse {
  blockOf: Int32Array
  inverse: Float64Array[]
}

/**
 * The information matrix of the levels' effects: a diagonal, less an outer product for each player and each part of
 * the trend. It is never written out, as there may be thousands of levels.
 */
export class InformationMatrix {
  private readonly plays: GroupedPlays
  private readonly loading: Float64Array
  private readonly trend: Float64Array[]
  /** The diagonal before the players' products are taken off. */
  private readonly gross: Float64Array
  /** The diagonal after that, without and with the prior's part. */
  readonly own: Float64Array
  readonly diagonal: Float64Array
  private readonly rough: BlockInverse

  constructor(plays: GroupedPlays, evidence: Evidence, own: Float64Array, prior: LevelPrior) {
    this.plays = plays
    this.loading = evidence.loading
    this.trend = prior.loadings
    this.gross = sumByLevel(plays, evidence.information).map((value, at) => value + prior.precision[at]!)
    this.own = own
    this.diagonal = own.map((value, at) => value + prior.precision[at]!)
    this.rough = this.blockInverse(SEARCH_BLOCKS)
  }

  /** By conjugate gradients, which move a whole chain of levels in a few rounds. */
  solve(target: Float64Array): Float64Array {
    const solution = new Float64Array(target.length)
    const residual = target.slice()
    const scaled = () => this.roughSolution(residual)
    let direction = scaled()
    let size = dot(residual, direction)
    const goal = size * TOLERANCE ** 2
    for (let round = 0; round < MAX_ROUNDS && size > goal; round++) {
      const image = this.times(direction)
      const curvature = dot(direction, image)
      if (!(curvature > 0)) break
      addScaled(solution, size / curvature, direction)
      addScaled(residual, -size / curvature, image)
      const next = scaled()
      const nextSize = dot(residual, next)
      addScaled(next, nextSize / size, direction)
      ;[direction, size] = [next, nextSize]
    }
    return solution
  }

  /** The diagonal of the inverse. It is exact while each level is a block. */
  variances(): Float64Array {
    const { blockOf, inverse } = this.blockInverse(INTERVAL_BLOCKS)
    return this.diagonal.map((own, at) => 1 / own + inverse[blockOf[at]!]![blockOf[at]!]!)
  }

  private roughSolution(target: Float64Array): Float64Array {
    const { blockOf, inverse } = this.rough
    const sums = sumByBlock(blockOf, target)
    const shared = inverse.map((row) => dot(row, sums))
    return target.map((value, at) => value / this.diagonal[at]! + shared[blockOf[at]!]!)
  }

  private blockInverse(mostBlocks: number): BlockInverse {
    const { levels } = this.plays
    const blocks = Math.min(levels, mostBlocks)
    const blockOf = new Int32Array(levels).map((_, at) => Math.floor((at * blocks) / levels))
    const matrix = this.playerProducts(blockOf, blocks)
    sumByBlock(blockOf, this.gross).forEach((value, at) => (matrix[at]![at]! += value))
    for (const part of this.trend) {
      const loading = sumByBlock(blockOf, part)
      matrix.forEach((row, at) => addScaled(row, -loading[at]!, loading))
    }
    const inverse = invertDamped(matrix)
    sumByBlock(blockOf, this.diagonal).forEach((total, at) => (inverse[at]![at]! -= 1 / total))
    return { blockOf, inverse }
  }

  private times(vector: Float64Array): Float64Array {
    const { loading } = this
    const { starts, level, players } = this.plays
    const product = vector.map((value, at) => value * this.gross[at]!)
    for (let player = 0; player < players; player++) {
      const end = starts[player + 1]!
      let shared = 0
      for (let entry = starts[player]!; entry < end; entry++)
        shared += loading[entry]! * vector[level[entry]!]!
      for (let entry = starts[player]!; entry < end; entry++)
        product[level[entry]!]! -= loading[entry]! * shared
    }
    for (const part of this.trend) addScaled(product, -dot(part, vector), part)
    return product
  }

  /** The negated sum of the players' outer products, by block. */
  private playerProducts(blockOf: Int32Array, blocks: number): Float64Array[] {
    const { starts, level, players } = this.plays
    const half = Array.from({ length: blocks }, () => new Float64Array(blocks))
    const [sums, met] = [new Float64Array(blocks), new Int32Array(blocks)]
    for (let player = 0; player < players; player++) {
      let count = 0
      for (let entry = starts[player]!; entry < starts[player + 1]!; entry++) {
        if (!(this.loading[entry]! > 0)) continue
        const block = blockOf[level[entry]!]!
        if (sums[block] === 0) met[count++] = block
        sums[block]! += this.loading[entry]!
      }
      while (count > 0) {
        const block = met[count - 1]!
        const row = half[block]!
        const own = sums[block]!
        for (let other = 0; other < count; other++) row[met[other]!]! -= own * sums[met[other]!]!
        sums[block] = 0
        count--
      }
    }
    return half.map((row, at) =>
      row.map((value, other) => (other === at ? value : value + half[other]![at]!)),
    )
  }
}

function sumByBlock(blockOf: Int32Array, values: Float64Array): Float64Array {
  const sums = new Float64Array(blockOf.at(-1)! + 1)
  for (let at = 0; at < values.length; at++) sums[blockOf[at]!]! += values[at]!
  return sums
}
