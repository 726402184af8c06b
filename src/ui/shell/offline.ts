/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from 'virtual:pwa-register'
import { toast } from '../kit/toast'

/** Caches the whole studio. A new version waits until it is asked for, so that no open tab loses its code. */
export function workOffline(): void {
  // A browser offers service workers only on HTTPS and on this machine.
  if (!('serviceWorker' in navigator)) return
  const { serviceWorker } = navigator

  // A new version drops the cache of the old one as it takes over, so every tab must follow it. The plugin would
  // reload only those that already had a worker when they opened.
  let nextIsUpdate = serviceWorker.controller !== null
  serviceWorker.addEventListener('controllerchange', () => {
    if (nextIsUpdate) location.reload()
    nextIsUpdate = true
  })

  const earlier = serviceWorker.getRegistration().then(
    (registration) => registration?.active,
    () => undefined,
  )
  const activate = registerSW({ onNeedReload() {}, onNeedRefresh: () => void offerUpdate() })

  async function offerUpdate(): Promise<void> {
    // The plugin also calls a first installation new, if Firefox began it before this page loaded.
    if (!nextIsUpdate && !(await earlier)) return
    nextIsUpdate = true
    toast('A new version of the studio is ready.', {
      action: { label: 'Reload', run: () => void update() },
    })
  }

  async function update(): Promise<void> {
    if ((await serviceWorker.getRegistration())?.waiting) await activate()
    else location.reload()
  }
}
