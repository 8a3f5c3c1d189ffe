import { CELL_HEIGHT, LINE_HEIGHT } from './fit-words';

/**
 * A mark is a ticked box, a book is a <details>, and its game is a radio button, so all of it
 * works with scripts off. Widths come from the screen's, as the smallest phones lack container units.
 */
export const STYLE = `
:root{color-scheme:light dark;font:17px/1.25 system-ui,sans-serif;-webkit-text-size-adjust:100%}
*{box-sizing:border-box}
body{--page:min(100vw,30rem);margin:0 auto;padding:0 4px 12px;max-width:var(--page)}
header,footer{padding:8px}
h1{margin:.3em 0;font-size:1.5rem}
h1,summary{overflow-wrap:anywhere}
p{margin:.6em 0}
footer{opacity:.7;font-size:.8rem}
#unkept{padding:8px 10px;border:2px solid #c75100;border-radius:8px}
#find,button{min-height:44px;padding:8px 12px;font:inherit}
#find{width:100%}
summary{padding:11px 8px;cursor:pointer}
.book{border-top:1px solid #8886}
.book>summary{font-weight:600}
.book[open]>summary{overflow:hidden;white-space:nowrap;text-overflow:ellipsis}
.book>input{position:absolute;opacity:0;pointer-events:none}
.book>input:not(:checked)+form{display:none}
nav{display:flex;height:40px;margin-bottom:3px;line-height:40px;text-align:center;font-weight:700;color:#fff;background:var(--ink);border-radius:8px}
nav b{flex:1}
nav label,nav i{width:64px;font-size:1.7rem;line-height:36px}
label{cursor:pointer;touch-action:manipulation;-webkit-user-select:none;user-select:none}
section{--cell:calc((var(--page) - 9px)/var(--across) - 1px);--row:var(--cell);position:relative;margin-bottom:3px;background:var(--ink);border-radius:8px 8px 0 0}
h2{margin:0;padding:5px;font-size:1rem;text-align:center;color:#fff}
.grid{display:grid;grid-template-columns:repeat(var(--across),minmax(0,1fr));gap:1px;padding:1px}
.grid>*{position:relative;background:Canvas}
.grid b{text-align:center;font-size:1.4rem;color:#fff;background:none}
.grid i{opacity:.75}
.grid input{position:absolute;top:0;left:0;width:100%;height:100%;margin:0;opacity:0}
.grid span{display:grid;place-items:center;height:100%;min-height:var(--row);text-align:center;overflow-wrap:anywhere;font-weight:700;font-size:calc(var(--cell)*var(--size,.48));line-height:${LINE_HEIGHT}}
.grid :checked+span,.free span{color:#fff;background:var(--ink);box-shadow:inset 0 0 0 2px Canvas;border-radius:28%}
.words{--row:calc(var(--cell)*${CELL_HEIGHT})}
.words .grid{margin-top:3px;box-shadow:0 -3px Canvas}
.words label span{font-weight:500}
.words :checked+span{box-shadow:none;border-radius:12px}
.ticket{--screen:100vh;--row:clamp(21px,((var(--screen) - 92px)/var(--tickets) - 7px)/3,var(--cell)*1.2);padding-left:20px;border-radius:6px 0 0 6px}
@supports(height:1svh){.ticket{--screen:100svh}}
.ticket h2{position:absolute;top:0;left:0;width:21px;height:100%;padding:0;writing-mode:vertical-rl;transform:rotate(180deg);white-space:nowrap;font-size:12px;line-height:21px}
.grid :focus-visible+span,:focus-visible+form nav{outline:3px solid CanvasText}
.clear{position:relative;margin:56px 0 16px;font-size:.9rem}
.clear summary{width:fit-content;max-width:48%;opacity:.7}
.clear button{position:absolute;top:0;right:0;max-width:48%}`;
