import { markup } from '#core/markup'

/** The studio's light theme, in the reader's own font. */
export const STYLE = markup`
  *{box-sizing:border-box;margin:0;padding:0}
  html{color-scheme:light;background:#f3f2ee;color:#1b1c21;font:14px/1.45 Inter,system-ui,sans-serif;print-color-adjust:exact;-webkit-print-color-adjust:exact}
  main{max-width:70rem;margin:2rem auto;padding:3rem 3.5rem;background:#fff;border:1px solid #e7e5df;border-radius:12px;overflow-wrap:anywhere}
  header p{color:#61636d;font-weight:600}
  h1{font-size:2.3rem;line-height:1.15;letter-spacing:-.02em;margin-bottom:1rem}
  h2{font-size:1.55rem;letter-spacing:-.01em;margin:2.6rem 0 .7rem;padding-top:1.4rem;border-top:2px solid #1b1c21}
  h3{font-size:1.15rem;margin:1.9rem 0 .6rem}
  h4{font-size:.95rem;color:#484a53;margin:1.2rem 0 .4rem}
  h2,h3,h4,thead{break-after:avoid}
  small{font-size:.88rem;font-weight:400;letter-spacing:0;margin-left:.4rem}
  small,.muted,footer,th{color:#61636d}
  footer{margin-top:2.5rem;font-size:.88rem}
  a{color:inherit;text-decoration-color:#c4c1b8;text-underline-offset:3px}
  ol,ul{list-style:none}
  .error{--ink:#b9251c;--soft:#fdedea}
  .warning{--ink:#8a5300;--soft:#fdf3dc}
  .success{--ink:#17693f;--soft:#e3f4ea}
  .info{--ink:#2f4fd6;--soft:#ebeffe}
  .verdict,.badge{color:var(--ink,#484a53);background:var(--soft,#f0efea);font-weight:600}
  .verdict{padding:.65rem 1rem;border-radius:8px}
  .badge{display:inline-block;padding:0 .45rem;border-radius:4px;font-size:.88rem}
  .figures{display:grid;grid-template-columns:repeat(auto-fit,minmax(7rem,1fr));gap:.6rem;margin:.8rem 0 1.2rem}
  .figures li{padding:.6rem .9rem;border:1px solid #e7e5df;border-radius:8px;color:#61636d}
  .figures b{display:block;font-size:1.7rem;line-height:1.2;color:var(--ink,#1b1c21)}
  table{width:100%;border-collapse:collapse}
  th{font-size:.86rem;font-weight:600;text-align:left;white-space:nowrap;border-bottom:1px solid #c4c1b8}
  th,td{padding:.32rem .7rem;vertical-align:baseline}
  td{border-bottom:1px solid #e7e5df;min-width:8rem}
  tr>:first-child{padding-left:0}
  tr>:last-child{padding-right:0}
  tr,.whole,li{break-inside:avoid}
  .number,.narrow{width:1%;min-width:0;white-space:nowrap}
  .number{text-align:right;font-variant-numeric:tabular-nums}
  .typed{white-space:pre-line}
  .bar{display:flex;gap:2px;height:.6rem;min-width:8rem}
  td .bar{position:relative;top:.05em}
  .bar i{border-radius:2px;min-width:2px}
  .legend{display:flex;flex-wrap:wrap;gap:.2rem 1.2rem;margin-top:.5rem;font-size:.9rem;color:#484a53}
  .tier::before,.key::before{content:'';display:inline-block;width:.65em;height:.65em;margin-right:.4em;border-radius:50%;background:var(--c)}
  .ring::before{background:none;border:1.5px solid var(--c)}
  .dashed::before,.solid::before{width:1.4em;height:.3em;border-radius:0;background:none;border-top:2px dashed var(--c);vertical-align:.05em}
  .solid::before{border-top-style:solid}
  .flag::before{border-radius:0;width:.8em;clip-path:polygon(0 0,100% 0,50% 100%)}
  .curve svg{display:block;width:100%;font-size:11.5px}
  .curve text{fill:#61636d}
  .curve .chapter{fill:#1b1c21;font-weight:600}
  .curve .legend{justify-content:center}
  .cards,.rows{display:grid;font-size:.84rem}
  .cards{grid-template-columns:repeat(auto-fill,minmax(8rem,1fr));gap:.5rem}
  .rows{grid-template-columns:repeat(auto-fill,minmax(17rem,1fr));gap:.15rem .8rem}
  .cards li,.rows li{min-width:0;border:1px solid var(--ink,#e7e5df);border-radius:6px;background:var(--soft,#fff)}
  .cards li{display:flex;flex-direction:column;padding:.45rem}
  .cards div{height:6rem;margin-bottom:.35rem}
  .cards svg{display:block;width:100%;height:100%}
  .rows li{display:grid;grid-template-columns:1fr 6.6rem;gap:.5rem;padding:.15rem .45rem}
  li p{display:flex;align-items:baseline;line-height:1.3}
  .cards p+p{margin-top:auto;padding-top:.15rem}
  li i{flex:none;margin-right:.45em;font-style:normal;color:#61636d}
  li p b{flex:none;margin-left:auto;padding-left:.3em}
  li i,li b{font-variant-numeric:tabular-nums}
  @page{margin:14mm 13mm;@bottom-right{content:counter(page) ' / ' counter(pages);font:8pt system-ui,sans-serif;color:#61636d}}
  @media print{
    html{font-size:10.5px;background:none}
    main{max-width:none;margin:0;padding:0 1px;border:0}
    a{text-decoration:none}
    .page{break-before:page}
    .page h2{margin-top:0}
  }
  @media screen and (max-width:44rem){
    main{margin:0;padding:1rem;border:0;border-radius:0}
    table{display:block;overflow-x:auto}
  }
`
