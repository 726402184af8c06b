/** The game's guide, about 20 units wide around the origin. */
export function BearFace() {
  return (
    <g stroke="none">
      {[-6.2, 6.2].map((x) => (
        <g key={x}>
          <circle cx={x} cy={-6} r={3.3} fill="#9a6538" />
          <circle cx={x} cy={-6} r={1.7} fill="#e9bd8f" />
        </g>
      ))}
      <ellipse cy={0.6} rx={8.6} ry={7.9} fill="#b57b47" />
      <ellipse cy={3.4} rx={4} ry={3.2} fill="#f6dcbb" />
      <circle cx={-3.4} cy={-1} r={1.05} fill="#33200f" />
      <circle cx={3.4} cy={-1} r={1.05} fill="#33200f" />
      <ellipse cy={2} rx={1.45} ry={1} fill="#33200f" />
      <path
        d="M-1.7,4.1Q0,5.6 1.7,4.1"
        fill="none"
        stroke="#33200f"
        strokeWidth={0.65}
        strokeLinecap="round"
      />
    </g>
  )
}
