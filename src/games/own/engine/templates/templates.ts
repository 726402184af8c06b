import { legendSchema, type Legend } from '../detail'
import { symbolCounts, type Level } from '../level'
import { TEMPLATE_NAMES, type Rules, type TemplateName } from '../model'
import { legend as mazeLegend } from './maze.js'
import maze from './maze.js?raw'
import { legend as slidingBlocksLegend } from './sliding-blocks.js'
import slidingBlocks from './sliding-blocks.js?raw'
import { legend as sokobanLegend } from './sokoban.js'
import sokoban from './sokoban.js?raw'

interface Template {
  label: string
  description: string
  source: string
  legend: Legend
}

export const TEMPLATES: Record<TemplateName, Template> = {
  sokoban: {
    label: 'Sokoban',
    description: 'Push every box onto a goal, in the fewest pushes.',
    source: sokoban,
    legend: legendSchema.parse(sokobanLegend),
  },
  'sliding-blocks': {
    label: 'Sliding blocks',
    description: 'Slide lettered blocks along their length until A reaches the right edge.',
    source: slidingBlocks,
    legend: legendSchema.parse(slidingBlocksLegend),
  },
  maze: {
    label: 'Maze',
    description: 'Walk to the exit, past keys, doors and ice. Start here for rules of your own.',
    source: maze,
    legend: legendSchema.parse(mazeLegend),
  },
}

export function sourceOf(rules: Rules): string {
  return 'template' in rules ? TEMPLATES[rules.template].source : rules.script.join('\n')
}

export function rulesFor(source: string): Rules {
  const script = source.split(/\r\n?|\n/)
  const template = TEMPLATE_NAMES.find((name) => TEMPLATES[name].source === script.join('\n'))
  return template ? { template } : { script }
}

/** A few faulty levels do not make a set another game. */
const FITTING_SHARE = 0.75

const FITS: Record<TemplateName, (rows: string[]) => boolean> = {
  sokoban(rows) {
    const [players, boxes, goals] = ['@+pP', '$*bB', '.*+PB'].map((symbols) => countOf(symbols, rows))
    return hasOnly(/^[-#_ .$*@+pPbB]*$/, rows) && players === 1 && boxes! > 0 && boxes === goals
  },
  'sliding-blocks'(rows) {
    const letters = [...symbolCounts(rows).keys()].filter((symbol) => !'.# '.includes(symbol))
    return (
      hasOnly(/^[A-Za-z.# ]*$/, rows) &&
      rows.some((row) => row.includes('AA')) &&
      letters.every((letter) => isStraightLine(letter, rows))
    )
  },
  maze: (rows) => hasOnly(/^[#. @kD~E]*$/, rows) && countOf('@', rows) === 1 && countOf('E', rows) > 0,
}

/** The template that knows the levels' symbols, and finds in them all that it needs. */
export function proposeTemplate(levels: readonly Level[]): TemplateName | undefined {
  return TEMPLATE_NAMES.find((name) => {
    const fitting = levels.filter(({ rows, map }) => !map && FITS[name](rows)).length
    return fitting > 0 && fitting >= Math.floor(FITTING_SHARE * levels.length)
  })
}

function hasOnly(symbols: RegExp, rows: string[]): boolean {
  return rows.every((row) => symbols.test(row))
}

function countOf(symbols: string, rows: string[]): number {
  return Array.from(rows.join('')).filter((symbol) => symbols.includes(symbol)).length
}

function isStraightLine(letter: string, rows: string[]): boolean {
  const top = rows.findIndex((row) => row.includes(letter))
  const left = rows[top]!.indexOf(letter)
  const length = countOf(letter, rows)
  const below = rows.slice(top, top + length).map((row) => row[left] ?? ' ')
  return [rows[top]!.slice(left, left + length), below.join('')].includes(letter.repeat(length))
}
