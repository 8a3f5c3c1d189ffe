import { mean, range, sum, uniq } from 'es-toolkit';
import { normalised } from '../headings';
import { filledCells, type Row, type Table } from '../table';
import { containing, exactly } from '../vocabulary';
import { isAddress } from './headings';

/** Totals, averages and the like stand within this many rows of either end. */
const EDGE = 4;
/** How many signs of oddness leave a row out. A real guest with one name and no address can show two. */
const SIGNS_NEEDED = 3;

/** Labels of totals and averages, which are nobody's name. */
const SUMMARY = exactly(`
  (?:grand |sub ?|class |group |overall )?(?:totals?|average|avg|median)(?: (?:count|paid|score|points|due|amount|général|general|geral))? |
  (?:highest|lowest|maximum|minimum|mean)(?: (?:score|mark|grade))? | st(?:andar)?d\\.? ?dev(?:iation)?\\.? | variance |
  (?:gesamt|zwischen)?summe | (?:ins)?gesamt(?:ergebnis)? | (?:klassen|gesamt|kurs)?(?:durchschnitt|mittelwert) |
  (?:moyenne|promedio|média)(?: (?:d[aeou]l?|générale|general|geral)(?: .+)?)? | totale[ns]? | totaal | totalt | gemiddelde | razem | średnia(?: .+)? |
  celkem | összesen | yhteensä | toplam | итого? | всего | средн(?:ее|ий балл) | [合总總小][计計] | .{0,3}平均[点分値值]? | 합계 | 총계 | 평균 |
  (?:points|max|maximum) (?:possible|points|score|marks?) | (?:points|puntos|pontos|punti) poss?[ií]\\p{L}+ | mögliche punkte | 配点`);
/** Words that label figures, but could be part of a name. */
const LABEL = containing(`
  (?<!\\p{L})(?:total|suma?|soma|mean|media|count|minimum|maximum|highest|lowest|\\p{L}+wert |
  date|datum|fecha|data|дата|points|punkte|puntos|pontos|punti|punkty|баллы|日付|点数|日期|分数|날짜|점수)(?!\\p{L})`);
/** The pupil that a gradebook makes up, for the teacher to try things as. */
const TEST_STUDENT = exactly(`
  (?:student|estudiante|étudiant|aluno|studente|teilnehmer),? (?:de |di )?(?:teste?|prueba|prova) | test,? ?(?:student|teilnehmer|étudiant)`);
/** What a footer or the title of a group has, and a name has not. */
const REMARK =
  /[:：]|\d{4}|^\d+ \p{Ll}|(?: \S+){5}[.!]$|^(?:group|class|year|table|gruppe|klasse|groupe|classe|grupo) \S{1,3}$/iu;

type NameOf = (row: Row) => string;

const numberIn = (cell: string): number =>
  Number(cell.replace(/[£$€%\s]/g, '').replace(',', '.') || NaN);
const cellOf = (row: Row, column: number): string => row[column]?.trim() ?? '';
const most = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  items.filter(test).length > items.length / 2;

/** Finds the rows that are not people, by what they are called or by how unlike the rest they are. */
export function oddRows(rows: Table, columns: readonly number[], nameOf: NameOf): Set<Row> {
  const isWide = most(rows, (row) => filledCells(row) > columns.length);
  const isRemark = (row: Row): boolean =>
    isWide && filledCells(row) === 1 && REMARK.test(nameOf(row).slice(0, 200));
  const odd = new Set(rows.filter((row) => isSummary(nameOf(row), row) || isRemark(row)));
  if (isSubheading(rows)) odd.add(rows[0]!);
  const rest = rows.filter((row) => !odd.has(row));

  for (const edge of [rest.slice(0, EDGE), rest.slice(-EDGE).reverse()]) {
    const outer: Row[] = [];
    for (const row of edge) {
      const others = rest.filter((other) => other !== row && !odd.has(other));
      const signs =
        others.length < 2 || hasAddress(row) ? 0 : countSigns(row, others, columns, nameOf);
      if (signs < SIGNS_NEEDED - 1) break;
      // A row with one sign too few is left out too, if it lies between an odd row and the table's edge.
      outer.push(row);
      if (signs >= SIGNS_NEEDED) for (const each of outer) odd.add(each);
    }
  }
  return new Set(rows.filter((row) => odd.has(row)));
}

/** A survey's second row of headings lacks the ids and dates that every response has. */
function isSubheading([first = [], ...others]: Table): boolean {
  const isStamp = (row: Row, column: number): boolean =>
    /^(?:\d{3}|\d+[/.-]\d+[/.-]\d)/.test(cellOf(row, column));
  const stamped = range(others[0]?.length ?? 0).filter((column) =>
    others.every((row) => isStamp(row, column)),
  );
  return (
    others.length > 1 &&
    stamped.length > 1 &&
    !hasAddress(first) &&
    !stamped.some((column) => isStamp(first, column))
  );
}

const hasAddress = (row: Row): boolean => row.some((cell) => isAddress(cell.trim()));

function isSummary(name: string, row: Row): boolean {
  const words = normalised(name);
  return TEST_STUDENT.test(words) || (SUMMARY.test(words) && !hasAddress(row));
}

/** Counts the ways in which a row looks like a total or a label, beside the others. */
function countSigns(row: Row, others: Table, columns: readonly number[], nameOf: NameOf): number {
  const name = nameOf(row);
  const names = others.map(nameOf);
  const beside = range(others[0]!.length)
    .filter((column) => !columns.includes(column))
    .map((column) => ({
      own: cellOf(row, column),
      cells: others.map((other) => cellOf(other, column)).filter(Boolean),
    }));
  const lacksKey = beside.some(
    ({ own, cells }) => own === '' && uniq(cells).length > others.length / 2,
  );
  const figures = beside
    .filter(({ own }) => own !== '')
    .map(({ own, cells }) => ({ own, numbers: cells.map(numberIn).filter(Number.isFinite) }))
    .filter(({ numbers }) => numbers.length > others.length / 2);
  const summing = figures.filter(({ own, numbers }) => sumsUp(numberIn(own), numbers)).length;
  const isNamedOtherwise = [' ', ','].some(
    (mark) => !name.includes(mark) && most(names, (other) => other.includes(mark)),
  );
  const isIndented = (each: Row): boolean => /^\s\s/.test(each[columns[0]!] ?? '');

  return [
    lacksKey,
    isNamedOtherwise,
    LABEL.test(normalised(name)) && figures.length > 0,
    isIndented(row) && !others.some(isIndented),
    // A date or "(read only)" among marks. A pupil has words such as "absent" there.
    figures.some(({ own }) => /\d{4}|\d[/.]\d+[/.]\d|^\(/.test(own) && Number.isNaN(numberIn(own))),
    summing > 0,
    summing > 1 && isNamedOtherwise,
  ].filter(Boolean).length;
}

/** Whether a figure is the total or mean of the others. A whole number is too often their mean by chance to count. */
function sumsUp(own: number, numbers: readonly number[]): boolean {
  return (
    (own > 0 && Math.abs(own - sum(numbers)) < 0.01) ||
    (!Number.isInteger(own) && Math.abs(own - mean(numbers)) < 0.06)
  );
}
