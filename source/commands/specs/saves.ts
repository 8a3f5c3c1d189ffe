import { type CommandSpec, oneOf, option } from '../options';

export const SAVES_COMMANDS: readonly CommandSpec[] = [
  {
    usage: 'resume [save]',
    help: 'reopen a game: an id or a file (default: the unfinished one last played)',
    load: () => import('../resume'),
    options: [
      option('--auto', 'ask nothing, and play by itself'),
      option('--font <file>', 'a font for any PDF'),
    ],
  },
  { usage: 'saves', help: 'list the saved games', load: () => import('../saves'), options: [] },
  {
    usage: 'export [save]',
    help: 'print a saved game (default: the one last played)',
    load: () => import('../export'),
    options: [
      oneOf('--format <format>', 'csv is the standings (default: text)', [
        'text',
        'json',
        'csv',
        'markdown',
        'pdf',
      ]),
      option('--out <file>', 'write it to this file, whose ending chooses the format'),
      option('--force', 'replace that file if it exists'),
      option('--font <file>', 'a font for the PDF'),
    ],
  },
];
