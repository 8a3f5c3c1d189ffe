import { alignColumns, widthOf } from './width';

export type Section = { heading: string } & (
  { items: readonly string[] } | { grid: readonly (readonly (string | number)[])[] }
);

/** People's words stay text: nothing in them becomes a style, a link, a tag, a list or another column. A time is left as it is. */
function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*_[\]<>|~&#$@]|:(?=\S)(?!(?<=\d:)\d\d )|(?<=www)\./gi, '\\$&')
    .replace(/^[-+=](?!\d|\/)|(?<=^\d+)[.)](?= |$)/, '\\$&');
}

/** A section with nothing in it is left out. */
export function toMarkdown(title: string, status: string, sections: readonly Section[]): string {
  const blocks = sections.flatMap((section) => {
    const lines =
      'grid' in section
        ? gridLines(section.grid)
        : section.items.map((item) => `- ${escapeMarkdown(item)}`);
    return lines.length > 0 ? [`## ${escapeMarkdown(section.heading)}`, lines.join('\n')] : [];
  });
  return `${[`# ${escapeMarkdown(title)}`, escapeMarkdown(status), ...blocks].join('\n\n')}\n`;
}

/** The columns line up, since many chats show a table as it is typed. */
function gridLines(grid: readonly (readonly (string | number)[])[]): string[] {
  const [headings = [], ...rows] = alignColumns(
    grid.map((row) => row.map((cell) => escapeMarkdown(String(cell)))),
  );
  return [headings, headings.map((heading) => '-'.repeat(widthOf(heading))), ...rows].map(
    (row) => `| ${row.join(' | ')} |`,
  );
}
