/** Controls that act on each click. */
const ACTING =
  'button, a, summary, label:has(input), [role^=menuitem], [role=button], [type=checkbox], [type=radio]'
/** What else can be clicked as one thing, whatever is redrawn inside it: a field, a row, a board. */
const WHOLE = 'input, textarea, select, tr, li, [role], [tabindex]'
/** Marks a control, or a group of them, that people press quickly on purpose. */
const REPEATING = '[data-repeats]'

const NEAR_PX = 16
const DOUBLE_TAP_MS = 400

interface Press {
  event: PointerEvent
  thing: Element
  repeats: boolean
}

function pressOf(event: PointerEvent): Press {
  const target = event.target as Element
  const thing = target.closest(ACTING) ?? target.closest(WHOLE) ?? target
  return { event, thing, repeats: target.closest(REPEATING) !== null }
}

/** Whether a second click would act again, or would reach something that the first one did not. */
function doesSomethingNew(first: Press, second: Press): boolean {
  if (first.repeats && second.repeats) return false
  return second.thing !== first.thing || second.thing.matches(ACTING)
}

function isNear(a: PointerEvent, b: PointerEvent): boolean {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= NEAR_PX
}

function swallow(event: Event): void {
  event.stopImmediatePropagation()
  event.preventDefault()
}

/** Keeps the second click of a double click, and a held Enter, from the whole page wherever it would act anew. */
export function guardSecondClicks(): () => void {
  const stop = new AbortController()
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    run: (event: WindowEventMap[Type]) => void,
  ) => window.addEventListener(type, run, { capture: true, signal: stop.signal })

  /** The last press that the page was given. */
  let first: Press | undefined
  /** The press under way, if the page is not being given it. */
  let held: Press | undefined

  listen('pointerdown', (event) => {
    if (!event.isTrusted) return
    const press = pressOf(event)
    const follows =
      first &&
      event.button === 0 &&
      isNear(first.event, event) &&
      (event.pointerType === 'mouse' || event.timeStamp - first.event.timeStamp < DOUBLE_TAP_MS) &&
      doesSomethingNew(first, press)
    held = follows ? press : undefined
    if (held) event.stopImmediatePropagation()
    else first = press
  })

  // Only `mousedown` tells whether the system counts a click as a second one, and boards and menus act before it, on
  // `pointerdown`. So that event is held back, and is sent again if the click turns out to stand alone.
  listen('mousedown', (event) => {
    if (!held) return
    if (event.detail > 1 || held.event.pointerType !== 'mouse') return swallow(event)
    first = held
    held = undefined
    const allowed = event.target?.dispatchEvent(new PointerEvent('pointerdown', first.event))
    if (!allowed) swallow(event)
  })

  for (const type of ['pointermove', 'pointerup', 'mouseup', 'click', 'dblclick'] as const)
    listen(type, (event) => {
      // A move with no button down, and a click that a key made, are no part of the press.
      const ofPress = type === 'pointerup' || event.buttons > 0 || event.detail > 0
      if (held && ofPress) swallow(event)
    })

  // A menu closes as the finger lands, and the browser then aims the tap at whatever its backdrop had covered.
  for (const type of ['mousedown', 'click'] as const)
    listen(type, (event) => {
      const pressed = first?.event.target as Element | undefined
      if (event.detail > 0 && pressed?.matches('[data-backdrop]') && !pressed.isConnected) swallow(event)
    })

  listen('keydown', (event) => {
    const target = event.target as Element
    // A press that opens again what Escape has closed is no second click.
    if (event.key === 'Escape') first = undefined
    if (event.repeat && event.key === 'Enter' && target.closest(ACTING) && !target.closest(REPEATING))
      swallow(event)
  })

  return () => stop.abort()
}
