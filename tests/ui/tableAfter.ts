import { createElement, useMemo, useState } from 'react'
import { renderToString } from 'react-dom/server'
import { useTableModel } from '#ui/kit/table/useTableModel'

/**
 * A table's model once each step has acted on it. A step is also given `setQuery`. Setting state while rendering
 * makes React render again with its hooks kept, so no DOM is needed.
 */
export function tableAfter(options, search = '', ...steps) {
  let table
  function Probe() {
    const [done, setDone] = useState(0)
    const [params, setParams] = useState(Object.fromEntries(new URLSearchParams(search)))
    const query = useMemo(
      () => new URLSearchParams(Object.entries(params).filter(([, value]) => value)),
      [params],
    )
    const setQuery = (changes) => setParams({ ...params, ...changes })
    table = useTableModel({ choosable: true, ...options, query, setQuery })
    if (done < steps.length) {
      steps[done](table, setQuery)
      setDone(done + 1)
    }
    return null
  }
  renderToString(createElement(Probe))
  return table
}
