/** A wrong choice shakes its head. */
export function shake(element: Element): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return
  element.animate({ translate: ['0', '-5px', '5px', '-3px', '0'] }, 260)
}
