import { count, list } from '#core/text'
import { isRefutation } from '../finders/refutation'
import {
  cellName,
  cellOf,
  digitOf,
  digitOfGroup,
  houseName,
  houseOfGroup,
  isCellGroup,
  type Candidate,
  type Group,
} from '../grid'
import type { Consequence, Move, Refutation } from '../move'
import { cellsOfGroup, describeEmptied } from '../validity'
import { firstContradiction, type Contradiction } from './contradiction'
import { marked, type Branch, type Diagram, type Explanation, type Link, type Mark } from './diagram'
import type { Explainer } from './patterns'
import { cannotBe, cellList, cellsOf, digitIn, digitList, digitsOf, is, isNot } from './words'

/** A path on which candidates are true and false by turns. */
function alternating(path: Candidate[], startsTrue: boolean) {
  const isTrue = (at: number) => (at % 2 === 0) === startsTrue
  return {
    marks: path.map((candidate, at): Mark => ({ candidate, role: isTrue(at) ? 'on' : 'off' })),
    links: path.slice(1).map((to, at): Link => ({ from: path[at]!, to, strong: !isTrue(at) })),
    truths: path.filter((_, at) => isTrue(at)),
  }
}

const inTurn = (truths: Candidate[]) => truths.map(is).join(', then ')

function chainSentence(path: Candidate[], { technique, eliminated }: Move): string {
  const [first, last] = [path[0]!, path.at(-1)!]
  if (technique === 'W_WING') {
    return (
      `Both ${cellList([cellOf(first), cellOf(last)])} hold only ${digitList(digitsOf(path))}. ` +
      `They cannot both be ${digitOf(path[1]!)}, because ${cellList(cellsOf(path.slice(2, 4)), 'or')} must be. ` +
      `So one of them is ${digitOf(first)}, and ${cannotBe(eliminated)}.`
    )
  }
  const conclusion = `So ${is(first)} or ${is(last)}, and either way ${cannotBe(eliminated)}.`
  if (technique === 'AIC')
    return `If ${isNot(first)}, ${inTurn(alternating(path, false).truths)}. ${conclusion}`
  const coloured =
    technique === 'SIMPLE_COLORING'
      ? `the ${digitOf(first)}s in ${cellList(path.map(cellOf))}`
      : list(path.map(digitIn))
  return `Colour ${coloured} by turns: one colour is all true, the other all false. ${conclusion}`
}

/** A chain that contradicts itself on the way shows that its first candidate is true, which is enough. */
function explainBrokenChain({ path, cells, sentence }: Contradiction, { eliminated }: Move): Explanation {
  const { marks, links, truths } = alternating(path, false)
  const first = path[0]!
  return {
    sentence: `If ${isNot(first)}, ${inTurn(truths)}. ${sentence} So ${is(first)}, and ${cannotBe(eliminated)}.`,
    diagram: {
      cells: [cellOf(first)],
      faults: cells,
      marks: [...marks, ...marked('eliminated', eliminated)],
      links: [...links, { from: first, to: eliminated[0]!, strong: false }],
    },
  }
}

export const explainChain: Explainer<'chain'> = ({ path }, move) => {
  const contradiction = move.technique === 'AIC' && firstContradiction(path, false)
  if (contradiction) return explainBrokenChain(contradiction, move)
  const { marks, links } = alternating(path, false)
  const ends = [path[0]!, path.at(-1)!]
  const isColouring = move.technique === 'SIMPLE_COLORING' || move.technique === 'MULTI_COLORING'
  const toVictim = ends.map((from): Link => ({ from, to: move.eliminated[0]!, strong: false }))
  return {
    sentence: chainSentence(path, move),
    diagram: {
      cells: cellsOf(ends),
      marks: [...marks, ...marked('eliminated', move.eliminated)],
      links: [...links.map((link) => ({ ...link, strong: link.strong || isColouring })), ...toVictim],
    },
  }
}

function originOf(group: Group): Diagram {
  return isCellGroup(group) ? { cells: [group] } : { houses: [houseOfGroup(group)] }
}

/** A branch stops at its first contradiction, since nothing that follows from one can be believed. */
function forcingBranch(path: Candidate[], group: Group, eliminated: readonly Candidate[]): Branch {
  const way = path[0]!
  const contradiction = firstContradiction(path, true)
  const { marks, links, truths } = alternating(contradiction?.path ?? path, true)
  return {
    label: is(way),
    sentence: contradiction
      ? `If ${inTurn(truths)}. ${contradiction.sentence} So ${isNot(way)}.`
      : `If ${inTurn(truths)}, so ${isNot(eliminated[0]!)}.`,
    diagram: {
      ...originOf(group),
      faults: contradiction?.cells,
      marks: [
        ...marks,
        ...marked('assumed', [way]),
        ...marked('eliminated', contradiction ? [] : eliminated),
      ],
      links,
    },
  }
}

