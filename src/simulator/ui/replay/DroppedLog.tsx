import { useEffect } from 'react'
import type { SourceProps } from '#ui/catalogue/view'
import { toast } from '#ui/kit/toast'
import { navigate } from '#ui/routing/router'
import { openLog } from './useLog'

/** A log changes nothing in the project, so it needs no dialog: the Replay screen shows its reading. */
export default function DroppedLog({ files, onClose }: SourceProps) {
  useEffect(() => {
    openLog(files?.[0])
    if (files && files.length > 1) toast(`Replay shows one log at a time, so only ${files[0]!.name} is open.`)
    onClose()
    navigate('/simulator/replay')
  }, [files, onClose])
  return null
}
