/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from 'virtual:pwa-register'
import { toast } from '../kit/toast'

/** Caches the whole studio. A new version waits until it is asked for, so that no open tab loses its code. */
export function workOffline(): void {
  const update = registerSW({
    onNeedRefresh: () =>
      toast('A new version of the studio is ready.', {
        action: { label: 'Reload', run: () => void update() },
      }),
  })
}
