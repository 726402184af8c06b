import { useMemo, useState } from 'react'
import { sameJson } from '#core/json'
import type { Rubric } from '#core/rating'
import { useModelDraft } from '#ui/features/model/draft'
import { toast } from '#ui/kit/toast'
import { allowScript, useScriptAllowed } from '#ui/store/scripts'
import { scriptOf, type Rules } from '../../engine/model'
import { syntaxProblem } from '../../engine/syntax'
import { rulesFor, sourceOf } from '../../engine/templates/templates'
import type { OwnGame } from '../../game'
import type { Fault } from './outcomes'

export type RulesDraft = ReturnType<typeof useRulesDraft>

/** The text in the editor. An empty one means no rules. */
export function useRulesDraft(gameId: string, saved: Rubric<OwnGame>) {
  const { model, setModel, discard } = useModelDraft(gameId, saved, 'rules')
  const { rules } = model
  const { source, script, syntaxFault } = useMemo(() => read(rules), [rules])
  const allowed = useScriptAllowed(script)

  const changed = !sameJson(rules, saved.model.rules)
  const [base, setBase] = useState(saved.model.rules)
  const hasMoved = !sameJson(base, saved.model.rules)
  // A draft that equals its base was saved, and has come back by an undo.
  if (hasMoved && (!changed || sameJson(base, rules))) setBase(saved.model.rules)

  function write(text: string, isOwnWork: boolean): void {
    const next = { ...model, rules: text === '' ? undefined : rulesFor(text) }
    const written = scriptOf(next)
    if (written && isOwnWork) allowScript(written, { typed: true })
    setModel(next)
  }

  const offerUndo = (report: string) =>
    toast(report, { action: { label: 'Undo', run: () => setModel(model) } })

  return {
    model,
    source,
    script,
    syntaxFault,
    allowed,
    runnable: allowed && !syntaxFault,
    changed,
    /** Other rules were saved while this draft was open, as by another tab. */
    isOvertaken: hasMoved,
    /** Typing in a script that waits to be allowed leaves it waiting. */
    edit: (text: string, typed: boolean) => write(text, typed && allowed),
    replace(text: string, report: string, { isOwnWork = false } = {}): void {
      write(text, isOwnWork)
      if (source !== '') offerUndo(report)
    },
    discard(): void {
      discard()
      offerUndo('Discarded your changes to the rules')
    },
  }
}

function read(rules: Rules | undefined) {
  const source = rules ? sourceOf(rules) : ''
  const problem = rules && syntaxProblem(source)
  const syntaxFault: Fault | undefined = problem && {
    message: problem.cause,
    line: problem.line,
    column: problem.column,
  }
  return { source, script: scriptOf({ rules }), syntaxFault }
}
