import { registerSW } from 'virtual:pwa-register'
import { expect, test, vi } from 'vitest'
import { toast } from '#ui/kit/toast'
import { workOffline } from '#ui/shell/offline'

vi.mock('virtual:pwa-register', () => ({ registerSW: vi.fn() }))
vi.mock('#ui/kit/toast')

const WORKER = {}

test.each([
  ['a first installation, begun before a reload', { controller: null, active: null, claimed: false }, 0],
  ['a new version, on a later visit', { controller: WORKER, active: WORKER, claimed: false }, 1],
  ['a new version, during the first visit', { controller: null, active: null, claimed: true }, 1],
  ['a new version, after a forced reload', { controller: null, active: WORKER, claimed: false }, 1],
])(
  'only an update is offered and reloads the page: %s',
  async (_, { controller, active, claimed }, times) => {
    const serviceWorker = Object.assign(new EventTarget(), {
      controller,
      getRegistration: async () => ({ active }),
    })
    const takeOver = () => serviceWorker.dispatchEvent(new Event('controllerchange'))
    const reload = vi.fn()
    vi.clearAllMocks()
    vi.stubGlobal('navigator', { serviceWorker })
    vi.stubGlobal('location', { reload })

    workOffline()
    if (claimed) takeOver()
    vi.mocked(registerSW).mock.lastCall[0].onNeedRefresh()
    await new Promise((resolve) => setTimeout(resolve))
    takeOver()
    expect(toast).toHaveBeenCalledTimes(times)
    expect(reload).toHaveBeenCalledTimes(times)
  },
)
