import { useRef, useState } from 'react'
import { count, list } from '#core/text'
import type { Tone } from '#ui/kit/Badge'
import { candidateAt, cellName, type Cell } from '../../engine/grid'
import type { SudokuModel } from '../../engine/model'
import { assisted, enter, isOpen, mistakesIn, type Session } from '../../engine/play/session'
import { techniqueLabel } from '../../engine/techniques'
import type { Step } from '../../engine/walkthrough'
import { sudokuTasks } from '../contract'

export interface Table {
  name: string
  givens: string
  solution: string
  /** Absent for a puzzle beyond the contract. */
  tier: { id: string; label: string } | undefined
  model: SudokuModel
}

/** What the game has to say about the last thing done. The next move clears it. */
interface Remark {
  tone: Tone
  text: string
  faults?: Cell[]
  hint?: Step[]
}

/** The game in progress. Actions wait their turn, so that typing ahead of a proof loses nothing. */
export function usePlay(
  first: Session,
  { givens, solution, tier, model }: Table,
  onSolved: (session: Session) => void,
) {
  const [{ session, remark }, setState] = useState<{ session: Session; remark?: Remark }>({ session: first })
  const latest = useRef(first)
  const queue = useRef(Promise.resolve())
  const rules = { tier: tier?.id, model }

  function act(action: (now: Session) => Promise<[Session, Remark?]> | [Session, Remark?]): void {
    queue.current = queue.current
      .then(async () => {
        if (latest.current.sheet.digits === solution) return
        const [next, said] = await action(latest.current)
        latest.current = next
        setState({ session: next, remark: said })
        if (next.sheet.digits === solution) onSolved(next)
      })
      .catch((error: unknown) =>
        setState({ session: latest.current, remark: { tone: 'error', text: String(error) } }),
      )
  }

  async function proved(now: Session, cell: Cell, digit: number): Promise<[Session, Remark]> {
    const candidate = candidateAt(cell, digit)
    const { trace, steps } = await sudokuTasks.run('prove', {
      ...rules,
      givens,
      steps: now.sheet.steps,
      candidate,
    })
    const claim = `${digit} in ${cellName(cell)}`
    const techniques = [...new Set(steps.map(({ technique }) => techniqueLabel(technique)))]
    const said: Remark =
      trace.length > 0
        ? { tone: 'success', text: `Proved ${claim}: ${list(techniques)}.` }
        : {
            tone: 'warning',
            text: `${tier?.label} techniques do not justify ${claim} from this position.`,
            faults: [cell],
          }
    return [enter(now, candidate, trace), said]
  }

  function place(cell: Cell, digit: number): void {
    act((now) => {
      if (now.ruleset === 'proof' && isOpen(now, cell)) return proved(now, cell, digit)
      const next = enter(now, candidateAt(cell, digit))
      const isFullButWrong = !next.sheet.digits.includes('0') && next.sheet.digits !== solution
      return isFullButWrong
        ? [next, { tone: 'warning', text: 'The grid is full, but some digits repeat.' }]
        : [next]
    })
  }

  function mistakesRemark({ sheet }: Session): Remark | undefined {
    const faults = mistakesIn(sheet.digits, solution)
    if (faults.length === 0) return undefined
    return {
      tone: 'warning',
      text: `${count(faults.length, 'digit is', 'digits are')} wrong: ${list(faults.map(cellName))}.`,
      faults,
    }
  }

  async function hintRemark({ sheet }: Session): Promise<Remark> {
    const hint = await sudokuTasks.run('hint', { ...rules, digits: sheet.digits })
    return {
      tone: 'info',
      text: 'No technique of the contract finds a digit here.',
      ...(hint.length > 0 && { hint }),
    }
  }

  return {
    session,
    remark,
    place,
    change: (change: (now: Session) => Session) => act((now) => [change(now)]),
    check: () =>
      act((now) => [
        assisted(now, 'checks'),
        mistakesRemark(now) ?? { tone: 'success', text: 'Every digit so far is right.' },
      ]),
    hint: () => act(async (now) => [assisted(now, 'hints'), mistakesRemark(now) ?? (await hintRemark(now))]),
  }
}
