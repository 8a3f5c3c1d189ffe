import { mapValues } from 'es-toolkit';
import { strToU8, zipSync } from 'fflate';

type Extras = {
  strings?: string;
  styles?: string;
  settings?: string;
  beforeRows?: string;
  afterRows?: string;
  links?: string;
};

export const cell = (text: string, at?: string) =>
  `<c${at ? ` r="${at}"` : ''} t="inlineStr"><is><t>${text}</t></is></c>`;

/** A workbook from the XML of each sheet's rows, for what a library would not write. */
export function workbookOf(
  sheets: string[],
  {
    strings = '',
    styles = '',
    settings = '',
    beforeRows = '',
    afterRows = '',
    links = '',
  }: Extras = {},
) {
  const link = (type: string, id: string) =>
    `<Relationship Id="${id}" Type="/${type}" Target="${id}.xml"/>`;
  const ids = sheets.map((_, index) => `sheet${index}`);
  const parts = {
    '_rels/.rels': `<Relationships>${link('officeDocument', 'book')}</Relationships>`,
    '_rels/book.xml.rels': `<Relationships>${links}${link('styles', 'styles')}${link('sharedStrings', 'strings')}${ids.map((id) => link('worksheet', id)).join('')}</Relationships>`,
    'book.xml': `<workbook>${settings}<sheets>${ids.map((id) => `<sheet name="${id}" r:id="${id}"/>`).join('')}</sheets></workbook>`,
    'styles.xml': `<styleSheet>${styles}</styleSheet>`,
    'strings.xml': `<sst>${strings}</sst>`,
    ...Object.fromEntries(
      ids.map((id, index) => [
        `${id}.xml`,
        `<worksheet>${beforeRows}<sheetData>${sheets[index]}</sheetData>${afterRows}</worksheet>`,
      ]),
    ),
  };
  return Buffer.from(
    zipSync(
      mapValues(parts, (xml) => strToU8(`\ufeff<?xml version="1.0"?>\r\n${xml}`)),
      { level: 1 },
    ),
  );
}
