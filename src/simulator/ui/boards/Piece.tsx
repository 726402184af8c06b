import type { ComponentProps } from 'react'

/** A button on a board that is being played, and a plain shape on one that is only drawn. */
export function Piece({ live, ...props }: ComponentProps<'button'> & { live: boolean }) {
  if (live) return <button type="button" {...props} />
  return (
    <span className={props.className} style={props.style}>
      {props.children}
    </span>
  )
}