/** How the branches end, up to the conclusion. */
function forcingOutcome(paths: Candidate[][]): string {
  const impossible = paths.filter((path) => firstContradiction(path, true)).map((path) => digitIn(path[0]!))
  if (impossible.length === 0) return 'Each of these leads to the same end:'
  const others =
    paths.length - impossible.length > 1 ? 'the others lead to the same end:' : 'the other shows that'
  return `Putting ${list(impossible, 'or')} leads to a contradiction, and ${others}`
}

export const explainForcing: Explainer<'forcing'> = (
  { group, branches: paths },
  { technique, eliminated },
) => {
  const ways = paths.map((path) => path[0]!)
  const branches = paths.map((path) => forcingBranch(path, group, eliminated))
  const split = isCellGroup(group)
    ? `Cell ${cellName(group)} is ${digitList(digitsOf(ways), 'or')}`
    : `In ${houseName(houseOfGroup(group))}, the digit ${digitOfGroup(group)} goes in ${cellList(cellsOf(ways), 'or')}`
  const outcome =
    technique === 'MULTI_COLORING'
      ? `The colour of ${digitIn(eliminated[0]!)} would rule out every one, so`
      : forcingOutcome(paths)
  return {
    sentence: `${split}. ${outcome} ${cannotBe(eliminated)}.`,
    diagram: {
      ...originOf(group),
      marks: [
        ...branches.flatMap(({ diagram }) => diagram.marks ?? []),
        ...marked('assumed', ways),
        ...marked('eliminated', eliminated),
      ],
      links: branches.flatMap(({ diagram }) => diagram.links ?? []),
    },
    branches,
  }
}

/** Drawing every cause would bury the board, so each single shows only its latest one. */
function linksInto({ candidate, removals }: Consequence, truths: Candidate[]): Link[] {
  const latest = removals.toSorted((a, b) => truths.indexOf(b.by) - truths.indexOf(a.by))[0]
  if (!latest) return []
  return [
    { from: latest.by, to: latest.candidate, strong: false },
    { from: latest.candidate, to: candidate, strong: true },
  ]
}

/** One branch for each assumption, the inner ones first, as the proof needs them. */
function refutationBranches({ assumed, steps, emptied, removals }: Refutation, given: Candidate[]): Branch[] {
  const truths = [...given, assumed]
  const inner: Branch[] = []
  const singles: Consequence[] = []
  for (const step of steps) {
    if (isRefutation(step)) inner.push(...refutationBranches(step, truths))
    else {
      singles.push(step)
      truths.push(step.candidate)
    }
  }
  const clauses = steps.map((step) =>
    isRefutation(step) ? `${isNot(step.assumed)} (shown apart)` : is(step.candidate),
  )
  const links = [
    ...singles.flatMap((single) => linksInto(single, truths)),
    ...removals.map(({ by, candidate }) => ({ from: by, to: candidate, strong: false })),
  ]
  const used = [...singles.flatMap((single) => single.removals), ...removals]
  const own: Branch = {
    label: given.length > 0 ? `also ${is(assumed)}` : is(assumed),
    sentence:
      `${given.length > 0 ? 'Suppose also that' : 'Suppose'} ${[is(assumed), ...clauses].join(', then ')}. ` +
      `That is a contradiction: ${describeEmptied(emptied)}. So ${isNot(assumed)}.`,
    diagram: {
      faults: cellsOfGroup(emptied),
      marks: [
        ...marked(
          'off',
          used.map(({ candidate }) => candidate),
        ),
        ...marked('on', given),
        ...singles.map(({ candidate }, at): Mark => ({ candidate, role: 'on', turn: at + 1 })),
        ...marked('assumed', [assumed]),
      ],
      links: links.filter(({ from, to }) => from !== to),
    },
  }
  return [...inner, own]
}

export const explainNishio: Explainer<'nishio'> = ({ refutation }, { eliminated }) => {
  const { assumed, steps, emptied } = refutation
  const branches = refutationBranches(refutation, [])
  const { diagram } = branches.at(-1)!
  const nested = steps.filter(isRefutation).length
  const after = [count(steps.length - nested, 'forced single')]
  if (nested > 0) after.push(count(nested, 'refuted inner assumption'))
  return {
    sentence: `Suppose ${is(assumed)}. After ${list(after)}, ${describeEmptied(emptied)}. That is a contradiction, so ${cannotBe(eliminated)}.`,
    diagram: { ...diagram, marks: [...(diagram.marks ?? []), ...marked('eliminated', eliminated)] },
    branches,
  }
}
