import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { cleanEnvironment, CLI } from '../support/terminal';
import { cell, workbookOf } from '../support/workbooks';
import { newHome, report } from './measure';

const NAMES = ['Name', 'Ada', 'Kofi', 'Mei'].map((name) => `<row>${cell(name)}</row>`).join('');
const DATES = '<cellXfs><xf numFmtId="22"/></cellXfs>';
const upToLimit = (xml: string) => xml.repeat(25_000_000 / Buffer.byteLength(xml));
const table = (columns: number, xml: string) =>
  `<row>${cell('Name')}${cell('Mark').repeat(columns - 1)}</row>${`<row>${cell('Al')}${xml.repeat(columns - 1)}</row>`.repeat(9999)}`;

const HUGE: Record<string, () => Buffer> = {
  'a far cell on 150 sheets': () =>
    readFileSync(new URL('../fixtures/lists/far-cells.xlsx', import.meta.url)),
  '1,500 sheets': () =>
    workbookOf(range(1500).map(() => `${NAMES}<row r="1048576">${cell('x', 'XFD1048576')}</row>`)),
  'formatted blank cells': () =>
    workbookOf([NAMES + upToLimit(`<row>${'<c r="B9" s="1"/>'.repeat(99)}</row>`)]),
  'bare cells': () => workbookOf([`${NAMES}<row>${upToLimit('<c/>')}</row>`]),
  '350,000 dates': () => workbookOf([table(35, '<c><v>45000.5</v></c>')], { styles: DATES }),
  'two million numbers': () => workbookOf([table(200, '<c><v>1</v></c>')]),
  'shared strings': () => workbookOf([NAMES], { strings: upToLimit('<si><t>é</t></si>') }),
  'one long string in every cell': () =>
    workbookOf([table(50, '<c t="s"><v>0</v></c>')], {
      strings: `<si><t>${'é '.repeat(16_000)}</t></si>`,
    }),
  styles: () =>
    workbookOf([NAMES], { styles: `<cellXfs>${upToLimit('<xf numFmtId="1"/>')}</cellXfs>` }),
  'column widths': () =>
    workbookOf([NAMES], { beforeRows: `<cols>${upToLimit('<col min="1" max="16384"/>')}</cols>` }),
  'many links to one part': () =>
    workbookOf([NAMES], {
      strings: '<si/>'.repeat(50_000),
      links: '<Relationship Id="a" Type="/externalLink" Target="strings.xml"/>'.repeat(4000),
    }),
  'merged ranges': () =>
    workbookOf([NAMES], { afterRows: upToLimit('<mergeCell ref="B1:XFD1048576"/>') }),
};

const SAY_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

/** Each is read or refused by the whole program, with 4 GB of address space. */
export function benchWorkbooks() {
  for (const [what, make] of Object.entries(HUGE)) {
    const home = newHome();
    const file = join(home, 'huge.xlsx');
    writeFileSync(file, make());
    const command = [
      process.execPath,
      '--import',
      SAY_PEAK,
      CLI,
      'tournament',
      '--roster',
      file,
      '--auto',
      '--json',
    ];
    const start = performance.now();
    const { stderr } = spawnSync('sh', ['-c', 'ulimit -v 4000000; exec "$@"', 'sh', ...command], {
      env: cleanEnvironment(home),
      encoding: 'utf8',
    });
    const ms = performance.now() - start;
    const megabytes = Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024;
    report(
      `a workbook with ${what}${stderr.includes('limit') || stderr.includes('at most') ? ', refused' : ''}`,
      `${ms.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`,
      {
        text: '≤ 5000 ms, 500 MB',
        isMet: ms <= 5000 && megabytes <= 500 && !/^\s+at |damaged/m.test(stderr),
      },
    );
  }
}
