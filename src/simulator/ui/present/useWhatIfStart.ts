import { useMemo } from 'react'
import { makeSetupToken, parseSetupToken, type Setup } from '../../engine/setup'
import { withoutWhatIf } from '../../engine/what-if'
import { useKeptParam } from '../useKeptParam'

/** The setup as it was before a what-if slider moved, if one has. It is in the address, so it outlasts a reload. */
export function useWhatIfStart(setup: Setup): [Setup | undefined, (start?: Setup) => void] {
  const [token, setToken] = useKeptParam('start')
  const start = useMemo(() => {
    const parsed = token ? parseSetupToken(token) : undefined
    return parsed?.ok ? withoutWhatIf(setup, parsed.value) : undefined
  }, [token, setup])
  return [start, (next) => setToken(next ? makeSetupToken(next) : '')]
}
